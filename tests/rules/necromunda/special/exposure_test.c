/* Fog of War: each way in which a blip is exposed, and who comes out of it. */
#include "tests/rules/necromunda/special/ambush.h"

#define FOUR "Bob pool; Bea pool; Ben pool; Nit pool"

static int left_in_pool(void)
{
    return necro_count(the_view(), 2, IN_POOL);
}

STORY(a_blip_in_sight_when_an_action_ends_gives_up_d3_drawn_at_random)
{
    BATTLE("Ann 10,2; " FOUR, TWO_BLIPS);
    act("Ann: move 1 north", 3, 4, 2);
    assert_int_equal(LAST(1, exposed)->how, BY_SIGHT);
    assert_state("Nit", "pinned");
    assert_state("Ben", "pinned");
    assert_int_equal(left_in_pool(), 2);
    assert_state("Blip 1", "lifted");
    assert_state("Blip 2", "active");
    assert_true(is_ready(the_view(), figure_named("Nit")));
}

STORY(one_that_is_out_of_arc_or_beyond_sight_is_safe)
{
    BATTLE("Ann 10,2; " FOUR, TWO_BLIPS);
    act_without_dice("Ann: move 1 east");
    assert_int_equal(left_in_pool(), 4);

    BATTLE("Ann 10,9.99; " FOUR, .rules = FOG(1) ", {rule: Pitch Black, x: 8}",
           .blips[1] = "[10, 20]");
    act_without_dice("Ann: move 1 north");
    assert_int_equal(left_in_pool(), 4);
}

STORY(its_own_move_can_expose_it_and_that_ends_its_activation)
{
    BATTLE("Ann 10,2; " FOUR, TWO_BLIPS, SEAT_2_FIRST);
    act("Blip 1: move 2 south, move 2 south", 1, 1);
    assert_spot(LAST(1, exposed)->place, "10,18");
    assert_state("Bob", "pinned");
    assert_waiting(1);
}

STORY(one_in_plain_view_is_its_spotter_however_near_a_hidden_one_stands)
{
    BATTLE("Ann 10,11; Amos 11.5,11.5; " FOUR, .rules = FOG(1) ", {rule: Pitch Black, x: 8}",
           .blips[1] = "[10, 22]");
    act_without_dice("Ann: move 1 north");
    assert_state("Ann", "active, hidden");
    mail(2, "Blip 1: move 2 south");
    assert_figure(LAST(2, exposed)->by, "Amos");
}

STORY(the_last_blip_gives_up_everybody_with_no_die)
{
    BATTLE("Ann 10,2; " FOUR, ONE_BLIP);
    act_without_dice("Ann: move 1 north");
    assert_int_equal(necro_count(the_view(), 2, ON_TABLE), 4);
}

STORY(the_exposer_places_them_nearest_its_viewer_and_goes_on_with_its_activation)
{
    BATTLE("Ann 10,2; Bob pool", ONE_BLIP);
    act("Ann: move 1 north, shoot", 1, 2);
    assert_int_equal(LAST(2, placed)->by, 1);
    assert_stands("Bob", "10,14");
    assert_figure(LAST(1, fired)->target, "Bob");
}

STORY(or_where_its_standing_orders_say)
{
    BATTLE("Ann 10,2; Bob pool", ONE_BLIP);
    act_without_dice("when I expose a blip: place them near 24,20\nAnn: move 1 north");
    assert_stands("Bob", "16,20");
}

STORY(a_blast_exposes_it_and_hits_all_who_come_out)
{
    BATTLE("Ann 10,2 {weapons: [launcher]}; " FOUR, TWO_BLIPS);
    act("Ann: shoot Blip 1", 6, 2, 3, 1, 1, 4, 1, 3);
    assert_int_equal(LAST(1, exposed)->how, BY_HIT);
    assert_events(1, wounded, 2);
    assert_state("Bob", "pinned, 1 flesh");
    assert_state("Bea", "pinned");
}

STORY(so_does_a_template)
{
    BATTLE("Orrin 10,14; Bob pool; Bea pool", ONE_BLIP);
    act("Orrin: shoot Blip 1 with flamer", 2, 4, 1, 1, 1);
    assert_int_equal(LAST(1, exposed)->how, BY_HIT);
    assert_state("Bob", "pinned, ablaze");
    assert_state("Bea", "pinned");
}

STORY(smoke_does_not_and_hides_it_from_the_thrower)
{
    BATTLE("Dace 10,12; Bob pool", ONE_BLIP);
    act("Dace: throw smoke at 10,20", 6, 6);
    assert_state("Bob", "pool");
}

STORY(no_other_attack_can_be_aimed_at_it)
{
    BATTLE("Ann 10,16; Bob pool", ONE_BLIP);
    assert_refused(1, "Ann: shoot Blip 1", "Only a Blast, Smoke or Template");
    assert_refused(1, "Ann: charge Blip 1", "blip");
}

STORY(a_scan_exposes_one_blip_within_twelve_inches_through_walls)
{
    BATTLE("Gull 35,1.99; " FOUR, TWO_BLIPS);
    assert_refused(1, "Gull: scan Blip 2", "the range is 12");
    stand("Gull 35,2; Blip 1 37,12");
    act("Gull: scan Blip 2", 1, 2);
    assert_int_equal(LAST(1, exposed)->how, BY_SCAN);
    assert_state("Bea", "pinned");
    assert_state("Blip 1", "active");
    assert_state("Blip 2", "lifted");
}

STORY(characters_ignore_blips)
{
    BATTLE("Bob pool; Civilian 10,16", ONE_BLIP, SEAT_2_FIRST);
    act_without_dice("Blip 1: move 1 south");
    assert_state("Bob", "pool");
}

STORY(a_hazard_that_bites_a_blip_hits_those_in_it)
{
    BATTLE("Bob pool", ONE_BLIP, SEAT_2_FIRST);
    stand("Blip 1 38,34");
    act("Blip 1: move to 38,31", 3, 4, 1);
    assert_has(story_of(1), "floundered into view (the last blip)");
    assert_lacks(story_of(1), "Somebody unseen");
    assert_state("Bob", "pinned, 1 flesh");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blip_in_sight_when_an_action_ends_gives_up_d3_drawn_at_random),
        cmocka_unit_test(one_that_is_out_of_arc_or_beyond_sight_is_safe),
        cmocka_unit_test(its_own_move_can_expose_it_and_that_ends_its_activation),
        cmocka_unit_test(one_in_plain_view_is_its_spotter_however_near_a_hidden_one_stands),
        cmocka_unit_test(the_last_blip_gives_up_everybody_with_no_die),
        cmocka_unit_test(
            the_exposer_places_them_nearest_its_viewer_and_goes_on_with_its_activation),
        cmocka_unit_test(or_where_its_standing_orders_say),
        cmocka_unit_test(a_blast_exposes_it_and_hits_all_who_come_out),
        cmocka_unit_test(so_does_a_template),
        cmocka_unit_test(smoke_does_not_and_hides_it_from_the_thrower),
        cmocka_unit_test(no_other_attack_can_be_aimed_at_it),
        cmocka_unit_test(a_scan_exposes_one_blip_within_twelve_inches_through_walls),
        cmocka_unit_test(characters_ignore_blips),
        cmocka_unit_test(a_hazard_that_bites_a_blip_hits_those_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
