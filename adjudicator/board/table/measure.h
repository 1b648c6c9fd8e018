/* Lengths and places as records hold them, and as people write them: "4.5" and "12,30.25". */
#pragma once

#include "board/grid.h"
#include "board/table/outline.h"

/* A point as one int, which is never NOWHERE. Each coordinate must be between these two. */
typedef int spot_id;
enum { LEAST_COORDINATE = -100 * INCH, MOST_COORDINATE = 200 * INCH - 1 };
enum { COORDINATES = MOST_COORDINATE - LEAST_COORDINATE + 1 };

static inline spot_id spot_at(struct point point)
{
    return 1 + (point.x - LEAST_COORDINATE) * COORDINATES + point.y - LEAST_COORDINATE;
}

static inline struct point point_of(spot_id spot)
{
    return (struct point){(spot - 1) / COORDINATES + LEAST_COORDINATE,
                          (spot - 1) % COORDINATES + LEAST_COORDINATE};
}

/* Spots are numbered column by column, which rules out most at once. NOWHERE is far off the table.
 */
static inline bool are_near(spot_id one, spot_id other, hundredths distance)
{
    return abs(one - other) < (distance + 1) * COORDINATES &&
           rounds_below(squared_distance(point_of(one), point_of(other)), 1, distance + 1);
}

extern const struct domain length_domain, spot_domain;

/* Returned whole, so that `.text` can be handed straight to printf. */
struct measure {
    char text[32];
};

struct measure length_text(hundredths distance); /* "4.5" */
struct measure inches_text(hundredths distance); /* "4.5 inches" */
struct measure point_text(struct point point);

/* To the nearest tenth of an inch, which is enough for prose. */
struct point rounded_point(struct point point);

/* Reads digits with at most one point among them, to the nearest hundredth. */
bool length_from_text(const char *text, hundredths *distance);

degrees bearing_toward(enum direction direction);

/* The nearest of the eight. */
enum direction direction_of(degrees heading);
