/* What scenarios are fought for: crates, ground, escorts and kills; and a gang wiped out. */
#include "tests/rules/necromunda/special/ambush.h"

#define CRATES                                                                       \
    .scenario = "rounds: 1, scoring: [{each: loot, points: 3}, {each: enemy out}], " \
                "loot: [{name: the red crate, at: [10, 10]}, {name: the tin, at: [11, 10]}]"
#define THE_HALL             \
    .rules = SEAT_1_ATTACKS, \
    .scenario = "rounds: 1, scoring: [{each: holding, of: the hall}], ties: defender"
#define BYSTANDERS                                                                 \
    .scenario = "rounds: 1, scoring: [{each: escorted, of: Civilian, points: 2}, " \
                "{each: put out}, {each: put out, of: Scavenger}, "                \
                "{each: put out, of: Civilian, points: -3}]"

#define assert_scores(first, second)                         \
    do {                                                     \
        assert_int_equal(LAST(1, ended)->scores[0], first);  \
        assert_int_equal(LAST(1, ended)->scores[1], second); \
    } while (0)

STORY(a_battle_that_is_stopped_goes_to_the_higher_score)
{
    BATTLE("Ann 10,8.5; Bob 9,11", CRATES);
    assert_leading(0);
    act_without_dice("Ann: grab the red crate");
    assert_leading(BIT(1));
}

STORY(a_crate_within_an_inch_is_grabbed_once_for_three_points)
{
    BATTLE("Ann 10,8.49; Bob 9,11", CRATES);
    assert_refused(1, "Ann: grab the red crate", "within an inch");
    stand("Ann 10,8.5");
    act_without_dice("Ann: grab the red crate");
    assert_refused(2, "Bob: grab the red crate", "that nobody has taken");
    end_round(0);
    assert_scores(3, 0);
    assert_won_by(1);
}

STORY(grabbing_is_basic_and_not_for_the_engaged)
{
    BATTLE("Ann 10.5,9; Bob 20,20", CRATES);
    assert_refused(1, "Ann: grab, grab", "only once");
    stand("Bob 10.5,8");
    assert_refused(1, "Ann: grab", "is Engaged");
}

STORY(each_enemy_out_is_a_point_and_equal_scores_draw)
{
    BATTLE("Ann 10,2; Bob 10,20; Bea 14,20", CRATES);
    put_out("Ann");
    put_out("Bob");
    put_down("Bea");
    end_round(1, 1, 3);
    assert_scores(1, 1);
    assert_int_equal(the_view()->winners, 0);
}

STORY(the_attacker_needs_more_fighters_in_the_ground_than_the_defender)
{
    BATTLE("Ann 31,12; Amos 35,12; Bob 38,18", THE_HALL);
    end_round(0);
    assert_won_by(1);

    BATTLE("Ann 31,12; Bob 38,18", THE_HALL);
    end_round(0);
    assert_scores(1, 1);
    assert_won_by(2);
}

STORY(it_is_the_centre_of_a_base_that_must_be_in_it)
{
    BATTLE("Ann 35,9; Amos 35,22; Bob 10,20", THE_HALL);
    act_without_dice("Ann: open the hatch, move to 35,11");
    act_without_dice("Zed: wait");
    act_without_dice("Amos: open the gate, move to 35,20.01");
    end_round(0);
    assert_scores(1, 0);
}

STORY(the_pinned_hold_ground_but_not_the_down_or_the_broken)
{
    BATTLE("Ann 31,12; Amos 39,12; Abe 35,18", THE_HALL);
    plight_named("Ann")->posture = PINNED;
    put_down("Amos");
    plight_named("Abe")->broken = true;
    end_round(1, 3, 1, 1);
    assert_scores(1, 0);
}

STORY(a_civilian_is_escorted_by_an_action_or_at_the_end_of_a_charge)
{
    BATTLE("Ann 10,2; Bob 20,20; Civilian 1 10,3; Civilian 2 20,14; Scavenger 35,15", BYSTANDERS);
    act_without_dice("Ann: escort");
    act("Bob: escort Civilian 2", 1);
    assert_state("Civilian 1", "escorted");
    assert_state("Civilian 2", "escorted");
    end_round(0);
    assert_scores(2, 2);
}

STORY(but_not_with_another_enemy_engaged_nor_where_it_earns_nothing)
{
    BATTLE("Ann 10,2; Bob 11,2; Civilian 10,3; Scavenger 20,20", BYSTANDERS);
    assert_refused(1, "Ann: escort Civilian", "Engaged with others");
    stand("Bob 20,10; Scavenger 10,1");
    assert_refused(1, "Ann: escort Scavenger", "not one that you can escort");

    BATTLE("Ann 10,2; Civilian 10,3");
    assert_refused(1, "Ann: escort Civilian", "not one that you can escort");
}

STORY(a_scavenger_put_out_is_a_point_and_a_civilian_costs_three)
{
    BATTLE("Ann 10,2; Bob 20,20; Scavenger 10,8; Civilian 20,14", BYSTANDERS);
    plight_named("Scavenger")->wounds = 1;
    act("Ann: shoot Scavenger", 6, 2, 6, 6);
    act("Bob: shoot Civilian", 6, 2, 6, 6);
    end_round(0);
    assert_scores(1, -3);
}

STORY(one_who_succumbs_counts_for_the_gang_that_put_it_down)
{
    BATTLE("Ann 10,2; Bob 10,8; Civilian 35,15; Scavenger 38,18", BYSTANDERS);
    act("Ann: shoot Bob", 6, 2, 6, 3);
    end_round(1, 6);
    assert_scores(1, 0);
}

STORY(a_gang_with_none_but_the_down_loses_whatever_the_score)
{
    BATTLE("Ann 10,9; Bob 10,20", CRATES, .alone = true);
    act_without_dice("Ann: grab");
    put_down("Ann");
    end_round(1, 6, 6, 3);
    assert_state("Ann", "down, 1 flesh");
    assert_won_by(2);
}

STORY(if_both_are_wiped_out_it_is_a_draw_even_where_ties_are_won)
{
    BATTLE("Ann 10,2; Bob 10,20", THE_HALL, .alone = true);
    put_down("Ann");
    put_down("Bob");
    end_round(1, 1, 1, 1, 1, 1);
    assert_waiting(NOBODY);
    assert_int_equal(the_view()->winners, 0);
}

STORY(those_still_to_come_keep_a_gang_in_the_battle)
{
    BATTLE("Ann 10,2; Amos later; Bob 10,20 {cost: 300}", .alone = true,
           .rules = "{rule: Something to Prove}, {rule: Reinforcements, side: seat 1, x: 2}");
    put_down("Ann");
    end_round(3, 1, 6);
    assert_int_equal(the_view()->round, 2);
    assert_waiting(2);
}

STORY(one_that_is_down_cannot_be_escorted_and_is_said_to_be_down)
{
    BATTLE("Ann 10,2; Bob 20,20; Civilian 10,5; Scavenger 35,15", BYSTANDERS);
    put_down("Civilian");
    assert_refused(1, "Ann: escort Civilian", "Civilian is Down");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_battle_that_is_stopped_goes_to_the_higher_score),
        cmocka_unit_test(a_crate_within_an_inch_is_grabbed_once_for_three_points),
        cmocka_unit_test(grabbing_is_basic_and_not_for_the_engaged),
        cmocka_unit_test(each_enemy_out_is_a_point_and_equal_scores_draw),
        cmocka_unit_test(the_attacker_needs_more_fighters_in_the_ground_than_the_defender),
        cmocka_unit_test(it_is_the_centre_of_a_base_that_must_be_in_it),
        cmocka_unit_test(the_pinned_hold_ground_but_not_the_down_or_the_broken),
        cmocka_unit_test(a_civilian_is_escorted_by_an_action_or_at_the_end_of_a_charge),
        cmocka_unit_test(but_not_with_another_enemy_engaged_nor_where_it_earns_nothing),
        cmocka_unit_test(a_scavenger_put_out_is_a_point_and_a_civilian_costs_three),
        cmocka_unit_test(one_who_succumbs_counts_for_the_gang_that_put_it_down),
        cmocka_unit_test(a_gang_with_none_but_the_down_loses_whatever_the_score),
        cmocka_unit_test(if_both_are_wiped_out_it_is_a_draw_even_where_ties_are_won),
        cmocka_unit_test(those_still_to_come_keep_a_gang_in_the_battle),
        cmocka_unit_test(one_that_is_down_cannot_be_escorted_and_is_said_to_be_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
