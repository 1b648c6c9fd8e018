/* Initiative, activations and the end of a round. */
#include "tests/rules/smog/street.h"

STORY(an_activation_costs_its_figures_whole_actions_in_initiative)
{
    scene("Honk e5");
    mail(1, "Honk: move to f5");
    assert_initiative(10 - 5, 9);
    assert_waiting(2);
}

STORY(a_player_who_is_still_ahead_activates_again)
{
    scene("");
    mail(1, "Honk: done");
    mail(2, "Piotr: done");
    assert_initiative(5, 6);
    assert_waiting(2);
}

STORY(a_tie_leaves_the_lead_with_the_player_who_has_it)
{
    scene("");
    lay_on("Jack", "Opiate Torpor", 1);
    mail(1, "Honk: done");
    mail(2, "Piotr: done");
    assert_initiative(5, 5);
    assert_waiting(2);
}

STORY(a_tie_at_the_start_of_a_later_round_goes_to_whoever_acted_last)
{
    scene_with(VARIANT(.leagues = {"Ticklenott", "Honk"}), "");
    mail(1, "Ticklenott: done");
    mail(2, "Honk: done");
    assert_int_equal(street_view()->round, 2);
    assert_waiting(2);
}

STORY(a_figure_acts_once_in_a_round)
{
    scene("Honk e5");
    mail(1, "Honk: move to f5");
    mail(2, "Jack: done");
    mail(1, "Honk: move to g5");
    assert_at("Honk", "f5");
    assert_waiting(1);
    finish_round();
    assert_at("Honk", "g5");
}

STORY(a_death_takes_the_figures_actions_out_of_the_initiative)
{
    scene("Honk e5, Jack f5");
    set_life("Jack", 3);
    deal(1, "High Attack");
    mail(1, "Honk: attack Jack");
    assert_initiative(5, 3);
    assert_waiting(1);
}

STORY(a_round_begins_with_the_initiative_of_the_survivors)
{
    scene("");
    set_life("Piotr", 0);
    finish_round();
    assert_initiative(10, 6);
}

STORY(a_player_with_nobody_left_to_act_is_passed_over_even_for_a_figure_with_no_actions)
{
    scene("Piotr e5");
    set_acted("Jack");
    lay_on("Piotr", "Opiate Torpor", 4);
    mail(1, "Honk: done\nTicklenott: done");
    assert_initiative(0, 0);
    assert_waiting(2);
    mail(2, "Piotr: move to e6");
    assert_has(echo_of(2), "Piotr has none left");
    assert_int_equal(street_view()->round, 2);
}

STORY(actions_that_are_not_spent_are_lost)
{
    scene("Honk a5");
    finish_round();
    assert_refused(1, "Honk: move to g5", "6 steps away");
}

STORY(an_order_that_finds_no_actions_left_waits_for_the_next_round)
{
    scene("Honk a5");
    mail(1, "Honk: move to f5, then move to g5");
    assert_at("Honk", "f5");
    finish_round();
    assert_at("Honk", "g5");
}

STORY(one_activation_has_room_for_each_kind_of_action)
{
    scene("Piotr h5, Honk e5, Ticklenott h7");
    lay_on("Piotr", "Queen of Hearts' Ring", 1);
    lay_on("Piotr", "Chimaera's Vivacity", 1);
    deal(2, "High Attack", "Fire, range 3", "Deadly Curls of Smog");
    set_lead(2);
    mail(2, "Piotr: fire at Honk, then cast Deadly Curls on Honk, then attack Ticklenott");
    assert_life("Honk", 9 - 1 - 2);
    assert_life("Ticklenott", 6 - 2);
}

STORY(an_attack_a_shot_and_a_spell_are_each_allowed_once_in_an_activation)
{
    scene("Honk e5, Jack f5, Ticklenott b8, Piotr e8");
    deal(1, "2 High Attack", "2 Fire, range 3");
    deal(2, "2 Deadly Curls of Smog");
    mail(1, "Honk: attack Jack, then attack Jack");
    mail(2, "Piotr: cast Deadly Curls on Ticklenott, then cast Deadly Curls on Ticklenott");
    set_lead(1);
    mail(1, "Ticklenott: fire at Piotr, then fire at Piotr");
    assert_life("Jack", 9 - 3);
    assert_life("Ticklenott", 6 - 2);
    assert_life("Piotr", 6 - 3);
}

static void piotr_is_corroding_behind_an_aegis(void)
{
    scene("Ticklenott e5, Piotr h5");
    deal(1, "Fire, range 3");
    deal(2, "Aegis of Absinthe");
    mail(1, "Ticklenott: fire at Piotr");
    mail(2, "Piotr: cast Aegis");
}

STORY(the_player_who_acted_last_resolves_their_effects_first)
{
    piotr_is_corroding_behind_an_aegis();
    mail(2, "Jack: done");
    mail(1, "Honk: done");
    assert_life("Piotr", 6 - 3);

    piotr_is_corroding_behind_an_aegis();
    set_lead(1);
    mail(1, "Honk: done");
    mail(2, "Jack: done");
    assert_life("Piotr", 6 - 3 - 1);
}

STORY(an_effect_outlives_the_figure_that_caused_it)
{
    scene("Ticklenott e5, Piotr h5, Jack e7");
    set_life("Ticklenott", 4);
    deal(1, "Fire, range 3");
    deal(2, "High Attack");
    mail(1, "Ticklenott: fire at Piotr");
    mail(2, "Jack: attack Ticklenott");
    assert_true(figure_of("Ticklenott")->fallen);
    finish_round();
    assert_life("Piotr", 6 - 3 - 1);
}

/* Each is left with 1 life and corroding, and their player has one ether card. */
static void corrode_jack_and_then_piotr(const char *standing_order)
{
    scene_with(VARIANT(.characters = "{name: Honk, actions: 5, marksmanship: 3, life: 9, "
                                     "prestige: 70, talent: {effect: corrosion}}"),
               "Ticklenott e5, Jack h5, Honk e7, Piotr h7");
    set_life("Jack", 4);
    set_life("Piotr", 4);
    deal(1, "2 Fire, range 3");
    deal(2, "Distortion");
    mail(1, standing_order);
    mail(1, "Ticklenott: fire at Jack\nHonk: fire at Piotr");
    mail(2, "Jack: done\nPiotr: done");
}

STORY(a_player_chooses_the_order_of_their_own_effects_or_else_it_is_the_oldest_first)
{
    corrode_jack_and_then_piotr("say Good evening.");
    assert_life("Jack", 1);
    assert_life("Piotr", 0);

    corrode_jack_and_then_piotr("when my effects end: resolve the corrosion on Piotr first");
    assert_life("Jack", 0);
    assert_life("Piotr", 1);
}

STORY(a_player_may_ask_to_be_asked_which_effect_comes_first)
{
    corrode_jack_and_then_piotr("when my effects end: ask me");
    assert_has(request_of(1), "resolve corrosion on Jack\nresolve corrosion on Piotr");
    assert_refused(1, "resolve Distortion", "No such effect");
    mail(1, "resolve corrosion on Piotr");
    assert_life("Jack", 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_activation_costs_its_figures_whole_actions_in_initiative),
        cmocka_unit_test(a_player_who_is_still_ahead_activates_again),
        cmocka_unit_test(a_tie_leaves_the_lead_with_the_player_who_has_it),
        cmocka_unit_test(a_tie_at_the_start_of_a_later_round_goes_to_whoever_acted_last),
        cmocka_unit_test(a_figure_acts_once_in_a_round),
        cmocka_unit_test(a_death_takes_the_figures_actions_out_of_the_initiative),
        cmocka_unit_test(a_round_begins_with_the_initiative_of_the_survivors),
        cmocka_unit_test(
            a_player_with_nobody_left_to_act_is_passed_over_even_for_a_figure_with_no_actions),
        cmocka_unit_test(actions_that_are_not_spent_are_lost),
        cmocka_unit_test(an_order_that_finds_no_actions_left_waits_for_the_next_round),
        cmocka_unit_test(one_activation_has_room_for_each_kind_of_action),
        cmocka_unit_test(an_attack_a_shot_and_a_spell_are_each_allowed_once_in_an_activation),
        cmocka_unit_test(the_player_who_acted_last_resolves_their_effects_first),
        cmocka_unit_test(an_effect_outlives_the_figure_that_caused_it),
        cmocka_unit_test(
            a_player_chooses_the_order_of_their_own_effects_or_else_it_is_the_oldest_first),
        cmocka_unit_test(a_player_may_ask_to_be_asked_which_effect_comes_first),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
