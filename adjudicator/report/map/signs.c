#include "report/map/signs.h"

#include "report/map/livery.h"

enum { ETHER_BLUE = 0x7fe6ff, RUST = 0xb23c14, SLATE = 0x8d93a1 };
enum { DOT_SPACING = 9, HALF_WAVE = 9 };

static void draw_arrowhead(cairo_t *pen, colour ink, struct point tip, struct point behind,
                           int length)
{
    static const struct point head[] = {{0, 0}, {100, 50}, {100, -50}};
    cairo_save(pen);
    aim(pen, tip, behind);
    path_polygon(pen, head, G_N_ELEMENTS(head), length / 100.0);
    cairo_restore(pen);
    fill_shadowed(pen, ink);
}

void draw_path(cairo_t *pen, enum side_shape shape, const struct point *points, int count,
               int radius, int gap)
{
    colour ink = livery_of(shape).trim;
    int width = radius < 15 ? 3 : 4, head = 4 * width;
    struct point end = points[count - 1];

    /* Bends that the token or the arrowhead would hide are cut. */
    while (count > 2 && line_length(points[count - 2], end) < gap + head)
        count--;

    struct point before = points[count - 2];
    if (line_length(before, end) < gap + head / 2)
        return;

    struct point neck = line_point(end, before, gap + head - 1);

    for (int i = 0; i < count - 1; i++)
        cairo_line_to(pen, points[i].x, points[i].y);
    cairo_line_to(pen, neck.x, neck.y);
    dip(pen, NIGHT);
    cairo_set_line_width(pen, width + 4);
    cairo_stroke_preserve(pen);
    dip(pen, ink);
    cairo_set_line_width(pen, width);
    cairo_set_dash(pen, (double[]){3 * width, 1.5 * width}, shape == SIDE_CIRCLE ? 0 : 2, 0);
    cairo_stroke(pen);
    cairo_set_dash(pen, NULL, 0, 0);

    path_circle(pen, points[0].x, points[0].y, 1.5 * width);
    fill_trimmed(pen, NIGHT, ink, width - 1);
    draw_arrowhead(pen, ink, line_point(end, before, gap), line_point(end, before, gap + PACE),
                   head);
}

void draw_dots(cairo_t *pen, struct point from, struct point to)
{
    int length = line_length(from, to);

    cairo_save(pen);
    aim(pen, from, to);
    dip_thinly(pen, NIGHT, 0.6);
    fill_box(pen, (struct box){0, -4, length, 8});
    dip(pen, GOLD);
    for (int along = 2; along < length; along += DOT_SPACING)
        path_circle(pen, along, 0, 2.7);
    cairo_fill(pen);
    cairo_restore(pen);
}

static void path_star(cairo_t *pen, struct point at, int rays, double outer, double inner)
{
    cairo_save(pen);
    cairo_translate(pen, at.x, at.y);
    for (int i = 0; i < 2 * rays; i++) {
        cairo_line_to(pen, i % 2 ? inner : outer, 0);
        cairo_rotate(pen, G_PI / rays);
    }
    cairo_close_path(pen);
    cairo_restore(pen);
}

void draw_burst(cairo_t *pen, struct point at, int radius)
{
    path_star(pen, at, 8, 0.75 * radius, 0.36 * radius);
    fill_shadowed(pen, GOLD);
}

void draw_wave(cairo_t *pen, struct point from, struct point to)
{
    int length = line_length(from, to);

    cairo_save(pen);
    aim(pen, from, to);
    cairo_move_to(pen, 0, 0);
    for (int i = 0; i < length / HALF_WAVE; i++) {
        int swing = i % 2 ? 5 : -5;
        cairo_rel_curve_to(pen, 3, swing, HALF_WAVE - 3, swing, HALF_WAVE, 0);
    }
    cairo_restore(pen);
    stroke_shadowed(pen, ETHER_BLUE, 3);
}

void draw_sparkle(cairo_t *pen, struct point at, int radius)
{
    path_star(pen, at, 4, 0.85 * radius, 0.3 * radius);
    fill_shadowed(pen, ETHER_BLUE);
}

static void scorch(cairo_t *pen)
{
    dip_thinly(pen, EMBER, 0.4);
    cairo_fill_preserve(pen);
    dip(pen, GOLD);
    cairo_set_line_width(pen, 2);
    cairo_stroke(pen);
}

void draw_blast(cairo_t *pen, struct point at, int spread)
{
    path_star(pen, at, 12, spread, 0.74 * spread);
    scorch(pen);
}

void draw_spray(cairo_t *pen, struct point from, struct point to, int spread)
{
    enum { TEETH = 4 };
    int length = line_length(from, to);

    cairo_save(pen);
    aim(pen, from, to);
    cairo_move_to(pen, 0, 0);
    for (int i = -TEETH; i <= TEETH; i++)
        cairo_line_to(pen, length - (i % 2 ? spread / 2.0 : 0), (double)spread * i / TEETH);
    cairo_close_path(pen);
    cairo_restore(pen);
    scorch(pen);
}

void draw_flame(cairo_t *pen, struct point at, int radius)
{
    static const struct point flame[] = {{-35, 70}, {-68, 25}, {-55, -50}, {-28, -15}, {5, -105},
                                         {30, -25}, {55, -55}, {68, 25},   {35, 70}};
    cairo_save(pen);
    cairo_translate(pen, at.x, at.y);
    path_polygon(pen, flame, G_N_ELEMENTS(flame), radius / 100.0);
    fill_shadowed(pen, EMBER);
    cairo_translate(pen, 0, 0.3 * radius);
    path_polygon(pen, flame, G_N_ELEMENTS(flame), radius / 200.0);
    dip(pen, GOLD);
    cairo_fill(pen);
    cairo_restore(pen);
}

void draw_band(cairo_t *pen, struct point from, struct point to, int radius)
{
    cairo_save(pen);
    cairo_set_line_cap(pen, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(pen, 2.7 * radius);
    dip_thinly(pen, EMBER, 0.55);
    path_line(pen, from.x, from.y, to.x, to.y);
    cairo_stroke(pen);
    cairo_restore(pen);
}

void draw_swords(cairo_t *pen, struct point at, int radius)
{
    double size = 0.68 * radius;
    path_circle(pen, at.x, at.y, size);
    fill_shadowed(pen, RUST);

    for (int side = -1; side <= 1; side += 2) {
        double x = side * size / 10, y = size / 10;
        path_line(pen, at.x - 6 * x, at.y + 6 * y, at.x + 6 * x, at.y - 6 * y);
        path_line(pen, at.x - 6 * x, at.y + y, at.x - x, at.y + 6 * y);
    }
    dip(pen, WHITE);
    cairo_set_line_width(pen, size / 6);
    cairo_stroke(pen);
}

void draw_headstone(cairo_t *pen, const struct fonts *fonts, enum side_shape shape, struct point at,
                    int radius, struct monogram monogram)
{
    double half = 0.68 * radius, foot = at.y + 0.85 * radius;
    cairo_arc(pen, at.x, at.y - 0.2 * radius, half, G_PI, 0);
    cairo_line_to(pen, at.x + half, foot);
    cairo_line_to(pen, at.x - half, foot);
    cairo_close_path(pen);
    fill_shadowed(pen, SLATE);
    path_line(pen, at.x - radius, foot, at.x + radius, foot);
    stroke_shadowed(pen, livery_of(shape).trim, 3);

    dip(pen, NIGHT);
    struct type type = {fonts, SERIF_BOLD, radius * 11 / 10};
    if (monogram.text[1])
        type = (struct type){fonts, NARROW_BOLD, radius * 9 / 10};
    letter_around(pen, type, at, monogram.text);
}
