/* Squares to start on, which are framed, and squares to reach, which are chequered. */
#pragma once

#include "report/map/clutter.h"
#include "report/map/key.h"

void zones_clutter(const struct sheet *sheet, const struct scene *scene, struct clutter *clutter);
void zones_key(const struct scene *scene, struct key *key);
void draw_zones(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
