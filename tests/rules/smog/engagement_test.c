/* Contact zones: beginning a fight, slipping past one, and breaking away. */
#include "tests/rules/smog/street.h"

#define assert_fighting(one, other, fighting)                                                     \
    assert_int_equal(smog_is_engaged_with(street_view(), figure_named(one), figure_named(other)), \
                     fighting)

static void honk_fights_jack(void)
{
    scene("Honk e5, Jack f5");
    set_fighting("Honk", "Jack");
}

static void honk_fights_both(void)
{
    scene("Honk e5, Jack f5, Piotr e4");
    set_fighting("Honk", "Jack");
    set_fighting("Honk", "Piotr");
}

STORY(an_attack_walks_up_and_turns_both_fighters_face_to_face)
{
    scene("Honk e2 west, Jack e5 south");
    deal(1, "High Attack");
    mail(1, "Honk: attack Jack, then ask me");
    assert_at("Honk", "e4");
    assert_fighting("Honk", "Jack", true);
    assert_facing("Honk", "south");
    assert_facing("Jack", "north");
    assert_profile(actions_left, "Honk", 5 - 2 - 1);
}

STORY(a_contact_zone_leaves_out_the_diagonals)
{
    scene("Honk d4, Jack f5");
    deal(1, "High Attack");
    assert_refused(1, "Honk: attack Jack from e4", "cannot be struck from e4");
    mail(1, "Honk: move to e4");
    assert_hand(1, "High Attack");
    assert_fighting("Honk", "Jack", false);
}

STORY(a_contact_zone_reaches_through_a_door_but_not_a_wall_or_a_window)
{
    scene("Honk h5, Jack j4, Piotr j6");
    deal(1, "High Attack");
    assert_refused(1, "Honk: attack Jack from i4", "cannot be struck from i4");
    assert_refused(1, "Honk: attack Piotr from i6", "cannot be struck from i6");
    put("Jack j5");
    mail(1, "Honk: attack Jack from i5");
    assert_life("Jack", 9 - 3);
}

STORY(nobody_engages_without_a_combat_card)
{
    scene("Honk d5, Jack f5");
    deal(1, "Dodge");
    assert_refused(1, "Honk: attack Jack", "no attack card");
    assert_refused(1, "Honk: move to e5 engaging Jack", "no attack card");
}

STORY(nobody_engages_without_an_action_left_to_strike_with)
{
    scene("Honk a5, Jack g5");
    deal(1, "High Attack");
    assert_refused(1, "Honk: attack Jack", "It takes 6 actions");
    assert_refused(1, "Honk: move to f5 engaging Jack", "It takes 6 actions");
}

STORY(a_figure_that_has_engaged_must_strike_next)
{
    scene("Honk d5, Jack f5, Piotr d7");
    deal(1, "2 High Attack", "Elixir of the Faeries");
    mail(1, "Honk: move to e5 engaging Jack");
    assert_waiting(1);
    assert_refused(1, "Honk: done", "must strike");
    assert_refused(1, "Honk: disengage", "must strike");
    assert_refused(1, "Honk: play Elixir", "must strike");
    assert_refused(1, "Honk: attack Piotr", "must strike");
    mail(1, "Honk: attack Jack");
    assert_life("Jack", 9 - 3);
}

STORY(a_step_beside_an_enemy_must_say_whether_it_means_a_fight)
{
    scene("Honk d5, Jack f5");
    deal(1, "2 High Attack");
    assert_refused(1, "Honk: move to e5", "starts a fight");
    mail(1, "Honk: move to e5, then attack Jack");
    assert_hand(1, "High Attack");
    assert_life("Jack", 9 - 3);
}

STORY(a_step_into_two_contact_zones_engages_both_and_faces_the_one_attacked)
{
    scene("Honk d6, Jack f5 east, Piotr e4 east");
    deal(1, "High Attack");
    mail(1, "Honk: attack Piotr from e5");
    assert_fighting("Honk", "Jack", true);
    assert_facing("Honk", "north");
    assert_facing("Jack", "west");
    assert_facing("Piotr", "south");
}

STORY(an_attack_prefers_a_square_that_draws_nobody_else_in)
{
    scene("Honk d6, Jack f5, Piotr e4");
    deal(1, "High Attack");
    mail(1, "Honk: attack Jack");
    assert_at("Honk", "f6");
}

STORY(an_enemy_already_in_a_fight_does_not_turn_to_a_newcomer)
{
    honk_fights_jack();
    put("Ticklenott f7");
    deal(1, "High Attack");
    mail(1, "Ticklenott: attack Jack");
    assert_facing("Ticklenott", "north");
    assert_facing("Jack", "west");
}

STORY(a_figure_with_no_combat_cannot_engage_but_can_slip_in)
{
    scene_with(VARIANT(.characters = "{name: Honk, actions: 5, life: 9, prestige: 70}"),
               "Honk d5, Jack f5");
    deal(1, "High Attack");
    assert_refused(1, "Honk: attack Jack", "no combat");
    assert_refused(1, "Honk: move to e5 engaging Jack", "no combat");
    mail(1, "Honk: sneak to e5");
    assert_at("Honk", "e5");
}

STORY(a_figure_that_has_attacked_cannot_engage_again_in_that_activation)
{
    scene("Honk e5, Piotr f5, Jack e8");
    set_life("Piotr", 1);
    deal(1, "2 High Attack");
    mail(1, "Honk: attack Piotr, then move to e7 engaging Jack");
    assert_true(figure_of("Piotr")->fallen);
    assert_at("Honk", "e5");
}

STORY(slipping_in_costs_one_card_however_many_enemies_and_turns_nobody)
{
    scene("Honk d6, Jack f5 east, Piotr e4 east");
    assert_refused(1, "Honk: sneak to e5", "costs 1 combat card");
    deal(1, "High Attack", "Low Attack");
    mail(1, "Honk: sneak to e5 paying Low Attack");
    assert_hand(1, "High Attack");
    assert_int_equal(figure_of("Honk")->foe_count, 0);
    assert_facing("Jack", "east");
    assert_facing("Piotr", "east");
}

STORY(each_quiet_step_beside_an_enemy_is_paid_for_and_the_step_away_is_free)
{
    scene("Honk d5, Jack f5");
    deal(1, "3 High Attack");
    mail(1, "Honk: sneak to f3 by e5, f4");
    assert_at("Honk", "f3");
    assert_hand(1, "High Attack");
}

STORY(neighbours_that_are_not_fighting_may_shoot_each_other)
{
    scene("Ticklenott d5, Jack f5");
    deal(1, "High Attack", "Fire, range 3");
    mail(1, "Ticklenott: sneak to e5, then fire at Jack");
    assert_life("Jack", 9 - 3);
}

STORY(an_attack_on_a_quiet_neighbour_begins_a_fight_without_a_step)
{
    scene("Honk e5 north, Jack f5 south");
    deal(2, "High Attack");
    set_lead(2);
    mail(2, "Jack: attack Honk, then ask me");
    assert_fighting("Jack", "Honk", true);
    assert_facing("Jack", "west");
    assert_facing("Honk", "east");
    assert_profile(actions_left, "Jack", 6 - 1);
}

STORY(a_figure_in_a_fight_cannot_turn)
{
    honk_fights_jack();
    assert_refused(1, "Honk: face north", "while fighting Jack");
}

STORY(breaking_away_is_one_step_and_one_combat_card)
{
    honk_fights_jack();
    deal(1, "High Attack", "Low Attack");
    mail(1, "Honk: disengage to d5 paying High Attack, then ask me");
    assert_hand(1, "Low Attack");
    assert_fighting("Jack", "Honk", false);
    assert_profile(actions_left, "Honk", 5 - 1);
    assert_refused(1, "Honk: disengage", "not in a fight");
}

STORY(breaking_away_costs_a_card_for_each_foe_and_there_is_no_paying_in_part)
{
    honk_fights_both();
    deal(1, "High Attack", "Dodge");
    assert_refused(1, "Honk: disengage", "costs 2 combat cards");
    deal(1, "3 High Attack");
    mail(1, "Honk: disengage");
    assert_hand(1, "High Attack");
    assert_int_equal(figure_of("Honk")->foe_count, 0);
}

STORY(the_step_that_breaks_away_must_clear_every_contact_zone_but_the_next_need_not)
{
    honk_fights_jack();
    put("Piotr c5");
    deal(1, "2 High Attack");
    mail(1, "Honk: attack Piotr from d5, then ask me");
    assert_life("Piotr", 6 - 3);
    assert_profile(actions_left, "Honk", 5 - 2 - 1);
    assert_hand(1, "");
}

STORY(a_fighter_with_no_clear_square_cannot_break_away)
{
    scene("Honk a1, Jack b1, Piotr a3");
    set_fighting("Honk", "Jack");
    deal(1, "4 High Attack");
    assert_refused(1, "Honk: disengage", "cannot break away");
    assert_refused(1, "Honk: sneak to a2", "cannot break away");
}

STORY(a_foe_that_is_left_behind_turns_after_the_leaver_or_as_its_player_likes)
{
    scene("Honk e5, Jack f5");
    set_fighting("Honk", "Jack");
    deal(1, "High Attack");
    mail(1, "Honk: disengage to e6");
    assert_facing("Jack", "south");

    honk_fights_jack();
    deal(1, "High Attack");
    mail(2, "when Jack may turn: face east");
    mail(1, "Honk: disengage to e6");
    assert_facing("Jack", "east");
}

STORY(a_foe_that_is_left_in_another_fight_must_face_it)
{
    honk_fights_jack();
    put("Ticklenott f4");
    set_fighting("Ticklenott", "Jack");
    deal(1, "High Attack");
    mail(2, "when Jack may turn: ask me");
    mail(1, "Honk: disengage to d5");
    assert_facing("Jack", "north");
}

STORY(a_foe_that_is_left_with_two_others_chooses_between_them)
{
    scene_with(VARIANT(.leagues = {"Ticklenott, Honk, Piotr", "Jack"}),
               "Honk e5, Jack f5, Ticklenott f4, Piotr f6");
    set_fighting("Honk", "Jack");
    set_fighting("Ticklenott", "Jack");
    set_fighting("Piotr", "Jack");
    deal(1, "High Attack");
    mail(2, "when Jack may turn: ask me");
    mail(1, "Honk: disengage to d5");
    assert_refused(2, "Jack: face east", "must face a foe");
    mail(2, "Jack: face Piotr");
    assert_facing("Jack", "south");
}

STORY(a_figure_in_a_melee_strikes_a_foe_behind_it_without_turning)
{
    honk_fights_both();
    deal(1, "High Attack");
    mail(1, "Honk: attack Piotr");
    assert_life("Piotr", 6 - 3);
    assert_facing("Honk", "east");
}

STORY(when_the_foe_in_front_falls_a_figure_turns_to_the_next)
{
    honk_fights_both();
    set_life("Jack", 3);
    deal(1, "High Attack");
    mail(1, "Honk: attack Jack");
    assert_facing("Honk", "north");
}

STORY(when_a_foe_behind_falls_a_figure_keeps_facing_the_other)
{
    honk_fights_both();
    set_life("Piotr", 3);
    deal(1, "High Attack");
    mail(1, "when Honk may turn: face south\nHonk: attack Piotr");
    assert_facing("Honk", "east");
}

STORY(the_winner_of_a_duel_turns_for_nothing)
{
    honk_fights_jack();
    set_life("Jack", 3);
    deal(1, "High Attack");
    mail(1, "Honk: attack Jack, then face south, then ask me");
    assert_facing("Honk", "south");
    assert_profile(actions_left, "Honk", 5 - 1);
}

STORY(a_defender_that_wins_a_duel_turns_too)
{
    honk_fights_jack();
    set_life("Honk", 4);
    deal(1, "High Attack");
    deal(2, "High Riposte");
    mail(2, "when Jack may turn: face north");
    mail(1, "Honk: attack Jack");
    assert_facing("Jack", "north");
}

STORY(an_attack_that_names_nobody_falls_on_the_only_enemy_in_reach)
{
    scene("Honk e5, Jack g5, Piotr l10");
    deal(1, "High Attack");
    mail(1, "Honk: attack");
    assert_life("Jack", 9 - 3);
}

STORY(nobody_pays_more_cards_than_a_step_costs)
{
    honk_fights_jack();
    deal(1, "High Attack", "Low Attack");
    assert_refused(1, "Honk: disengage paying High Attack and Low Attack", "you named 2");
}

STORY(breaking_away_spares_the_card_for_the_attack_that_follows)
{
    honk_fights_jack();
    put("Piotr b5");
    deal(1, "High Attack", "Low Riposte");
    mail(1, "Honk: disengage to d5, then attack Piotr high");
    assert_life("Piotr", 6 - 3);
}

STORY(a_walk_ends_where_an_ambush_costs_it_the_card_for_its_next_step)
{
    scene("Honk b8, Jack e8");
    lay_on("Honk", "Queen of Hearts' Ring", 1);
    lay_on("Jack", "Queen of Hearts' Ring", 1);
    deal(1, "High Attack", "4 Cordial", "Distortion");
    deal(2, "Ambushed Fire");
    stack_deck("2 Dodge");
    mail(1, "when Honk is shot at: dodge or give up the ring\n"
            "when I must discard: discard High Attack\n"
            "Honk: sneak to d8 by c8");
    assert_at("Honk", "c8");
    assert_held(1, 0, 0, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attack_walks_up_and_turns_both_fighters_face_to_face),
        cmocka_unit_test(a_contact_zone_leaves_out_the_diagonals),
        cmocka_unit_test(a_contact_zone_reaches_through_a_door_but_not_a_wall_or_a_window),
        cmocka_unit_test(nobody_engages_without_a_combat_card),
        cmocka_unit_test(nobody_engages_without_an_action_left_to_strike_with),
        cmocka_unit_test(a_figure_that_has_engaged_must_strike_next),
        cmocka_unit_test(a_step_beside_an_enemy_must_say_whether_it_means_a_fight),
        cmocka_unit_test(a_step_into_two_contact_zones_engages_both_and_faces_the_one_attacked),
        cmocka_unit_test(an_attack_prefers_a_square_that_draws_nobody_else_in),
        cmocka_unit_test(an_enemy_already_in_a_fight_does_not_turn_to_a_newcomer),
        cmocka_unit_test(a_figure_with_no_combat_cannot_engage_but_can_slip_in),
        cmocka_unit_test(a_figure_that_has_attacked_cannot_engage_again_in_that_activation),
        cmocka_unit_test(slipping_in_costs_one_card_however_many_enemies_and_turns_nobody),
        cmocka_unit_test(each_quiet_step_beside_an_enemy_is_paid_for_and_the_step_away_is_free),
        cmocka_unit_test(neighbours_that_are_not_fighting_may_shoot_each_other),
        cmocka_unit_test(an_attack_on_a_quiet_neighbour_begins_a_fight_without_a_step),
        cmocka_unit_test(a_figure_in_a_fight_cannot_turn),
        cmocka_unit_test(breaking_away_is_one_step_and_one_combat_card),
        cmocka_unit_test(breaking_away_costs_a_card_for_each_foe_and_there_is_no_paying_in_part),
        cmocka_unit_test(
            the_step_that_breaks_away_must_clear_every_contact_zone_but_the_next_need_not),
        cmocka_unit_test(a_fighter_with_no_clear_square_cannot_break_away),
        cmocka_unit_test(a_foe_that_is_left_behind_turns_after_the_leaver_or_as_its_player_likes),
        cmocka_unit_test(a_foe_that_is_left_in_another_fight_must_face_it),
        cmocka_unit_test(a_foe_that_is_left_with_two_others_chooses_between_them),
        cmocka_unit_test(a_figure_in_a_melee_strikes_a_foe_behind_it_without_turning),
        cmocka_unit_test(when_the_foe_in_front_falls_a_figure_turns_to_the_next),
        cmocka_unit_test(when_a_foe_behind_falls_a_figure_keeps_facing_the_other),
        cmocka_unit_test(the_winner_of_a_duel_turns_for_nothing),
        cmocka_unit_test(a_defender_that_wins_a_duel_turns_too),
        cmocka_unit_test(an_attack_that_names_nobody_falls_on_the_only_enemy_in_reach),
        cmocka_unit_test(nobody_pays_more_cards_than_a_step_costs),
        cmocka_unit_test(breaking_away_spares_the_card_for_the_attack_that_follows),
        cmocka_unit_test(a_walk_ends_where_an_ambush_costs_it_the_card_for_its_next_step),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
