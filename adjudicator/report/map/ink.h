/* The colours that the parts of a picture share, and the strokes that they are all made of. */
#pragma once

#include "report/map/box.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

typedef uint32_t colour; /* 0xRRGGBB */

enum {
    NIGHT = 0x151b28, /* the margins, and the shadow that sets anything off from the ground */
    PARCHMENT = 0xcfc6ab,
    CREAM = 0xf6ecd2,
    WHITE = 0xffffff,
    GOLD = 0xf3c661,
    BRASS = 0x8c7a4c,
    CHALK = 0xc8d4f0,
    GREEN = 0x9be8a0,
    SAND = 0xb99a66,
    EMBER = 0xe8632c,
};

/* Every part of a picture is drawn with such a pen. */
cairo_t *pen_on(cairo_surface_t *surface);

void dip(cairo_t *pen, colour ink);
void dip_thinly(cairo_t *pen, colour ink, double opacity);

void fill_box(cairo_t *pen, struct box box);

/* These add to the path. */
void path_box(cairo_t *pen, struct box box);
void path_rounded(cairo_t *pen, struct box box, int radius);
void path_circle(cairo_t *pen, double x, double y, double radius);
void path_line(cairo_t *pen, double from_x, double from_y, double to_x, double to_y);
void path_polygon(cairo_t *pen, const struct point *corners, size_t count, double scale);

/* These draw the path, with a shadow round it, and clear it. */
void stroke_shadowed(cairo_t *pen, colour ink, double width);
void fill_shadowed(cairo_t *pen, colour ink);
void fill_trimmed(cairo_t *pen, colour ink, colour trim, double width);

/* Moves the origin to `from`, and turns the x axis toward `to`, if that is elsewhere. */
void aim(cairo_t *pen, struct point from, struct point to);
