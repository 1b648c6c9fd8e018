#include "board/table/plane.h"

enum { FINE = 256 };

static const int sines[91] = {
    0,     286,   572,   857,   1143,  1428,  1713,  1997,  2280,  2563,  2845,  3126,  3406,
    3686,  3964,  4240,  4516,  4790,  5063,  5334,  5604,  5872,  6138,  6402,  6664,  6924,
    7182,  7438,  7692,  7943,  8192,  8438,  8682,  8923,  9162,  9397,  9630,  9860,  10087,
    10311, 10531, 10749, 10963, 11174, 11381, 11585, 11786, 11982, 12176, 12365, 12551, 12733,
    12911, 13085, 13255, 13421, 13583, 13741, 13894, 14044, 14189, 14330, 14466, 14598, 14726,
    14849, 14968, 15082, 15191, 15296, 15396, 15491, 15582, 15668, 15749, 15826, 15897, 15964,
    16026, 16083, 16135, 16182, 16225, 16262, 16294, 16322, 16344, 16362, 16374, 16382, 16384};

static inline struct point unit_toward(degrees heading)
{
    int within = heading % 360 + (heading % 360 < 0 ? 360 : 0);
    int turn = within < 180 ? within : within - 180;
    struct point unit = turn <= 90 ? (struct point){sines[turn], sines[90 - turn]}
                                   : (struct point){sines[180 - turn], -sines[turn - 90]};

    return within < 180 ? unit : (struct point){-unit.x, -unit.y};
}

struct point point_on_bearing(struct point from, degrees heading, hundredths distance)
{
    return point_along(from, unit_toward(heading), distance);
}

struct point point_toward(struct point from, struct point to, hundredths distance)
{
    if (same_point(from, to))
        return point_on_bearing(from, 0, distance);

    int64_t span = rounded_root(squared_distance(from, to) * FINE * FINE);
    int64_t part = (int64_t)distance * FINE;

    return (struct point){from.x + rounded_quotient((to.x - from.x) * part, span),
                          from.y + rounded_quotient((to.y - from.y) * part, span)};
}

/* How far `to` lies to the right of `from`, times UNIT_LENGTH. */
static inline int64_t aside(struct point from, degrees facing, struct point to)
{
    return cross_product(offset_between(from, to), unit_toward(facing));
}

/* The processor's angle only says which two whole degrees to choose between. */
degrees bearing_of(struct point from, struct point to)
{
    degrees left = (degrees)(360 + atan2(to.x - from.x, to.y - from.y) * 180 / M_PI);

    return (aside(from, left, to) <= -aside(from, left + 1, to) ? left : left + 1) % 360;
}

bool is_in_arc(struct point from, degrees facing, int width, struct point to)
{
    struct point side = unit_toward(width / 2);
    int64_t ahead = dot_product(offset_between(from, to), unit_toward(facing));

    return llabs(aside(from, facing, to)) * side.y <= ahead * side.x;
}
