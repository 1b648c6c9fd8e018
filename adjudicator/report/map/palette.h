/* The 256 colours that serve a drawing best. */
#pragma once

#include "report/map/ink.h"

enum { PALETTE_SIZE = 256 };

struct palette {
    int count;
    colour colours[PALETTE_SIZE];
};

/* Also gives each pixel the index of its colour. A pixel's top byte is ignored. */
struct palette palette_for(const uint32_t *pixels, size_t count, uint8_t *indexes);
