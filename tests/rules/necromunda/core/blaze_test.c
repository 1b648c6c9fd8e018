/* Catching fire, and burning. A die of 360 sides shows one more than its bearing. */
#include "tests/rules/necromunda/underhive.h"

enum { MISS = 1, ONE_HIT = 2, NO_WOUND = 1, PUTS_DOWN = 3 };
enum { TO_NORTH = 1, TO_EAST = 91, TO_WEST = 271 };

static void with_ann_ablaze(const char *cast)
{
    BATTLE(cast);
    plight_named("Ann")->ablaze = true;
}

STORY(one_who_is_hit_catches_fire_on_a_four_wounded_or_not)
{
    BATTLE("Orrin 10,2; Bob 10,6; Bea 10,8");
    act("Orrin: shoot Bob with flamer", ONE_HIT, 4, NO_WOUND, 3, NO_WOUND);
    assert_state("Bob", "pinned, ablaze");
    assert_state("Bea", "pinned");
}

STORY(and_then_makes_no_reaction_attacks)
{
    with_ann_ablaze("Ann 10,2; Bob 10,3");
    act_without_dice("Yan: wait");
    act("Bob: fight", MISS);
    assert_events(2, struck, 1);
}

STORY(its_whole_activation_is_a_hit_a_run_a_fall_and_a_roll_to_put_it_out)
{
    with_ann_ablaze("Ann 10,10 {gear: [mesh]}; Bob 10,20");
    act("Ann: shoot Bob", 4, 6, 2, 3, TO_EAST, 3);
    assert_int_equal(LAST(1, wounded)->need, 4);
    assert_int_equal(LAST(1, wounded)->save_need, 5 + 1);
    assert_stands("Ann", "15,10");
    assert_state("Ann", "pinned, ablaze");
    assert_waiting(2);
    end_round(6, 1);
    act("Ann: wait", NO_WOUND, 1, 1, TO_NORTH, 4);
    assert_stands("Ann", "15,12");
    assert_state("Ann", "pinned");
}

STORY(each_active_friend_within_an_inch_adds_one)
{
    with_ann_ablaze("Ann 10,10; Amos 12,12; Ada 12,8; Alf 14,10; Abe 13.5,11.5; Bob 10,20");
    plight_named("Alf")->posture = PINNED;
    act("Ann: wait", NO_WOUND, 1, 1, TO_EAST, 2);
    assert_int_equal(LAST(1, tested)->bonus, 2 + 2);
    assert_state("Ann", "pinned");
}

STORY(one_who_is_engaged_stays_standing_and_needs_a_six)
{
    with_ann_ablaze("Ann 10,10; Bob 10,11");
    act("Ann: fight", NO_WOUND, 5);
    assert_state("Ann", "engaged, ablaze");
    end_round(6, 1);
    act("Ann: fight", NO_WOUND, 6);
    assert_state("Ann", "engaged");
}

STORY(one_whom_the_flames_put_down_does_not_run_and_shakes_its_friends)
{
    with_ann_ablaze("Ann 10,10; Amos 13,10; Bob 10,20");
    act("Ann: wait", 4, PUTS_DOWN, 4, 3, 4);
    assert_stands("Ann", "10,10");
    assert_state("Ann", "down");
    assert_tests(1, TEST_NERVE, "Amos passed");
}

STORY(the_run_stops_at_a_wall_a_barricade_an_edge_a_friend_or_an_inch_from_an_enemy)
{
    static const struct {
        const char *cast;
        int bearing;
        struct point end;
    } runs[] = {
        {"Ann 21,25; Bob 2,2", TO_NORTH, {2100, 2950}},
        {"Ann 6,25; Bob 2,2", TO_NORTH, {600, 2950}},
        {"Ann 5,10; Bob 2,2", TO_WEST, {50, 1000}},
        {"Ann 5,10; Amos 10,10; Bob 2,2", TO_EAST, {900, 1000}},
        {"Ann 5,10; Bob 10,10", TO_EAST, {799, 1000}},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        with_ann_ablaze(runs[i].cast);
        act("Ann: wait", NO_WOUND, 6, 6, runs[i].bearing, 1);
        assert_in_range(distance_between(point_of(model_named("Ann")->spot), runs[i].end), 0,
                        TOUCH);
        assert_state("Ann", "pinned, ablaze");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_who_is_hit_catches_fire_on_a_four_wounded_or_not),
        cmocka_unit_test(and_then_makes_no_reaction_attacks),
        cmocka_unit_test(its_whole_activation_is_a_hit_a_run_a_fall_and_a_roll_to_put_it_out),
        cmocka_unit_test(each_active_friend_within_an_inch_adds_one),
        cmocka_unit_test(one_who_is_engaged_stays_standing_and_needs_a_six),
        cmocka_unit_test(one_whom_the_flames_put_down_does_not_run_and_shakes_its_friends),
        cmocka_unit_test(
            the_run_stops_at_a_wall_a_barricade_an_edge_a_friend_or_an_inch_from_an_enemy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
