/*
 * Shortest ways over a course. A way bends only where it rounds an obstacle, at the corners of a
 * polygon drawn close about it, so it may be 1% longer than a string pulled tight. A gap must be a
 * few hundredths wider than the base to be found.
 */
#pragma once

#include "board/table/course.h"
#include "idioms/owned.h"

enum { MAX_WAYPOINTS = 96 };

struct route {
    hundredths cost; /* its length and its tolls, or NO_WAY */
    int count;
    struct point points[MAX_WAYPOINTS]; /* from the start to the end */
};

static inline struct point route_end(const struct route *route)
{
    return route->points[route->count - 1];
}

/* The point that is so far along it, tolls aside. */
struct point route_point(const struct route *route, hundredths distance);

/* A scout explores a course as far as it is asked to, and remembers. The course must outlive it. */
struct scout;
struct scout *scout_new(const struct course *course);
void scout_free(struct scout *scout);
DEFINE_OWNED(scout, scout_free)

const struct course *scout_course(const struct scout *scout);

/*
 * The cheapest way to stand at a point, and to stand within `gap` of something. Each is false if
 * none costs `limit` or less. To stay at the start is always possible.
 */
bool route_to(struct scout *scout, struct point end, hundredths limit, struct route *route);
bool route_within(struct scout *scout, struct outline target, hundredths gap, hundredths limit,
                  struct route *route);
