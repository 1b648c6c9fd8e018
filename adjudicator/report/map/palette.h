/* The few colours that serve a drawing best. */
#pragma once

#include "idioms/owned.h"
#include "report/map/ink.h"

struct palette;

/* There is at least one pixel. The top byte of each is ignored. */
struct palette *palette_for(const colour *pixels, size_t count);
DEFINE_OWNED(palette, g_free)

int palette_size(const struct palette *palette);
colour palette_colour(const struct palette *palette, int index);

/* Gives each pixel the index of the nearest colour. The palette remembers what it has looked up. */
void palette_apply(struct palette *palette, const colour *pixels, size_t count, uint8_t *indexes);
