/* Maps drawn, and read back. */
#pragma once

#include "report/map/ink.h"

GBytes *png_for(const struct scene *scene);

/* By libpng, which had no part in the writing. */
cairo_surface_t *decoded(GBytes *png);

colour colour_at(cairo_surface_t *image, struct point pixel);
