/* Bad input of each kind is refused with its cause, and every file is left as it was. */
#include "tests/cli/desk.h"

#include <string.h>

#define TWO_PLAYERS " --player a@example.org --player b@example.org"

static void nonsense_on_the_command_line_is_wrong_usage(void **state G_GNUC_UNUSED)
{
    assert_misused("pennypost", "--help");
    assert_misused("pennypost frobnicate", "frobnicate");
    assert_misused("pennypost ajudicate", "Did you mean \"adjudicate\"?");
    assert_misused("pennypost leage list", "Did you mean \"league\"?");
    assert_misused("pennypost league", "league standings");
    assert_misused("pennypost play smog --seat two", "a number");
    assert_misused("pennypost simulate smog --games 0x10", "--games takes a number");
    assert_misused("pennypost simulate smog --threads 0", "--threads takes a number");
    assert_misused("pennypost show a.game --map both --html both", "a file of their own");
    assert_misused("pennypost show a.game --colour", "--colour");
    assert_misused("pennypost show", "show GAME");
    assert_misused("pennypost show a.game a.game", "show GAME");
    assert_misused("pennypost show a.game --now yesterday", "--now");
    assert_misused(NEW_GAME " --out b.game --now 9999-12-31T23:59:59-05:00", "--now");
    assert_misused("pennypost show a.game --seat-key 00", "--seat N");
    assert_misused("pennypost adjudicate a.game", "--seat N");
    assert_misused("pennypost check a.game --seat two", "a number");
    assert_misused("pennypost init other", "--address");
    assert_misused("pennypost verify", "FILE...");
    assert_misused("pennypost new smog --out b.game", "--player");
    assert_misused(NEW_GAME, "--out");
    assert_misused(NEW_GAME " --out b.game --name b", "not both");
    assert_misused(NEW_GAME " --out b.game --deadline 3", "--deadline");
    assert_misused(NEW_GAME " --out b.game --deadline 0d", "--deadline");
    assert_misused(NEW_GAME " --out b.game --deadline 99999999999w", "--deadline");
}

static void init_overwrites_nothing(void **state G_GNUC_UNUSED)
{
    assert_refused("pennypost init office --address a@example.org", "already exists");
    assert_refused("pennypost init a.game --address a@example.org", "Not a directory");
    assert_refused("pennypost init other --address 'A <a@example.org>'", "mail address");

    done("rm office/office.conf");
    assert_refused("pennypost init office --address a@example.org", "keys already exists");
}

static void a_game_is_not_started_on_bad_terms(void **state G_GNUC_UNUSED)
{
    assert_refused("pennypost new chess --out b.game" TWO_PLAYERS, "smog");
    assert_refused("pennypost new smog --out b.game --player a@example.org", "2");
    assert_refused("pennypost new smog --out b.game --player auto --player bob", "\"bob\"");
    assert_refused(NEW_GAME " --out b.game" TWO_PLAYERS TWO_PLAYERS, "2");
    assert_refused(NEW_GAME " --out b.game --scenario picnic", "thirteen-strokes");
    assert_refused(NEW_GAME " --name b/c", "letters, digits");
}

static void a_new_game_overwrites_nothing(void **state G_GNUC_UNUSED)
{
    done("ln -s nowhere dangling.game");
    assert_refused(NEW_GAME " --out a.game", "already exists");
    assert_refused(NEW_GAME " --out dangling.game", "already exists");
    assert_refused(NEW_GAME " --out office", "already exists");
    assert_refused(NEW_GAME " --out missing/b.game", "missing/b.game: No such file");
    assert_refused(NEW_GAME " --out a.game/b.game", "Not a directory");
}

static void what_is_written_out_replaces_only_its_own_kind(void **state G_GNUC_UNUSED)
{
    assert_refused("pennypost show a.game --map a.png --html a.game", "another kind");

    done(NEW_GAME " --name friday && pennypost export friday a.game");
    assert_refused("pennypost export friday office/keys/master.key", "another kind");
    assert_refused("pennypost export friday office/office.conf", "another kind");
}

static void a_player_with_no_office_is_told_of_the_seat_key(void **state G_GNUC_UNUSED)
{
    assert_refused("pennypost --office none show a.game --seat 1", "--seat-key");
}

static void a_bad_pack_is_named_with_its_line(void **state G_GNUC_UNUSED)
{
    done("printf '# Mine\\ncolour: red\\n' > bad.yaml");
    assert_refused(NEW_GAME " --out b.game --pack bad.yaml", "bad.yaml");
    assert_refused(NEW_GAME " --out b.game --pack bad.yaml", "colour");
    assert_refused(NEW_GAME " --out b.game --pack missing.yaml", "missing.yaml: No such file");
    assert_refused(NEW_GAME " --out b.game --pack /dev/zero", "4 MiB");
}

static void bad_orders_are_refused_alike_by_check_and_adjudicate(void **state G_GNUC_UNUSED)
{
    done("printf 'say Hello\\nHonk: attack Jack hihg\\n' > bad.txt");
    assert_refused("pennypost adjudicate a.game --seat 1 bad.txt", "Line 2, column 19");
    assert_refused("pennypost check a.game --seat 1 bad.txt", "Line 2, column 19");
    assert_string_equal(typed("pennypost adjudicate a.game --seat 1 bad.txt").err,
                        typed("pennypost check a.game --seat 1 bad.txt").err);
}

static void orders_that_cannot_be_read_are_refused(void **state G_GNUC_UNUSED)
{
    assert_refused("pennypost adjudicate a.game --seat 1 missing.txt", "missing.txt: No such file");
    assert_refused("pennypost adjudicate a.game --seat 1 office", "Is a directory");
    assert_refused("yes say | pennypost adjudicate a.game --seat 1", "256 KiB");
    assert_refused("pennypost check a.game --seat 1 /dev/zero", "256 KiB");
}

static void only_a_persons_seat_takes_orders(void **state G_GNUC_UNUSED)
{
    assert_refused("echo auto | pennypost adjudicate a.game --seat 0", "seats 1 to 2");
    assert_refused("echo auto | pennypost check a.game --seat 3", "seats 1 to 2");
    assert_refused("pennypost show a.game --seat -1", "seats 1 to 2");

    done("pennypost new smog --player a@example.org --player auto --out b.game");
    assert_refused("echo status | pennypost adjudicate b.game --seat 2", "built-in player");
}

static void assert_no_command_opens(const char *game, const char *cause)
{
    const char *commands[] = {"adjudicate --seat 1", "check --seat 1", "show --seat 1", "show"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *command =
            g_strdup_printf("echo auto | pennypost %s %s", commands[i], game);
        assert_refused(command, cause);
    }
}

static void what_is_no_game_file_is_refused(void **state G_GNUC_UNUSED)
{
    done("mkfifo pipe.game && touch empty.game");
    assert_no_command_opens("missing.game", "missing.game: No such file");
    assert_no_command_opens("winter", "no game called \"winter\"");
    assert_no_command_opens("./office", "is a folder");
    assert_no_command_opens("pipe.game", "not a game file");
    assert_no_command_opens("empty.game", "is empty");

    done("truncate -s 65M huge.game");
    assert_refused("pennypost verify huge.game", "64 MiB");
}

static void a_damaged_file_is_refused(void **state G_GNUC_UNUSED)
{
    done("LC_ALL=C sed s/Honk/Kong/ a.game > changed.game");
    done("head -c -1 a.game > short.game && cp a.game long.game && echo >> long.game");

    assert_no_command_opens("changed.game", "damaged");
    assert_no_command_opens("short.game", "damaged");
    assert_no_command_opens("long.game", "damaged");
    assert_refused("pennypost verify a.game changed.game", "changed.game: ");
}

static void a_newer_file_is_refused_with_advice(void **state G_GNUC_UNUSED)
{
    size_t size = 0;
    const char *original = g_bytes_get_data(bytes_of("a.game"), &size);
    g_autofree char *file = g_memdup2(original, size);

    /* The version is the 16-bit number that follows its key and a byte for its type. */
    char *version = (char *)memmem(file, size, "format", strlen("format")) + strlen("format") + 1;
    version[1]++;

    assert_true(g_file_set_contents("newer.game", file, (gssize)size, NULL));
    assert_no_command_opens("newer.game", "upgrade");
}

static void another_offices_file_is_refused(void **state G_GNUC_UNUSED)
{
    done("pennypost init other --address a@b.c && " NEW_GAME " --office other --out b.game");
    assert_no_command_opens("b.game", "another office");
}

static void verify_refuses_other_signers_games_and_histories(void **state G_GNUC_UNUSED)
{
    done(NEW_GAME " --out b.game && cp a.game fork.game && "
                  "echo 'say one thing' | pennypost adjudicate a.game --seat 1 && "
                  "echo 'say another' | pennypost adjudicate fork.game --seat 1");
    assert_refused("pennypost verify a.game --key 0123456789abcdef0123456789abcdef", "signed by");
    assert_refused("pennypost verify a.game b.game", "different games");
    assert_refused("pennypost verify a.game fork.game", "different histories");
}

static void a_broken_office_says_what_it_lacks(void **state G_GNUC_UNUSED)
{
    const char *command = "echo 'say Hello' | pennypost adjudicate a.game --seat 1";
    done("rm -r office/outbox/new");
    assert_refused(command, "office/outbox/new");
    done("rm -r office/outbox");
    assert_refused(command, "office/outbox");
    done("rm office/keys/master.key");
    assert_refused(command, "master.key");
    done("echo '[office]' > office/office.conf");
    assert_refused(command, "office.conf");
    done("rm -r office");
    assert_refused(command, "pennypost init");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(nonsense_on_the_command_line_is_wrong_usage),
        DESK_TEST(init_overwrites_nothing),
        DESK_TEST(a_game_is_not_started_on_bad_terms),
        DESK_TEST(a_new_game_overwrites_nothing),
        DESK_TEST(what_is_written_out_replaces_only_its_own_kind),
        DESK_TEST(a_player_with_no_office_is_told_of_the_seat_key),
        DESK_TEST(a_bad_pack_is_named_with_its_line),
        DESK_TEST(bad_orders_are_refused_alike_by_check_and_adjudicate),
        DESK_TEST(orders_that_cannot_be_read_are_refused),
        DESK_TEST(only_a_persons_seat_takes_orders),
        DESK_TEST(what_is_no_game_file_is_refused),
        DESK_TEST(a_damaged_file_is_refused),
        DESK_TEST(a_newer_file_is_refused_with_advice),
        DESK_TEST(another_offices_file_is_refused),
        DESK_TEST(verify_refuses_other_signers_games_and_histories),
        DESK_TEST(a_broken_office_says_what_it_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
