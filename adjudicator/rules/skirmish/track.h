/* A route as an event keeps it, for the story and the map. */
#pragma once

#include "board/table/measure.h"
#include "board/table/route.h"

enum { MAX_TRACK = 10 };

struct track {
    int count;
    spot_id spots[MAX_TRACK]; /* its start, its chief bends and its end */
    hundredths cost;
};

extern const struct shape track_shape;

struct track track_of(const struct route *route);
struct track track_between(struct point from, struct point to);

static inline spot_id track_end(const struct track *track)
{
    return track->spots[MAX(track->count, 1) - 1];
}
