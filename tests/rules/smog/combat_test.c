/* Blows and their answers. Honk strikes for 3 and Jack for 4, and each has 9 life. */
#include "tests/rules/smog/street.h"

#define assert_lives(honk, jack)   \
    do {                           \
        assert_life("Honk", honk); \
        assert_life("Jack", jack); \
    } while (0)

static void duel(void)
{
    scene("Honk e5, Jack f5");
    set_fighting("Honk", "Jack");
}

static void two_against_jack(void)
{
    duel();
    put("Ticklenott g5");
    set_fighting("Ticklenott", "Jack");
}

STORY(a_blow_that_is_not_answered_costs_the_strikers_combat)
{
    duel();
    deal(1, "High Attack");
    mail(1, "Honk: attack, then ask me");
    assert_lives(9, 9 - 3);
    assert_profile(actions_left, "Honk", 5 - 1);
    assert_string_equal(discards_of(COMBAT), "High Attack");
}

STORY(a_blow_needs_a_card_of_its_height_and_an_enemy_to_fall_on)
{
    duel();
    deal(1, "High Attack", "Dodge");
    assert_refused(1, "Honk: attack Jack low", "no low attack card");
    assert_refused(1, "Honk: attack Jack with Dodge", "cannot do that with Dodge");
    assert_refused(1, "Honk: attack Ticklenott", "on your side");
}

STORY(head_chest_and_legs_are_the_three_heights)
{
    duel();
    deal(1, "High Attack", "Straight Attack", "Low Attack");
    mail(1, "Honk: attack Jack legs");
    assert_hand(1, "High Attack, Straight Attack");
}

STORY(a_parry_stops_a_blow_at_its_own_height_only)
{
    duel();
    deal(1, "High Attack");
    deal(2, "High Parry", "Low Parry");
    mail(1, "Honk: attack Jack");
    assert_lives(9, 9);
    assert_hand(2, "Low Parry");

    duel();
    deal(1, "Straight Attack");
    deal(2, "High Parry", "Low Parry", "Low Riposte");
    mail(1, "Honk: attack Jack");
    assert_lives(9, 9 - 3);
    assert_hand(2, "High Parry, Low Parry, Low Riposte");
}

STORY(a_defender_that_will_not_parry_looks_like_one_that_cannot)
{
    duel();
    deal(1, "High Attack");
    deal(2, "Low Parry");
    mail(1, "Honk: attack Jack");

    const char *could_not = story_of(1);
    duel();
    deal(1, "High Attack");
    deal(2, "High Parry");
    mail(2, "when Jack is attacked: take the hit");
    mail(1, "Honk: attack Jack");
    assert_lives(9, 9 - 3);
    assert_string_equal(story_of(1), could_not);
}

STORY(a_figure_defends_itself_after_it_has_acted_and_from_behind)
{
    two_against_jack();
    set_acted("Jack");
    deal(1, "High Attack");
    deal(2, "High Riposte");
    mail(1, "Ticklenott: attack Jack");
    assert_life("Jack", 9);
    assert_life("Ticklenott", 6 - 4);
}

STORY(a_reaction_costs_no_action_and_leaves_the_figures_own_attack)
{
    duel();
    deal(1, "High Attack");
    deal(2, "High Riposte", "Low Attack");
    mail(1, "Honk: attack Jack");
    mail(2, "Jack: attack Honk, then ask me");
    assert_lives(9 - 4 - 4, 9);
    assert_profile(actions_left, "Jack", 6 - 1);
}

STORY(a_riposte_strikes_back_at_the_height_that_it_parried)
{
    duel();
    deal(1, "Low Attack", "High Parry", "Low Parry");
    deal(2, "Low Riposte");
    mail(1, "Honk: attack Jack low");
    assert_lives(9, 9);
    assert_hand(1, "High Parry");
}

STORY(ripostes_run_on_until_the_cards_run_out)
{
    duel();
    deal(1, "High Attack", "2 High Riposte");
    deal(2, "2 High Riposte");
    mail(1, "Honk: attack Jack high");
    assert_lives(9, 9 - 3);
    assert_string_equal(discards_of(COMBAT), "High Attack, 4 High Riposte");
}

STORY(a_parry_cannot_itself_be_answered)
{
    duel();
    deal(1, "High Attack", "High Counter-attack", "High Riposte");
    deal(2, "High Parry");
    mail(1, "Honk: attack Jack high");
    assert_lives(9, 9);
    assert_hand(1, "High Riposte, High Counter-attack");
}

STORY(a_counter_attack_of_any_height_lands_first_and_stops_the_blow)
{
    duel();
    deal(1, "High Attack", "High Parry");
    deal(2, "Low Counter-attack");
    mail(1, "Honk: attack Jack high");
    assert_lives(9 - 4, 9);
}

STORY(a_parried_counter_attack_lets_the_first_blow_land)
{
    duel();
    deal(1, "High Attack", "Low Parry");
    deal(2, "Low Counter-attack", "High Parry");
    mail(2, "when Jack is attacked: counter-attack or parry");
    mail(1, "Honk: attack Jack high");
    assert_lives(9, 9 - 3);
    assert_hand(2, "High Parry");
}

STORY(a_stack_of_three_closed_by_a_pass_hits_the_defender_twice)
{
    duel();
    deal(1, "High Attack", "High Counter-attack");
    deal(2, "Low Counter-attack");
    mail(1, "Honk: attack Jack high");
    assert_lives(9, 9 - 3 - 3);
}

STORY(a_stack_of_four_closed_by_a_pass_hits_the_attacker_twice)
{
    duel();
    deal(1, "High Attack", "High Counter-attack");
    deal(2, "2 Low Counter-attack");
    mail(1, "Honk: attack Jack high");
    assert_lives(9 - 4 - 4, 9);
}

STORY(a_riposte_to_a_counter_attack_strikes_after_the_blow_that_was_waiting)
{
    duel();
    deal(1, "High Attack", "Low Riposte");
    deal(2, "Low Counter-attack", "Low Parry");
    mail(2, "when Jack is attacked low: ask me");
    mail(1, "Honk: attack Jack high");
    assert_lives(9, 9 - 3);
    mail(2, "parry");
    assert_lives(9, 9 - 3);
    assert_hand(2, "");
}

STORY(an_enraged_riposte_strikes_at_the_height_on_its_card)
{
    duel();
    deal(1, "High Attack", "Low Parry");
    deal(2, "Low Enraged Riposte");
    mail(1, "Honk: attack Jack high");
    assert_lives(9, 9 - 3);
    assert_hand(1, "");
}

STORY(rage_against_a_counter_attack_loses_the_first_blow_and_returns_one_more)
{
    duel();
    deal(1, "High Attack", "High Enraged Riposte");
    deal(2, "Low Counter-attack");
    mail(1, "Honk: attack Jack high");
    assert_lives(9 - 4, 9 - (3 + 1));
}

STORY(a_figure_killed_in_its_rage_strikes_nothing)
{
    duel();
    set_life("Jack", 3);
    deal(1, "High Attack");
    deal(2, "Low Enraged Riposte");
    mail(2, "when Jack is attacked: enrage");
    mail(1, "Honk: attack Jack");
    assert_lives(9, 0);
    assert_hand(2, "");
    assert_at("Jack", "nowhere");
}

STORY(a_death_drops_the_blows_that_were_waiting)
{
    duel();
    set_life("Jack", 3);
    deal(1, "High Attack", "High Counter-attack");
    deal(2, "Low Counter-attack");
    mail(1, "Honk: attack Jack high");
    assert_lives(9, 0);
    assert_has(story_of(1), "Jack 3 - 3");
    assert_lacks(story_of(1), "Jack 0");
}

STORY(a_riposte_is_not_struck_if_the_blows_before_it_kill)
{
    duel();
    set_life("Honk", 4);
    deal(1, "High Attack", "High Counter-attack");
    deal(2, "Low Counter-attack", "High Riposte");
    mail(2, "when Jack is attacked and the chain is 1 deep: counter-attack");
    mail(1, "Honk: attack Jack high");
    assert_lives(0, 9);
    assert_lacks(story_of(1), "5.");
}

STORY(an_attacker_that_falls_ends_its_activation_and_its_cards_are_discarded)
{
    duel();
    set_life("Honk", 4);
    lay_on("Honk", "Queen of Hearts' Ring", 1);
    deal(1, "High Attack");
    deal(2, "Low Counter-attack");
    mail(1, "Honk: attack Jack, then ask me");
    assert_waiting(2);
    assert_string_equal(discards_of(ETHER), "Queen of Hearts' Ring");
    assert_hand(1, "");
}

STORY(with_no_combat_a_riposte_only_parries_and_nothing_else_strikes)
{
    scene_with(VARIANT(.characters = "{name: Jack, actions: 6, life: 9, prestige: 100}"),
               "Honk e5, Jack f5");
    deal(1, "High Attack");
    deal(2, "High Riposte", "Low Counter-attack", "Low Enraged Riposte", "Defensive Fire");
    mail(2, "when Jack is attacked: ask me");
    mail(1, "Honk: attack Jack");
    assert_refused(2, "counter-attack", "no combat");
    assert_refused(2, "enrage", "no combat");
    assert_refused(2, "fire back", "no marksmanship");
    mail(2, "riposte");
    assert_lives(9, 9);
    assert_lacks(story_of(1), "3.");
}

STORY(a_perfect_parry_stops_any_height_and_draws_a_card)
{
    duel();
    deal(1, "Low Attack");
    deal(2, "Perfect Parry");
    stack_deck("2 High Attack");
    mail(2, "when Jack is attacked: play Perfect Parry");
    mail(1, "Honk: attack Jack");
    assert_lives(9, 9);
    assert_hand(2, "High Attack");
}

STORY(a_perfect_attack_draws_a_card_and_makes_one_blow_that_nothing_stops)
{
    duel();
    lay_on("Jack", "Queen of Hearts' Ring", 1);
    deal(1, "Perfect Attack");
    deal(2, "High Parry", "High Riposte", "Low Counter-attack", "Perfect Parry", "Defensive Fire");
    stack_deck("2 High Attack");
    mail(1, "Honk: attack Jack, then ask me");
    assert_lives(9, 9 - 3);
    assert_int_equal(cards_held(2), 5);
    assert_profile(actions_left, "Honk", 5 - 1);
}

STORY(rage_answers_even_a_perfect_blow)
{
    duel();
    deal(1, "Perfect Attack");
    deal(2, "High Parry", "Low Enraged Riposte");
    stack_deck("2 High Attack");
    mail(2, "when Jack is attacked: ask me");
    mail(1, "Honk: attack Jack");
    assert_refused(2, "parry", "A perfect card shuts");
    mail(2, "enrage");
    assert_lives(9 - (4 + 1), 9 - 3);
}

STORY(a_perfect_attack_may_be_followed_by_another)
{
    duel();
    deal(1, "Perfect Attack");
    stack_deck("3 Perfect Attack");
    mail(1, "when anyone must follow up: ask me\nHonk: attack Jack");
    stack_deck("2 Low Attack");
    mail(1, "Honk: follow up");
    mail(1, "Honk: follow up low");
    assert_lives(9, 9 - 3);
    assert_hand(1, "");
}

STORY(the_blow_after_a_perfect_attack_is_compulsory_and_may_change_target)
{
    duel();
    put("Piotr e4");
    set_fighting("Piotr", "Honk");
    deal(1, "Perfect Attack", "Low Attack");
    stack_deck("2 High Attack");
    mail(1, "when anyone must follow up: ask me\nHonk: attack Jack with Perfect Attack");
    assert_refused(1, "Honk: follow up on Piotr straight", "no straight attack card");
    mail(1, "Honk: follow up on Piotr low");
    assert_life("Piotr", 6 - 3);
    assert_life("Jack", 9);
    assert_hand(1, "High Attack");
}

STORY(a_perfect_attack_with_nothing_to_follow_it_does_nothing_and_does_not_redraw_itself)
{
    scene_with(VARIANT(.cards = "{action: Perfect Attack}"), "Honk e5, Jack f5");
    deal(1, "Perfect Attack");
    mail(1, "Honk: attack Jack, then ask me");
    assert_lives(9, 9);
    assert_profile(actions_left, "Honk", 5 - 1);
    assert_string_equal(discards_of(COMBAT), "Perfect Attack");
}

STORY(weight_of_numbers_counts_a_newcomer_to_the_fight)
{
    duel();
    put("Ticklenott h5");
    deal(1, "High Attack");
    deal(2, "High Parry");
    mail(1, "Ticklenott: attack Jack low");
    assert_life("Jack", 9 - 2);
}

STORY(an_even_fight_gives_no_choice_of_height)
{
    two_against_jack();
    put("Piotr e4");
    set_fighting("Piotr", "Honk");
    deal(1, "High Attack");
    assert_refused(1, "Honk: attack Jack low", "no low attack card");
}

STORY(weight_of_numbers_does_not_change_the_height_of_a_later_blow)
{
    two_against_jack();
    deal(1, "High Attack", "High Counter-attack");
    deal(2, "Low Counter-attack");
    mail(1, "when Honk is attacked: ask me\nHonk: attack Jack low with High Attack");
    assert_refused(1, "counter-attack low", "no low counter-attack card");
}

STORY(a_perfect_attack_played_plainly_by_weight_of_numbers_loses_its_effect)
{
    two_against_jack();
    deal(1, "Perfect Attack");
    deal(2, "Low Parry");
    mail(1, "Honk: attack Jack low plainly");
    assert_lives(9, 9);
    assert_hand(1, "");
    assert_hand(2, "");
}

STORY(a_perfect_attack_cannot_be_played_plainly_in_a_duel)
{
    duel();
    deal(1, "Perfect Attack");
    assert_refused(1, "Honk: attack Jack low plainly", "no low attack card");
}

STORY(a_reaction_spares_the_cards_that_are_kept)
{
    duel();
    deal(1, "High Attack");
    deal(2, "High Parry");
    mail(2, "keep 1 combat");
    mail(1, "Honk: attack Jack");
    assert_lives(9, 9 - 3);
}

STORY(a_reaction_spares_the_card_that_the_plan_needs_unless_the_blow_would_kill)
{
    duel();
    deal(1, "High Attack");
    deal(2, "High Parry");
    mail(2, "Jack: attack Honk");
    mail(1, "Honk: attack Jack");
    assert_lives(9 - 4, 9 - 3);

    duel();
    set_life("Jack", 3);
    deal(1, "High Attack");
    deal(2, "High Parry");
    mail(2, "Jack: attack Honk");
    mail(1, "Honk: attack Jack");
    assert_lives(9, 3);
}

static void jack_answers_by_name(const char *card)
{
    g_autofree char *rule = g_strdup_printf("when Jack is attacked: play %s", card);

    duel();
    lay_on("Jack", "Queen of Hearts' Ring", 1);
    deal(1, "High Attack");
    deal(2, "High Parry", card);
    mail(2, rule);
    mail(1, "Honk: attack Jack");
}

STORY(a_reaction_may_be_ordered_by_the_name_of_its_card)
{
    jack_answers_by_name("High Riposte");
    assert_lives(9 - 4, 9);
    jack_answers_by_name("Low Counter-attack");
    assert_lives(9 - 4, 9);
    jack_answers_by_name("Low Enraged Riposte");
    assert_lives(9 - (4 + 1), 9 - 3);
    jack_answers_by_name("Defensive Fire");
    assert_lives(9 - 1, 9);
}

STORY(a_card_named_at_the_wrong_moment_stays_in_the_hand)
{
    jack_answers_by_name("Dodge");
    assert_hand(2, "Dodge");
    jack_answers_by_name("Ambushed Fire");
    assert_hand(2, "Ambushed Fire");
}

STORY(a_blow_or_a_shot_is_said_to_draw_no_blood_only_once_it_is_settled)
{
    scene("Honk e5, Jack f5, Ticklenott c8, Piotr c5");
    deal(1, "High Attack");
    deal(2, "High Parry");
    mail(2, "when anyone is attacked or shot at: ask me");
    mail(1, "Honk: attack Jack");
    assert_has(report_to(1), "Honk is attacking Jack.");
    assert_has(report_to(2), "Honk is attacking Jack.");
    mail(2, "parry");
    assert_has(report_to(1), "Honk attacked Jack, and has drawn no blood.");

    scene("Ticklenott c8, Piotr c5");
    deal(1, "Fire, range 3");
    deal(2, "Dodge");
    mail(2, "when anyone is shot at: ask me");
    mail(1, "Ticklenott: fire at Piotr");
    assert_has(report_to(2), "Ticklenott is firing at Piotr.");
    mail(2, "dodge");
    assert_has(report_to(1), "Ticklenott fired at Piotr, and has drawn no blood.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_that_is_not_answered_costs_the_strikers_combat),
        cmocka_unit_test(a_blow_needs_a_card_of_its_height_and_an_enemy_to_fall_on),
        cmocka_unit_test(head_chest_and_legs_are_the_three_heights),
        cmocka_unit_test(a_parry_stops_a_blow_at_its_own_height_only),
        cmocka_unit_test(a_defender_that_will_not_parry_looks_like_one_that_cannot),
        cmocka_unit_test(a_figure_defends_itself_after_it_has_acted_and_from_behind),
        cmocka_unit_test(a_reaction_costs_no_action_and_leaves_the_figures_own_attack),
        cmocka_unit_test(a_riposte_strikes_back_at_the_height_that_it_parried),
        cmocka_unit_test(ripostes_run_on_until_the_cards_run_out),
        cmocka_unit_test(a_parry_cannot_itself_be_answered),
        cmocka_unit_test(a_counter_attack_of_any_height_lands_first_and_stops_the_blow),
        cmocka_unit_test(a_parried_counter_attack_lets_the_first_blow_land),
        cmocka_unit_test(a_stack_of_three_closed_by_a_pass_hits_the_defender_twice),
        cmocka_unit_test(a_stack_of_four_closed_by_a_pass_hits_the_attacker_twice),
        cmocka_unit_test(a_riposte_to_a_counter_attack_strikes_after_the_blow_that_was_waiting),
        cmocka_unit_test(an_enraged_riposte_strikes_at_the_height_on_its_card),
        cmocka_unit_test(rage_against_a_counter_attack_loses_the_first_blow_and_returns_one_more),
        cmocka_unit_test(a_figure_killed_in_its_rage_strikes_nothing),
        cmocka_unit_test(a_death_drops_the_blows_that_were_waiting),
        cmocka_unit_test(a_riposte_is_not_struck_if_the_blows_before_it_kill),
        cmocka_unit_test(an_attacker_that_falls_ends_its_activation_and_its_cards_are_discarded),
        cmocka_unit_test(with_no_combat_a_riposte_only_parries_and_nothing_else_strikes),
        cmocka_unit_test(a_perfect_parry_stops_any_height_and_draws_a_card),
        cmocka_unit_test(a_perfect_attack_draws_a_card_and_makes_one_blow_that_nothing_stops),
        cmocka_unit_test(rage_answers_even_a_perfect_blow),
        cmocka_unit_test(a_perfect_attack_may_be_followed_by_another),
        cmocka_unit_test(the_blow_after_a_perfect_attack_is_compulsory_and_may_change_target),
        cmocka_unit_test(
            a_perfect_attack_with_nothing_to_follow_it_does_nothing_and_does_not_redraw_itself),
        cmocka_unit_test(weight_of_numbers_counts_a_newcomer_to_the_fight),
        cmocka_unit_test(an_even_fight_gives_no_choice_of_height),
        cmocka_unit_test(weight_of_numbers_does_not_change_the_height_of_a_later_blow),
        cmocka_unit_test(a_perfect_attack_played_plainly_by_weight_of_numbers_loses_its_effect),
        cmocka_unit_test(a_perfect_attack_cannot_be_played_plainly_in_a_duel),
        cmocka_unit_test(a_reaction_spares_the_cards_that_are_kept),
        cmocka_unit_test(a_reaction_spares_the_card_that_the_plan_needs_unless_the_blow_would_kill),
        cmocka_unit_test(a_reaction_may_be_ordered_by_the_name_of_its_card),
        cmocka_unit_test(a_card_named_at_the_wrong_moment_stays_in_the_hand),
        cmocka_unit_test(a_blow_or_a_shot_is_said_to_draw_no_blood_only_once_it_is_settled),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
