/*
 * What a thing covers on the table: all that is within a radius of a rectangle along the axes. So a
 * base, a marker, a wall and a zone are one kind of shape, and are measured in one way.
 */
#pragma once

#include "board/table/plane.h"

#include <glib.h>

struct outline {
    struct point low, high; /* the rectangle's south-west and north-east corners */
    hundredths radius;
};

/* Things whose edges are no farther apart than this are in contact. */
enum { TOUCH = 1 };

static inline struct outline disc(struct point centre, hundredths radius)
{
    return (struct outline){centre, centre, radius};
}

/* Given any two opposite corners. */
static inline struct outline rectangle(struct point one, struct point other)
{
    return (struct outline){{MIN(one.x, other.x), MIN(one.y, other.y)},
                            {MAX(one.x, other.x), MAX(one.y, other.y)}};
}

static inline struct outline widened(struct outline outline, hundredths margin)
{
    outline.radius += margin;
    return outline;
}

/* The least rectangle that holds it. */
static inline struct outline box_about(struct outline outline)
{
    return (struct outline){{outline.low.x - outline.radius, outline.low.y - outline.radius},
                            {outline.high.x + outline.radius, outline.high.y + outline.radius}};
}

static inline struct point middle_of(struct outline outline)
{
    return (struct point){(outline.low.x + outline.high.x) / 2,
                          (outline.low.y + outline.high.y) / 2};
}

/* The point of its rectangle that is nearest to `from`. */
static inline struct point core_nearest(struct outline outline, struct point from)
{
    return (struct point){CLAMP(from.x, outline.low.x, outline.high.x),
                          CLAMP(from.y, outline.low.y, outline.high.y)};
}

/* The square of the distance to the one that is farthest. */
static inline int64_t squared_reach(struct outline outline, struct point from)
{
    struct point far = {MAX(from.x - outline.low.x, outline.high.x - from.x),
                        MAX(from.y - outline.low.y, outline.high.y - from.y)};

    return dot_product(far, far);
}

/* From edge to edge. Where round edges overlap, it is below zero. */
static inline hundredths gap_between(struct outline one, struct outline other)
{
    struct point there = core_nearest(other, one.low);

    return distance_between(core_nearest(one, there), there) - one.radius - other.radius;
}

static inline bool in_contact(struct outline one, struct outline other)
{
    return gap_between(one, other) <= TOUCH;
}

/*
 * Whether a distance whose square is part / whole would round to less than the radius. Thus a line
 * meets an outline just when some point of it has a gap below zero, with no root taken.
 */
static inline bool rounds_below(int64_t part, int64_t whole, hundredths radius)
{
    int64_t twice = 2 * (int64_t)radius - 1;

    return 4 * part < twice * twice * whole;
}

static inline bool covers_point(struct outline outline, struct point point)
{
    return rounds_below(squared_distance(core_nearest(outline, point), point), 1, outline.radius);
}

/* Whether the gap between them is this or less, with no root taken. It must not be below zero. */
static inline bool are_within(struct outline one, struct outline other, hundredths gap)
{
    return covers_point(widened(one, other.radius + gap + 1), core_nearest(other, one.low));
}

/* Whether all of `inner` lies in the rectangle of `zone`. */
static inline bool lies_within(struct outline inner, struct outline zone)
{
    return inner.low.x - inner.radius >= zone.low.x && inner.high.x + inner.radius <= zone.high.x &&
           inner.low.y - inner.radius >= zone.low.y && inner.high.y + inner.radius <= zone.high.y;
}

/* How far a point is from the nearest side of that rectangle. Outside, it is below zero. */
static inline hundredths depth_in(struct outline zone, struct point point)
{
    hundredths across = MIN(point.x - zone.low.x, zone.high.x - point.x);
    hundredths up = MIN(point.y - zone.low.y, zone.high.y - point.y);

    return MIN(across, up);
}

/* Whether a corner is beside the line, and not beyond either end. */
static inline bool is_abreast(struct point line, struct point corner)
{
    int64_t along = dot_product(line, corner);

    return along > 0 && along < dot_product(line, line);
}

/* A rectangle's outermost corners, as they lie from the start of a line and to either side of it.
 */
struct flanks {
    struct point left, right;
};

static inline struct flanks flanks_of(struct point line, struct point low, struct point high)
{
    return (struct flanks){{line.y > 0 ? low.x : high.x, line.x > 0 ? high.y : low.y},
                           {line.y > 0 ? high.x : low.x, line.x > 0 ? low.y : high.y}};
}

/*
 * Whether the line passes inside a round edge, or meets the rectangle at all.
 *
 * A line that passes to one side of the rectangle comes nearest to it at one of its own ends, or
 * at the corner that is nearest to that side. One that heads for it either gets there, or comes
 * nearest at an end.
 */
static inline bool line_meets(struct point from, struct point to, struct outline outline)
{
    struct point line = offset_between(from, to);
    struct point low = offset_between(from, outline.low);
    struct point high = offset_between(from, outline.high);
    struct flanks flanks = flanks_of(line, low, high);
    int64_t to_the_left = cross_product(line, flanks.right);
    int64_t to_the_right = -cross_product(line, flanks.left);
    int64_t aside = MAX(to_the_left, to_the_right);

    if (aside > 0) {
        if (!rounds_below(aside * aside, dot_product(line, line), outline.radius))
            return false;
        if (is_abreast(line, to_the_left > 0 ? flanks.right : flanks.left))
            return true;
    } else if (MIN(line.x, 0) <= high.x && MAX(line.x, 0) >= low.x && MIN(line.y, 0) <= high.y &&
               MAX(line.y, 0) >= low.y) {
        return true;
    }
    return covers_point(outline, from) || covers_point(outline, to);
}

/* The point of its edge that is nearest to `from`, which must be outside the rectangle. */
struct point edge_nearest(struct outline outline, struct point from);

/* The rectangle's corner that lies toward a bearing, and the edge's point beyond that. */
static inline struct point corner_toward(struct outline outline, degrees heading)
{
    return (struct point){heading < 180 ? outline.high.x : outline.low.x,
                          heading < 90 || heading >= 270 ? outline.high.y : outline.low.y};
}

struct point edge_toward(struct outline outline, degrees heading);
