/* The names of places, written on the ground wherever nothing else is. */
#pragma once

#include "report/map/clutter.h"
#include "report/map/sheet.h"

struct caption {
    char lines[2][64]; /* the second may be empty */
    int type_size;
    bool upward; /* it is turned to run up a narrow street */
    bool indoors;
    struct box box;
};

/* Finds room within the place, and adds it to the clutter. False if there is none. */
bool caption_for(const struct sheet *sheet, const struct place *place, struct clutter *clutter,
                 struct caption *caption);

void draw_caption(cairo_t *pen, const struct sheet *sheet, const struct caption *caption);
