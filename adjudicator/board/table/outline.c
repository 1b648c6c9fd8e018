#include "board/table/outline.h"

#include <glib.h>

struct outline rectangle(struct point one, struct point other)
{
    return (struct outline){{MIN(one.x, other.x), MIN(one.y, other.y)},
                            {MAX(one.x, other.x), MAX(one.y, other.y)}};
}

struct outline widened(struct outline outline, hundredths margin)
{
    outline.radius += margin;
    return outline;
}

struct point middle_of(struct outline outline)
{
    return (struct point){(outline.low.x + outline.high.x) / 2,
                          (outline.low.y + outline.high.y) / 2};
}

struct point core_nearest(struct outline outline, struct point from)
{
    return (struct point){CLAMP(from.x, outline.low.x, outline.high.x),
                          CLAMP(from.y, outline.low.y, outline.high.y)};
}

hundredths gap_between(struct outline one, struct outline other)
{
    struct point there = core_nearest(other, one.low);

    return distance_between(core_nearest(one, there), there) - one.radius - other.radius;
}

bool in_contact(struct outline one, struct outline other)
{
    return gap_between(one, other) <= TOUCH;
}

bool lies_within(struct outline inner, struct outline zone)
{
    return inner.low.x - inner.radius >= zone.low.x && inner.high.x + inner.radius <= zone.high.x &&
           inner.low.y - inner.radius >= zone.low.y && inner.high.y + inner.radius <= zone.high.y;
}

static struct point offset(struct point from, struct point to)
{
    return (struct point){to.x - from.x, to.y - from.y};
}

static gint64 dot(struct point one, struct point other)
{
    return (gint64)one.x * other.x + (gint64)one.y * other.y;
}

static gint64 cross(struct point one, struct point other)
{
    return (gint64)one.x * other.y - (gint64)one.y * other.x;
}

/*
 * Whether a distance whose square is part / whole would round to less than the radius. Thus a line
 * meets an outline just when some point of it has a gap below zero, with no root taken.
 */
static bool rounds_below(gint64 part, gint64 whole, hundredths radius)
{
    gint64 twice = 2 * (gint64)radius - 1;

    return 4 * part < twice * twice * whole;
}

bool covers_point(struct outline outline, struct point point)
{
    struct point away = offset(core_nearest(outline, point), point);

    return rounds_below(dot(away, away), 1, outline.radius);
}

static bool lies_apart(struct outline span, struct outline outline, hundredths margin)
{
    return span.low.x > outline.high.x + margin || span.high.x < outline.low.x - margin ||
           span.low.y > outline.high.y + margin || span.high.y < outline.low.y - margin;
}

bool line_meets(struct point from, struct point to, struct outline outline)
{
    struct outline span = rectangle(from, to);
    struct point line = offset(from, to);
    bool left = false;
    bool right = false;

    if (lies_apart(span, outline, outline.radius))
        return false;
    for (degrees heading = 45; heading < 360; heading += 90) {
        struct point corner = offset(from, corner_toward(outline, heading));
        gint64 side = cross(line, corner);

        if (dot(line, corner) > 0 && dot(line, corner) < dot(line, line) &&
            rounds_below(side * side, dot(line, line), outline.radius))
            return true;
        left |= side >= 0;
        right |= side <= 0;
    }
    return (left && right && !lies_apart(span, outline, 0)) || covers_point(outline, from) ||
           covers_point(outline, to);
}

/* Rounding may put the point just inside, and it must then go a hair farther. */
struct point edge_nearest(struct outline outline, struct point from)
{
    struct point core = core_nearest(outline, from);
    struct point edge = point_toward(core, from, outline.radius);

    for (hundredths more = 1; outline.radius > 0 && covers_point(outline, edge); more++)
        edge = point_toward(core, from, outline.radius + more);
    return edge;
}

struct point corner_toward(struct outline outline, degrees heading)
{
    return (struct point){heading < 180 ? outline.high.x : outline.low.x,
                          heading < 90 || heading >= 270 ? outline.high.y : outline.low.y};
}

struct point edge_toward(struct outline outline, degrees heading)
{
    return edge_nearest(outline,
                        point_on_bearing(corner_toward(outline, heading), heading, 10 * INCH));
}
