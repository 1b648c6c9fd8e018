/* From what a player means, such as "toward him" or "somewhere safe", to a place and a way there.
 */
#pragma once

#include "board/table/route.h"

#include <limits.h>

/* As far along the shortest way to within `gap` of the target as `limit` allows. It may stay put.
 */
void route_toward(struct scout *scout, struct outline target, hundredths gap, hundredths limit,
                  struct route *route);

/* How good a place is, or USELESS. */
typedef int appraisal(struct point place, const void *aim);
enum { USELESS = INT_MIN };

struct quest {
    struct outline area; /* the base's centre is tried at each multiple of `step` in this */
    hundredths step;
    appraisal *appraise;
    const void *aim;
};

/* The best place where the base could be put down. Ties go to the south, then the west. */
bool best_place(const struct course *course, const struct quest *quest, struct point *place);

/* The same among the places, `step` apart, where the base touches the edge of its ground. */
bool best_edge_place(const struct course *course, hundredths step, appraisal *appraise,
                     const void *aim, struct point *place);
bool touches_edge(const struct course *course, struct point centre);

/* The best that it can reach, the start among them. Ties go first to the shortest way. */
bool best_route(struct scout *scout, const struct quest *quest, hundredths limit,
                struct route *route);

/*
 * For a place that will not do, the nearest that would, in tenths of an inch. `allows` may be NULL,
 * or rule places out by calling them USELESS.
 */
bool nearest_place(const struct course *course, struct point wanted, appraisal *allows,
                   const void *aim, struct point *place);
void nearest_route(struct scout *scout, struct point wanted, hundredths limit, struct route *route);
