/*
 * A square for stories, with the pack of square.yaml. All begin in their ready-made places, and the
 * ground about 12,12 is clear. Two bases touch when they are 1.18 apart, and a base touches a
 * manhole at 1.09. A loaded face of n is the nth of that die: white 1S 2A 3S 4A 5M 6M, yellow 1S 2S
 * 3S 4A 4A 5M, red 1S 2S 2S 3S 4A 4A.
 */
#pragma once

#include "rules/alkemy/alkemy.h"
#include "rules/alkemy/frames/frames.h"
#include "tests/rules/skirmish/tabletop.h"

const char *square_pack(void);

/* Starts a game in which seat 1 has won the initiative and gone first, and moves some figures. */
void square_open(const char *places);
void square_open_with(const char *const *options, const char *places);

/* The same with the set-up by mail, which seat 1 begins. */
void square_open_to_place(const char *const *options);

/* Everybody waits, and seat 1 wins the next initiative. */
void next_round(void);

/* Gives these manholes, written as digits, to a seat. */
void hand_over(seat_id seat, const char *manholes);

static inline struct figure *fig(const char *name)
{
    return (struct figure *)model_named(name);
}

#define assert_life(name, boxes) assert_int_equal(fig(name)->life, boxes)
#define assert_points(name, ap) assert_int_equal(fig(name)->points, ap)
#define assert_level(name, number) assert_int_equal(fig(name)->level, number)
#define assert_holder(manhole, seat) assert_int_equal(holder_of(the_view(), manhole), seat)

/* Orders that roll just these dice. */
#define act(seat, orders, ...)                   \
    do {                                         \
        mail_rolling(seat, orders, __VA_ARGS__); \
        assert_no_more_dice();                   \
    } while (0)
