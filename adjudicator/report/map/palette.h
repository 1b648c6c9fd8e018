/* The few colours that serve a drawing best. */
#pragma once

#include "report/map/ink.h"

/* A PNG may have 256, but the rest would make it larger and look no different. */
enum { PALETTE_SIZE = 112 };

struct palette {
    int count;
    colour colours[PALETTE_SIZE];
};

/* There is at least one pixel. The top byte of each is ignored. */
struct palette palette_for(const colour *pixels, size_t count);

/* Gives each pixel the index of the nearest colour. */
void palette_apply(const struct palette *palette, const colour *pixels, size_t count,
                   uint8_t *indexes);
