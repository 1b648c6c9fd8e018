/* The draw at the start of a round, the hand limit, and decks that run out. */
#include "tests/rules/smog/street.h"

#define POET(name, prestige) \
    "{name: " name ", actions: 5, life: 5, inspiration: 12, prestige: " #prestige "}"

/* Plays on to round 2, in which seat 2 draws nothing. */
static void seat_one_renews(const char *orders)
{
    mail(2, "draw nothing");
    mail(1, orders);
    finish_round();
}

STORY(a_hand_is_refilled_to_the_leagues_inspiration)
{
    scene("");
    deal(1, "High Attack");
    finish_round();
    assert_int_equal(cards_held(1), 3 + 3);
    assert_int_equal(cards_held(2), 3 + 3);
}

STORY(a_player_may_draw_fewer_cards_than_there_is_room_for)
{
    scene("");
    seat_one_renews("draw 1 combat, 2 ether");
    assert_held(1, 1, 0, 2);
    assert_hand(2, "");
}

STORY(a_refill_counts_the_cards_already_held)
{
    scene("");
    deal(1, "2 High Attack");
    seat_one_renews("refill to 3 combat, 1 marksmanship, rest ether");
    assert_held(1, 3, 1, 2);
}

STORY(up_to_three_cards_are_discarded_before_the_draw_and_the_rest_are_kept)
{
    scene("");
    deal(1, "High Attack", "4 Dodge");
    seat_one_renews("when I may discard: ask me\nwhen I draw: draw nothing");
    assert_refused(1, "discard 4 marksmanship", "the most allowed is 3");
    assert_refused(1, "discard Low Parry", "You do not hold");
    mail(1, "discard Dodge, Dodge, Dodge");
    assert_hand(1, "High Attack, Dodge");
    assert_string_equal(discards_of(MARKSMANSHIP), "3 Dodge");
}

STORY(cards_that_nobody_in_the_league_can_use_are_discarded_unless_the_player_says_not)
{
    scene("");
    deal(1, "High Attack", "Distortion");
    seat_one_renews("draw nothing");
    assert_hand(1, "High Attack");

    scene("");
    deal(1, "High Attack", "Distortion");
    seat_one_renews("when I may discard: discard nothing\nwhen I draw: draw nothing");
    assert_hand(1, "High Attack, Distortion");
}

STORY(the_lower_initiative_draws_first)
{
    scene("");
    mail(1, "when I draw: ask me");
    mail(2, "when I draw: ask me");
    finish_round();
    assert_waiting(2);
    mail(2, "draw 1 combat");
    assert_waiting(1);
}

STORY(on_a_tie_the_player_who_will_act_first_draws_last)
{
    scene_with(VARIANT(.leagues = {"Ticklenott", "Honk"}), "");
    mail(1, "when I draw: ask me\nTicklenott: done");
    mail(2, "when I draw: ask me\nHonk: done");
    assert_waiting(1);
}

STORY(a_death_lowers_the_hand_limit_only_when_the_next_round_begins)
{
    scene("Honk e5, Piotr f5");
    set_life("Piotr", 1);
    deal(1, "High Attack");
    deal(2, "4 Low Attack", "2 Straight Attack");
    mail(2, "when I must discard: discard Low Attack, Straight Attack, Straight Attack");
    mail(1, "Honk: attack Piotr");
    assert_hand_limit(2, 6);
    assert_int_equal(cards_held(2), 6);
    finish_round();
    assert_hand_limit(2, 3);
    assert_hand(2, "3 Low Attack");
}

STORY(cards_over_the_limit_do_not_count_toward_the_three_discards)
{
    scene("");
    set_life("Ticklenott", 0);
    deal(1, "4 High Attack", "2 Low Attack");
    seat_one_renews("when I may discard: discard 3 combat\nwhen I draw: draw nothing");
    assert_hand(1, "");
}

STORY(no_league_of_equal_prestige_holds_more_than_thirteen_cards)
{
    scene_with(VARIANT(.leagues = {"Keats, Honk"}, .characters = POET("Keats", 60)), "");
    finish_round();
    assert_int_equal(cards_held(1), 13);
    assert_int_equal(cards_held(2), 6);
}

STORY(the_cheaper_league_holds_two_cards_more_up_to_fifteen)
{
    scene_with(VARIANT(.leagues = {"Keats, Honk"}, .characters = POET("Keats", 59)), "");
    finish_round();
    assert_int_equal(cards_held(1), 15);
    assert_int_equal(cards_held(2), 6);

    scene_with(VARIANT(.leagues = {"Keats, Honk"}, .characters = POET("Keats", 61)), "");
    finish_round();
    assert_int_equal(cards_held(1), 13);
    assert_int_equal(cards_held(2), 6 + 2);
}

STORY(losses_do_not_make_a_league_the_cheaper)
{
    scene("");
    set_life("Piotr", 0);
    finish_round();
    assert_hand_limit(1, 6);
    assert_hand_limit(2, 3);
}

STORY(a_deck_is_rebuilt_from_its_discards_the_moment_that_it_runs_out)
{
    scene_with(
        VARIANT(.cards = "{copies: 2, action: High Attack}, {copies: 3, action: Low Attack}"), "");
    stack_deck("2 High Attack");
    seat_one_renews("draw 2 combat");
    assert_hand(1, "2 High Attack");
    assert_int_equal(smog_pile(street_view(), COMBAT)->left, 3);
    assert_string_equal(discards_of(COMBAT), "");
}

STORY(a_draw_goes_on_into_the_rebuilt_deck)
{
    scene_with(
        VARIANT(.cards = "{copies: 2, action: High Attack}, {copies: 3, action: Low Attack}"), "");
    stack_deck("2 High Attack");
    seat_one_renews("draw 4 combat");
    assert_hand(1, "2 High Attack, 2 Low Attack");
}

STORY(what_a_deck_and_its_discards_cannot_supply_is_lost)
{
    scene_with(VARIANT(.cards = "{copies: 3, action: High Attack}, {copies: 9, action: Cordial}"),
               "");
    deal(2, "High Attack");
    seat_one_renews("draw 5 combat, 1 ether");
    assert_hand(1, "2 High Attack, Cordial");
}

STORY(an_empty_deck_is_rebuilt_when_a_draw_next_finds_discards)
{
    scene_with(VARIANT(.cards = "{copies: 1, action: High Attack}"), "Honk e5, Jack f5");
    deal(1, "High Attack");
    seat_one_renews("Honk: attack Jack");
    assert_life("Jack", 9 - 3);
    assert_hand(1, "High Attack");
}

STORY(both_players_draw_from_the_same_decks)
{
    scene_with(VARIANT(.cards = "{copies: 8, action: High Attack}"), "");
    finish_round();
    assert_hand(2, "6 High Attack");
    assert_hand(1, "2 High Attack");
}

STORY(the_enemy_learns_the_discards_and_the_count_from_each_deck_but_not_the_cards_drawn)
{
    scene("");
    deal(1, "Low Riposte");
    stack_deck("4 Malfunction");
    seat_one_renews("when I may discard: discard Low Riposte\nwhen I draw: draw 2 marksmanship");
    assert_has(story_of(1), "Malfunction");
    assert_has(story_of(2), "Low Riposte");
    assert_has(story_of(2), "2 marksmanship");
    assert_lacks(story_of(2), "Malfunction");
}

static const char *hand_drawn_with(const char *seed)
{
    scene_with(VARIANT(.seed = seed), "");
    seat_one_renews("draw 6 combat");
    return hand_of(1);
}

STORY(the_seed_shuffles_the_decks)
{
    assert_string_equal(hand_drawn_with("fog"), hand_drawn_with("fog"));
    assert_string_not_equal(hand_drawn_with("fog"), hand_drawn_with("soot"));
}

STORY(a_refill_that_names_its_decks_stops_when_it_has_them)
{
    scene("");
    seat_one_renews("refill to 2 combat, 1 ether");
    assert_held(1, 2, 0, 1);
}

STORY(a_rule_that_lets_chances_go_by_does_not_skip_the_draw)
{
    scene("");
    seat_one_renews("when Honk is alive: pass");
    assert_int_equal(cards_held(1), 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hand_is_refilled_to_the_leagues_inspiration),
        cmocka_unit_test(a_player_may_draw_fewer_cards_than_there_is_room_for),
        cmocka_unit_test(a_refill_counts_the_cards_already_held),
        cmocka_unit_test(up_to_three_cards_are_discarded_before_the_draw_and_the_rest_are_kept),
        cmocka_unit_test(
            cards_that_nobody_in_the_league_can_use_are_discarded_unless_the_player_says_not),
        cmocka_unit_test(the_lower_initiative_draws_first),
        cmocka_unit_test(on_a_tie_the_player_who_will_act_first_draws_last),
        cmocka_unit_test(a_death_lowers_the_hand_limit_only_when_the_next_round_begins),
        cmocka_unit_test(cards_over_the_limit_do_not_count_toward_the_three_discards),
        cmocka_unit_test(no_league_of_equal_prestige_holds_more_than_thirteen_cards),
        cmocka_unit_test(the_cheaper_league_holds_two_cards_more_up_to_fifteen),
        cmocka_unit_test(losses_do_not_make_a_league_the_cheaper),
        cmocka_unit_test(a_deck_is_rebuilt_from_its_discards_the_moment_that_it_runs_out),
        cmocka_unit_test(a_draw_goes_on_into_the_rebuilt_deck),
        cmocka_unit_test(what_a_deck_and_its_discards_cannot_supply_is_lost),
        cmocka_unit_test(an_empty_deck_is_rebuilt_when_a_draw_next_finds_discards),
        cmocka_unit_test(both_players_draw_from_the_same_decks),
        cmocka_unit_test(
            the_enemy_learns_the_discards_and_the_count_from_each_deck_but_not_the_cards_drawn),
        cmocka_unit_test(the_seed_shuffles_the_decks),
        cmocka_unit_test(a_refill_that_names_its_decks_stops_when_it_has_them),
        cmocka_unit_test(a_rule_that_lets_chances_go_by_does_not_skip_the_draw),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
