/*
 * The search for a legal point. The placement rules can leave crevices a hundredth of an inch wide,
 * and the game turns on whether there is any, so no grid will do.
 */
#pragma once

#include "board/table/outline.h"
#include "engine/record.h"

/* The set of the rules that bar a point. What any one of them bars must be convex. */
typedef bits barring(struct point point, const void *rules);

struct search {
    struct point wanted;
    barring *bars;
    const void *rules;

    bool found;
    struct point nearest;
};

/* Looks in a rectangle for a point that nothing bars, and that is nearer than any found so far. */
void alkemy_search(struct search *search, struct outline area);
