/* A* over the corners that can see each other. Corners are made only if a straight line fails. */
#include "board/table/route.h"

#include <glib.h>

enum {
    HALF_BEND = 9,       /* degrees: a circle is rounded by a polygon of twenty sides */
    BEND_TANGENT = 1584, /* of that angle, in ten thousandths */
    BEND_SECANT = 10125,
    BENDS = 360 / (2 * HALF_BEND),
    UNIT = 10000,
    SLACK = 2,     /* for the rounding of a corner to whole hundredths */
    RING_STEP = 3, /* degrees between the places tried about a target that is hemmed in */
    MAX_PORCHES = 12,
};

/*
 * The search counts in parts of a hundredth, and overstates each leg by more than it can round
 * down. So no detour seems shorter than a straight line, and no answer depends on earlier ones.
 */
typedef int fine_length;
enum { FINE = 64, OVERSTATED = 2, NO_FINE_WAY = NO_WAY * FINE };

struct corner {
    struct point at;
    struct point outward; /* of UNIT length; or zero, if a way may turn there as it likes */
    fine_length cost;     /* of the best way to it so far */
    fine_length hope;     /* the least that the rest could cost, for the goal in hand */
    int before;
    enum { UNSEEN, BARRED, OPEN, SETTLED } state;
};

struct scout {
    const struct course *course;
    GArray *corners; /* the start, its porches, and then for each bend in turn every obstacle's */
};

/* Somewhere to end: at a point, or on the nearest part of a ring. */
struct goal {
    struct outline ring;
    fine_length best;
    int corner; /* the last on the best way, or -1 */
    struct point end;
};

static struct corner *corner_at(const struct scout *scout, int index)
{
    return &g_array_index(scout->corners, struct corner, index);
}

struct scout *scout_new(const struct course *course)
{
    struct scout *scout = g_new(struct scout, 1);
    struct corner start = {.at = course->start, .before = -1, .state = OPEN};

    scout->course = course;
    scout->corners = g_array_new(false, false, sizeof(struct corner));
    g_array_append_val(scout->corners, start);
    return scout;
}

void scout_free(struct scout *scout)
{
    if (scout)
        g_array_unref(scout->corners);
    g_free(scout);
}

const struct course *scout_course(const struct scout *scout)
{
    return scout->course;
}

static hundredths polygon_radius(struct outline berth)
{
    return berth.radius * BEND_SECANT / UNIT + SLACK;
}

/*
 * A point between a berth and its polygon can see too few corners. Its porches, a short step either
 * way along the edge, can see enough.
 */
static int find_porches(const struct course *course, struct point point, struct point *porches)
{
    int count = 0;

    for (int i = 0; i < course->count && count < MAX_PORCHES; i++) {
        struct outline polygon = course->berths[i];
        struct point core = core_nearest(polygon, point);

        polygon.radius = polygon_radius(polygon);
        if (!covers_point(polygon, point))
            continue;
        for (int side = -HALF_BEND; side <= HALF_BEND; side += 2 * HALF_BEND)
            porches[count++] =
                point_on_bearing(core, bearing_of(core, point) + side, polygon.radius);
    }
    return count;
}

static void add_corner(struct scout *scout, struct point at, struct point outward)
{
    struct corner corner = {.at = at, .outward = outward, .cost = NO_FINE_WAY};

    g_array_append_val(scout->corners, corner);
}

static void add_corners(struct scout *scout)
{
    const struct course *course = scout->course;
    struct point porches[MAX_PORCHES];

    for (int i = find_porches(course, course->start, porches); i-- > 0;)
        add_corner(scout, porches[i], (struct point){0});
    for (degrees heading = HALF_BEND; heading < 360; heading += 2 * HALF_BEND) {
        struct point outward = point_on_bearing((struct point){0}, heading, UNIT);

        for (int i = 0; i < course->count; i++) {
            struct outline berth = course->berths[i];

            add_corner(
                scout,
                point_on_bearing(corner_toward(berth, heading), heading, polygon_radius(berth)),
                outward);
        }
    }
}

/* A shortest way only grazes a corner: it never heads into the polygon, or straight out of it. */
static bool grazes(const struct corner *corner, struct point other)
{
    gint64 east = other.x - corner->at.x;
    gint64 north = other.y - corner->at.y;
    gint64 outward = east * corner->outward.x + north * corner->outward.y;
    gint64 along = east * corner->outward.y - north * corner->outward.x;

    return ABS(outward) * UNIT <= ABS(along) * BEND_TANGENT + (gint64)SLACK * UNIT * UNIT;
}

static bool may_pass(const struct course *course, struct point point)
{
    for (int i = 0; i < course->count; i++) {
        if (covers_point(course->berths[i], point))
            return false;
    }
    return is_on_ground(course, point);
}

static fine_length fine_distance(struct point from, struct point to)
{
    return distance_between((struct point){0},
                            (struct point){(to.x - from.x) * FINE, (to.y - from.y) * FINE});
}

static fine_length leg_cost(const struct course *course, struct point from, struct point to)
{
    return fine_distance(from, to) + OVERSTATED + FINE * leg_tolls(course, from, to);
}

static fine_length hope_from(struct point point, const struct goal *goal)
{
    return MAX(0, fine_distance(point, core_nearest(goal->ring, point)) - FINE * goal->ring.radius);
}

static void try_leg(struct scout *scout, int index, struct corner *to, const struct goal *goal)
{
    const struct corner *from = corner_at(scout, index);

    if (to->state == UNSEEN) {
        to->state = may_pass(scout->course, to->at) ? OPEN : BARRED;
        to->hope = hope_from(to->at, goal);
    }
    if (to->state != OPEN || from->cost + fine_distance(from->at, to->at) >= to->cost)
        return;

    fine_length cost = from->cost + leg_cost(scout->course, from->at, to->at);
    if (cost < to->cost) {
        to->cost = cost;
        to->before = index;
    }
}

static void try_legs(struct scout *scout, int index, int first, int end, const struct goal *goal)
{
    const struct corner *from = corner_at(scout, index);

    for (struct corner *to = corner_at(scout, first); to < corner_at(scout, end); to++) {
        if (grazes(from, to->at) && grazes(to, from->at))
            try_leg(scout, index, to, goal);
    }
}

/* A line can graze two corners only if they face the same way or opposite ways, to within a bend.
 */
static bool are_aligned(int bend, int other)
{
    return (ABS(bend - other) + 1) % (BENDS / 2) <= 2;
}

static void settle(struct scout *scout, int index, const struct goal *goal)
{
    if (index == 0)
        add_corners(scout);

    int count = scout->course->count;
    int first = (int)scout->corners->len - BENDS * count;

    corner_at(scout, index)->state = SETTLED;
    try_legs(scout, index, 1, first, goal);
    for (int bend = 0; bend < BENDS; bend++) {
        if (index < first || are_aligned(bend, (index - first) / count))
            try_legs(scout, index, first + bend * count, first + (bend + 1) * count, goal);
    }
}

static void try_last_leg(const struct scout *scout, int index, struct goal *goal)
{
    const struct corner *corner = corner_at(scout, index);

    if (corner->cost + corner->hope > goal->best + FINE)
        return;

    struct point end = corner->hope > 0 ? edge_nearest(goal->ring, corner->at) : corner->at;
    if (!grazes(corner, end) || (goal->ring.radius > 0 && !may_stand(scout->course, end)))
        return;

    fine_length cost = corner->cost + leg_cost(scout->course, corner->at, end);
    if (cost < goal->best) {
        goal->best = cost;
        goal->corner = index;
        goal->end = end;
    }
}

/* The open corner through which a better way is likeliest, or -1 if there can be none. */
static int most_hopeful(const struct scout *scout, fine_length best)
{
    int chosen = -1;

    for (int i = 0; i < (int)scout->corners->len; i++) {
        const struct corner *corner = corner_at(scout, i);

        if (corner->state == OPEN && corner->cost + corner->hope < best) {
            best = corner->cost + corner->hope;
            chosen = i;
        }
    }
    return chosen;
}

static bool goes_straight(const struct scout *scout, const struct goal *goal)
{
    return goal->corner == 0 && leg_tolls(scout->course, scout->course->start, goal->end) == 0;
}

static void seek(struct scout *scout, struct goal *goal)
{
    corner_at(scout, 0)->hope = hope_from(scout->course->start, goal);
    try_last_leg(scout, 0, goal);
    if (goes_straight(scout, goal) || corner_at(scout, 0)->hope > goal->best + 2 * FINE)
        return;

    for (int i = 1; i < (int)scout->corners->len; i++) {
        struct corner *corner = corner_at(scout, i);

        if (corner->state >= OPEN)
            corner->hope = hope_from(corner->at, goal);
        if (corner->state == SETTLED)
            try_last_leg(scout, i, goal);
    }
    for (int next; (next = most_hopeful(scout, goal->best)) >= 0;) {
        try_last_leg(scout, next, goal);
        settle(scout, next, goal);
    }
}

static bool trace(const struct scout *scout, const struct goal *goal, struct route *route)
{
    int count = 1;

    for (int i = goal->corner; i >= 0; i = corner_at(scout, i)->before)
        count++;
    if (goal->corner < 0 || count >= MAX_WAYPOINTS)
        return false;

    route->cost = (goal->best + FINE / 2 - OVERSTATED) / FINE;
    route->count = count;
    route->points[--count] = goal->end;
    for (int i = goal->corner; i >= 0; i = corner_at(scout, i)->before)
        route->points[--count] = corner_at(scout, i)->at;
    return true;
}

/* Replaces the route if there is a way to the ring that costs less than `cost`. */
static bool improve(struct scout *scout, struct outline ring, hundredths cost, struct route *route)
{
    struct goal goal = {.ring = ring, .best = FINE * cost - FINE / 2 + OVERSTATED, .corner = -1};

    seek(scout, &goal);
    return trace(scout, &goal, route);
}

/* `route->cost` is the cost to beat. */
static void improve_to_point(struct scout *scout, struct point end, struct route *route)
{
    const struct course *course = scout->course;
    struct point porches[MAX_PORCHES];

    improve(scout, disc(end, 0), route->cost, route);
    if (route->cost <= distance_between(course->start, end))
        return;
    for (int i = find_porches(course, end, porches); i-- > 0;) {
        hundredths rest = distance_between(porches[i], end) + leg_tolls(course, porches[i], end);

        if (may_pass(course, porches[i]) &&
            improve(scout, disc(porches[i], 0), route->cost - rest, route)) {
            route->points[route->count++] = end;
            route->cost += rest;
        }
    }
}

static void begin_route(const struct scout *scout, hundredths cost, struct route *route)
{
    route->cost = cost;
    route->count = 1;
    route->points[0] = scout->course->start;
}

static bool end_route(struct route *route, hundredths limit)
{
    if (route->cost > limit)
        route->cost = NO_WAY;
    return route->cost < NO_WAY;
}

bool route_to(struct scout *scout, struct point end, hundredths limit, struct route *route)
{
    bool stays = same_point(end, scout->course->start);

    begin_route(scout, stays ? 0 : MIN(limit + 1, NO_WAY), route);
    if (!stays && may_stand(scout->course, end))
        improve_to_point(scout, end, route);
    return end_route(route, limit);
}

/* Where the way straight in is taken, the best place may be wedged against whatever takes it. */
static void try_wedges(struct scout *scout, struct outline ring, struct route *route)
{
    const struct course *course = scout->course;
    struct point before = edge_toward(ring, 360 - RING_STEP);
    bool was_free = may_stand(course, before);

    for (degrees heading = 0; heading < 360; heading += RING_STEP) {
        struct point point = edge_toward(ring, heading);
        bool is_free = may_stand(course, point);

        if (is_free != was_free)
            improve_to_point(scout, is_free ? point : before, route);
        before = point;
        was_free = is_free;
    }
}

bool route_within(struct scout *scout, struct outline target, hundredths gap, hundredths limit,
                  struct route *route)
{
    const struct course *course = scout->course;
    struct outline ring = widened(target, course->radius + gap);
    hundredths straight = gap_between(disc(course->start, 0), ring);

    begin_route(scout, straight <= TOUCH ? 0 : MIN(limit + 1, NO_WAY), route);
    if (straight > TOUCH && straight <= limit + TOUCH) {
        improve(scout, ring, route->cost, route);
        if (route->cost > straight + SLACK)
            try_wedges(scout, ring, route);
    }
    return end_route(route, limit);
}

struct point route_point(const struct route *route, hundredths distance)
{
    for (int i = 1; i < route->count; i++) {
        hundredths leg = distance_between(route->points[i - 1], route->points[i]);

        if (distance < leg)
            return point_toward(route->points[i - 1], route->points[i], distance);
        distance -= leg;
    }
    return route_end(route);
}
