#include "report/map/ink.h"

enum { SHADOW = 3 };

cairo_t *pen_on(cairo_surface_t *surface)
{
    cairo_t *pen = cairo_create(surface);

    cairo_set_antialias(pen, CAIRO_ANTIALIAS_FAST);
    cairo_set_tolerance(pen, 0.25);
    cairo_set_line_join(pen, CAIRO_LINE_JOIN_ROUND);
    return pen;
}

void dip_thinly(cairo_t *pen, colour ink, double opacity)
{
    cairo_set_source_rgba(pen, (ink >> 16) / 255.0, (ink >> 8 & 0xff) / 255.0, (ink & 0xff) / 255.0,
                          opacity);
}

void dip(cairo_t *pen, colour ink)
{
    dip_thinly(pen, ink, 1);
}

void path_box(cairo_t *pen, struct box box)
{
    cairo_rectangle(pen, box.x, box.y, box.width, box.height);
}

void fill_box(cairo_t *pen, struct box box)
{
    path_box(pen, box);
    cairo_fill(pen);
}

void path_rounded(cairo_t *pen, struct box box, int radius)
{
    struct box core = box_grown(box, -radius);
    cairo_new_sub_path(pen);
    cairo_arc(pen, right_of(core), bottom_of(core), radius, 0, G_PI_2);
    cairo_arc(pen, core.x, bottom_of(core), radius, G_PI_2, G_PI);
    cairo_arc(pen, core.x, core.y, radius, G_PI, 3 * G_PI_2);
    cairo_arc(pen, right_of(core), core.y, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(pen);
}

void path_circle(cairo_t *pen, double x, double y, double radius)
{
    cairo_new_sub_path(pen);
    cairo_arc(pen, x, y, radius, 0, 2 * G_PI);
    cairo_close_path(pen);
}

void path_line(cairo_t *pen, double from_x, double from_y, double to_x, double to_y)
{
    cairo_move_to(pen, from_x, from_y);
    cairo_line_to(pen, to_x, to_y);
}

void path_polygon(cairo_t *pen, const struct point *corners, size_t count, double scale)
{
    cairo_new_sub_path(pen);
    for (size_t i = 0; i < count; i++)
        cairo_line_to(pen, corners[i].x * scale, corners[i].y * scale);
    cairo_close_path(pen);
}

static void cast_shadow(cairo_t *pen, double width)
{
    dip(pen, NIGHT);
    cairo_set_line_width(pen, width + SHADOW);
    cairo_stroke_preserve(pen);
}

void stroke_shadowed(cairo_t *pen, colour ink, double width)
{
    cast_shadow(pen, width);
    dip(pen, ink);
    cairo_set_line_width(pen, width);
    cairo_stroke(pen);
}

void fill_shadowed(cairo_t *pen, colour ink)
{
    cast_shadow(pen, 0);
    dip(pen, ink);
    cairo_fill(pen);
}

void fill_trimmed(cairo_t *pen, colour ink, colour trim, double width)
{
    cast_shadow(pen, width);
    dip(pen, ink);
    cairo_fill_preserve(pen);
    dip(pen, trim);
    cairo_set_line_width(pen, width);
    cairo_stroke(pen);
}

void aim(cairo_t *pen, struct point from, struct point to)
{
    /* Lengths are whole numbers, so this one is taken of a line made longer. */
    enum { FINER = 256 };
    struct point step = {FINER * (to.x - from.x), FINER * (to.y - from.y)};
    double length = line_length((struct point){0}, step);
    double x = length > 0 ? step.x / length : 1, y = length > 0 ? step.y / length : 0;
    cairo_transform(pen, &(cairo_matrix_t){x, y, -y, x, from.x, from.y});
}
