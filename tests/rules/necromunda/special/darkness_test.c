/* Pitch Black: how far fighters see and move, what misses, and who is hidden. */
#include "tests/rules/necromunda/underhive.h"

#define DARK .rules = "{rule: Pitch Black, x: 8}"

/* Bob has hidden, and it is seat 1's turn. */
static void bob_lurks(const char *cast)
{
    BATTLE(cast, DARK, .dice = {1, 6});
    act_without_dice("Bob: wait");
}

static bool seat_1_sees_bob(void)
{
    OWNED(play) known = play_as_seen(the_game()->play, 1);

    return is_present(&known->view, figure_named("Bob"));
}

STORY(sight_ends_at_the_rules_number)
{
    BATTLE("Ann 10,2; Bob 10,11.01", DARK);
    assert_refused(1, "Ann: shoot Bob", "sees 8 inches at most");
    stand("Bob 10,11");
    act("Ann: shoot Bob", 1, 2);
}

STORY(a_move_is_at_most_half_of_sight)
{
    BATTLE("Ann 10,2; Pike 14,2; Bob 35,15", DARK);
    act_without_dice("Ann: move toward 10,25");
    assert_stands("Ann", "10,6");
    act_without_dice("Zed: wait");
    act_without_dice("Pike: move toward 14,25");
    assert_stands("Pike", "14,7");
}

STORY(but_the_die_of_a_charge_is_added_in_full)
{
    BATTLE("Ann 10,2; Bob 10,10", DARK);
    act("Ann: charge Bob", 5, 1, 1, 1);
    assert_touching("Ann", "Bob");
}

STORY(lumens_add_nine_inches_to_sight)
{
    BATTLE("Pike 10,2; Bob 10,20.01", DARK);
    assert_refused(1, "Pike: shoot Bob", "sees 17 inches at most");
    stand("Bob 10,20");
    act("Pike: shoot Bob", 1, 2);
}

STORY(the_hidden_are_seen_within_half_of_sight)
{
    bob_lurks("Ann 10,2; Bob 10,7");
    assert_true(seat_1_sees_bob());
    bob_lurks("Ann 10,2; Bob 10,7.01");
    assert_false(seat_1_sees_bob());
    bob_lurks("Pike 10,2; Bob 10,11.5");
    assert_true(seat_1_sees_bob());
    bob_lurks("Pike 10,2; Bob 10,11.51");
    assert_false(seat_1_sees_bob());
}

STORY(and_only_by_one_who_faces_them)
{
    bob_lurks("Ann 10,10; Bob 10,7");
    assert_false(seat_1_sees_bob());
    act_without_dice("Ann: face south");
    assert_true(seat_1_sees_bob());
}

STORY(a_blast_that_misses_scatters_one_die_at_short_range_and_two_at_long)
{
    const char *cast = "Ann 10,2 {weapons: [launcher]}; Bob 10,9";

    BATTLE(cast, DARK);
    act("Ann: shoot Bob", 1, 2, 5, 91);
    assert_spot(LAST(1, landed)->place, "15,9");

    BATTLE(cast, DARK);
    stand("Bob 10,10");
    act("Ann: shoot Bob", 1, 2, 5, 4, 91);
    assert_spot(LAST(1, landed)->place, "19,10");
}

STORY(a_grenade_is_always_at_long_range_and_a_hit_does_not_scatter)
{
    const char *cast = "Ann 10,2 {weapons: [frag]}; Bob 10,6";

    BATTLE(cast, DARK);
    act("Ann: throw frag at Bob", 1, 6, 2, 3, 91);
    assert_spot(LAST(1, landed)->place, "15,6");

    BATTLE(cast, DARK);
    act("Ann: throw frag at Bob", 4, 6, 1);
    assert_spot(LAST(1, landed)->place, "10,6");
}

STORY(a_template_needs_a_four_for_each_base)
{
    BATTLE("Orrin 10,2; Bob 10,6; Bea 10,8", DARK);
    act("Orrin: shoot Bob with flamer", 2, 3, 4, 1, 1);
    assert_tests(1, TEST_TEMPLATE, "Bob failed, Bea passed");
    assert_state("Bob", "active");
    assert_state("Bea", "pinned");
}

STORY(a_fighter_hides_as_its_activation_starts_and_only_in_the_dark)
{
    BATTLE("Ann 10,2", DARK);
    assert_state("Ann", "active");
    act_without_dice("Ann: wait");
    assert_state("Ann", "active, hidden");

    BATTLE("Ann 10,2");
    act_without_dice("Ann: wait");
    assert_state("Ann", "active");
}

STORY(fields_and_lumens_keep_it_from_hiding)
{
    bob_lurks("Bob 10,20 {gear: [refractor field]}");
    assert_state("Bob", "active");
    bob_lurks("Bob 10,20 {gear: [holochromatic field]}");
    assert_state("Bob", "active");
    bob_lurks("Bob 10,20 {gear: [photo-lumens]}");
    assert_state("Bob", "active");
}

STORY(but_not_a_field_that_has_failed)
{
    BATTLE("Vesna 10,2; Marrow 10,20", DARK);
    plight_named("Vesna")->refractor_spent = true;
    plight_named("Marrow")->holochromatic_spent = true;
    act_without_dice("Vesna: wait");
    act_without_dice("Marrow: wait");
    assert_state("Vesna", "active, hidden");
    assert_state("Marrow", "active, hidden");
}

STORY(fire_ends_hiding_and_prevents_it)
{
    bob_lurks("Orrin 10,2; Bob 10,6");
    act("Orrin: shoot Bob with flamer", 2, 4, 4, 1);
    assert_state("Bob", "pinned, ablaze");

    BATTLE("Ann 10,10", DARK);
    plight_named("Ann")->ablaze = true;
    act("Ann: wait", 1, 1, 1, 1, 1);
    assert_state("Ann", "pinned, ablaze");
}

STORY(a_shot_ends_hiding_until_the_next_activation)
{
    BATTLE("Ann 10,2; Bob 10,10", DARK);
    act("Ann: shoot Bob, move 3 west", 1, 2);
    assert_state("Ann", "active");
    end_round(6, 1);
    act_without_dice("Ann: wait");
    assert_state("Ann", "active, hidden");
}

STORY(so_does_a_power_weapon_or_a_sidearm_but_not_a_knife)
{
    BATTLE("Ann 10,2 {weapons: [power sword]}; Bob 10,3", DARK);
    act("Ann: fight", 1, 1);
    assert_state("Ann", "engaged");

    BATTLE("Ann 10,2 {weapons: [stub gun]}; Bob 10,3", DARK);
    act("Ann: fight with stub gun", 1, 2, 1);
    assert_state("Ann", "engaged");

    BATTLE("Ann 10,2 {weapons: [knife]}; Bob 10,3", DARK);
    act("Ann: fight", 1, 1);
    assert_state("Ann", "engaged, hidden");
}

STORY(a_scanner_ends_it_within_twelve_inches_and_through_walls)
{
    bob_lurks("Gull 21,24; Bob 21,37");
    act_without_dice("Gull: scan");
    assert_state("Bob", "active");

    bob_lurks("Gull 21,24; Bob 21,37.01");
    act_without_dice("Gull: scan");
    assert_state("Bob", "active, hidden");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_ends_at_the_rules_number),
        cmocka_unit_test(a_move_is_at_most_half_of_sight),
        cmocka_unit_test(but_the_die_of_a_charge_is_added_in_full),
        cmocka_unit_test(lumens_add_nine_inches_to_sight),
        cmocka_unit_test(the_hidden_are_seen_within_half_of_sight),
        cmocka_unit_test(and_only_by_one_who_faces_them),
        cmocka_unit_test(a_blast_that_misses_scatters_one_die_at_short_range_and_two_at_long),
        cmocka_unit_test(a_grenade_is_always_at_long_range_and_a_hit_does_not_scatter),
        cmocka_unit_test(a_template_needs_a_four_for_each_base),
        cmocka_unit_test(a_fighter_hides_as_its_activation_starts_and_only_in_the_dark),
        cmocka_unit_test(fields_and_lumens_keep_it_from_hiding),
        cmocka_unit_test(but_not_a_field_that_has_failed),
        cmocka_unit_test(fire_ends_hiding_and_prevents_it),
        cmocka_unit_test(a_shot_ends_hiding_until_the_next_activation),
        cmocka_unit_test(so_does_a_power_weapon_or_a_sidearm_but_not_a_knife),
        cmocka_unit_test(a_scanner_ends_it_within_twelve_inches_and_through_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
