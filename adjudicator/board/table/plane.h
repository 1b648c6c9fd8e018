/* Points, lengths and bearings on an open table. All are integers, so every machine agrees. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Of an inch. */
typedef int hundredths;
enum { INCH = 100, MAX_TABLE_SIDE = 72 * INCH };

/* From the south-west corner: x is east, and y north. */
struct point {
    hundredths x, y;
};

/* A bearing, clockwise from north. Any int will do: 370 is 10. */
typedef int degrees;

static inline bool same_point(struct point one, struct point other)
{
    return one.x == other.x && one.y == other.y;
}

int64_t squared_distance(struct point from, struct point to);

/* Each result is rounded to the nearest. */
hundredths distance_between(struct point from, struct point to);
struct point point_on_bearing(struct point from, degrees heading, hundredths distance);

/* The line may run past `to`, and a negative distance goes the other way. North if they coincide.
 */
struct point point_toward(struct point from, struct point to, hundredths distance);

/* From 0 to 359. */
degrees bearing_of(struct point from, struct point to);

/* Whether `to` is in an arc of `width` degrees about the facing, its sides included. */
bool is_in_arc(struct point from, degrees facing, int width, struct point to);
