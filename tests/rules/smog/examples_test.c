/* The rulebook's worked examples but for the tie among four, in crowd_test.c. Where it gives no
 * number, the number is ours. */
#include "tests/rules/smog/street.h"

STORY(jack_pays_three_life_to_act_a_second_time)
{
    scene("Jack e5");
    set_life("Jack", 7);
    mail(2, "Jack: move to e6, then act again, then move to e8\nPiotr: done");
    mail(1, "Honk: done\nTicklenott: done");
    assert_life("Jack", 7 - 3);
    assert_at("Jack", "e8");
    assert_int_equal(street_view()->round, 2);
}

STORY(the_ring_lets_a_figure_with_no_marksmanship_shoot_for_one)
{
    scene("Honk e5, Jack h5");
    deal(1, "Fire, range 3", "Queen of Hearts' Ring");
    assert_refused(1, "Honk: fire at Jack", "no marksmanship");
    mail(1, "Honk: play Queen of Hearts' Ring, then fire at Jack");
    assert_life("Jack", 9 - 1);
}

STORY(fortune_telling_with_a_full_hand_leaves_thirteen_cards)
{
    scene_with(VARIANT(.leagues = {"Seer, Honk"},
                       .characters = "{name: Seer, actions: 5, ether: 2, life: 5, inspiration: 10, "
                                     "prestige: 60}"),
               "Seer e5");
    deal(1, "Fortune Telling", "4 High Attack", "4 Straight Attack", "4 Low Attack");
    stack_deck("4 Dodge");
    mail(1, "when I must discard: ask me\nSeer: cast Fortune Telling\ndraw 4 marksmanship");
    assert_int_equal(cards_held(1), 13 - 1 + 4);
    mail(1, "discard 2 marksmanship");
    assert_int_equal(cards_held(1), 16 - 2);
    mail(1, "discard Dodge");
    assert_hand(1, "4 High Attack, 4 Straight Attack, 4 Low Attack, Dodge");
    assert_waiting(2);
}

/* Seat 1 begins with 23 initiative against 17. */
static void proteus_deploys_with(int actions)
{
    g_autofree char *characters =
        g_strdup_printf("{name: Proteus, actions: %d, inspiration: 3, life: 5, prestige: 50},"
                        "{name: Abel, actions: %d, life: 5, prestige: 50},"
                        "{name: Bess, actions: 8, life: 5, prestige: 50},"
                        "{name: Cora, actions: 9, life: 5, prestige: 50}",
                        actions, 23 - 8 - actions);

    new_game(VARIANT(.leagues = {"Proteus, Abel, Bess", "Bess, Cora"}, .characters = characters));
    assert_initiative(23, 17);
    mail(1, "Proteus: deploy at e10, drawing 2 marksmanship, 1 ether");
    assert_held(1, 0, 2, 1);
}

STORY(a_player_who_deploys_down_to_a_tie_deploys_again)
{
    proteus_deploys_with(6);
    assert_initiative(17, 17);
    assert_waiting(1);
}

STORY(a_player_who_deploys_to_below_a_tie_gives_way)
{
    proteus_deploys_with(7);
    assert_initiative(16, 17);
    assert_waiting(2);
}

STORY(the_lower_initiative_discards_two_and_draws_ten_and_no_more)
{
    const char *characters = "{name: Abel, actions: 2, inspiration: 3, life: 5, prestige: 50},"
                             "{name: Bess, actions: 2, inspiration: 3, life: 5, prestige: 50},"
                             "{name: Cora, actions: 2, inspiration: 2, life: 5, prestige: 50},"
                             "{name: Dick, actions: 2, inspiration: 2, life: 5, prestige: 50},"
                             "{name: Enid, actions: 2, inspiration: 2, life: 5, prestige: 50},"
                             "{name: Fred, actions: 12, inspiration: 3, life: 5, prestige: 50}";

    scene_with(VARIANT({"Abel, Bess, Cora, Dick, Enid", "Fred"}, characters), "");
    deal(1, "2 High Attack", "2 Dodge");
    mail(1, "when I may discard: ask me\nwhen I draw: ask me");
    finish_round();
    mail(1, "discard 2 marksmanship");
    assert_refused(1, "draw 5 combat, 3 marksmanship, 3 ether", "the most allowed is 10");
    assert_int_equal(cards_held(2), 0);
    mail(1, "draw 5 combat, 2 marksmanship, 3 ether");
    assert_held(1, 2 + 5, 2, 3);
    assert_int_not_equal(cards_held(2), 0);
}

static void ticklenott_corrodes_jack(const char *his_orders)
{
    scene("Ticklenott e5, Jack h5");
    set_life("Jack", 7);
    deal(1, "Fire, range 3");
    deal(2, "Distortion");
    mail(2, his_orders);
    mail(2, "draw nothing");
    mail(1, "Ticklenott: fire at Jack");
    assert_life("Jack", 4);
    assert_string_equal(cards_on("Jack"), "Fire, range 3");
    finish_round();
    assert_string_equal(cards_on("Jack"), "");
    assert_string_equal(discards_of(MARKSMANSHIP), "Fire, range 3");
}

STORY(corrosion_is_bought_off_with_an_ether_card)
{
    ticklenott_corrodes_jack("when anyone is corroding: resist");
    assert_life("Jack", 4);
    assert_hand(2, "");
}

STORY(corrosion_that_is_not_bought_off_costs_a_life)
{
    ticklenott_corrodes_jack("when anyone is corroding: take the damage");
    assert_life("Jack", 3);
    assert_hand(2, "Distortion");
}

STORY(opiate_torpor_wears_off_when_the_round_ends)
{
    scene_with(VARIANT(.leagues = {"Liminatsa, Honk", "Hyde, Piotr"},
                       .characters =
                           "{name: Hyde, actions: 5, life: 5, prestige: 50},"
                           "{name: Liminatsa, actions: 5, ether: 2, life: 5, prestige: 50}"),
               "Liminatsa e5, Hyde h5");
    deal(1, "Opiate Torpor");
    mail(1, "Liminatsa: cast Opiate Torpor on Hyde");
    assert_string_equal(cards_on("Hyde"), "Opiate Torpor");
    assert_profile(actions, "Hyde", 5 - 2);
    finish_round();
    assert_string_equal(discards_of(ETHER), "Opiate Torpor");
    assert_profile(actions, "Hyde", 5);
}

STORY(an_empty_gun_stays_empty_into_the_next_round)
{
    scene_with(VARIANT(.leagues = {"Dreadful, Honk"},
                       .characters = "{name: Dreadful, actions: 5, marksmanship: 2, life: 5, "
                                     "prestige: 60}"),
               "Dreadful e5, Jack h5");
    deal(1, "Fire, range 3");
    deal(2, "Empty!");
    mail(1, "Dreadful: fire at Jack");
    finish_round();
    assert_string_equal(cards_on("Dreadful"), "Empty!");
    assert_profile(marksmanship, "Dreadful", 0);
}

STORY(two_against_one_turn_a_straight_attack_into_a_blow_to_the_head)
{
    scene_with(VARIANT(.leagues = {"Alice, Mantes", "Beast, Piotr"},
                       .characters = "{name: Alice, actions: 5, combat: 2, life: 5, prestige: 50},"
                                     "{name: Mantes, actions: 5, combat: 3, life: 5, prestige: 50},"
                                     "{name: Beast, actions: 4, combat: 3, life: 3, prestige: 50, "
                                     "talent: {name: Sacred Pin, effect: sacred pin}}"),
               "Alice d5, Beast e5, Mantes f5");
    set_fighting("Alice", "Beast");
    set_fighting("Mantes", "Beast");
    deal(1, "Straight Attack", "Low Attack");
    deal(2, "Straight Parry");
    mail(2, "when Beast is attacked: ask me");
    mail(1, "Mantes: attack Beast high with Straight Attack");
    assert_refused(2, "parry straight", "The blow is high");
    assert_refused(2, "play Straight Parry", "Straight Parry");
    mail(2, "take the hit");
    assert_true(figure_of("Beast")->fallen);
    assert_hand(1, "Low Attack");
}

STORY(a_riposte_against_a_second_counter_attack_hurts_the_attacker_twice)
{
    scene_with(VARIANT(.leagues = {"File X, Honk", "Mekali, Piotr"},
                       .characters =
                           "{name: File X, actions: 5, combat: 3, life: 8, prestige: 50},"
                           "{name: Mekali, actions: 4, combat: 2, life: 6, prestige: 50}"),
               "File X e5, Mekali f5");
    set_fighting("File X", "Mekali");
    deal(1, "Straight Attack", "High Counter-attack");
    deal(2, "High Counter-attack", "High Riposte");
    mail(1, "File X: attack Mekali straight, then ask me");
    assert_life("File X", 8 - 2 - 2);
    assert_life("Mekali", 6);
    assert_profile(actions_left, "File X", 5 - 1);
    assert_string_equal(discards_of(COMBAT),
                        "Straight Attack, High Riposte, 2 High Counter-attack");
}

static void nail_faces_mei_leung(void)
{
    scene_with(VARIANT(.leagues = {"Nail, Honk", "Mei Leung"},
                       .characters = "{name: Nail, actions: 5, ether: 2, life: 5, prestige: 50},"
                                     "{name: Mei Leung, actions: 4, ether: 1, life: 5, "
                                     "prestige: 50}"),
               "Nail e5, Mei Leung h5");
    deal(1, "Deadly Curls of Smog");
}

STORY(a_weaker_mage_counters_a_spell_with_one_card_more)
{
    nail_faces_mei_leung();
    deal(2, "Objection", "Distortion");
    mail(1, "Nail: cast Deadly Curls of Smog on Mei Leung, then ask me");
    assert_life("Mei Leung", 5);
    assert_hand(1, "");
    assert_hand(2, "");
    assert_profile(actions_left, "Nail", 5 - 1);
}

STORY(a_weaker_mage_cannot_counter_with_objection_alone)
{
    nail_faces_mei_leung();
    deal(2, "Objection");
    mail(1, "Nail: cast Deadly Curls of Smog on Mei Leung");
    assert_life("Mei Leung", 5 - 2);
    assert_hand(2, "Objection");
}

static void divio_takes_up_the_elixir_and_drinks(int life)
{
    scene_with(VARIANT(.leagues = {"Divio, Honk"},
                       .characters = "{name: Divio, actions: 6, life: 8, inspiration: 3, "
                                     "prestige: 60}"),
               "");
    set_life("Divio", life);
    deal(1, "Elixir of the Faeries");
    mail(1, "when Divio is wounded: take the hit\nDivio: play Elixir, then ask me");
    assert_profile(actions_left, "Divio", 6 - 1);
    assert_profile(inspiration, "Divio", 3 - 1);
    mail(1, "Divio: drink");
    assert_profile(inspiration, "Divio", 3);
    assert_string_equal(discards_of(ETHER), "Elixir of the Faeries");
}

STORY(the_elixir_restores_three_life_up_to_the_printed_value)
{
    divio_takes_up_the_elixir_and_drinks(4);
    assert_life("Divio", 4 + 3);
    divio_takes_up_the_elixir_and_drinks(6);
    assert_life("Divio", 8);
}

STORY(the_ring_adds_one_marksmanship_until_it_is_traded_for_a_card)
{
    scene_with(VARIANT(.leagues = {"Cornelius, Honk"},
                       .characters = "{name: Cornelius, actions: 4, marksmanship: 2, life: 6, "
                                     "prestige: 50}"),
               "");
    deal(1, "Queen of Hearts' Ring");
    stack_deck("2 Dodge");
    mail(1, "Cornelius: play Queen of Hearts' Ring, then ask me");
    assert_profile(actions_left, "Cornelius", 4 - 1);
    assert_profile(marksmanship, "Cornelius", 2 + 1);
    mail(1, "Cornelius: give up the ring");
    assert_profile(marksmanship, "Cornelius", 2);
    assert_hand(1, "Dodge");
}

static void an_enemy_of_the_ambusher(const char *orders)
{
    scene("Ticklenott h4, Jack e4, Piotr j4");
    lay_on("Jack", "Queen of Hearts' Ring", 1);
    deal(1, "Ambushed Fire");
    deal(2, "Fire, range 3");
    set_lead(2);
    mail(2, orders);
}

STORY(an_ambush_answers_a_move_in_the_line_of_fire_and_nothing_else)
{
    an_enemy_of_the_ambusher("Jack: fire at Ticklenott");
    assert_life("Ticklenott", 6 - 1);
    assert_hand(1, "Ambushed Fire");

    an_enemy_of_the_ambusher("Jack: move to e5");
    assert_life("Jack", 9 - 3);
    assert_hand(1, "");

    an_enemy_of_the_ambusher("Piotr: move to k4");
    assert_at("Piotr", "k4");
    assert_hand(1, "Ambushed Fire");
}

static void jack_attacks_ticklenott_at_her_last_life(const char *his_other_card)
{
    scene("Ticklenott e5, Jack f5");
    set_fighting("Jack", "Ticklenott");
    set_life("Ticklenott", 1);
    deal(1, "Defensive Fire");
    deal(2, "High Attack", his_other_card);
    set_lead(2);
    mail(2, "Jack: attack Ticklenott");
    assert_hand(1, "");
}

STORY(defensive_fire_at_one_life_saves_the_firer_unless_it_is_dodged)
{
    jack_attacks_ticklenott_at_her_last_life("Distortion");
    assert_life("Jack", 9 - 3);
    assert_life("Ticklenott", 1);

    jack_attacks_ticklenott_at_her_last_life("Dodge");
    assert_life("Jack", 9);
    assert_true(figure_of("Ticklenott")->fallen);
}

STORY(an_enraged_riposte_takes_three_and_returns_three)
{
    scene_with(VARIANT(.leagues = {"Abel, Honk", "Bess, Piotr"},
                       .characters = "{name: Abel, actions: 5, combat: 3, life: 8, prestige: 50},"
                                     "{name: Bess, actions: 4, combat: 2, life: 6, prestige: 50}"),
               "Abel e5, Bess f5");
    deal(1, "Low Attack");
    deal(2, "High Enraged Riposte");
    mail(1, "Abel: attack Bess");
    assert_life("Bess", 6 - 3);
    assert_life("Abel", 8 - (2 + 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jack_pays_three_life_to_act_a_second_time),
        cmocka_unit_test(the_ring_lets_a_figure_with_no_marksmanship_shoot_for_one),
        cmocka_unit_test(fortune_telling_with_a_full_hand_leaves_thirteen_cards),
        cmocka_unit_test(a_player_who_deploys_down_to_a_tie_deploys_again),
        cmocka_unit_test(a_player_who_deploys_to_below_a_tie_gives_way),
        cmocka_unit_test(the_lower_initiative_discards_two_and_draws_ten_and_no_more),
        cmocka_unit_test(corrosion_is_bought_off_with_an_ether_card),
        cmocka_unit_test(corrosion_that_is_not_bought_off_costs_a_life),
        cmocka_unit_test(opiate_torpor_wears_off_when_the_round_ends),
        cmocka_unit_test(an_empty_gun_stays_empty_into_the_next_round),
        cmocka_unit_test(two_against_one_turn_a_straight_attack_into_a_blow_to_the_head),
        cmocka_unit_test(a_riposte_against_a_second_counter_attack_hurts_the_attacker_twice),
        cmocka_unit_test(a_weaker_mage_counters_a_spell_with_one_card_more),
        cmocka_unit_test(a_weaker_mage_cannot_counter_with_objection_alone),
        cmocka_unit_test(the_elixir_restores_three_life_up_to_the_printed_value),
        cmocka_unit_test(the_ring_adds_one_marksmanship_until_it_is_traded_for_a_card),
        cmocka_unit_test(an_ambush_answers_a_move_in_the_line_of_fire_and_nothing_else),
        cmocka_unit_test(defensive_fire_at_one_life_saves_the_firer_unless_it_is_dodged),
        cmocka_unit_test(an_enraged_riposte_takes_three_and_returns_three),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
