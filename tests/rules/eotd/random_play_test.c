/* Random games of Empire of the Dead, under all the harness's checks. */
#include "tests/harness/harness.h"
#include "tests/rules/eotd/alley.h"

STORY(random_games_reach_all_of_the_rules_and_break_no_promise)
{
    OWNED(tally) tally = tally_new(&eotd_rules);
    g_autoptr(GBytes) alley = g_bytes_new(alley_pack(), strlen(alley_pack()));
    const struct setup setups[] = {
        {2, alley, .options = NAMES("influence=9")},
        {2, alley, .options = NAMES("placement", "influence=5", "rounds=6")},
        {2, alley, .options = NAMES("influence=0")},
        {2},
    };
    const struct trial trial = {
        .tally = tally,
        .setups = setups,
        .setup_count = G_N_ELEMENTS(setups),
        .games = G_N_ELEMENTS(setups),
        .spare_games = 200,
        .most_mails = 160,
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
