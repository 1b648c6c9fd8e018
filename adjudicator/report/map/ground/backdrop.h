/* What lies beneath all else on a grid: cobbles, lamplight, floors and ruled lines. */
#pragma once

#include "report/map/ground/lamps.h"

/* Two are compared whole, so what is not in use must be zero. */
struct backdrop {
    struct box board;
    int pace;
    struct lamps lamps;
    int floor_count;
    struct box floors[MAX_PLACES];
};

void draw_backdrop(cairo_t *pen, const struct backdrop *backdrop);
