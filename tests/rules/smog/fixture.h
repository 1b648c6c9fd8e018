/*
 * The pack that the tests play with, so that tuning the house pack breaks none of them.
 *
 *                  actions combat marksmanship ether life inspiration prestige
 *  1  Ticklenott      5      2         3         0     6       3         60     corrosion
 *     Honk            5      3         0         0     9       3         70
 *  2  Jack            6      4         0         0     9       3        100     clockwork
 *     Piotr           3      2         0         2     6       3         30
 *
 * The map runs from a1 to l10, and is open but for the Hut, j4 to k6. Its west side has a wall at
 * j4, a door at j5 and a window at j6, and its other sides are wall. The Green is a1 to c3.
 *
 * One half names each card, and there are 4 of each. An action has a blank reaction. A reaction has
 * on top a Straight Attack, a "Fire, range 3" or a Vigour of Absinthe; but Ambushed Fire has a
 * "Fire, range 5", and the perfect cards have both their halves.
 */
#pragma once

#include <glib.h>

/* What is left out is as above. */
struct variant {
    const char *leagues[4]; /* "Ticklenott, Honk"; Jack is always kin to the Cult */
    const char
        *characters;      /* YAML, "{name: ...}, {name: ...}": new ones, or in a namesake's place */
    const char *factions; /* YAML likewise */
    const char *cards;    /* YAML likewise: all the cards, made of the same halves */
    const char *map;      /* a drawing, which then has no landmarks */
    const char *seed;
    const char *const *options; /* of the scenario, as `new` takes them */
    const char *scenario;       /* YAML, "corners: 0, cover: true": more fields of the scenario */
    const char *terms[4];       /* YAML likewise, for each League */
};

/* Two, and one more for each further League. */
int fixture_seats(const struct variant *variant);

GBytes *fixture_pack(const struct variant *variant);
