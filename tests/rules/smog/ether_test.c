/* Spells, sight and counterspells. Piotr has 2 ether, and his enemies have none. */
#include "tests/rules/smog/street.h"

static const struct variant honk_the_mage = {
    .characters = "{name: Honk, actions: 5, ether: 3, life: 9, inspiration: 3, prestige: 70}"};

static void piotr_holds(const char *spell, const char *places)
{
    scene(places);
    deal(2, spell);
    set_lead(2);
}

static bool he_can_curse_honk(const char *places)
{
    piotr_holds("Deadly Curls of Smog", places);
    mail(2, "Piotr: cast Deadly Curls on Honk or done");
    return figure_of("Honk")->life < 9;
}

/* Ticklenott is shut away, so that only Honk could see the caster. */
static bool honk_can_counter(const char *places)
{
    piotr_holds("Vigour of Absinthe", "Ticklenott k4 east");
    put(places);
    deal(1, "3 Objection");
    mail(1, "when an enemy casts: counterspell");
    mail(2, "Piotr: cast Vigour");
    return cards_held(1) == 0;
}

STORY(deadly_curls_cost_one_action_and_the_target_the_casters_ether)
{
    piotr_holds("Deadly Curls of Smog", "Piotr l9, Honk a9");
    mail(2, "Piotr: cast Deadly Curls on Honk, then ask me");
    assert_life("Honk", 9 - 2);
    assert_profile(actions_left, "Piotr", 3 - 1);
    assert_string_equal(discards_of(ETHER), "Deadly Curls of Smog");
}

STORY(a_spell_needs_its_card_a_caster_with_ether_and_a_target_that_the_card_allows)
{
    piotr_holds("Cordial", "Piotr h5, Jack h6, Honk e5");
    assert_refused(2, "Piotr: cast Deadly Curls on Honk", "You do not hold");
    assert_refused(2, "Jack: cast Cordial", "no ether");
    assert_refused(2, "Piotr: cast Cordial on Honk", "only for your own figures");
    deal(2, "Deadly Curls of Smog");
    assert_refused(2, "Piotr: cast Deadly Curls on Jack", "on your side");
    assert_refused(2, "Piotr: cast Deadly Curls", "any of 2 figures");
}

STORY(a_caster_sees_through_doors_and_windows_but_not_walls)
{
    assert_false(he_can_curse_honk("Piotr j4, Honk g4"));
    assert_true(he_can_curse_honk("Piotr j5, Honk g5"));
    assert_true(he_can_curse_honk("Piotr j6, Honk g6"));
}

STORY(a_caster_sees_all_round_and_past_other_figures)
{
    assert_true(he_can_curse_honk("Piotr h5 east, Jack g5, Ticklenott e5, Honk b5"));
}

STORY(a_caster_beside_an_enemy_sees_only_its_neighbours_and_itself)
{
    assert_false(he_can_curse_honk("Piotr h5, Ticklenott h4, Honk g4"));
    assert_true(he_can_curse_honk("Piotr h5, Ticklenott h4, Honk h6"));

    piotr_holds("Vigour of Absinthe", "Piotr h5, Honk g5, Jack h7");
    assert_refused(2, "Piotr: cast Vigour on Jack", "cannot see Jack");
    mail(2, "Piotr: cast Vigour on Piotr");
    assert_profile(combat, "Piotr", 2 + 2);
}

STORY(a_spell_may_be_cast_into_a_fight)
{
    piotr_holds("Deadly Curls of Smog", "Piotr h8, Honk e5, Jack f5");
    set_fighting("Honk", "Jack");
    mail(2, "Piotr: cast Deadly Curls on Honk");
    assert_life("Honk", 9 - 2);
}

STORY(a_figure_counters_a_caster_in_front_of_it_or_level_with_it)
{
    assert_true(honk_can_counter("Honk e5 east, Piotr h7"));
    assert_true(honk_can_counter("Honk e5 east, Piotr e8"));
    assert_false(honk_can_counter("Honk e5 east, Piotr d8"));
}

STORY(a_figure_counters_through_a_door_but_not_a_wall)
{
    assert_true(honk_can_counter("Ticklenott a9 west, Honk g5, Piotr j5"));
    assert_false(honk_can_counter("Ticklenott a9 west, Honk g4, Piotr j4"));
}

STORY(a_figure_beside_an_enemy_counters_only_a_neighbour_even_one_behind_it)
{
    assert_false(honk_can_counter("Honk e5 east, Jack e4, Piotr g5"));
    assert_true(honk_can_counter("Honk e5 east, Piotr d5"));
}

STORY(a_friend_may_counter_for_a_target_that_is_looking_away)
{
    piotr_holds("Deadly Curls of Smog", "Piotr h5, Honk e5 west, Ticklenott e7");
    deal(1, "Objection", "2 Cordial");
    mail(2, "Piotr: cast Deadly Curls on Honk, then move to h7");
    assert_life("Honk", 9);
    assert_hand(1, "");
    assert_at("Piotr", "h7");
}

STORY(only_ether_cards_make_up_for_weaker_ether)
{
    piotr_holds("Deadly Curls of Smog", "Piotr h5, Honk e5");
    deal(1, "Objection", "Cordial", "Dodge", "High Attack");
    mail(2, "Piotr: cast Deadly Curls on Honk");
    assert_life("Honk", 9 - 2);
    assert_int_equal(cards_held(1), 4);
}

STORY(the_strongest_mage_that_sees_the_caster_counters_for_one_card)
{
    scene_with(&honk_the_mage, "Piotr h5, Ticklenott e5, Honk e7");
    deal(1, "Objection", "2 Cordial");
    deal(2, "Deadly Curls of Smog");
    set_lead(2);
    mail(2, "Piotr: cast Deadly Curls on Ticklenott");
    assert_life("Ticklenott", 6);
    assert_hand(1, "2 Cordial");
}

STORY(a_countered_spell_has_used_the_ether_action_and_the_counterspell_cannot_be_countered)
{
    piotr_holds("Deadly Curls of Smog", "Piotr h5, Honk e5");
    deal(2, "2 Deadly Curls of Smog", "Objection");
    deal(1, "3 Objection");
    mail(2, "Piotr: cast Deadly Curls on Honk, then cast Deadly Curls on Honk");
    assert_life("Honk", 9);
    assert_hand(2, "Deadly Curls of Smog, Objection");
}

STORY(a_perfect_counterspell_is_paid_for_before_it_draws)
{
    piotr_holds("Deadly Curls of Smog", "Piotr h5, Honk e5");
    deal(1, "Perfect Counterspell", "2 Cordial");
    stack_deck("2 Distortion");
    mail(2, "Piotr: cast Deadly Curls on Honk");
    assert_life("Honk", 9);
    assert_hand(1, "Distortion");

    piotr_holds("Deadly Curls of Smog", "Piotr h5, Honk e5");
    deal(1, "Perfect Counterspell", "Cordial");
    mail(2, "Piotr: cast Deadly Curls on Honk");
    assert_life("Honk", 9 - 2);
}

STORY(a_perfect_spell_draws_a_card_and_protects_the_spell_that_follows)
{
    piotr_holds("Perfect Spell", "Piotr h5, Honk e5");
    deal(2, "Deadly Curls of Smog", "Perfect Spell");
    deal(1, "2 Objection", "Perfect Counterspell");
    stack_deck("2 Distortion");
    mail(2, "Piotr: cast Deadly Curls on Honk with Perfect Spell, then ask me");
    assert_life("Honk", 9 - 2);
    assert_hand(2, "Distortion");
    assert_int_equal(cards_held(1), 3);
    assert_profile(actions_left, "Piotr", 3 - 1);
}

STORY(a_perfect_spell_alone_is_followed_by_the_card_that_it_draws)
{
    piotr_holds("Perfect Spell", "Piotr h5, Honk e5");
    stack_deck("2 Aegis of Absinthe");
    mail(2, "Piotr: cast Perfect Spell");
    assert_string_equal(cards_on("Piotr"), "Aegis of Absinthe");
}

STORY(a_perfect_spell_with_no_target_for_its_follow_up_does_nothing)
{
    piotr_holds("Perfect Spell", "Piotr k4, Honk a1, Ticklenott b1");
    stack_deck("2 Deadly Curls of Smog");
    mail(2, "Piotr: cast Perfect Spell");
    assert_hand(2, "Deadly Curls of Smog");
}

STORY(fortune_telling_draws_twice_the_ether_from_any_decks_and_discards_half)
{
    piotr_holds("Fortune Telling", "");
    stack_deck("4 High Attack");
    stack_deck("4 Dodge");
    mail(2, "when I draw: ask me\nwhen I must discard: ask me\nPiotr: cast Fortune Telling");
    assert_refused(2, "draw 3 combat", "exactly 4");
    assert_refused(2, "draw nothing", "exactly 4");
    mail(2, "draw 3 combat, 1 marksmanship");
    assert_refused(2, "discard nothing", "exactly 2");
    mail(2, "discard 2 combat");
    assert_hand(2, "High Attack, Dodge");
}

STORY(torpor_lowers_the_targets_actions_and_its_leagues_initiative)
{
    piotr_holds("Opiate Torpor", "Piotr h5, Honk a5");
    mail(2, "Piotr: cast Opiate Torpor on Honk");
    assert_initiative(5 + (5 - 2), 6);
    assert_refused(1, "Honk: move to e5", "Honk has 3 actions");
}

STORY(vivacity_gives_the_caster_its_actions_at_once)
{
    piotr_holds("Chimaera's Vivacity", "Piotr h5");
    mail(2, "Piotr: cast Chimaera's Vivacity, then move to d5");
    assert_at("Piotr", "d5");
}

STORY(vivacity_gives_nothing_to_a_figure_that_has_acted)
{
    piotr_holds("Chimaera's Vivacity", "Piotr h5, Jack h7");
    set_acted("Jack");
    mail(2, "Piotr: cast Chimaera's Vivacity on Jack");
    assert_string_equal(cards_on("Jack"), "Chimaera's Vivacity");
    assert_initiative(10, 0);
}

STORY(vigour_adds_the_casters_ether_to_every_blow)
{
    piotr_holds("Vigour of Absinthe", "Piotr h8, Jack f5, Honk e5");
    deal(2, "Vigour of Absinthe", "High Riposte");
    deal(1, "High Attack");
    mail(2, "Piotr: cast Vigour on Jack");
    mail(1, "Honk: attack Jack");
    assert_life("Honk", 9 - (4 + 2));
}

STORY(an_aegis_is_lost_before_life_even_at_full_life)
{
    piotr_holds("Aegis of Absinthe", "Piotr h8, Jack f5, Honk e5");
    deal(1, "High Attack");
    mail(2, "Piotr: cast Aegis on Jack");
    mail(1, "Honk: attack Jack");
    assert_life("Jack", 9 - (3 - 2));
    assert_profile(aegis, "Jack", 0);
}

STORY(an_aegis_that_expires_takes_no_life_with_it)
{
    piotr_holds("Aegis of Absinthe", "");
    set_life("Piotr", 1);
    mail(2, "Piotr: cast Aegis");
    finish_round();
    assert_life("Piotr", 1);
    assert_profile(aegis, "Piotr", 0);
}

STORY(distortion_sets_ether_to_one_but_never_raises_it)
{
    scene_with(&honk_the_mage, "Piotr h5, Honk e5");
    lay_on("Ticklenott", "Distortion", 2);
    deal(1, "Deadly Curls of Smog");
    deal(2, "Distortion");
    set_lead(2);
    mail(2, "Piotr: cast Distortion on Honk");
    mail(1, "Honk: cast Deadly Curls on Piotr");
    assert_life("Piotr", 6 - 1);
    assert_profile(ether, "Ticklenott", 0);
}

STORY(an_ethereal_figure_walks_through_walls_but_cannot_strike_through_them)
{
    piotr_holds("Phantasmagoric Alley", "Piotr l4, Honk i4");
    deal(2, "Phantasmagoric Alley", "High Attack");
    mail(2, "Piotr: cast Phantasmagoric Alley, then ask me");
    assert_refused(2, "Piotr: attack Honk from j4", "cannot be struck from j4");
    mail(2, "Piotr: move to j4");
    assert_at("Piotr", "j4");
}

STORY(a_healing_spell_stops_at_the_printed_life)
{
    piotr_holds("Cordial", "Piotr h5, Jack h7");
    set_life("Jack", 5);
    mail(2, "Piotr: cast Cordial on Jack");
    assert_life("Jack", 5 + 2);

    piotr_holds("Cordial", "");
    set_life("Piotr", 5);
    mail(2, "Piotr: cast Cordial");
    assert_life("Piotr", 6);
}

STORY(modifiers_add_up_before_they_stop_at_zero)
{
    piotr_holds("Opiate Torpor", "Piotr h5, Honk e5");
    lay_on("Honk", "Opiate Torpor", 4);
    mail(2, "Piotr: cast Opiate Torpor on Honk");
    assert_profile(actions, "Honk", 0);
    lay_on("Honk", "Chimaera's Vivacity", 3);
    assert_profile(actions, "Honk", 5 - 4 - 2 + 3);
}

STORY(a_spell_keeps_the_strength_that_it_was_cast_with)
{
    piotr_holds("Vigour of Absinthe", "");
    mail(2, "Piotr: cast Vigour");
    lay_on("Piotr", "Distortion", 1);
    assert_profile(combat, "Piotr", 2 + 2);
}

STORY(every_lasting_spell_expires_with_the_round_and_nothing_else_does)
{
    const char *const cards[] = {"Opiate Torpor",        "Distortion",
                                 "Chimaera's Vivacity",  "Vigour of Absinthe",
                                 "Aegis of Absinthe",    "Phantasmagoric Alley",
                                 "Malfunction",          "Elixir of the Faeries",
                                 "Queen of Hearts' Ring"};

    scene("");
    for (size_t i = 0; i < G_N_ELEMENTS(cards); i++)
        lay_on("Piotr", cards[i], 1);
    finish_round();
    assert_string_equal(cards_on("Piotr"),
                        "Malfunction, Elixir of the Faeries, Queen of Hearts' Ring");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deadly_curls_cost_one_action_and_the_target_the_casters_ether),
        cmocka_unit_test(
            a_spell_needs_its_card_a_caster_with_ether_and_a_target_that_the_card_allows),
        cmocka_unit_test(a_caster_sees_through_doors_and_windows_but_not_walls),
        cmocka_unit_test(a_caster_sees_all_round_and_past_other_figures),
        cmocka_unit_test(a_caster_beside_an_enemy_sees_only_its_neighbours_and_itself),
        cmocka_unit_test(a_spell_may_be_cast_into_a_fight),
        cmocka_unit_test(a_figure_counters_a_caster_in_front_of_it_or_level_with_it),
        cmocka_unit_test(a_figure_counters_through_a_door_but_not_a_wall),
        cmocka_unit_test(a_figure_beside_an_enemy_counters_only_a_neighbour_even_one_behind_it),
        cmocka_unit_test(a_friend_may_counter_for_a_target_that_is_looking_away),
        cmocka_unit_test(only_ether_cards_make_up_for_weaker_ether),
        cmocka_unit_test(the_strongest_mage_that_sees_the_caster_counters_for_one_card),
        cmocka_unit_test(
            a_countered_spell_has_used_the_ether_action_and_the_counterspell_cannot_be_countered),
        cmocka_unit_test(a_perfect_counterspell_is_paid_for_before_it_draws),
        cmocka_unit_test(a_perfect_spell_draws_a_card_and_protects_the_spell_that_follows),
        cmocka_unit_test(a_perfect_spell_alone_is_followed_by_the_card_that_it_draws),
        cmocka_unit_test(a_perfect_spell_with_no_target_for_its_follow_up_does_nothing),
        cmocka_unit_test(fortune_telling_draws_twice_the_ether_from_any_decks_and_discards_half),
        cmocka_unit_test(torpor_lowers_the_targets_actions_and_its_leagues_initiative),
        cmocka_unit_test(vivacity_gives_the_caster_its_actions_at_once),
        cmocka_unit_test(vivacity_gives_nothing_to_a_figure_that_has_acted),
        cmocka_unit_test(vigour_adds_the_casters_ether_to_every_blow),
        cmocka_unit_test(an_aegis_is_lost_before_life_even_at_full_life),
        cmocka_unit_test(an_aegis_that_expires_takes_no_life_with_it),
        cmocka_unit_test(distortion_sets_ether_to_one_but_never_raises_it),
        cmocka_unit_test(an_ethereal_figure_walks_through_walls_but_cannot_strike_through_them),
        cmocka_unit_test(a_healing_spell_stops_at_the_printed_life),
        cmocka_unit_test(modifiers_add_up_before_they_stop_at_zero),
        cmocka_unit_test(a_spell_keeps_the_strength_that_it_was_cast_with),
        cmocka_unit_test(every_lasting_spell_expires_with_the_round_and_nothing_else_does),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
