/* Each side's colours and outline. Its shape alone is enough to know it by. */
#pragma once

#include "report/map/ink.h"

struct livery {
    colour body;
    colour trim; /* light enough to stand out from the ground */
    colour letters;
};

struct livery livery_of(enum side_shape shape);

/* The shape, about as large as a circle of this radius. */
void path_side(cairo_t *pen, enum side_shape shape, struct point centre, int radius);

/* Fills and trims the path in a side's colours, and clears it. */
void wear_livery(cairo_t *pen, enum side_shape shape, int trim_width);
