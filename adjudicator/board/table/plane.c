#include "board/table/plane.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

enum { SINE_SCALE = 16384, FINE = 256 };

static const int sines[91] = {
    0,     286,   572,   857,   1143,  1428,  1713,  1997,  2280,  2563,  2845,  3126,  3406,
    3686,  3964,  4240,  4516,  4790,  5063,  5334,  5604,  5872,  6138,  6402,  6664,  6924,
    7182,  7438,  7692,  7943,  8192,  8438,  8682,  8923,  9162,  9397,  9630,  9860,  10087,
    10311, 10531, 10749, 10963, 11174, 11381, 11585, 11786, 11982, 12176, 12365, 12551, 12733,
    12911, 13085, 13255, 13421, 13583, 13741, 13894, 14044, 14189, 14330, 14466, 14598, 14726,
    14849, 14968, 15082, 15191, 15296, 15396, 15491, 15582, 15668, 15749, 15826, 15897, 15964,
    16026, 16083, 16135, 16182, 16225, 16262, 16294, 16322, 16344, 16362, 16374, 16382, 16384};

static gint64 sine(degrees angle)
{
    int within = (angle % 360 + 360) % 360;
    int size = sines[90 - abs(90 - within % 180)];

    return within < 180 ? size : -size;
}

static gint64 cosine(degrees angle)
{
    return sine(angle + 90);
}

/* Halves go away from zero, so that mirrored positions play alike. */
static hundredths divide(gint64 part, gint64 whole)
{
    return (hundredths)((part + (part < 0 ? -whole : whole) / 2) / whole);
}

/* The processor's root is only a guess, which integers then put right. */
static gint64 square_root(gint64 square)
{
    gint64 root = (gint64)sqrt((double)square) + 1;

    while (root * root > square)
        root--;
    return square - root * root > root ? root + 1 : root;
}

int64_t squared_distance(struct point from, struct point to)
{
    gint64 east = to.x - from.x;
    gint64 north = to.y - from.y;

    return east * east + north * north;
}

hundredths distance_between(struct point from, struct point to)
{
    return (hundredths)square_root(squared_distance(from, to));
}

struct point point_on_bearing(struct point from, degrees heading, hundredths distance)
{
    return (struct point){from.x + divide(distance * sine(heading), SINE_SCALE),
                          from.y + divide(distance * cosine(heading), SINE_SCALE)};
}

struct point point_toward(struct point from, struct point to, hundredths distance)
{
    if (same_point(from, to))
        return point_on_bearing(from, 0, distance);

    gint64 span = square_root(squared_distance(from, to) * FINE * FINE);
    gint64 part = (gint64)distance * FINE;

    return (struct point){from.x + divide((to.x - from.x) * part, span),
                          from.y + divide((to.y - from.y) * part, span)};
}

/* How far `to` lies ahead of `from`, and how far to its right, both times SINE_SCALE. */
static gint64 ahead(struct point from, degrees facing, struct point to)
{
    return (to.x - from.x) * sine(facing) + (to.y - from.y) * cosine(facing);
}

static gint64 aside(struct point from, degrees facing, struct point to)
{
    return ahead(from, facing + 90, to);
}

degrees bearing_of(struct point from, struct point to)
{
    degrees left = to.x >= from.x ? 0 : 180;
    degrees right = left + 180;

    if (to.x == from.x)
        return to.y >= from.y ? 0 : 180;
    while (right - left > 1) {
        degrees middle = (left + right) / 2;

        *(aside(from, middle, to) >= 0 ? &left : &right) = middle;
    }
    return aside(from, left, to) <= -aside(from, right, to) ? left : right % 360;
}

bool is_in_arc(struct point from, degrees facing, int width, struct point to)
{
    return ABS(aside(from, facing, to)) * cosine(width / 2) <=
           ahead(from, facing, to) * sine(width / 2);
}
