/* Doors, locks and keys. The hatch runs from 34,10 to 36,11. */
#include "tests/rules/necromunda/underhive.h"

enum { HATCH = 1 }; /* its index in the terrain */

#define LOCKED .scenario = "locked: [the hatch]"
#define assert_hatch(how) assert_int_equal(state_of(the_view())->doors[HATCH].state, how)

STORY(a_shut_door_blocks_moves_and_sight_until_it_is_opened_from_within_an_inch)
{
    BATTLE("Ann 35,8.49; Bob 35,18");
    assert_refused(1, "Ann: open the hatch", "within an inch");
    stand("Ann 35,8.5");
    assert_refused(1, "Ann: move to 35,12", "Ann");
    assert_refused(1, "Ann: shoot Bob", "cannot see");
    act_without_dice("Ann: open the hatch, move to 35,12");
    assert_stands("Ann", "35,12");
}

STORY(to_work_one_is_a_simple_action)
{
    BATTLE("Ann 35,9; Bob 35,18");
    assert_refused(1, "Ann: open the hatch, shut the hatch, open the hatch", "there are 0 left");
    act_without_dice("Ann: open the hatch, ask me");
    assert_hatch(DOOR_OPEN);
    act_without_dice("Ann: shut the hatch");
    assert_hatch(DOOR_SHUT);
}

STORY(it_does_not_shut_on_a_base)
{
    BATTLE("Ann 35,9; Bob 35,18");
    act_without_dice("Ann: open the hatch, ask me");
    stand("Ann 35,10.5");
    assert_refused(1, "Ann: shut the hatch", "in the doorway");
}

STORY(a_hack_is_an_int_test_at_minus_two_and_is_tried_once)
{
    BATTLE("Ann 35,9; Bob 35,12.5", LOCKED);
    act("Ann: hack the hatch, ask me", 4, 4);
    assert_hatch(DOOR_LOCKED);
    assert_refused(1, "Ann: hack the hatch", "only once");
    act_without_dice("Ann: wait");
    act("Bob: hack the hatch", 4, 5);
    assert_hatch(DOOR_OPEN);
}

STORY(to_force_it_a_die_and_strength_must_reach_nine)
{
    BATTLE("Ann 35,9; Bob 35,12.5 {stats: {s: 4}}", LOCKED);
    act("Ann: force the hatch, ask me", 5);
    assert_hatch(DOOR_LOCKED);
    assert_refused(1, "Ann: force the hatch", "only once");
    act_without_dice("Ann: wait");
    act("Bob: force the hatch", 5);
    assert_hatch(DOOR_OPEN);
}

STORY(a_lock_yields_for_good)
{
    BATTLE("Ann 35,9; Bob 35,12.5", LOCKED);
    act("Ann: force the hatch, shut the hatch", 6);
    assert_hatch(DOOR_SHUT);
    act_without_dice("Bob: open the hatch");
    assert_hatch(DOOR_OPEN);
}

STORY(only_a_defender_has_keys)
{
    BATTLE("Ann 35,9; Bob 35,12.5", LOCKED, .rules = "{rule: Attacker and Defender, by: Selector}");
    act("Ann: open the hatch", 1, 1);
    assert_hatch(DOOR_LOCKED);
    act_without_dice("Bob: open the hatch, ask me");
    assert_hatch(DOOR_OPEN);
    act_without_dice("Bob: shut the hatch");
    assert_hatch(DOOR_LOCKED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shut_door_blocks_moves_and_sight_until_it_is_opened_from_within_an_inch),
        cmocka_unit_test(to_work_one_is_a_simple_action),
        cmocka_unit_test(it_does_not_shut_on_a_base),
        cmocka_unit_test(a_hack_is_an_int_test_at_minus_two_and_is_tried_once),
        cmocka_unit_test(to_force_it_a_die_and_strength_must_reach_nine),
        cmocka_unit_test(a_lock_yields_for_good),
        cmocka_unit_test(only_a_defender_has_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
