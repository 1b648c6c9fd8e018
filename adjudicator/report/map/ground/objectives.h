/* The numbered markers that sides contend for, and the lines that they make. */
#pragma once

#include "report/map/clutter.h"
#include "report/map/key.h"

/* Lines lie beneath the terrain, and markers on top of it. */
void draw_links(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
void draw_objectives(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);

void objectives_clutter(const struct sheet *sheet, const struct scene *scene,
                        struct clutter *clutter);
void objectives_key(const struct scene *scene, struct key *key);
