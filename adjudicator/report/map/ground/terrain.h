/* A table's terrain. Each class has its own hatching and edge, so colour is never needed. */
#pragma once

#include "report/map/captions.h"
#include "report/map/key.h"

void terrain_clutter(const struct sheet *sheet, const struct scene *scene, struct clutter *clutter);
void terrain_captions(const struct sheet *sheet, const struct scene *scene, struct clutter *clutter,
                      struct captions *captions);
void terrain_key(const struct scene *scene, struct key *key);
void draw_terrain(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
