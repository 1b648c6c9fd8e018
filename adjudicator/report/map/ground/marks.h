/* What a game marks on its table: patches to start in or to reach, and pins for what lies about. */
#pragma once

#include "report/map/clutter.h"
#include "report/map/key.h"

void marks_clutter(const struct sheet *sheet, const struct scene *scene, struct clutter *clutter);
void marks_key(const struct scene *scene, struct key *key);

/* Patches go beneath the terrain, and pins upon it. */
void draw_patches(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
void draw_pins(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
