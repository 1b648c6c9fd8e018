/* Street lamps, which are only decoration. */
#pragma once

#include "report/map/clutter.h"
#include "report/map/sheet.h"

enum { MAX_LAMPS = 36 };

/* In pixels. */
struct lamps {
    int size; /* of a square that one would look well in */
    int spacing;
    int count;
    struct point at[MAX_LAMPS];
};

/* Puts one up, unless another is near. */
void offer_lamp(struct lamps *lamps, struct point at);

void lamps_clutter(const struct lamps *lamps, struct clutter *clutter);
void draw_lamplight(cairo_t *pen, const struct lamps *lamps);
void draw_lamps(cairo_t *pen, const struct lamps *lamps);
