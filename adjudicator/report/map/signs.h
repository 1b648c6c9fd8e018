/* How each kind of trace looks. Points are in pixels, and `radius` is that of a token. */
#pragma once

#include "report/map/lettering.h"

/* From a ring to an arrowhead, which stops `gap` short. It is dashed for all but the circle. */
void draw_path(cairo_t *pen, enum side_shape shape, const struct point *points, int count,
               int radius, int gap);

/* A shot is dots and a burst; a spell is a wave and a sparkle. */
void draw_dots(cairo_t *pen, struct point from, struct point to);
void draw_burst(cairo_t *pen, struct point at, int radius);
void draw_wave(cairo_t *pen, struct point from, struct point to);
void draw_sparkle(cairo_t *pen, struct point at, int radius);

/* A blast is a ragged ring of fire, and a spray is a tongue of it. */
void draw_blast(cairo_t *pen, struct point at, int spread);
void draw_spray(cairo_t *pen, struct point from, struct point to, int spread);

/* On a token that burns. */
void draw_flame(cairo_t *pen, struct point at, int radius);

/* A fight is a band round both tokens, and crossed swords. */
void draw_band(cairo_t *pen, struct point from, struct point to, int radius);
void draw_swords(cairo_t *pen, struct point at, int radius);

void draw_headstone(cairo_t *pen, const struct fonts *fonts, enum side_shape shape, struct point at,
                    int radius, struct monogram monogram);
