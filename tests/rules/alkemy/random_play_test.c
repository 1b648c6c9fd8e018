/* Random games of Alkemy, under all the harness's checks. */
#include "tests/harness/harness.h"
#include "tests/rules/alkemy/square.h"

STORY(random_games_reach_all_of_the_rules_and_break_no_promise)
{
    OWNED(tally) tally = tally_new(&alkemy_rules);
    g_autoptr(GBytes) square = g_bytes_new(square_pack(), strlen(square_pack()));
    const struct setup setups[] = {
        {2, square, .options = NAMES("placement", "rounds=3")},
        {2, square, .options = NAMES("rounds=3")},
        {2, square, .options = NAMES("placement", "green=Oddities", "rounds=3")},
        {2},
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
