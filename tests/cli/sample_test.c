/* The sample game that `make demo` plays. */
#include "tests/cli/desk.h"

#include <string.h>

#define SAMPLE "\"$SOURCE\"/samples/thirteen-strokes"
#define STORY(name) static void name(G_GNUC_UNUSED void **state)

STORY(the_demo_shows_an_absent_seat_counter_attack_and_riposte)
{
    const char *demo = done("mkdir demo && \"$SOURCE\"/samples/demo.sh demo");

    /* Honk hits for 3 and Jack for 4, and each has 9 life. */
    assert_has(demo, "1. Jack attacked Honk high. (stopped)\n"
                     "2. Honk counter-attacked straight. (3 damage)\n"
                     "3. Jack counter-attacked low. (parried)\n"
                     "4. Honk parried low, with a riposte to come.\n"
                     "With blow 3 parried, blow 2 landed and stopped blow 1: Jack 9 - 3 = 6 life.\n"
                     "5. Honk's riposte came in low. (parried)\n");
    assert_has(demo, "Honk 9 - 4 = 5 life");
    assert_has(demo,
               "Seat 1 was away, and is told in private\n\n"
               "Rule 1, \"when Honk is attacked and the chain is 1 deep: counter-attack\", fired");
    assert_has(demo, "Rule 2, \"when Honk is attacked: riposte or parry\", fired (blow 3 on Honk)");
    assert_has(demo, "You won.");
    assert_has(demo, "are in demo/office/outbox/new");

    /* Two invitations, and two reports for each of ten mails. */
    assert_string_equal(done("ls demo/office/outbox/new | wc -l"), "22\n");
}

static void start_sample(const char *game)
{
    done("pennypost new smog --player ann@example.org --player bob@example.org --seed "
         "\"$(cat " SAMPLE "/seed)\" --out %s",
         game);
}

static GStrv sample_files(void)
{
    g_autofree char *list = g_strchomp(g_strdup(done("cd " SAMPLE " && ls *-seat-*.txt")));

    return g_strsplit(list, "\n", 0);
}

static char seat_of(const char *file)
{
    return strstr(file, "-seat-")[strlen("-seat-")];
}

STORY(check_and_adjudicate_read_every_sample_alike)
{
    static const char readings[] = "grep -E '^\".*\" was (read|passed over) as'";
    g_auto(GStrv) files = sample_files();

    start_sample("sample.game");
    for (char **file = files; *file; file++) {
        const char *checked =
            done("pennypost check sample.game --seat %c " SAMPLE "/%s > told && %s told",
                 seat_of(*file), *file, readings);
        const char *played =
            done("pennypost adjudicate sample.game --seat %c " SAMPLE "/%s > told && %s told",
                 seat_of(*file), *file, readings);

        assert_string_equal(checked, played);
    }
    assert_has(done("pennypost show sample.game --json"), "\"over\": true");
}

STORY(the_samples_saved_by_windows_in_capitals_give_the_same_game)
{
    g_auto(GStrv) files = sample_files();

    start_sample("clean.game");
    start_sample("saved.game");
    for (char **file = files; *file; file++) {
        char seat = seat_of(*file);

        done("pennypost adjudicate clean.game --seat %c " SAMPLE "/%s", seat, *file);
        done("{ printf '\\357\\273\\277'; tr a-z A-Z < " SAMPLE
             "/%s | sed 's/$/\\r/'; } > saved.txt && "
             "pennypost adjudicate saved.game --seat %c saved.txt",
             *file, seat);
        assert_string_equal(done("pennypost show saved.game --seat %c --json", seat),
                            done("pennypost show clean.game --seat %c --json", seat));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(the_demo_shows_an_absent_seat_counter_attack_and_riposte),
        DESK_TEST(check_and_adjudicate_read_every_sample_alike),
        DESK_TEST(the_samples_saved_by_windows_in_capitals_give_the_same_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
