/* Lines of fire, range, and every answer to a shot. Ticklenott shoots for 3. */
#include "tests/rules/smog/street.h"

static void jack_in_her_sights(void)
{
    scene("Ticklenott e5, Jack h5");
    deal(1, "Fire, range 3");
}

static bool she_can_hit_jack(const char *places)
{
    scene(places);
    deal(1, "Fire, range 5");
    mail(1, "Ticklenott: fire at Jack or done");
    return figure_of("Jack")->life < 9;
}

STORY(a_shot_costs_one_action_and_the_target_the_firers_marksmanship)
{
    jack_in_her_sights();
    mail(1, "Ticklenott: fire, then ask me");
    assert_life("Jack", 9 - 3);
    assert_profile(actions_left, "Ticklenott", 5 - 1);
}

STORY(a_shot_needs_a_card_and_an_enemy_but_no_particular_facing)
{
    scene("Ticklenott e5 west, Jack h5, Honk e6");
    assert_refused(1, "Ticklenott: fire at Jack", "no fire card");
    deal(1, "Fire, range 3");
    assert_refused(1, "Ticklenott: fire at Honk", "on your side");
    mail(1, "Ticklenott: fire at Jack");
    assert_life("Jack", 9 - 3);
    assert_facing("Ticklenott", "west");
}

STORY(a_shot_that_could_be_at_either_enemy_must_name_one)
{
    jack_in_her_sights();
    put("Piotr h6");
    assert_refused(1, "Ticklenott: fire", "any of 2 figures");
}

STORY(a_shot_passes_a_window_but_not_a_wall_or_a_door)
{
    assert_false(she_can_hit_jack("Ticklenott g4, Jack j4"));
    assert_false(she_can_hit_jack("Ticklenott g5, Jack j5"));
    assert_true(she_can_hit_jack("Ticklenott g6, Jack j6"));
}

STORY(figures_give_no_cover)
{
    assert_true(she_can_hit_jack("Ticklenott b5, Honk c5, Piotr e5, Jack f5"));
}

STORY(a_line_through_a_corner_is_blocked_only_if_both_ways_round_it_are)
{
    assert_true(she_can_hit_jack("Ticklenott h5, Jack k2"));
    assert_true(she_can_hit_jack("Ticklenott k2, Jack h5"));
    assert_false(she_can_hit_jack("Ticklenott h2, Jack j4"));
    assert_false(she_can_hit_jack("Ticklenott h6, Jack j4"));
    assert_true(she_can_hit_jack("Ticklenott h4, Jack j6"));
}

STORY(a_diagonal_counts_as_one_square_of_range)
{
    scene("Ticklenott b3, Jack e6, Piotr f3");
    deal(1, "Fire, range 3");
    assert_refused(1, "Ticklenott: fire at Piotr", "distance 4, and the cards give range 3");
    mail(1, "Ticklenott: fire at Jack");
    assert_life("Jack", 9 - 3);
}

STORY(one_card_that_reaches_is_chosen_before_two)
{
    scene("Ticklenott a8, Jack f8");
    deal(1, "2 Fire, range 3", "Fire, range 5");
    mail(1, "Ticklenott: fire at Jack");
    assert_hand(1, "2 Fire, range 3");
}

STORY(extra_cards_add_their_range_and_nothing_else)
{
    scene("Ticklenott a8, Jack l8");
    deal(1, "Fire, range 5", "Malfunction", "Empty!");
    mail(1, "Ticklenott: fire at Jack");
    assert_life("Jack", 9 - 3);
    assert_string_equal(cards_on("Ticklenott"), "");
    assert_string_equal(discards_of(MARKSMANSHIP), "Malfunction, Empty!");
}

STORY(extra_cards_are_spent_though_the_shot_is_dodged)
{
    scene("Ticklenott a8, Jack g8");
    deal(1, "Fire, range 3", "Defensive Fire");
    deal(2, "Dodge");
    mail(1, "Ticklenott: fire at Jack adding Defensive Fire");
    assert_life("Jack", 9);
    assert_hand(1, "");
}

STORY(a_card_with_no_range_adds_none)
{
    scene("Ticklenott a8, Jack e8");
    deal(1, "Fire, range 3", "Perfect Fire");
    assert_refused(1, "Ticklenott: fire at Jack adding Perfect Fire", "give range 3");
}

STORY(nobody_shoots_from_a_fight_or_into_one)
{
    jack_in_her_sights();
    put("Honk h6, Piotr e4");
    set_fighting("Honk", "Jack");
    assert_refused(1, "Ticklenott: fire at Jack", "nobody may shoot into one");
    set_fighting("Piotr", "Ticklenott");
    assert_refused(1, "Ticklenott: fire at Piotr", "while fighting Piotr");
}

STORY(a_dodge_stops_the_shot_and_the_activation_goes_on)
{
    jack_in_her_sights();
    deal(2, "Dodge");
    mail(1, "Ticklenott: fire at Jack, then move to a5");
    assert_life("Jack", 9);
    assert_at("Ticklenott", "a5");
    assert_string_equal(discards_of(MARKSMANSHIP), "Fire, range 3, Dodge");
}

STORY(a_parry_is_no_answer_to_a_shot)
{
    jack_in_her_sights();
    deal(2, "Perfect Parry", "Defensive Fire");
    mail(1, "Ticklenott: fire at Jack");
    assert_life("Jack", 9 - 3);
    assert_int_equal(cards_held(2), 2);
}

STORY(a_perfect_dodge_draws_a_card)
{
    jack_in_her_sights();
    deal(2, "Perfect Dodge");
    stack_deck("2 Malfunction");
    mail(1, "Ticklenott: fire at Jack");
    assert_life("Jack", 9);
    assert_hand(2, "Malfunction");
}

STORY(a_perfect_fire_draws_a_card_and_makes_one_shot_that_nothing_stops)
{
    jack_in_her_sights();
    deal(1, "Perfect Fire");
    deal(2, "Dodge", "Malfunction", "Empty!", "Perfect Dodge");
    stack_deck("2 Fire, range 3");
    mail(1, "Ticklenott: fire at Jack, then ask me");
    assert_life("Jack", 9 - 3);
    assert_int_equal(cards_held(2), 4);
    assert_profile(actions_left, "Ticklenott", 5 - 1);
}

STORY(a_perfect_fire_whose_follow_up_falls_short_does_nothing)
{
    scene("Ticklenott a8, Jack e8");
    deal(1, "Perfect Fire");
    stack_deck("2 Fire, range 3");
    mail(1, "Ticklenott: fire at Jack");
    assert_life("Jack", 9);
    assert_hand(1, "Fire, range 3");
}

STORY(the_shot_after_a_perfect_fire_is_compulsory_if_any_enemy_is_in_range)
{
    scene("Ticklenott a8, Jack e8, Piotr a5");
    deal(1, "Perfect Fire");
    stack_deck("2 Fire, range 3");
    mail(1, "Ticklenott: fire at Jack");
    assert_life("Piotr", 6 - 3);
}

STORY(a_second_perfect_fire_follows_when_no_shot_reaches)
{
    scene("Ticklenott a8, Jack e8");
    deal(1, "2 Perfect Fire");
    stack_deck("3 Fire, range 3");
    mail(1, "Ticklenott: fire at Jack");
    assert_life("Jack", 9 - 3);
    assert_hand(1, "");
}

STORY(a_malfunction_stops_the_shot_and_jams_the_gun_until_it_is_cleared)
{
    jack_in_her_sights();
    deal(1, "Fire, range 3", "Fire, range 5");
    deal(2, "Malfunction");
    mail(1, "Ticklenott: fire at Jack, then ask me");
    assert_life("Jack", 9);
    assert_profile(marksmanship, "Ticklenott", 0);
    assert_refused(1, "Ticklenott: reload", "no empty gun");
    mail(1, "Ticklenott: clear, then ask me");
    assert_profile(marksmanship, "Ticklenott", 3);
    assert_profile(actions_left, "Ticklenott", 5 - 1 - 3);
    assert_string_equal(discards_of(MARKSMANSHIP), "Fire, range 3, Fire, range 5, Malfunction");
}

STORY(an_empty_gun_is_reloaded_for_an_action_and_a_card_and_may_then_fire)
{
    jack_in_her_sights();
    lay_on("Ticklenott", "Empty!", 0);
    deal(1, "Fire, range 3", "Dodge");
    assert_refused(1, "Ticklenott: fire at Jack", "gun is empty");
    assert_refused(1, "Ticklenott: clear", "no jam");
    mail(1, "Ticklenott: reload paying Dodge, then fire at Jack, then ask me");
    assert_life("Jack", 9 - 3);
    assert_profile(actions_left, "Ticklenott", 5 - 1 - 1);
    assert_string_equal(discards_of(MARKSMANSHIP), "Dodge, Empty!");
}

STORY(clearing_needs_three_actions_and_a_marksmanship_card)
{
    jack_in_her_sights();
    lay_on("Ticklenott", "Malfunction", 0);
    assert_refused(1, "Ticklenott: move to b5, then clear", "takes 3 actions");
    deal(1, "High Attack");
    assert_refused(1, "Ticklenott: clear", "costs 1 marksmanship card");
}

STORY(a_gun_is_reloaded_once_in_an_activation)
{
    jack_in_her_sights();
    lay_on("Ticklenott", "Empty!", 0);
    deal(1, "3 Fire, range 3");
    deal(2, "Empty!");
    mail(1, "Ticklenott: reload, then fire at Jack, then reload");
    assert_string_equal(cards_on("Ticklenott"), "Empty!");
    assert_hand(1, "Fire, range 3");
}

static void she_lies_in_wait(const char *places)
{
    scene(places);
    deal(1, "Ambushed Fire");
    set_lead(2);
}

STORY(an_ambush_is_sprung_at_the_first_square_in_range_and_the_walk_goes_on)
{
    she_lies_in_wait("Ticklenott a8 west, Jack i8");
    set_acted("Ticklenott");
    mail(1, "when an enemy moves: ambush");
    mail(2, "when anyone has been ambushed: ask me\nJack: move to d8");
    assert_at("Jack", "f8");
    assert_life("Jack", 9 - 3);
    mail(2, "Jack: walk on");
    assert_at("Jack", "d8");
}

STORY(a_figure_that_has_been_ambushed_may_halt)
{
    she_lies_in_wait("Ticklenott a8, Jack i8");
    mail(2, "when anyone has been ambushed: halt\nJack: move to d8, then ask me");
    assert_at("Jack", "f8");
    assert_profile(actions_left, "Jack", 6 - 3);
}

STORY(each_step_may_be_ambushed_once)
{
    she_lies_in_wait("Ticklenott a8, Jack f8");
    deal(1, "3 Ambushed Fire");
    mail(2, "Jack: move to d8");
    assert_life("Jack", 9 - 3 - 3);
    assert_hand(1, "Ambushed Fire");
}

STORY(turning_on_the_spot_is_a_move_that_can_be_ambushed)
{
    she_lies_in_wait("Ticklenott a8, Jack e8");
    mail(2, "Jack: face north");
    assert_life("Jack", 9 - 3);
    assert_facing("Jack", "north");
}

STORY(an_ambush_may_add_cards_for_range)
{
    she_lies_in_wait("Ticklenott a8, Jack j8");
    deal(1, "Ambushed Fire", "Dodge");
    mail(1, "when an enemy moves: ambush adding Dodge");
    mail(2, "Jack: move to i8");
    assert_life("Jack", 9 - 3);
    assert_hand(1, "");
}

STORY(an_ambush_is_answered_like_any_shot)
{
    she_lies_in_wait("Ticklenott a8, Jack e8");
    deal(2, "Malfunction");
    mail(2, "Jack: move to e7");
    assert_life("Jack", 9);
    assert_string_equal(cards_on("Ticklenott"), "Malfunction");
}

STORY(an_ambush_comes_before_the_fight_that_the_step_begins)
{
    she_lies_in_wait("Ticklenott a8, Jack c8");
    deal(2, "High Attack");
    mail(2, "Jack: attack Ticklenott");
    assert_life("Jack", 9 - 3);
    assert_life("Ticklenott", 6 - 4);
}

STORY(an_ambush_that_kills_ends_the_charge)
{
    she_lies_in_wait("Ticklenott a8, Jack c8");
    set_life("Jack", 3);
    deal(2, "High Attack");
    mail(2, "Jack: attack Ticklenott");
    assert_life("Ticklenott", 6);
    assert_hand(2, "High Attack");
    assert_int_equal(figure_of("Ticklenott")->foe_count, 0);
}

STORY(a_figure_in_a_fight_springs_no_ambush_but_may_shoot_a_foe_that_breaks_away)
{
    she_lies_in_wait("Ticklenott a8, Jack b8, Piotr d8");
    set_fighting("Jack", "Ticklenott");
    deal(2, "High Attack");
    mail(2, "Piotr: move to d7");
    assert_life("Piotr", 6);
    set_lead(2);
    mail(2, "Jack: disengage to c8");
    assert_life("Jack", 9 - 3);
}

STORY(nobody_ambushes_a_friend_or_with_a_jammed_gun)
{
    she_lies_in_wait("Ticklenott a8, Honk c8, Jack e8");
    set_lead(1);
    mail(1, "Honk: move to c7");
    lay_on("Ticklenott", "Malfunction", 0);
    mail(2, "Jack: move to e9");
    assert_hand(1, "Ambushed Fire");
}

STORY(of_two_who_could_ambush_the_better_shot_does_unless_the_other_is_named)
{
    she_lies_in_wait("Ticklenott a8, Honk a7, Jack f8");
    lay_on("Honk", "Queen of Hearts' Ring", 1);
    mail(2, "Jack: move to e8");
    assert_life("Jack", 9 - 3);

    she_lies_in_wait("Ticklenott a8, Honk a7, Jack f8");
    lay_on("Honk", "Queen of Hearts' Ring", 1);
    mail(1, "when an enemy moves: Honk: ambush");
    mail(2, "Jack: move to e8");
    assert_life("Jack", 9 - 1);
}

STORY(defensive_fire_goes_through_a_door)
{
    scene("Ticklenott j5, Jack i5");
    deal(1, "Defensive Fire");
    deal(2, "High Attack");
    mail(1, "when Ticklenott is attacked: fire back");
    set_lead(2);
    mail(2, "Jack: attack Ticklenott");
    assert_life("Jack", 9 - 3);
    assert_life("Ticklenott", 6);
}

STORY(defensive_fire_is_not_parried_but_a_gun_that_fails_lets_the_blow_land)
{
    scene("Ticklenott e5, Jack f5");
    deal(1, "Defensive Fire");
    deal(2, "High Attack", "Perfect Parry", "Empty!");
    set_lead(2);
    mail(2, "Jack: attack Ticklenott high");
    assert_life("Ticklenott", 6 - 4);
    assert_string_equal(cards_on("Ticklenott"), "Empty!");
    assert_hand(2, "Perfect Attack");
}

STORY(defensive_fire_at_a_counter_attack_lets_the_first_blow_land)
{
    scene("Ticklenott e5, Jack f5");
    deal(1, "High Attack", "Defensive Fire");
    deal(2, "Low Counter-attack");
    mail(1, "Ticklenott: attack Jack");
    assert_life("Jack", 9 - 3 - 2);
    assert_life("Ticklenott", 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_costs_one_action_and_the_target_the_firers_marksmanship),
        cmocka_unit_test(a_shot_needs_a_card_and_an_enemy_but_no_particular_facing),
        cmocka_unit_test(a_shot_that_could_be_at_either_enemy_must_name_one),
        cmocka_unit_test(a_shot_passes_a_window_but_not_a_wall_or_a_door),
        cmocka_unit_test(figures_give_no_cover),
        cmocka_unit_test(a_line_through_a_corner_is_blocked_only_if_both_ways_round_it_are),
        cmocka_unit_test(a_diagonal_counts_as_one_square_of_range),
        cmocka_unit_test(one_card_that_reaches_is_chosen_before_two),
        cmocka_unit_test(extra_cards_add_their_range_and_nothing_else),
        cmocka_unit_test(extra_cards_are_spent_though_the_shot_is_dodged),
        cmocka_unit_test(a_card_with_no_range_adds_none),
        cmocka_unit_test(nobody_shoots_from_a_fight_or_into_one),
        cmocka_unit_test(a_dodge_stops_the_shot_and_the_activation_goes_on),
        cmocka_unit_test(a_parry_is_no_answer_to_a_shot),
        cmocka_unit_test(a_perfect_dodge_draws_a_card),
        cmocka_unit_test(a_perfect_fire_draws_a_card_and_makes_one_shot_that_nothing_stops),
        cmocka_unit_test(a_perfect_fire_whose_follow_up_falls_short_does_nothing),
        cmocka_unit_test(the_shot_after_a_perfect_fire_is_compulsory_if_any_enemy_is_in_range),
        cmocka_unit_test(a_second_perfect_fire_follows_when_no_shot_reaches),
        cmocka_unit_test(a_malfunction_stops_the_shot_and_jams_the_gun_until_it_is_cleared),
        cmocka_unit_test(an_empty_gun_is_reloaded_for_an_action_and_a_card_and_may_then_fire),
        cmocka_unit_test(clearing_needs_three_actions_and_a_marksmanship_card),
        cmocka_unit_test(a_gun_is_reloaded_once_in_an_activation),
        cmocka_unit_test(an_ambush_is_sprung_at_the_first_square_in_range_and_the_walk_goes_on),
        cmocka_unit_test(a_figure_that_has_been_ambushed_may_halt),
        cmocka_unit_test(each_step_may_be_ambushed_once),
        cmocka_unit_test(turning_on_the_spot_is_a_move_that_can_be_ambushed),
        cmocka_unit_test(an_ambush_may_add_cards_for_range),
        cmocka_unit_test(an_ambush_is_answered_like_any_shot),
        cmocka_unit_test(an_ambush_comes_before_the_fight_that_the_step_begins),
        cmocka_unit_test(an_ambush_that_kills_ends_the_charge),
        cmocka_unit_test(
            a_figure_in_a_fight_springs_no_ambush_but_may_shoot_a_foe_that_breaks_away),
        cmocka_unit_test(nobody_ambushes_a_friend_or_with_a_jammed_gun),
        cmocka_unit_test(of_two_who_could_ambush_the_better_shot_does_unless_the_other_is_named),
        cmocka_unit_test(defensive_fire_goes_through_a_door),
        cmocka_unit_test(defensive_fire_is_not_parried_but_a_gun_that_fails_lets_the_blow_land),
        cmocka_unit_test(defensive_fire_at_a_counter_attack_lets_the_first_blow_land),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
