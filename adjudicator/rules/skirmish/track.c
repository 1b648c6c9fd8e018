#include "rules/skirmish/track.h"

#include <string.h>

/* A bend that saves less than this when it is cut is not worth drawing. */
enum { SLIGHT = 2 };

const struct shape track_shape =
    SHAPE(struct track, BY_ALL, LIST(struct track, spots, count, .domain = &spot_domain),
          FIELD(struct track, cost, .domain = &length_domain));

static hundredths detour_by(const struct point *bend)
{
    return distance_between(bend[-1], bend[0]) + distance_between(bend[0], bend[1]) -
           distance_between(bend[-1], bend[1]);
}

static bool cut_slightest_bend(struct route *route)
{
    struct point *end = &route->points[route->count - 1];
    struct point *slightest = &route->points[1];

    for (struct point *bend = slightest; bend < end; bend++) {
        if (detour_by(bend) < detour_by(slightest))
            slightest = bend;
    }
    if (route->count <= 2 || (route->count <= MAX_TRACK && detour_by(slightest) >= SLIGHT))
        return false;
    memmove(slightest, slightest + 1, (size_t)(end - slightest) * sizeof *end);
    route->count--;
    return true;
}

struct track track_of(const struct route *route)
{
    struct route plain = *route;
    struct track track = {.cost = route->cost};

    while (cut_slightest_bend(&plain))
        continue;
    for (; track.count < plain.count; track.count++)
        track.spots[track.count] = spot_at(plain.points[track.count]);
    return track;
}

struct track track_between(struct point from, struct point to)
{
    return (struct track){2, {spot_at(from), spot_at(to)}, distance_between(from, to)};
}
