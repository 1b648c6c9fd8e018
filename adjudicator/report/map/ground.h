/*
 * The ground that tokens stand on: here, a grid of streets and buildings by night. Nothing else in
 * the picture knows of squares.
 */
#pragma once

#include "report/map/clutter.h"
#include "report/map/key.h"

/* The board's south-east corner. */
struct point ground_extent(const struct scene *scene);

void ground_clutter(const struct sheet *sheet, const struct scene *scene, struct clutter *clutter);
void ground_key(const struct scene *scene, struct key *key);
void draw_ground(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
