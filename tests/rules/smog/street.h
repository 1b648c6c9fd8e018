/*
 * A street in which to tell a story: one game of Smog at a time, kept in memory, with the pack of
 * fixture.h.
 *
 *     scene("Honk e5, Jack g5");
 *     deal(1, "High Attack");
 *     mail(1, "Honk: attack Jack");
 *     assert_life("Jack", 9 - 3);
 *
 * A list of cards is a string for each kind, such as "Dodge" or "2 High Parry". Every string that
 * is returned lasts until the tests end.
 */
#pragma once

#include "rules/smog/profile.h"
#include "tests/rules/parlour.h"
#include "tests/rules/smog/fixture.h"

#define VARIANT(...) (&(struct variant){__VA_ARGS__})

/* Starting. Each of these ends the game before it. */

/* A game whose Approach is still to come. */
void new_game(const struct variant *variant);

/*
 * Round 1 with empty hands, and figures put as in "Honk e5, Jack g5 north". Unless told, seat 1
 * faces east and seat 2 west. The rest stand mid-border: seat 1 in the south, seat 2 in the north.
 */
void scene(const char *places);
void scene_with(const struct variant *variant, const char *places);

/* Changing the position, between activations. */

void put(const char *places);
void set_life(const char *name, int life);
void set_acted(const char *name);
void set_lead(seat_id seat);

/* Two neighbours are in a fight. Each that was in none turns to the other. */
void set_fighting(const char *one, const char *other);

/* The seat holds exactly these cards. */
#define deal(seat, ...) deal_cards(seat, NAMES(__VA_ARGS__))
void deal_cards(seat_id seat, const char *const *cards);

/* A deck holds only these, and its other cards are discarded. To empty it is to reshuffle it. */
#define stack_deck(...) stack_cards(NAMES(__VA_ARGS__))
void stack_cards(const char *const *cards);

/* Lays a card beside a figure for its lasting effect. An artefact's strength is 1. */
void lay_on(const char *name, const char *card, int strength);

/* Playing. */

/* Every figure that has yet to act does nothing. */
void finish_round(void);

/* Asking. */

#define street_game the_game
#define street_view the_view
const struct figure *figure_of(const char *name);
figure_id next_to_act(void); /* the first of that seat's that may */

int cards_held(seat_id seat);

/* Lists of cards, in the pack's order: "High Attack, 2 Dodge". */
const char *hand_of(seat_id seat);
const char *discards_of(enum deck deck);
const char *cards_on(const char *name);

/* Asserting. */

#define assert_life(name, life_) assert_int_equal(figure_of(name)->life, life_)
#define assert_at(name, place) assert_string_equal(square_name(figure_of(name)->square), place)
#define assert_facing(name, way) assert_string_equal(direction_name(figure_of(name)->facing), way)
#define assert_hand(seat, cards) assert_string_equal(hand_of(seat), cards)

#define assert_hand_limit(seat, limit) \
    assert_int_equal(smog_league(street_view(), seat)->hand_limit, limit)

#define assert_held(seat, combat_, marksmanship_, ether_)                                     \
    do {                                                                                      \
        assert_int_equal(smog_league(street_view(), seat)->held.combat, combat_);             \
        assert_int_equal(smog_league(street_view(), seat)->held.marksmanship, marksmanship_); \
        assert_int_equal(smog_league(street_view(), seat)->held.ether, ether_);               \
    } while (0)

#define assert_initiative(first, second)                             \
    do {                                                             \
        assert_int_equal(smog_initiative(street_view(), 1), first);  \
        assert_int_equal(smog_initiative(street_view(), 2), second); \
    } while (0)

/* smog_combat, smog_actions_left and the like: assert_profile(combat, "Honk", 3) */
#define assert_profile(what, name, value) \
    assert_int_equal(smog_##what(street_view(), figure_named(name)), value)
