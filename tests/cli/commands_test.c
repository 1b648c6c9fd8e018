/* What each command promises when it is used well. */
#include "tests/cli/desk.h"

#include <jansson.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

static void every_help_gives_an_example(void **state G_GNUC_UNUSED)
{
    g_auto(GStrv) names = g_strsplit(
        done("pennypost --help | sed -n '/^Commands:/,/^Games:/s/^  //p' | sed 's/  .*//'"), "\n",
        -1);

    assert_true(g_strv_contains((const char **)names, "league new"));
    for (char **name = names; **name; name++)
        assert_has(done("pennypost %s --help | sed -n '/^Example/,$p'", *name), *name);
    assert_string_equal(done("pennypost --version"), "pennypost " PENNYPOST_VERSION "\n");
}

static void help_is_given_however_it_is_asked_for(void **state G_GNUC_UNUSED)
{
    assert_string_equal(done("pennypost help"), done("pennypost --help"));
    assert_string_equal(done("pennypost help league new"), done("pennypost league new -h"));
    assert_string_equal(done("pennypost --help league"), done("pennypost league --help"));
    assert_has(done("pennypost help league"), "league standings");
}

static void a_shared_option_may_come_between_a_commands_words(void **state G_GNUC_UNUSED)
{
    assert_has(done("PENNYPOST_OFFICE=none pennypost league --office office list"), "no leagues");
}

static void assert_offered(const char *words, const char *expected)
{
    assert_string_equal(done("pennypost complete -- %s | cut -f 1 | xargs", words), expected);
}

static void a_shell_is_told_how_a_command_might_go_on(void **state G_GNUC_UNUSED)
{
    assert_offered("l", "list log league\n");
    assert_offered("--office league campaign ''", "new show export\n");
    assert_offered("league new winter --open --rounds 3 e", "eotd\n");
    assert_offered("pack check mine.yaml --rules=a", "--rules=alkemy\n");
    assert_offered("new --seed eotd smog --scenario t", "thirteen-strokes trapped\n");
    assert_offered("league new winter smog --format r", "round-robin\n");
    assert_offered("new smog --o", "--option --out --office\n");
    assert_has(done("pennypost complete -- show --j"), "--json\tFor a program to read\n");
}

static void a_shell_is_offered_nothing_for_a_file_or_after_nonsense(void **state G_GNUC_UNUSED)
{
    const char *lines[] = {
        "show ''",  "league new ''",           "new smog ''",    "new smog --pack ''",
        "chess ''", "new chess --scenario ''", "run -- '' --x=", "run a ''"};

    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        assert_string_equal(done("pennypost complete -- %s", lines[i]), "");
}

static void the_example_in_the_help_runs_as_it_stands(void **state G_GNUC_UNUSED)
{
    done("unset PENNYPOST_OFFICE && mkdir here && cd here && "
         "pennypost --help | sed -n '/^Example:/,/^$/s/^  //p' | sh -e");
    assert_has(done("pennypost verify here/first.game"), "turn 1");
}

static void init_makes_a_private_key_and_says_to_back_it_up(void **state G_GNUC_UNUSED)
{
    const char *said = done("umask 0 && pennypost init new/öffice --address a@example.org");
    assert_has(said, "Back up");
    assert_has(said, "new/öffice/keys/master.key");
    assert_string_equal(done("cd new/öffice && stat -c %%a keys keys/* inbox outbox/new"),
                        "700\n600\n700\n700\n");
}

static void the_office_and_the_time_may_come_first_or_last(void **state G_GNUC_UNUSED)
{
    collect_letters();
    done("export PENNYPOST_OFFICE=wrong\n"
         "echo status | pennypost --office office --now 2027-01-31T12:00:00Z adjudicate a.game "
         "--seat 1\n"
         "echo status | pennypost --office wrong adjudicate a.game --seat 2 --office office "
         "--now 2028-02-29T01:30:00+01:00");

    const GPtrArray *letters = collect_letters();
    assert_string_equal(parsed_header(letter_to(letters, "ann@example.org"), "Date"),
                        "Sun, 31 Jan 2027 12:00:00 +0000");
    assert_string_equal(parsed_header(letter_to(letters, "bob@example.org"), "Date"),
                        "Tue, 29 Feb 2028 00:30:00 +0000");
}

static void orders_come_from_a_file_a_dash_or_standard_input(void **state G_GNUC_UNUSED)
{
    done("echo 'say one' > orders.txt && pennypost adjudicate a.game --seat 1 orders.txt");
    done("echo 'say two' | pennypost adjudicate a.game --seat 1 -");
    done("echo 'say three' | pennypost adjudicate a.game --seat 1");
    assert_int_equal(turn_now(), 3);
    assert_has(done("pennypost show a.game --seat 2"), "\"one\"\nSeat 1 said: \"two\"\n");
}

static void a_game_keeps_its_mode_and_its_link(void **state G_GNUC_UNUSED)
{
    done("chmod 664 a.game && mkdir links && ln -s ../a.game links/b.game && umask 077 && "
         "echo 'say Hello' | pennypost adjudicate links/b.game --seat 1");
    assert_string_equal(done("stat -c %%a a.game && readlink links/b.game"), "664\n../a.game\n");
    assert_int_equal(turn_now(), 1);
}

static void a_turn_stands_though_it_cannot_be_printed(void **state G_GNUC_UNUSED)
{
    struct outcome outcome =
        typed("echo 'say Hi' | pennypost adjudicate a.game --seat 1 >/dev/full");
    assert_int_equal(outcome.status, 0);
    assert_has(outcome.err, "carried out");
    assert_int_equal(turn_now(), 1);
    assert_refused("pennypost show a.game > /dev/full", "standard output");
}

static void the_json_has_all_that_other_programs_rely_on(void **state G_GNUC_UNUSED)
{
    g_autoptr(json_t) public = json_loads(done("pennypost show a.game --json"), 0, NULL);
    assert_int_equal(json_unpack(public, "{ss, ss, si, si, sb, s[], s[], s{}}", "rules",
                                 &(char *){0}, "scenario", &(char *){0}, "turn", &(int){0}, "round",
                                 &(int){0}, "over", &(int){0}, "winners", "waiting", "position"),
                     0);
    assert_null(json_object_get(public, "standing"));

    done("echo 'when Honk is attacked: parry' | pennypost adjudicate a.game --seat 1");
    g_autoptr(json_t) own = json_loads(done("pennypost show a.game --json --seat 1"), 0, NULL);
    const char *rule = NULL;
    assert_int_equal(json_unpack(own, "{s[!], s[s!]}", "plan", "standing", &rule), 0);
    assert_string_equal(rule, "when Honk is attacked: parry");
}

static void the_same_seed_and_orders_give_the_same_game(void **state G_GNUC_UNUSED)
{
    done(NEW_GAME " --scenario thirteen-strokes --deadline 36h --out b.game");
    for (int turn = 0; turn < 6; turn++) {
        done("echo auto | pennypost adjudicate b.game --seat %d", seat_to_move());
        play_a_turn();
    }
    assert_string_equal(done("pennypost show a.game --json --seat 1"),
                        done("pennypost show b.game --json --seat 1"));
}

static void a_users_pack_travels_in_the_game(void **state G_GNUC_UNUSED)
{
    done("sed 's/Honk/Kong/g' \"$SOURCE\"/adjudicator/rules/smog/*.yaml > mine.yaml && " NEW_GAME
         " --pack mine.yaml --out b.game && rm mine.yaml");
    assert_has(done("pennypost show b.game"), "Kong");
}

static void check_reads_orders_and_changes_nothing(void **state G_GNUC_UNUSED)
{
    const char *before = inventory();
    const char *read = done("printf 'honk attacks jack\\nwhen honk is attacked: parry\\n' | "
                            "pennypost check a.game --seat 1");
    assert_has(read, "HOW I READ YOUR MAIL");
    assert_has(strstr(read, "YOUR PLAN"), "Honk: attack Jack");
    assert_has(read, "1. when Honk is attacked: parry");
    assert_string_equal(inventory(), before);
}

static void a_seats_key_does_the_work_of_the_office(void **state G_GNUC_UNUSED)
{
    const char *key =
        line_after(letter_to(collect_letters(), "bob@example.org")->text, "Seat key: ");
    play_a_turn();
    play_a_turn();
    const char *shown = done("pennypost show a.game --seat 2");
    const char *checked = done("echo 'Jack: attack Honk' | pennypost check a.game --seat 2");
    const char *public = done("pennypost show a.game");

    done("rm -r office");
    assert_string_equal(done("pennypost show a.game"), public);
    assert_string_equal(done("pennypost show a.game --seat 2 --seat-key %s", key), shown);
    assert_string_equal(
        done("echo 'Jack: attack Honk' | pennypost check a.game --seat 2 --seat-key %s", key),
        checked);

    struct outcome rival = typed("pennypost show a.game --seat 1 --seat-key %s", key);
    assert_int_equal(rival.status, 1);
    assert_has(rival.err, "not the key of seat 1");
    assert_lacks(rival.err, key);
}

static void verify_takes_files_in_any_order_and_names_the_signer(void **state G_GNUC_UNUSED)
{
    const char *signer =
        line_after(letter_to(collect_letters(), "ann@example.org")->text, "Signer: ");
    done("cp a.game 0.game");
    play_a_turn();
    done("cp a.game 1.game");
    play_a_turn();
    play_a_turn();

    const char *found = done("rm -r office && pennypost verify 1.game a.game 0.game a.game");
    assert_true(g_str_has_prefix(found, "0.game: turn 0"));
    assert_string_equal(line_after(found, "Signer: "), signer);
    done("pennypost verify a.game --key %s", signer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(every_help_gives_an_example),
        DESK_TEST(help_is_given_however_it_is_asked_for),
        DESK_TEST(a_shared_option_may_come_between_a_commands_words),
        DESK_TEST(a_shell_is_told_how_a_command_might_go_on),
        DESK_TEST(a_shell_is_offered_nothing_for_a_file_or_after_nonsense),
        DESK_TEST(the_example_in_the_help_runs_as_it_stands),
        DESK_TEST(init_makes_a_private_key_and_says_to_back_it_up),
        DESK_TEST(the_office_and_the_time_may_come_first_or_last),
        DESK_TEST(orders_come_from_a_file_a_dash_or_standard_input),
        DESK_TEST(a_game_keeps_its_mode_and_its_link),
        DESK_TEST(a_turn_stands_though_it_cannot_be_printed),
        DESK_TEST(the_json_has_all_that_other_programs_rely_on),
        DESK_TEST(the_same_seed_and_orders_give_the_same_game),
        DESK_TEST(a_users_pack_travels_in_the_game),
        DESK_TEST(check_reads_orders_and_changes_nothing),
        DESK_TEST(a_seats_key_does_the_work_of_the_office),
        DESK_TEST(verify_takes_files_in_any_order_and_names_the_signer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
