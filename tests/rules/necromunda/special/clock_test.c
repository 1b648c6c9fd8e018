/* On The Clock. */
#include "tests/rules/necromunda/underhive.h"

#define CLOCK .rules = "{rule: On The Clock, x: 2}"

STORY(it_is_first_rolled_in_the_round_named_and_three_or_less_ends_the_battle)
{
    BATTLE("Ann 10,2", CLOCK);
    end_round(6, 1);
    end_round(4, 6, 1);
    assert_int_equal(the_view()->round, 3);
    end_round(3);
    assert_events(1, ended, 1);
    assert_waiting(NOBODY);
}

STORY(three_rounds_later_it_stops_with_no_die)
{
    BATTLE("Ann 10,2", CLOCK);
    end_round(6, 1);
    for (int round = 2; round < 5; round++)
        end_round(6, 6, 1);
    end_round(0);
    assert_int_equal(the_view()->round, 5);
    assert_waiting(NOBODY);
}

STORY(nobody_claims_what_is_left_on_the_table_and_nobody_else_arrives)
{
    BATTLE("Ann 10,2; Amos later; Bob 10,20",
           .rules = "{rule: On The Clock, x: 1}, {rule: Reinforcements, x: 1, side: seat 1}",
           .scenario = "loot: [{name: the box, at: [10, 3]}], scoring: [{each: loot}]");
    end_round(1);
    assert_int_equal(LAST(1, ended)->scores[0], 0);
    assert_int_equal(the_view()->winners, 0);
    assert_state("Amos", "later");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_first_rolled_in_the_round_named_and_three_or_less_ends_the_battle),
        cmocka_unit_test(three_rounds_later_it_stops_with_no_die),
        cmocka_unit_test(nobody_claims_what_is_left_on_the_table_and_nobody_else_arrives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
