/* The Elixir of the Faeries and the Queen of Hearts' Ring. */
#include "tests/rules/smog/street.h"

#define ELIXIR_CARD "Elixir of the Faeries"
#define RING_CARD "Queen of Hearts' Ring"

STORY(anyone_may_play_an_artefact_and_nobody_may_counter_it)
{
    scene("Honk e5, Piotr h5");
    deal(1, ELIXIR_CARD);
    deal(2, "Objection");
    mail(2, "when an enemy casts: counterspell");
    mail(1, "Honk: play Elixir");
    assert_string_equal(cards_on("Honk"), ELIXIR_CARD);
    assert_hand(2, "Objection");
}

STORY(an_artefact_uses_up_the_ether_action)
{
    scene("Honk e5, Piotr h5");
    deal(2, "Deadly Curls of Smog", ELIXIR_CARD);
    set_lead(2);
    mail(2, "Piotr: play Elixir, then cast Deadly Curls on Honk");
    assert_hand(2, "Deadly Curls of Smog");

    scene("Honk e5, Piotr h5");
    deal(2, "Deadly Curls of Smog", ELIXIR_CARD);
    set_lead(2);
    mail(2, "Piotr: cast Deadly Curls on Honk, then play Elixir");
    assert_hand(2, ELIXIR_CARD);
}

STORY(a_figure_bears_any_number_of_artefacts_and_copies_add_up)
{
    scene("Ticklenott e5, Jack h5");
    lay_on("Ticklenott", RING_CARD, 1);
    lay_on("Ticklenott", ELIXIR_CARD, 1);
    deal(1, "Fire, range 3", RING_CARD);
    mail(1, "Ticklenott: play the Ring, then fire at Jack");
    assert_life("Jack", 9 - (3 + 1 + 1));
}

STORY(a_jam_disables_the_ring_too)
{
    scene("Ticklenott e5, Jack h5");
    lay_on("Ticklenott", "Malfunction", 0);
    deal(1, "Fire, range 3", RING_CARD);
    assert_refused(1, "Ticklenott: play Ring, then fire at Jack", "gun is jammed");
}

STORY(the_elixir_lowers_the_hand_limit_from_the_next_round)
{
    scene("");
    deal(1, ELIXIR_CARD);
    mail(1, "Honk: play Elixir");
    assert_hand_limit(1, 6);
    finish_round();
    assert_hand_limit(1, 6 - 1);
}

STORY(inspiration_stops_at_zero)
{
    scene("");
    for (int i = 0; i < 4; i++)
        lay_on("Honk", ELIXIR_CARD, 1);
    finish_round();
    assert_hand_limit(1, 3 + 0);
}

STORY(an_elixir_may_be_drunk_just_before_the_hand_limit_is_set)
{
    scene("");
    lay_on("Honk", ELIXIR_CARD, 1);
    mail(1, "when it is round 2 and Honk bears Elixir: Honk: drink");
    finish_round();
    assert_string_equal(cards_on("Honk"), "");
    assert_hand_limit(1, 6);
}

STORY(an_artefact_is_used_by_its_bearer_only_and_for_no_action_or_activation)
{
    scene("");
    set_life("Honk", 7);
    lay_on("Honk", ELIXIR_CARD, 1);
    assert_refused(1, "Ticklenott: drink", "bears no elixir");
    mail(1, "Honk: drink");
    assert_life("Honk", 9);
    assert_initiative(10, 9);
    assert_waiting(1);
}

STORY(an_elixir_may_be_drunk_between_the_enemys_actions)
{
    scene("Jack e5");
    set_life("Honk", 6);
    lay_on("Honk", ELIXIR_CARD, 1);
    set_lead(2);
    mail(2, "Jack: move to e6, then ask me");
    assert_life("Honk", 6 + 3);
}

static void honk_is_struck_for_four(int life, int elixirs)
{
    scene("Honk e5, Jack f5");
    set_life("Honk", life);
    for (int i = 0; i < elixirs; i++)
        lay_on("Honk", ELIXIR_CARD, 1);
    deal(2, "High Attack");
    set_lead(2);
}

STORY(an_elixir_is_drunk_in_time_to_survive_a_blow)
{
    honk_is_struck_for_four(2, 1);
    mail(2, "Jack: attack Honk");
    assert_life("Honk", 2 + 3 - 4);
}

STORY(a_second_elixir_is_drunk_if_one_is_not_enough)
{
    honk_is_struck_for_four(1, 2);
    mail(2, "Jack: attack Honk");
    assert_life("Honk", 1 + 3 + 3 - 4);
}

STORY(an_elixir_does_not_revive_the_dead)
{
    honk_is_struck_for_four(2, 1);
    mail(1, "when anyone is about to be hurt: take the hit");
    mail(2, "Jack: attack Honk");
    assert_true(figure_of("Honk")->fallen);
    assert_string_equal(discards_of(ETHER), ELIXIR_CARD);
}

STORY(an_elixir_is_drunk_in_time_to_survive_a_spell)
{
    scene("Honk e5, Piotr h5");
    set_life("Honk", 2);
    lay_on("Honk", ELIXIR_CARD, 1);
    deal(2, "Deadly Curls of Smog");
    set_lead(2);
    mail(2, "Piotr: cast Deadly Curls on Honk");
    assert_life("Honk", 2 + 3 - 2);
}

STORY(the_ring_is_given_up_under_fire_and_the_card_drawn_dodges_the_shot)
{
    scene("Ticklenott e5, Jack h5");
    lay_on("Jack", RING_CARD, 1);
    deal(1, "Fire, range 3");
    stack_deck("2 Dodge");
    mail(2, "when Jack is shot at: dodge or give up the ring");
    mail(1, "Ticklenott: fire at Jack");
    assert_life("Jack", 9);
    assert_string_equal(discards_of(ETHER), RING_CARD);
}

STORY(the_card_from_the_ring_does_not_raise_the_hand_limit)
{
    scene("");
    lay_on("Honk", RING_CARD, 1);
    deal(1, "4 High Attack", "2 Low Attack");
    stack_deck("2 Dodge");
    mail(1, "when I must discard: discard 1 combat\nHonk: give up the ring");
    assert_held(1, 5, 1, 0);
}

STORY(the_ring_is_given_up_as_an_enemy_steps_and_the_card_drawn_ambushes_it)
{
    scene("Ticklenott e5, Jack h5");
    lay_on("Honk", "Queen of Hearts' Ring", 1);
    stack_deck("Ambushed Fire");
    set_lead(2);
    mail(1, "when an enemy moves: ambush or give up the ring");
    mail(2, "Jack: move north");
    assert_life("Jack", 9 - 3);
}

STORY(an_elixir_may_be_drunk_before_a_spell_is_answered)
{
    scene("Honk e5, Piotr h5");
    lay_on("Honk", "Elixir of the Faeries", 1);
    set_life("Honk", 7);
    set_lead(2);
    deal(1, "Objection", "2 Distortion");
    deal(2, "Deadly Curls of Smog");
    mail(1, "when an enemy casts: ask me");
    mail(2, "Piotr: cast Deadly Curls on Honk");
    mail(1, "Honk: drink");
    assert_life("Honk", 9);
    mail(1, "counterspell");
    assert_life("Honk", 9);
    assert_hand(1, "");
}

STORY(an_elixir_may_be_drunk_before_corrosion_is_answered)
{
    scene("Ticklenott e5, Jack h5");
    lay_on("Jack", "Elixir of the Faeries", 1);
    deal(1, "Fire, range 3");
    deal(2, "Distortion");
    mail(2, "when Jack is corroding and Jack is about to be hurt: drink\nwhen Jack is wounded: "
            "take the hit");
    mail(1, "Ticklenott: fire at Jack");
    assert_life("Jack", 9 - 3);
    finish_round();
    assert_life("Jack", 9 - 3 + 3 - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(anyone_may_play_an_artefact_and_nobody_may_counter_it),
        cmocka_unit_test(an_artefact_uses_up_the_ether_action),
        cmocka_unit_test(a_figure_bears_any_number_of_artefacts_and_copies_add_up),
        cmocka_unit_test(a_jam_disables_the_ring_too),
        cmocka_unit_test(the_elixir_lowers_the_hand_limit_from_the_next_round),
        cmocka_unit_test(inspiration_stops_at_zero),
        cmocka_unit_test(an_elixir_may_be_drunk_just_before_the_hand_limit_is_set),
        cmocka_unit_test(an_artefact_is_used_by_its_bearer_only_and_for_no_action_or_activation),
        cmocka_unit_test(an_elixir_may_be_drunk_between_the_enemys_actions),
        cmocka_unit_test(an_elixir_is_drunk_in_time_to_survive_a_blow),
        cmocka_unit_test(a_second_elixir_is_drunk_if_one_is_not_enough),
        cmocka_unit_test(an_elixir_does_not_revive_the_dead),
        cmocka_unit_test(an_elixir_is_drunk_in_time_to_survive_a_spell),
        cmocka_unit_test(the_ring_is_given_up_under_fire_and_the_card_drawn_dodges_the_shot),
        cmocka_unit_test(the_card_from_the_ring_does_not_raise_the_hand_limit),
        cmocka_unit_test(the_ring_is_given_up_as_an_enemy_steps_and_the_card_drawn_ambushes_it),
        cmocka_unit_test(an_elixir_may_be_drunk_before_a_spell_is_answered),
        cmocka_unit_test(an_elixir_may_be_drunk_before_corrosion_is_answered),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
