/* Stated chances, against every roll of the dice through the rules themselves. */
#include "rules/darkage/frames/frames.h"
#include "tests/rules/darkage/waste.h"

struct spread {
    int rolls, hit, unharmed_by_a_hit, harmed, lost;
};

/* Ann's first weapon takes a die to hit, and at most two for armour. */
static struct spread every_roll(struct blow blow)
{
    struct play *play = the_game()->play;
    struct darkage before = *(struct darkage *)play->state;
    struct spread spread = {0};

    for (; spread.rolls < D20 * D20 * D20; spread.rolls++) {
        load_dice(1 + spread.rolls % D20, 1 + spread.rolls / D20 % D20,
                  1 + spread.rolls / D20 / D20);
        g_array_set_size(play->events, 0);
        darkage_attack(play, blow, NOBODY);

        int hits = BODY(attacked, &g_array_index(play->events, struct event, 0).record)->hits;
        int lost = before.units[blow.at - 1].life - unit_in(play, blow.at)->life;

        spread.hit += hits;
        spread.unharmed_by_a_hit += hits && lost == 0;
        spread.harmed += lost > 0;
        spread.lost += lost;
        *(struct darkage *)play->state = before;
    }
    return spread;
}

static void assert_foretold(struct blow blow, struct spread spread)
{
    assert_int_equal(darkage_chance(the_view(), blow) * spread.rolls, 100 * spread.hit);
    assert_int_equal(darkage_harm(the_view(), blow) * spread.rolls, WHOLE_WOUND * spread.lost);
}

STORY(the_halberd_against_the_buzzblade)
{
    waste_open("Ann Chief", "Bob Buzzblade", "Ann 10,10; Bob 10,11.18");

    struct blow blow = {figure_named("Ann"), figure_named("Bob"), 1};
    struct spread spread = every_roll(blow);

    assert_int_equal(spread.unharmed_by_a_hit * 10000, spread.hit * 2025);
    assert_int_equal((gint64)spread.harmed * 1000000, (gint64)spread.rolls * 518375);
    assert_int_equal(spread.lost * 100, spread.rolls * 78);
    assert_foretold(blow, spread);
}

STORY(a_gun_that_can_malfunction_at_a_target_in_cover)
{
    waste_open("Ann Gunner", "Bob Buzzblade", "Ann 30,15; Bob 30,25");

    struct blow blow = {figure_named("Ann"), figure_named("Bob"), 2};
    struct spread spread = every_roll(blow);

    assert_int_equal(spread.hit * D20, spread.rolls * (8 + 4 - 2 - 2));
    assert_foretold(blow, spread);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_halberd_against_the_buzzblade),
        cmocka_unit_test(a_gun_that_can_malfunction_at_a_target_in_cover),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
