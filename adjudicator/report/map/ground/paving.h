/* Cobbles for the streets, and boards for the places that are indoors. */
#pragma once

#include "report/map/sheet.h"

void draw_cobbles(cairo_t *pen, const struct sheet *sheet);
void draw_floors(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
