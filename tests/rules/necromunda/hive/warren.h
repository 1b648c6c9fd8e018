/*
 * A warren for stories about what chooses for itself, on the table of warren.yaml.
 *
 *     WARREN("Imp 10,10; Ann 10,20", .urges = "Aim, Attack", .weapons = "lasgun");
 *     activate("Imp", 3, 4, ...);
 *
 * Names that begin with A are seat 1's fighters, and with B seat 2's; Ann and Bob lead. Any other
 * is a character, such as "Civilian 2". Yan and Zed are shut in a closet, to keep the round going.
 * Seat 1 is to act, and nobody is desperate.
 */
#pragma once

#include "tests/rules/necromunda/underhive.h"

struct warren {
    const char *places;

    /* The Imp's: its table's rows, or else the actions of its only row. The rest are YAML too. */
    const char *rows, *urges, *specials, *weapons;
    int strength;

    const char *kit;      /* of every fighter, in place of "weapons: [lasgun]" */
    const char *rules;    /* the scenario's special rules */
    const char *scenario; /* its other fields */
    const char *blip;     /* where seat 1 has one, in place of its fighters, who are "off" */
};

#define WARREN(...) warren_open((struct warren){__VA_ARGS__})
void warren_open(struct warren warren);

/* Seat 1 activates a character, which rolls these dice and no others. */
#define activate(name, ...)                             \
    do {                                                \
        mail_rolling(1, "activate " name, __VA_ARGS__); \
        assert_no_more_dice();                          \
    } while (0)

/* The kinds of the events that tell what a character did: "behaved moved fired". */
const char *deeds_seen(void);

#define assert_deeds(text) assert_string_equal(deeds_seen(), text)
