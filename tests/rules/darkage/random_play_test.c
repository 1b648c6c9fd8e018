/* Random games of Dark Age, under all the harness's checks. */
#include "tests/harness/harness.h"
#include "tests/rules/darkage/waste.h"

#include <stdio.h>

STORY(random_games_reach_all_of_the_rules_and_break_no_promise)
{
    const char *pack = waste_pack("Ann Ogre; Amy Leaper; Hounds Hound 3; Ada Sneak; Eve Guide",
                                  "Bob Horror; Cy Asp; Grunts Grunt 3; Di Gunner; Ed Sneak");
    OWNED(tally) tally = tally_new(&darkage_rules);
    g_autoptr(GBytes) pit = g_bytes_new(pack, strlen(pack));
    g_autoptr(GError) error = NULL;
    const struct setup setups[] = {
        {2, pit, .options = NAMES("table=Pit", "placement")},
        {2, pit, .options = NAMES("table=Pit")},
        {2, .options = NAMES("placement", "rounds=2")},
        {2, .options = NAMES("rounds=2")},
    };
    const struct trial trial = {
        .tally = tally,
        .setups = setups,
        .setup_count = G_N_ELEMENTS(setups),
        .games = G_N_ELEMENTS(setups),
        .spare_games = 24,
        .most_mails = 240,
    };

    if (!harness_play(&trial, &error)) {
        fprintf(stderr, "%s\n", error->message); /* it is too long for cmocka */
        fail();
    }

    g_autofree char *summary = tally_summary(tally);
    g_autofree char *gaps = tally_gaps(tally);
    print_message("%s\n", summary);
    assert_string_equal(gaps, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_reach_all_of_the_rules_and_break_no_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
