/* What can and cannot be seen: the ground that gazes take in, which is lit, and clouds of smoke. */
#pragma once

#include "report/map/key.h"

void gloom_key(const struct scene *scene, struct key *key);

/* Gazes go beneath the terrain, and clouds above it. */
void draw_gazes(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
void draw_clouds(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
