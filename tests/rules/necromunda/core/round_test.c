/* Priority, taking turns, groups, and the two actions of an activation. */
#include "tests/rules/necromunda/underhive.h"

#define assert_priority(seat) assert_int_equal(state_of(the_view())->priority, seat)

STORY(the_higher_die_has_priority_and_a_tie_in_the_first_round_is_rolled_again)
{
    BATTLE("Ann 10,2; Bob 10,20", .dice = {4, 4, 1, 1, 2, 3});
    assert_priority(2);
    assert_waiting(2);
    end_round(1, 6);
    assert_priority(2);
    end_round(5, 4);
    assert_priority(1);
    assert_waiting(1);
}

STORY(a_later_tie_goes_to_whoever_lacked_it)
{
    BATTLE("Ann 10,2; Bob 10,20");
    end_round(3, 3);
    assert_priority(2);
    end_round(6, 6);
    assert_priority(1);
}

STORY(the_seats_take_turns_and_all_are_ready_again_in_the_next_round)
{
    BATTLE("Ann 10,2; Amos 14,2; Bob 10,20; Bea 14,20", .alone = true);
    act_without_dice("Amos: wait");
    assert_waiting(2);
    act_without_dice("Bob: wait");
    assert_waiting(1);
    assert_false(is_ready(the_view(), figure_named("Amos")));
    act_without_dice("Ann: wait");
    assert_int_equal(the_view()->round, 1);
    act("Bea: wait", 6, 1);
    assert_int_equal(the_view()->round, 2);
    FOR_EACH_FIGURE (who, the_view())
        assert_true(is_ready(the_view(), who));
}

STORY(a_seat_with_nobody_ready_is_skipped)
{
    BATTLE("Ann 10,2; Amos 14,2; Ada 18,2; Bob 10,20", .alone = true);
    act_without_dice("Ann: wait");
    act_without_dice("Bob: wait");
    act_without_dice("Amos: move 1 north\nAda: move 2 north, ask me");
    assert_stands("Ada", "18,4");
    assert_waiting(1);
}

STORY(a_leader_brings_two_friends_within_three_inches)
{
    BATTLE("Vesna 10,2; Ann 14,2; Amos 6,2; Ada 10,6.01; Bob 10,20");
    assert_refused(1, "Vesna: lead Ann and Ada", "Ada is not one");
    act_without_dice("Vesna: lead Ann and Amos, wait\nAnn: wait\nAmos: wait");
    assert_false(is_ready(the_view(), figure_named("Amos")));
    assert_true(is_ready(the_view(), figure_named("Ada")));
}

STORY(they_act_in_any_order_and_then_the_turn_passes)
{
    BATTLE("Vesna 10,2; Ann 14,2; Amos 6,2; Ada 10,4; Bob 10,20");
    assert_refused(1, "Vesna: lead Ann, Amos and Ada", "may lead 2 friends");
    act_without_dice("Vesna: lead Ann and Amos\nAmos: move 1 north\nVesna: move 1 east\n"
                     "Ann: move 2 north\nAda: move 1 north");
    assert_stands("Amos", "6,3");
    assert_stands("Vesna", "11,2");
    assert_stands("Ann", "14,4");
    assert_stands("Ada", "10,4");
    assert_waiting(2);
}

STORY(a_champion_brings_one_who_is_ready_and_a_ganger_none)
{
    BATTLE("Orrin 10,2; Ann 12,2; Amos 8,2; Ada 10,4; Bob 10,20");
    fighter_named("Ada")->model.acted = true;
    assert_refused(1, "Ann: lead Orrin", "cannot lead");
    assert_refused(1, "Orrin: lead Ann and Amos", "may lead 1 friend");
    assert_refused(1, "Orrin: lead Ada", "Ada is not one");
    act_without_dice("Orrin: lead Ann, wait\nAnn: move 1 north");
    assert_stands("Ann", "12,3");
    assert_waiting(2);
}

STORY(a_simple_action_may_be_repeated_but_there_is_no_third)
{
    BATTLE("Ann 10,2; Bob 10,20");
    assert_refused(1, "Ann: move 1 north, move 1 north, move 1 north", "there are 0 left");
    act_without_dice("Ann: move 5 north, move 5 east");
    assert_stands("Ann", "15,7");
}

STORY(a_basic_action_may_not_and_a_double_takes_both)
{
    BATTLE("Ann 10,2; Bob 10,7");
    act("Ann: shoot Bob, ask me", 1, 2);
    assert_refused(1, "Ann: shoot Bob", "only once");
    assert_refused(1, "Ann: charge Bob", "takes Ann 2 actions");
    act_without_dice("Ann: move 1 south");
    assert_stands("Ann", "10,1");
}

STORY(to_be_pinned_by_a_hit_ends_an_activation)
{
    BATTLE("Ann 10,2 {weapons: [frag]}; Bob 10,20");
    act("Ann: throw frag at 10,3.5, move 1 south", 6, 4, 1);
    assert_state("Ann", "pinned");
    assert_stands("Ann", "10,2");
    assert_waiting(2);
}

STORY(and_so_does_being_put_down)
{
    BATTLE("Ann 10,2; Bob 10,3");
    act("Ann: fight, ask me", 1, 4, 4, 3);
    assert_state("Ann", "down");
    assert_int_equal(necro_actions_left(the_view(), figure_named("Ann")), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_higher_die_has_priority_and_a_tie_in_the_first_round_is_rolled_again),
        cmocka_unit_test(a_later_tie_goes_to_whoever_lacked_it),
        cmocka_unit_test(the_seats_take_turns_and_all_are_ready_again_in_the_next_round),
        cmocka_unit_test(a_seat_with_nobody_ready_is_skipped),
        cmocka_unit_test(a_leader_brings_two_friends_within_three_inches),
        cmocka_unit_test(they_act_in_any_order_and_then_the_turn_passes),
        cmocka_unit_test(a_champion_brings_one_who_is_ready_and_a_ganger_none),
        cmocka_unit_test(a_simple_action_may_be_repeated_but_there_is_no_third),
        cmocka_unit_test(a_basic_action_may_not_and_a_double_takes_both),
        cmocka_unit_test(to_be_pinned_by_a_hit_ends_an_activation),
        cmocka_unit_test(and_so_does_being_put_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
