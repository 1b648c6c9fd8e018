/* Cobbles for the streets, sand for the wastes, plates for a deck, and boards for the places that
 * are indoors. */
#pragma once

#include "report/map/sheet.h"

/* A pattern makes a smaller file if it repeats in step with the lines that are ruled over it. */
void draw_cobbles(cairo_t *pen, const struct sheet *sheet, int repeat);
void draw_sand(cairo_t *pen, const struct sheet *sheet, int repeat);
void draw_plates(cairo_t *pen, const struct sheet *sheet, int repeat, bool dark);

void draw_floors(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
