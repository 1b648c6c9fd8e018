/* The best of many places, by whatever measure the caller has. */
#pragma once

#include "board/table/route.h"

#include <limits.h>

/* How good a place is, or USELESS. */
typedef int appraisal(struct point place, const void *aim);
enum { USELESS = INT_MIN };

/* A worth that no place in a rectangle can pass. The lower it is, the fewer places are tried. */
typedef int forecast(struct outline patch, const void *aim);

struct quest {
    struct outline area; /* the base's centre is tried at each multiple of `step` in this */
    hundredths step;
    appraisal *appraise;
    const void *aim;

    /* These only save time, and may be NULL. */
    forecast *at_most;
    int *to_match; /* is set before each appraisal, which may call any lower worth USELESS */
};

/* Every place within `limit` of the course's start, as finely as is worth trying. */
struct quest quest_within(const struct course *course, hundredths limit, appraisal *appraise,
                          const void *aim);

/* The best place where the base could be put down. Ties go to the south, then the west. */
bool best_place(const struct course *course, const struct quest *quest, struct point *place);

/* The best that it can reach, the start among them. Ties go first to the shortest way. */
bool best_route(struct scout *scout, const struct quest *quest, hundredths limit,
                struct route *route);

/* The best free one of the places, `step` apart, where the base touches the edge of its ground. */
bool best_edge_place(const struct course *course, hundredths step, appraisal *appraise,
                     const void *aim, struct point *place);
bool touches_edge(const struct course *course, struct point centre);
