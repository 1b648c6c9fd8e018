/* Regeneration, Vault, Latch On, poison, knocks, Fear and Panic. */
#include "tests/rules/darkage/waste.h"

#define TOUCHING "Ann 10,10; Bob 10,11.18"
#define BY_AN_OGRE "Ann 10,10; Bob 10,11.38"

STORY(each_regeneration_die_of_ten_or_less_heals_one_up_to_the_card)
{
    waste_open("Ann Hydra; Amy Hydra; Ada Hydra", "Bob Man", "Ann 10,10");
    unit_named("Ann")->life = 1;
    unit_named("Amy")->life = 2;
    next_round(10, 11, 1, 1, 1, 2);
    assert_life("Ann", 2);
    assert_life("Amy", 3);
}

STORY(a_regenerator_at_zero_is_dying_and_at_double_damage_is_gone)
{
    waste_open("Ann Man", "Bob Hound; Cy Hound", TOUCHING "; Cy 11.18,10");
    act(1, "Ann: attack Bob", 1, 15);
    assert_true(is_dying(the_view(), figure_named("Bob")));
    act(1, "attack Cy", 1, 20);
    assert_stands("Cy", "off");
    act(1, "attack Bob", 1, 15);
    assert_needed(attacked, 9 + 2);
    assert_stands("Bob", "off");
}

STORY(the_dying_hold_nobody_and_give_no_charge)
{
    waste_open("Ann Man", "Bob Hound", TOUCHING);
    act(1, "Ann: attack Bob, move 1 south, move toward Bob", 1, 15);
    assert_touching("Ann", "Bob");
}

STORY(the_dying_are_removed_when_their_group_activates)
{
    waste_open("Ann Man", "Hounds Hound 2", "Ann 10,10; Hound 1 10,11.18; Hound 2 10,13");
    mail_rolling(1, "Ann: attack Hound 1", 1, 15);
    assert_has(position_of(2), "Dying, at 0 HP: past saving.");
    mail(2, "Hounds: wait");
    assert_stands("Hound 1", "off");
}

STORY(a_group_that_is_all_dying_goes_last_unasked_unless_it_is_told_to_wait)
{
    waste_open("Ann Man", "Bob Hound; Cy Hound", TOUCHING "; Cy 11.18,10");
    mail_rolling(1, "Ann: attack Bob, attack Cy\nYan: wait", 1, 15, 1, 15);
    mail(2, "Cy: wait");
    assert_stands("Cy", "off");
    assert_stands("Bob", "10,11.18");
    next_round(1, 2);
    assert_stands("Bob", "off");
}

static void lie_dying(int life)
{
    waste_open("Ann Troll", "Bob Man", "Ann 10,10");
    mail(1, "Ann: wait");
    unit_named("Ann")->life = life;
    unit_named("Ann")->prone = true;
}

STORY(one_felled_after_acting_may_rise_and_is_still_prone)
{
    lie_dying(0);
    next_round(10, 1, 2);
    assert_life("Ann", 1);
    assert_true(unit_named("Ann")->prone);
    lie_dying(0);
    next_round(11, 1, 2);
    assert_stands("Ann", "off");
}

STORY(one_that_its_dice_could_not_save_is_removed_with_no_roll)
{
    lie_dying(-2);
    next_round(1, 2);
    assert_stands("Ann", "off");
}

STORY(a_vault_clears_units_and_what_is_lower_than_four_once_a_round)
{
    waste_open("Ann Leaper; Amy Man", "Bob Man", "Ann 32,28.5");
    assert_refused(1, "Ann: vault north", "clears only what is lower than 4. The nearest place");
    assert_refused(1, "Amy: vault north", "Amy cannot vault.");
    stand("Ann 42,28; Amy 42,29.3");
    assert_refused(1, "Ann: vault to 42,32.5", "The nearest place that would work is 42,32.");
    mail(1, "Ann: vault north, ask me");
    assert_stands("Ann", "42,32");
    assert_points("Ann", 2);
    mail(1, "vault north");
    assert_stands("Ann", "42,32");
}

STORY(a_charge_whose_last_ap_is_a_vault_gains_two_more_and_no_gang_up)
{
    waste_open("Ann Leaper; Amy Man", "Bob Man", "Ann 10,10; Bob 10,22.18; Amy 10,23.36");
    act(1, "Ann: attack Bob", 12, 7);
    assert_needed(attacked, 12);
    assert_needed(tested, 7);
    assert_points("Ann", 0);
}

STORY(a_knock_back_weapon_is_not_used_with_a_vault)
{
    waste_open("Ann Leaper", "Bob Man", "Ann 10,10; Bob 10,14");
    act(1, "Ann: charge Bob with Boot once", 19);
    assert_int_equal(LAST(1, moved)->gait, WALKED);
}

STORY(when_every_claw_hits_the_bite_is_free_and_later_bites_need_no_roll)
{
    waste_open("Ann Hound", "Bob Buzzblade", TOUCHING);
    act(1, "Ann: attack Bob with Claws once", 1, 1, 1, 1, 19);
    assert_int_equal(LAST(1, attacked)->manner, LATCHING);
    assert_points("Ann", 2);
    act(1, "attack Bob", 10, 10);
    assert_life("Bob", 7);
    next_round(1, 2);
    act(1, "Ann: attack Bob with Bite once", 19);
}

STORY(a_miss_or_a_split_does_not_latch_on)
{
    waste_open("Ann Hound", "Bob Man; Cy Man", TOUCHING "; Cy 11.18,10");
    act(1, "Ann: attack Bob with Claws once", 1, 19, 1);
    act(1, "attack Bob with Claws once splitting with Cy", 1, 1, 1, 1);
}

STORY(poison_takes_ap_from_this_round_and_what_is_over_is_lost)
{
    waste_open("Ann Asp", "Bob Man", TOUCHING);
    act(1, "Ann: attack Bob once", 1, 1, 1, 1);
    assert_points("Bob", 1);
    act(1, "attack Bob once", 1, 1, 1, 1);
    assert_points("Bob", 0);
    mail(1, "Ann: wait");
    mail(2, "Bob: attack Ann or wait");
    assert_string_equal(plan_of(2), "");
    next_round(1, 2);
    assert_points("Bob", 3);
}

STORY(or_from_the_next_if_it_has_acted_and_a_charge_still_strikes)
{
    waste_open("Ann Asp", "Bob Man; Cy Man", TOUCHING);
    mail(1, "Yan: wait");
    mail(2, "Bob: wait");
    act(1, "Ann: attack Bob once", 1, 1, 1, 1);
    next_round(2, 1);
    assert_points("Bob", 1);
    stand("Bob 10,14");
    act(2, "Bob: attack Ann", 19);
}

STORY(the_nonliving_and_the_immune_are_not_poisoned)
{
    waste_open("Ann Asp", "Bob Robot; Cy Monk", TOUCHING "; Cy 11.18,10");
    act(1, "Ann: attack Bob once splitting with Cy", 1, 1, 1, 1);
    assert_points("Bob", 3);
    assert_points("Cy", 3);
}

STORY(every_hit_may_knock_prone_by_two_more_for_each_size)
{
    waste_open("Ann Ogre", "Bob Rat; Cy Giant", BY_AN_OGRE "; Cy 11.77,10");
    act(1, "Ann: attack Bob with Maul once", 1, 1, 13, 1, 12, 1);
    assert_needed(knocked, 8 + 4);
    assert_true(unit_named("Bob")->prone);
    act(1, "attack Cy with Maul once", 1, 19, 7, 1);
    assert_needed(knocked, 8 - 2);
    assert_false(unit_named("Cy")->prone);
}

STORY(a_unit_knocked_back_into_a_wall_falls_and_is_tested_twice)
{
    waste_open("Ann Ogre", "Bob Man", "Ann 30,13.03; Bob 30,14.41");
    act(1, "Ann: attack Bob with Ram", 1, 14, 15, 13, 9);
    assert_needed(knocked, 14);
    assert_stands("Bob", "30,19.41");
    assert_true(unit_named("Bob")->prone);
    assert_has(story_of(1),
               "Armour for the crash needed 12 and rolled 13. Armour needed 8 and rolled 9.");
}

STORY(it_goes_half_a_die_with_no_break_test_and_knock_back_gets_no_gang_up)
{
    waste_open("Ann Ogre; Amy Man", "Bob Man", BY_AN_OGRE "; Amy 11.18,11.38");
    act(1, "Ann: attack Bob with Ram", 9, 1, 15, 1);
    assert_needed(attacked, 9);
    assert_stands("Bob", "10,18.88");
    assert_false(unit_named("Bob")->prone);
}

STORY(the_prone_go_half_as_far_and_an_attack_follows_with_a_fresh_charge)
{
    waste_open("Ann Ogre", "Bob Man", BY_AN_OGRE);
    unit_named("Bob")->prone = true;
    act(1, "Ann: attack Bob with Ram, attack Bob once", 1, 1, 10, 1, 19, 19);
    assert_stands("Bob", "10,13.88");
    assert_int_equal(LAST(1, attacked)->manner, CHARGING);
}

STORY(a_unit_of_its_own_size_or_the_tables_edge_stops_it)
{
    waste_open("Ann Ogre", "Bob Man; Cy Man", BY_AN_OGRE "; Cy 10,16");
    act(1, "Ann: attack Bob with Ram", 1, 1, 20, 1, 1);
    assert_touching("Bob", "Cy");
    assert_true(unit_named("Bob")->prone);
    assert_false(unit_named("Cy")->prone);
    waste_open("Ann Ogre", "Bob Man", "Ann 4,10; Bob 2.62,10");
    act(1, "Ann: attack Bob with Ram", 1, 1, 20, 1, 1);
    assert_stands("Bob", "0.59,10");
}

STORY(smaller_units_are_bowled_over_or_pushed_from_under_it)
{
    waste_open("Ann Ogre", "Bob Man; Cy Rat; Di Rat", BY_AN_OGRE "; Cy 10,13; Di 10,16.5");
    act(1, "Ann: attack Bob with Ram", 1, 1, 10, 1);
    assert_stands("Bob", "10,16.38");
    assert_true(unit_named("Cy")->prone);
    assert_stands("Di", "10,17.56");
    assert_false(unit_named("Di")->prone);
}

static int need_near_horror(const char *unit, const char *places)
{
    waste_open(unit, "Bob Man; Cy Horror", places);
    weight_dice(19);
    mail(1, "Ann: attack Bob once");
    assert_false(unit_named("Ann")->afraid);
    return LAST(1, attacked)->check.need;
}

STORY(to_activate_within_eight_of_a_fearsome_enemy_with_higher_ps_costs_two)
{
    assert_int_equal(need_near_horror("Ann Man", TOUCHING "; Cy 19.18,10"), 9 - 2);
    assert_int_equal(need_near_horror("Ann Man", TOUCHING "; Cy 19.19,10"), 9);
    assert_int_equal(need_near_horror("Ann Horror", TOUCHING "; Cy 19,10"), 9);
    assert_int_equal(need_near_horror("Ann Monk", TOUCHING "; Cy 19,10"), 9);
    assert_int_equal(need_near_horror("Ann Hound", TOUCHING "; Cy 19,10"), 8);
}

#define BESET "Ann 20,10; Foe 1 20,11.18; Foe 2 21.18,10; Foe 3 20,14"

STORY(a_squad_below_half_tests_for_panic_and_on_a_failure_runs_afraid)
{
    waste_open("Ann Man", "Foes Grunt 3", BESET);
    act(1, "Ann: attack Foe 1, attack Foe 2", 1, 11, 1, 11, 13);
    assert_stands("Foe 3", "20,22");
    assert_true(unit_named("Foe 3")->afraid);
}

STORY(it_tests_only_once_and_not_at_exactly_half)
{
    waste_open("Ann Man", "Foes Grunt 3", BESET);
    act(1, "Ann: attack Foe 1, attack Foe 2, attack Foe 3", 1, 11, 1, 11, 12, 19);
    assert_stands("Foe 3", "20,14");
    waste_open("Ann Man", "Foes Grunt 4", BESET);
    act(1, "Ann: attack Foe 1, attack Foe 2", 1, 11, 1, 11);
}

STORY(the_brood_never_panic)
{
    waste_open("Ann Man", "Foes Hound 3", BESET);
    act(1, "Ann: attack Foe 1, attack Foe 2", 1, 11, 1, 11);
    assert_has(story_of(1), "What was left of the Foes knew no panic.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_regeneration_die_of_ten_or_less_heals_one_up_to_the_card),
        cmocka_unit_test(a_regenerator_at_zero_is_dying_and_at_double_damage_is_gone),
        cmocka_unit_test(the_dying_hold_nobody_and_give_no_charge),
        cmocka_unit_test(the_dying_are_removed_when_their_group_activates),
        cmocka_unit_test(a_group_that_is_all_dying_goes_last_unasked_unless_it_is_told_to_wait),
        cmocka_unit_test(one_felled_after_acting_may_rise_and_is_still_prone),
        cmocka_unit_test(one_that_its_dice_could_not_save_is_removed_with_no_roll),
        cmocka_unit_test(a_vault_clears_units_and_what_is_lower_than_four_once_a_round),
        cmocka_unit_test(a_charge_whose_last_ap_is_a_vault_gains_two_more_and_no_gang_up),
        cmocka_unit_test(a_knock_back_weapon_is_not_used_with_a_vault),
        cmocka_unit_test(when_every_claw_hits_the_bite_is_free_and_later_bites_need_no_roll),
        cmocka_unit_test(a_miss_or_a_split_does_not_latch_on),
        cmocka_unit_test(poison_takes_ap_from_this_round_and_what_is_over_is_lost),
        cmocka_unit_test(or_from_the_next_if_it_has_acted_and_a_charge_still_strikes),
        cmocka_unit_test(the_nonliving_and_the_immune_are_not_poisoned),
        cmocka_unit_test(every_hit_may_knock_prone_by_two_more_for_each_size),
        cmocka_unit_test(a_unit_knocked_back_into_a_wall_falls_and_is_tested_twice),
        cmocka_unit_test(it_goes_half_a_die_with_no_break_test_and_knock_back_gets_no_gang_up),
        cmocka_unit_test(the_prone_go_half_as_far_and_an_attack_follows_with_a_fresh_charge),
        cmocka_unit_test(a_unit_of_its_own_size_or_the_tables_edge_stops_it),
        cmocka_unit_test(smaller_units_are_bowled_over_or_pushed_from_under_it),
        cmocka_unit_test(to_activate_within_eight_of_a_fearsome_enemy_with_higher_ps_costs_two),
        cmocka_unit_test(a_squad_below_half_tests_for_panic_and_on_a_failure_runs_afraid),
        cmocka_unit_test(it_tests_only_once_and_not_at_exactly_half),
        cmocka_unit_test(the_brood_never_panic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
