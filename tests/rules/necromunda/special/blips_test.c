/* Fog of War: the pool, and what a blip can do. */
#include "tests/rules/necromunda/special/ambush.h"

STORY(it_binds_the_side_that_is_named)
{
    BATTLE("Ann 10,2; Bob pool; Bea pool", TWO_BLIPS);
    assert_state("Ann", "active");
    assert_state("Bob", "pool");
    assert_state("Bea", "pool");
    assert_int_equal(necro_blips(the_view(), 1), 0);
    assert_stands("Blip 1", "10,20");
    assert_stands("Blip 2", "35,15");
}

STORY(and_with_no_sides_every_gang)
{
    BATTLE("Ann pool; Bob pool", .rules = "{rule: Fog of War, x: 1}",
           .blips = {"[10, 2]", "[10, 20]"});
    assert_state("Ann", "pool");
    assert_state("Bob", "pool");

    /* Blips see nothing, so neither exposes the other. */
    act_without_dice("Blip 1: move toward Blip 2, move toward Blip 2");
    assert_stands("Blip 1", "10,12");
    assert_state("Bob", "pool");
}

STORY(a_blip_has_the_worst_of_each_stat_in_the_pool)
{
    BATTLE("Nit pool; Marrow pool; Fenn home", .rules = FOG(1) ", {rule: Home Turf}",
           .blips[1] = "[10, 20]", .dice = {1, 1, 6});

    struct stats stats = necro_stats(the_view(), figure_named("Blip 1"));
    assert_memory_equal(&stats, (&(struct stats){4 * INCH, 5, 5, 3, 3, 1, 5, 1, 8, 8}),
                        sizeof stats);
    act_without_dice("Blip 1: move toward 10,1, move toward 10,1");
    assert_stands("Blip 1", "10,12");
}

STORY(it_has_two_actions_and_quickens_when_the_slowest_leaves)
{
    BATTLE("Bob pool; Nit pool", ONE_BLIP, SEAT_2_FIRST);
    assert_refused(2, "Blip 1: move 1 south, move 1 south, move 1 south", "0 left");
    act_without_dice("Blip 1: break off Bob toward 14,20, move toward 10,1");
    assert_stands("Blip 1", "10,14");
}

STORY(it_pays_for_barricades_and_works_doors)
{
    BATTLE("Ann 2,40; Bob pool", TWO_BLIPS, SEAT_2_FIRST);
    stand("Blip 1 6,31.5; Blip 2 35,12");
    act_without_dice("Blip 1: move toward 6,1");
    assert_stands("Blip 1", "6,28.5");
    act_without_dice("Yan: wait");
    act_without_dice("Blip 2: open the hatch, move 4 south");
    assert_stands("Blip 2", "35,8");
}

STORY(it_does_nothing_else_and_keeps_an_inch_from_enemies)
{
    BATTLE("Ann 10,24; Bob pool", ONE_BLIP, SEAT_2_FIRST);
    assert_refused(2, "Blip 1: charge Ann", "is a blip, and cannot charge");
    assert_refused(2, "Blip 1: shoot Ann", "is a blip, and cannot shoot");
    assert_refused(2, "Blip 1: grab", "is a blip, and cannot grab");
    act_without_dice("Blip 1: move toward Ann");
    assert_in_range(gap_named("Blip 1", "Ann"), INCH + 1, INCH + 10);
}

STORY(it_is_never_hidden_and_darkness_slows_it)
{
    BATTLE("Bob pool", .rules = FOG(1) ", {rule: Pitch Black, x: 8}", .blips[1] = "[10, 20]",
           SEAT_2_FIRST);
    act_without_dice("Blip 1: move toward 10,1");
    assert_state("Blip 1", "active");
    assert_stands("Blip 1", "10,16");
}

STORY(one_who_breaks_off_is_pinned_and_ready_within_its_own_move)
{
    BATTLE("Bob pool; Nit pool", ONE_BLIP, SEAT_2_FIRST);
    act_without_dice("Blip 1: break off Nit toward 24,20");
    assert_int_equal(gap_named("Nit", "Blip 1"), 6 * INCH);
    assert_state("Nit", "pinned");
    assert_state("Bob", "pool");
    assert_true(is_ready(the_view(), figure_named("Nit")));
    assert_waiting(1);
}

STORY(an_empty_pool_lifts_every_blip)
{
    BATTLE("Bob pool; Nit pool", TWO_BLIPS, SEAT_2_FIRST);
    assert_refused(2, "Blip 1: break off Nit, break off Nit", "not in your pool");
    act_without_dice("Blip 1: break off Nit, break off Bob");
    assert_state("Blip 1", "lifted");
    assert_state("Blip 2", "lifted");
}

STORY(those_picked_to_spring_the_trap_act_before_the_turn_passes)
{
    BATTLE("Bob pool; Bea pool; Ben pool; Nit pool", TWO_BLIPS, SEAT_2_FIRST);
    act_without_dice("Blip 1: spring the trap with Bob and Bea leaving Ben pinned toward 10,14\n"
                     "Bob: move 4 south\n"
                     "Bea: wait");
    assert_state("Blip 1", "lifted");
    assert_state("Blip 2", "active");
    assert_state("Bob", "active");
    assert_stands("Bob", "10,10");
    assert_true(model_named("Bea")->acted);
    assert_state("Ben", "pinned");
    assert_false(model_named("Ben")->acted);
    assert_state("Nit", "pool");
    assert_waiting(1);
}

STORY(the_trap_takes_both_actions)
{
    BATTLE("Bob pool", ONE_BLIP, SEAT_2_FIRST);
    assert_refused(2, "Blip 1: move 1 south, spring the trap", "2 actions");
}

STORY(springing_the_last_blip_empties_the_pool)
{
    BATTLE("Bob pool; Bea pool", ONE_BLIP, SEAT_2_FIRST);
    act_without_dice("Blip 1: spring the trap with Bob\nBob: wait");
    assert_state("Bob", "active");
    assert_state("Bea", "pinned");
}

STORY(nobody_comes_out_within_an_inch_of_an_enemy)
{
    BATTLE("Ann 10,24; Bob pool; Bea pool; Ben pool", TWO_BLIPS, SEAT_2_FIRST);
    act_without_dice("Blip 1: break off Bob toward Ann");
    assert_in_range(gap_named("Bob", "Ann"), INCH + 1, 3 * INCH / 2);
}

STORY(a_wall_keeps_those_who_come_out_on_its_near_side)
{
    BATTLE("Bob pool; Bea pool", TWO_BLIPS, SEAT_2_FIRST);
    stand("Blip 2 38,15");
    act_without_dice("Blip 2: break off Bob toward 42,15");
    assert_stands("Bob", "39.5,15");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_binds_the_side_that_is_named),
        cmocka_unit_test(and_with_no_sides_every_gang),
        cmocka_unit_test(a_blip_has_the_worst_of_each_stat_in_the_pool),
        cmocka_unit_test(it_has_two_actions_and_quickens_when_the_slowest_leaves),
        cmocka_unit_test(it_pays_for_barricades_and_works_doors),
        cmocka_unit_test(it_does_nothing_else_and_keeps_an_inch_from_enemies),
        cmocka_unit_test(it_is_never_hidden_and_darkness_slows_it),
        cmocka_unit_test(one_who_breaks_off_is_pinned_and_ready_within_its_own_move),
        cmocka_unit_test(an_empty_pool_lifts_every_blip),
        cmocka_unit_test(those_picked_to_spring_the_trap_act_before_the_turn_passes),
        cmocka_unit_test(the_trap_takes_both_actions),
        cmocka_unit_test(springing_the_last_blip_empties_the_pool),
        cmocka_unit_test(nobody_comes_out_within_an_inch_of_an_enemy),
        cmocka_unit_test(a_wall_keeps_those_who_come_out_on_its_near_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
