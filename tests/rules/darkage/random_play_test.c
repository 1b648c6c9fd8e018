/* Random games of Dark Age, under all the harness's checks. */
#include "tests/harness/harness.h"
#include "tests/rules/darkage/waste.h"

STORY(random_games_reach_all_of_the_rules_and_break_no_promise)
{
    const char *pack = waste_pack("Ann Ogre; Amy Leaper; Hounds Hound 3; Ada Sneak; Eve Guide",
                                  "Bob Horror; Cy Asp; Grunts Grunt 3; Di Gunner; Ed Sneak");
    OWNED(tally) tally = tally_new(&darkage_rules);
    g_autoptr(GBytes) pit = g_bytes_new(pack, strlen(pack));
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

    assert_trial_passes(&trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_reach_all_of_the_rules_and_break_no_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
