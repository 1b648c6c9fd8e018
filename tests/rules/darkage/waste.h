/*
 * A wasteland for stories, with the cards of waste.yaml. The west of its table is bare. A plain Man
 * hits another on 9, who saves on 10, and two medium bases touch when they are 1.18 apart.
 */
#pragma once

#include "rules/darkage/darkage.h"
#include "rules/darkage/events.h"
#include "tests/rules/skirmish/tabletop.h"

/* A pack of two forces, each written as "Ann Man; Hounds Hound 3": names, cards and counts. */
const char *waste_pack(const char *south, const char *north);

/*
 * Starts a game in which seat 1 has won every roll-off, and puts units at `places`. Each side also
 * has a Man far out of the way, Yan and Zed, so that a round does not end unless a story wants it.
 */
void waste_open(const char *south, const char *north, const char *places);

/* The same with placement by mail, up to the first question. */
void waste_open_to_deploy(const char *south, const char *north);

/* All who are yet to act wait. These dice are for the Preparation phase and the initiative. */
#define next_round(...) waste_next_round(FACES(__VA_ARGS__))
void waste_next_round(const int *faces, size_t count);

static inline struct unit *unit_named(const char *name)
{
    return (struct unit *)model_named(name);
}

#define assert_life(name, hp) assert_int_equal(unit_named(name)->life, hp)
#define assert_points(name, ap) assert_int_equal(unit_named(name)->points, ap)
#define assert_needed(tag, number) assert_int_equal(LAST(1, tag)->check.need, number)

/* Orders that roll just these dice, after which the unit is still acting. */
#define act(seat, orders, ...)                              \
    do {                                                    \
        mail_rolling(seat, orders ", ask me", __VA_ARGS__); \
        assert_no_more_dice();                              \
    } while (0)
