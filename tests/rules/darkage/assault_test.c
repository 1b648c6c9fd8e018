/* Charges, close and ranged assault, armour, Gang Up, Prone and Break. */
#include "tests/rules/darkage/waste.h"

#define TOUCHING "Ann 10,10; Bob 10,11.18"

STORY(a_hit_needs_as_plus_df_and_armour_needs_ar_less_pw)
{
    waste_open("Ann Man", "Bob Man", TOUCHING);
    act(1, "Ann: attack Bob", 10, 9, 10, 9, 11);
    assert_life("Bob", 2);
    assert_points("Ann", 0);
    assert_has(story_of(2), "Ann's Sword on Bob needed 9 and rolled 10, 9, 9 (2 hits). Armour "
                            "needed 10 and rolled 10, 11.");
}

STORY(an_attack_stops_when_its_target_falls_and_a_twenty_costs_two)
{
    waste_open("Ann Man", "Bob Man; Cy Man", TOUCHING "; Cy 11.18,10");
    act(1, "Ann: attack Bob", 1, 20, 1, 11);
    assert_stands("Bob", "off");
    assert_points("Ann", 1);
    assert_refused(1, "attack Bob", "Bob is not on the table.");
}

STORY(unless_the_target_is_only_the_first)
{
    waste_open("Ann Man", "Bob Grunt; Cy Grunt", TOUCHING "; Cy 10,5");
    act(1, "Ann: attack Bob first", 1, 11, 1, 11);
    assert_stands("Cy", "off");
}

STORY(a_squad_can_be_named_as_the_target)
{
    waste_open("Ann Man", "Grunts Grunt 2", "Ann 10,10; Grunt 1 10,30; Grunt 2 10,11.18");
    act(1, "Ann: attack the Grunts", 1, 11);
    assert_stands("Grunt 2", "off");
}

STORY(a_one_always_passes_and_a_twenty_always_fails)
{
    waste_open("Ann Leaper; Mates Man 3", "Bob Man", TOUCHING);
    unit_named("Ann")->afraid = unit_named("Ann")->astray = true;
    act(1, "Ann: attack Bob with Boot once", 1, 20, 1);
    assert_needed(attacked, 0);
    assert_int_equal(LAST(1, attacked)->hits, 1);
    assert_int_equal(passes_in(&(struct check){25, 2, {19, 20}}), 1);
}

STORY(the_halberd_hits_on_13_and_takes_two_armour_dice_at_9)
{
    waste_open("Ann Chief", "Bob Buzzblade", TOUCHING);
    act(1, "Ann: attack Bob once", 12, 10, 20);
    assert_needed(attacked, 13);
    assert_needed(tested, 9);
    assert_life("Bob", 9 - 1 - 2);
}

STORY(a_charge_with_the_last_ap_still_strikes_and_at_plus_one)
{
    waste_open("Ann Man", "Bob Man", "Ann 10,10; Bob 10,22.18");
    act(1, "Ann: attack Bob", 10, 9);
    assert_touching("Ann", "Bob");
    assert_points("Ann", 0);
    assert_needed(attacked, 10);
    assert_needed(tested, 9);
}

STORY(any_move_into_contact_is_a_charge_and_only_its_free_attack_gains)
{
    waste_open("Ann Man", "Bob Man", "Ann 10,10; Bob 10,14");
    act(1, "Ann: move toward Bob", 11);
    assert_needed(attacked, 10);
    assert_points("Ann", 2);
    act(1, "attack Bob once", 11);
    assert_needed(attacked, 9);
}

STORY(a_charge_needs_no_sight_and_goes_round_what_is_in_the_way)
{
    waste_open("Ann Man", "Bob Man", "Ann 30,29; Bob 30,32");
    act(1, "Ann: charge Bob once", 11);
    assert_points("Ann", 1);
}

STORY(a_target_out_of_reach_is_refused_with_what_to_add)
{
    waste_open("Ann Man", "Bob Man", "Ann 10,10; Bob 10,23.3");
    assert_refused(1, "Ann: attack Bob", "12.2 inches away: it can go 12 inches. Add \"or move");
    assert_refused(1, "Ann: attack Yan", "Yan is on your own side.");
    assert_refused(1, "Ann: attack Bob with Gun", "Ann has no Gun. It has Sword.");
    assert_refused(1, "Ann: shoot Bob", "Ann has no weapon for that.");
    mail(1, "Ann: attack Bob or move toward Bob");
    assert_stands("Ann", "10,22");
}

STORY(attacks_can_be_split_between_two_enemies_in_contact)
{
    waste_open("Ann Asp", "Bob Robot; Cy Robot", TOUCHING "; Cy 11.18,10");
    act(1, "Ann: attack Bob once splitting with Cy", 1, 1, 11, 20);
    assert_life("Bob", 2);
    assert_life("Cy", 1);
}

static int need_to_shoot(const char *target, const char *places)
{
    waste_open("Ann Gunner; Amy Man; Ada Man", target, places);
    act(1, "Ann: shoot Bob once", 17);
    return LAST(1, attacked)->check.need;
}

STORY(range_costs_one_for_each_full_four_inches_and_double_against_the_elusive)
{
    const char *places[] = {"Ann 10,10; Bob 10,17.08", "Ann 10,10; Bob 10,17.18",
                            "Ann 10,10; Bob 10,19.18", "Ann 10,10; Bob 10,23.18"};
    const int plain[] = {1, 1, 2, 3};
    const int elusive[] = {1, 2, 4, 6};

    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        assert_int_equal(need_to_shoot("Bob Man", places[i]), 11 - plain[i]);
        assert_int_equal(need_to_shoot("Bob Leaper", places[i]), 11 - elusive[i]);
    }
}

STORY(cover_costs_two_and_so_does_each_friend_in_the_fight)
{
    assert_int_equal(need_to_shoot("Bob Man", "Ann 30,18; Bob 30,22"), 11 - 2);
    assert_int_equal(need_to_shoot("Bob Man", "Ann 30,19; Bob 30,22"), 11);
    assert_int_equal(need_to_shoot("Bob Man", "Ann 27.9,28; Bob 27.9,32"), 11 - 2);
    assert_int_equal(need_to_shoot("Bob Man", "Ann 10,10; Bob 10,14; Amy 11.18,14"), 11 - 2);
    assert_int_equal(need_to_shoot("Bob Man", "Ann 10,10; Bob 10,14; Amy 11.18,14; Ada 8.82,14"),
                     11 - 4);
}

STORY(a_shot_needs_range_sight_and_no_standing_enemy_in_contact)
{
    waste_open("Ann Gunner", "Bob Man; Cy Man", "Ann 32,28; Bob 32,33; Cy 32,12.8");
    assert_refused(1, "Ann: shoot Bob", "Ann cannot see Bob.");
    assert_refused(1, "Ann: shoot Cy", "Cy is 14.1 inches away, and Ann shoots 14.");
    stand("Cy 32,12.82; Bob 33.18,28");
    assert_refused(1, "Ann: shoot Cy", "cannot shoot while an enemy stands in contact");
    unit_named("Bob")->prone = true;
    act(1, "Ann: shoot Cy once", 17);
}

STORY(rate_of_fire_caps_a_weapons_uses)
{
    waste_open("Ann Gunner", "Bob Man", "Ann 10,10; Bob 10,20");
    act(1, "Ann: shoot Bob", 17, 17);
    assert_points("Ann", 1);
    assert_refused(1, "shoot Bob with the gun", "Gun can be used only 2 times an activation.");
}

STORY(an_attack_walks_only_as_far_as_it_must_to_shoot)
{
    waste_open("Ann Gunner", "Bob Man", "Ann 10,10; Bob 10,28");
    act(1, "Ann: attack Bob", 17, 17);
    assert_stands("Ann", "10,14");
}

STORY(a_malfunction_hits_the_shooter_alone)
{
    waste_open("Ann Gunner", "Bob Man", "Ann 10,10; Bob 10,14");
    act(1, "Ann: shoot Bob once", 18, 9);
    assert_needed(tested, 14 - 6);
    assert_life("Ann", 2);
    assert_life("Bob", 3);
}

STORY(each_standing_friend_in_contact_adds_one_up_to_three)
{
    waste_open("Ann Man; Mates Man 4", "Bob Man", TOUCHING "; Mate 1 11.18,11.18");
    act(1, "Ann: attack Bob once", 1, 1);
    assert_needed(attacked, 10);
    assert_needed(tested, 9);
    stand("Mate 1 11.13,10.81; Mate 2 8.87,10.81; Mate 3 10.7,12.14; Mate 4 9.3,12.14");
    assert_int_equal(darkage_holders(the_view(), figure_named("Bob")), 5);
    act(1, "attack Bob once", 19);
    assert_needed(attacked, 12);
    unit_named("Mate 1")->prone = unit_named("Mate 2")->prone = true;
    act(1, "attack Bob once", 19);
    assert_needed(attacked, 11);
}

STORY(the_prone_are_easier_to_strike_harder_to_shoot_and_hold_nobody)
{
    waste_open("Ann Gunner", "Bob Man", TOUCHING);
    unit_named("Bob")->prone = true;
    act(1, "Ann: charge Bob once", 19);
    assert_needed(attacked, 9 + 2);
    act(1, "move 1 south, shoot Bob", 17);
    assert_needed(attacked, 11 - 2);
    assert_events(1, broke, 0);
}

STORY(to_stand_up_costs_an_ap)
{
    waste_open("Ann Man", "Bob Man", "Ann 10,10; Bob 10,40");
    assert_refused(1, "Ann: stand up", "standing already");
    unit_named("Ann")->prone = true;
    mail(1, "Ann: move north");
    assert_stands("Ann", "10,18");
    assert_false(unit_named("Ann")->prone);
}

STORY(to_leave_a_fight_takes_a_break_test)
{
    waste_open("Ann Man", "Bob Man", TOUCHING);
    act(1, "Ann: move 4 south", 12);
    assert_stands("Ann", "10,6");
}

STORY(on_a_failure_each_enemy_strikes_and_the_move_goes_on)
{
    waste_open("Ann Man", "Bob Man; Cy Man", TOUCHING "; Cy 11.18,10");
    act(1, "Ann: move 4 south", 13, 1, 11, 19);
    assert_events(1, attacked, 2);
    assert_life("Ann", 2);
    assert_stands("Ann", "10,6");
    assert_points("Bob", 3);
}

STORY(but_not_if_the_unit_is_knocked_down)
{
    waste_open("Ann Man", "Bob Ogre", "Ann 10,10; Bob 10,11.38");
    act(1, "Ann: move 4 south", 13, 1, 19, 1, 1);
    assert_stands("Ann", "10,10");
}

STORY(standing_orders_choose_the_parting_blow_or_forgo_it)
{
    waste_open("Ann Man", "Bob Ogre; Cy Man", "Ann 10,10; Bob 10,11.38; Cy 11.18,10");
    mail(2, "when an enemy breaks away from Bob: strike with Ram\n"
            "when an enemy breaks away: let them go");
    act(1, "Ann: move 4 south", 13, 19);
    assert_has(story_of(1), "Bob's parting Ram on Ann needed 9 and rolled 19.");
}

STORY(a_plan_does_not_walk_out_of_a_fight_that_began_since)
{
    waste_open("Ann Man", "Bob Man", "Ann 10,10; Bob 10,22");
    mail(1, "Yan: wait\nAnn: move south");
    mail_rolling(2, "Bob: attack Ann", 19);
    assert_has(report_to(1), "Ann has been charged since you wrote this");
    assert_stands("Ann", "10,10");
}

STORY(a_report_says_what_each_unit_can_reach_and_see)
{
    waste_open("Ann Gunner", "Bob Man; Cy Man", "Ann 10,10; Bob 10,17.18; Cy 10,24.18");
    assert_has(position_of(1), "Can charge Bob (50% to hit).\n"
                               "Sees Bob (6 inches, 50% to hit) and Cy (13 inches, 40% to hit)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_needs_as_plus_df_and_armour_needs_ar_less_pw),
        cmocka_unit_test(an_attack_stops_when_its_target_falls_and_a_twenty_costs_two),
        cmocka_unit_test(unless_the_target_is_only_the_first),
        cmocka_unit_test(a_squad_can_be_named_as_the_target),
        cmocka_unit_test(a_one_always_passes_and_a_twenty_always_fails),
        cmocka_unit_test(the_halberd_hits_on_13_and_takes_two_armour_dice_at_9),
        cmocka_unit_test(a_charge_with_the_last_ap_still_strikes_and_at_plus_one),
        cmocka_unit_test(any_move_into_contact_is_a_charge_and_only_its_free_attack_gains),
        cmocka_unit_test(a_charge_needs_no_sight_and_goes_round_what_is_in_the_way),
        cmocka_unit_test(a_target_out_of_reach_is_refused_with_what_to_add),
        cmocka_unit_test(attacks_can_be_split_between_two_enemies_in_contact),
        cmocka_unit_test(range_costs_one_for_each_full_four_inches_and_double_against_the_elusive),
        cmocka_unit_test(cover_costs_two_and_so_does_each_friend_in_the_fight),
        cmocka_unit_test(a_shot_needs_range_sight_and_no_standing_enemy_in_contact),
        cmocka_unit_test(rate_of_fire_caps_a_weapons_uses),
        cmocka_unit_test(an_attack_walks_only_as_far_as_it_must_to_shoot),
        cmocka_unit_test(a_malfunction_hits_the_shooter_alone),
        cmocka_unit_test(each_standing_friend_in_contact_adds_one_up_to_three),
        cmocka_unit_test(the_prone_are_easier_to_strike_harder_to_shoot_and_hold_nobody),
        cmocka_unit_test(to_stand_up_costs_an_ap),
        cmocka_unit_test(to_leave_a_fight_takes_a_break_test),
        cmocka_unit_test(on_a_failure_each_enemy_strikes_and_the_move_goes_on),
        cmocka_unit_test(but_not_if_the_unit_is_knocked_down),
        cmocka_unit_test(standing_orders_choose_the_parting_blow_or_forgo_it),
        cmocka_unit_test(a_plan_does_not_walk_out_of_a_fight_that_began_since),
        cmocka_unit_test(a_report_says_what_each_unit_can_reach_and_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
