/* Blasts, Templates and Smoke. A die of 360 sides shows one more than its bearing. */
#include "tests/rules/necromunda/underhive.h"

enum { MISS = 1, ONE_HIT = 2, NO_WOUND = 1, NO_FIRE = 3, AMMO_LEFT = 4 };
enum { TO_NORTH = 1, TO_EAST = 91, TO_SOUTH = 181, TO_WEST = 271 };

#define LAUNCHER "{weapons: [launcher]}"
#define assert_landed(where) assert_spot(LAST(1, landed)->place, where)

STORY(a_blast_hits_every_base_that_its_three_inches_touch)
{
    BATTLE("Ann 10,2 " LAUNCHER "; Bob 10,14; Bea 12,14; Ben 10,16.01");
    act("Ann: shoot Bob with launcher", 4, ONE_HIT, NO_WOUND, NO_WOUND);
    assert_landed("10,14");
    assert_state("Bob", "pinned");
    assert_state("Bea", "pinned");
    assert_state("Ben", "active");
}

STORY(at_a_point_in_sight_it_is_at_minus_two_and_friends_are_hit_too)
{
    BATTLE("Ann 21,20 " LAUNCHER "; Amos 12,20; Bob 8,20");
    assert_refused(1, "Ann: shoot at 21,33", "cannot see");
    act("Ann: shoot at 10,20 with launcher", 6, ONE_HIT, NO_WOUND, NO_WOUND);
    assert_int_equal(necro_sum(&LAST(1, fired)->modifiers), -2);
    assert_state("Amos", "pinned");
    assert_state("Bob", "pinned");
}

STORY(no_other_gun_is_fired_at_a_point)
{
    BATTLE("Ann 10,2; Bob 10,20");
    assert_refused(1, "Ann: shoot at 10,19", "Only a Blast");
}

STORY(a_miss_moves_it_a_die_of_inches_and_it_hits_what_is_there)
{
    BATTLE("Ann 10,2 " LAUNCHER "; Bob 10,14; Bea 15,16");
    act("Ann: shoot Bob", 3, ONE_HIT, 5, TO_EAST, NO_WOUND);
    assert_landed("15,14");
    assert_state("Bob", "active");
    assert_state("Bea", "pinned");
}

STORY(its_direction_is_any_whole_degree)
{
    BATTLE("Ann 10,2 " LAUNCHER "; Bob 10,14");
    act("Ann: shoot Bob", MISS, ONE_HIT, 6, TO_NORTH + 30);
    assert_landed("13,19.2");
}

STORY(it_stops_at_a_wall_which_shields_those_behind)
{
    BATTLE("Ann 21,12 " LAUNCHER "; Bob 21,26; Bea 21,31.5; Ben 22.5,29");
    act("Ann: shoot Bob", MISS, ONE_HIT, 6, TO_NORTH, NO_WOUND);
    assert_in_range(point_of(LAST(1, landed)->place).y, 2990, 3000);
    assert_state("Bea", "active");
    assert_state("Ben", "pinned");
}

STORY(a_barricade_neither_stops_it_nor_shields)
{
    BATTLE("Ann 6,12 " LAUNCHER "; Bob 6,26; Bea 7.2,29.5");
    act("Ann: shoot Bob", MISS, ONE_HIT, 5, TO_NORTH, NO_WOUND);
    assert_landed("6,31");
    assert_state("Bea", "pinned");
}

STORY(one_whose_centre_leaves_the_table_is_lost)
{
    BATTLE("Ann 1,2 " LAUNCHER "; Bob 0.99,14");
    act("Ann: shoot Bob", MISS, ONE_HIT, 1, TO_WEST);
    assert_int_equal(LAST(1, landed)->place, NOWHERE);
    assert_state("Bob", "active");
}

STORY(a_template_needs_no_test_and_reaches_eight_inches_from_the_base)
{
    BATTLE("Orrin 10,2; Amos 10,4; Bob 10,11; Bea 10,12.1");
    act("Orrin: shoot Bob with flamer", ONE_HIT, NO_FIRE, NO_WOUND, NO_FIRE, NO_WOUND);
    assert_state("Amos", "pinned");
    assert_state("Bob", "pinned");
    assert_state("Bea", "active");
    BATTLE("Orrin 10,2; Bob 10,11.1");
    assert_refused(1, "Orrin: shoot Bob with flamer", "the range is 8");
    act("Orrin: shoot at 10,20 with flamer", ONE_HIT);
}

/* Half way along it is 0.625 to each side, and a base 1.13 from the middle would just touch. */
STORY(it_widens_evenly_to_two_and_a_half_inches)
{
    BATTLE("Orrin 10,2; Bob 11.1,6.5; Bea 8.8,6.5; Ben 8.3,10.4; Bud 11.8,10.4");
    act("Orrin: shoot at 10,10 with flamer", ONE_HIT, NO_FIRE, NO_WOUND, NO_FIRE, NO_WOUND);
    assert_state("Bob", "pinned");
    assert_state("Bea", "active");
    assert_state("Ben", "pinned");
    assert_state("Bud", "active");
}

STORY(a_wall_shields_from_it_but_a_barricade_does_not)
{
    BATTLE("Orrin 21,27; Bob 21,33");
    act("Orrin: shoot at 21,29 with flamer", ONE_HIT);
    assert_state("Bob", "active");
    BATTLE("Orrin 6,27; Bob 6,33");
    plight_named("Bob")->posture = PINNED;
    act("Orrin: shoot at 6,29 with flamer", ONE_HIT, NO_FIRE, NO_WOUND);
    assert_figure(LAST(1, wounded)->who, "Bob");
}

STORY(it_rolls_the_firepower_die_like_any_shot)
{
    BATTLE("Orrin 10,2; Bob 10,8");
    act("Orrin: shoot Bob with flamer", 1, 4, NO_FIRE, NO_WOUND);
    assert_true(plight_named("Orrin")->empty[0]);
}

STORY(smoke_is_aimed_at_a_point_at_no_cost_and_hits_nobody)
{
    BATTLE("Dace 10,2; Bob 10,12");
    assert_refused(1, "Dace: throw smoke at 10,11.51", "the range is 9");
    act("Dace: throw smoke at 10,11.5", 4, AMMO_LEFT);
    assert_landed("10,11.5");
    assert_state("Bob", "active");
    assert_refused(2, "Bob: shoot Dace", "cannot see");
}

STORY(and_scatters_if_it_misses)
{
    BATTLE("Dace 10,2; Bob 10,20");
    act("Dace: throw smoke at 10,10", 3, AMMO_LEFT, 2, TO_SOUTH);
    assert_int_equal(state_of(the_view())->cloud_count, 1);
    assert_spot(state_of(the_view())->clouds[0], "10,8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blast_hits_every_base_that_its_three_inches_touch),
        cmocka_unit_test(at_a_point_in_sight_it_is_at_minus_two_and_friends_are_hit_too),
        cmocka_unit_test(no_other_gun_is_fired_at_a_point),
        cmocka_unit_test(a_miss_moves_it_a_die_of_inches_and_it_hits_what_is_there),
        cmocka_unit_test(its_direction_is_any_whole_degree),
        cmocka_unit_test(it_stops_at_a_wall_which_shields_those_behind),
        cmocka_unit_test(a_barricade_neither_stops_it_nor_shields),
        cmocka_unit_test(one_whose_centre_leaves_the_table_is_lost),
        cmocka_unit_test(a_template_needs_no_test_and_reaches_eight_inches_from_the_base),
        cmocka_unit_test(it_widens_evenly_to_two_and_a_half_inches),
        cmocka_unit_test(a_wall_shields_from_it_but_a_barricade_does_not),
        cmocka_unit_test(it_rolls_the_firepower_die_like_any_shot),
        cmocka_unit_test(smoke_is_aimed_at_a_point_at_no_cost_and_hits_nobody),
        cmocka_unit_test(and_scatters_if_it_misses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
