#include "board/table/wedges.h"

enum {
    ARC_STEP = 3,        /* degrees between the places that are tried round a corner */
    STEPS_A_RADIAN = 19, /* at the least */
    SIDE_STEP = 5,       /* hundredths between those along a side */
    ROUNDING = 3,        /* the most by which two places may be farther apart than they should */
};

/* A walk round a ring. It strides over each stretch that must be all free, or all taken. */
struct tour {
    const struct course *course;
    struct goal *goal;
    hundredths limit;

    /* What may keep the base's centre off some part of the ring. */
    struct outline ground;
    int count;
    struct outline crowd[MAX_OBSTACLES];

    struct point last;
    bool is_free, has_been_free;
};

static void gather_crowd(struct tour *tour, struct outline ring)
{
    struct window window = window_on(widened(ring, ROUNDING));

    tour->ground = inner_ground(tour->course);
    tour->count = 0;
    FOR_EACH_NEAR (i, tour->course, window) {
        struct outline outline = preserve_of(tour->course, i);
        bool is_inside = same_point(outline.low, ring.low) && same_point(outline.high, ring.high) &&
                         outline.radius <= ring.radius;

        if (!is_inside && are_within(ring, outline, ROUNDING))
            tour->crowd[tour->count++] = outline;
    }
}

/* How far a point is from any that is taken. If it is taken itself, this is below zero. */
static hundredths room_at(const struct tour *tour, struct point point)
{
    hundredths room = depth_in(tour->ground, point);

    for (int i = 0; i < tour->count; i++) {
        hundredths gap = gap_between(disc(point, 0), tour->crowd[i]);

        room = MIN(room, gap);
    }
    return room;
}

static void add_wedge(struct tour *tour, struct point end)
{
    struct goal *goal = tour->goal;

    if (distance_between(tour->course->start, end) > tour->limit || goal->count == MAX_ENDINGS)
        return;
    goal->endings[goal->count++] = (struct ending){end, end};
    add_porches(goal, tour->course, end);
}

/* Returns how far the tour may safely stride from there. */
static hundredths visit(struct tour *tour, struct point point)
{
    hundredths room = room_at(tour, point);

    if ((room >= 0) != tour->is_free)
        add_wedge(tour, tour->is_free ? tour->last : point);
    tour->last = point;
    tour->is_free = room >= 0;
    tour->has_been_free |= tour->is_free;
    return ABS(room) - ROUNDING;
}

static void round_corner(struct tour *tour, struct outline ring, degrees first, degrees last)
{
    for (degrees heading = first; heading <= last;) {
        int steps = visit(tour, edge_toward(ring, heading)) / (ring.radius / STEPS_A_RADIAN + 1);

        heading = MAX(heading + ARC_STEP, MIN(heading + steps * ARC_STEP, last));
    }
}

/* The side that faces a heading, from the corner before it to the corner after. */
static void follow_side(struct tour *tour, struct outline ring, degrees heading)
{
    struct point from = corner_toward(ring, (heading + 359) % 360);
    hundredths length = distance_between(from, corner_toward(ring, heading));

    from = point_on_bearing(from, heading, ring.radius);
    for (hundredths along = 0; along < length;) {
        hundredths stride = visit(tour, point_on_bearing(from, heading + 90, along));

        along += MAX(stride, SIDE_STEP);
    }
}

bool add_wedges(struct goal *goal, const struct course *course, hundredths limit)
{
    struct outline ring = goal->ring;
    struct tour tour;

    tour.course = course;
    tour.goal = goal;
    tour.limit = limit;
    gather_crowd(&tour, ring);
    if (tour.count == 0 && lies_within(widened(ring, ROUNDING), tour.ground))
        return true;

    tour.last = edge_toward(ring, 360 - ARC_STEP);
    tour.is_free = tour.has_been_free = room_at(&tour, tour.last) >= 0;
    for (degrees heading = 0; heading < 360; heading += 90) {
        follow_side(&tour, ring, heading);
        round_corner(&tour, ring, heading, heading + 90 - ARC_STEP);
    }
    return tour.has_been_free;
}
