/*
 * Stories on the open table, in the parlour and with loaded dice.
 *
 *     lay_table(&rules, PACK, NULL);
 *     stand("Ann 10,10; Hound 2 10,16.5");
 *     mail_rolling(1, "Ann: shoot Hound 2", 6, 4);
 *     assert_has(story_of(2), "rolled 6");
 *     assert_stands("Ann", "10,10");
 */
#pragma once

#include "rules/skirmish/skirmish.h"
#include "tests/rules/dice.h"
#include "tests/rules/parlour.h"

/*
 * Starts a game for two people, with fair dice. `pack` is YAML, or NULL for the house's. `options`
 * are NAMES("name=value"), or NULL.
 */
void lay_table(const struct rule_set *rules, const char *pack, const char *const *options);

/* The same on any terms, of which the seed and the players may be left out. Dice stay loaded. */
void lay_table_on(struct game_terms terms, const char *pack);

/* Puts figures at places, or takes them "off". No rule is asked. */
void stand(const char *places);

/* To be read or changed. A game can cast it to its own figure, if that begins with its model. */
struct model *model_named(const char *name);

const char *place_named(const char *name); /* "12,30.5" or "off" */
hundredths gap_named(const char *one, const char *other);

/* Sends orders whose first rolls show these faces, all of which must be used. */
#define mail_rolling(seat, orders, ...)      \
    do {                                     \
        load_dice(__VA_ARGS__);              \
        mail(seat, orders);                  \
        assert_int_equal(dice_unspent(), 0); \
    } while (0)

/* After that: no other die was rolled. */
#define assert_no_more_dice() assert_int_equal(dice_overdrawn(), 0)

#define assert_stands(name, place) assert_string_equal(place_named(name), place)
#define assert_touching(one, other) assert_in_range(gap_named(one, other), 0, TOUCH)
