/* The signs of what has happened: moves, shots, blasts, spells, fights and falls. */
#pragma once

#include "report/map/clutter.h"
#include "report/map/key.h"

void traces_clutter(const struct sheet *sheet, const struct scene *scene, struct clutter *clutter);
void traces_key(const struct scene *scene, struct key *key);

/* Some lie on the ground, and some are drawn over the tokens. */
void draw_traces_below(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
void draw_traces_above(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
