/* Street lamps, which are only decoration. They stand where squares meet, out of tokens' way. */
#pragma once

#include "report/map/clutter.h"
#include "report/map/sheet.h"

void lamps_clutter(const struct sheet *sheet, const struct scene *scene, struct clutter *clutter);
void draw_lamplight(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
void draw_lamps(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
