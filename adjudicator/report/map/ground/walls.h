/* What is built on the edges of squares: walls, doors and windows. */
#pragma once

#include "report/map/clutter.h"
#include "report/map/key.h"

void walls_clutter(const struct sheet *sheet, const struct grid *grid, struct clutter *clutter);
void walls_key(const struct grid *grid, struct key *key);
void draw_walls(cairo_t *pen, const struct sheet *sheet, const struct grid *grid);
