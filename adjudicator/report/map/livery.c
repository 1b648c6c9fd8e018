#include "report/map/livery.h"

struct livery livery_of(enum side_shape shape)
{
    static const struct livery liveries[SIDE_SHAPES] = {
        [SIDE_CIRCLE] = {CREAM, CREAM, NIGHT},
        [SIDE_SQUARE] = {0x6b1018, 0xff9d8a, WHITE},
        [SIDE_DIAMOND] = {0x0c4a3c, 0x7fe3b4, WHITE},
        [SIDE_TRIANGLE] = {0x40246e, 0xcdb0ff, WHITE},
        [SIDE_SHIELD] = {0x173f8c, 0x9cc4ff, WHITE},
        [SIDE_HEXAGON] = {0x3b404c, 0xa4aab8, 0xe4e7ee},
    };
    return liveries[shape];
}

void path_side(cairo_t *pen, enum side_shape shape, struct point centre, int radius)
{
    /* In hundredths of the radius. */
    static const struct point diamond[] = {{0, -120}, {120, 0}, {0, 120}, {-120, 0}};
    static const struct point triangle[] = {{0, -135}, {125, 85}, {-125, 85}};
    static const struct point shield[] = {{-92, -92}, {92, -92}, {92, 40}, {0, 115}, {-92, 40}};
    static const struct point hexagon[] = {{-50, -87}, {50, -87}, {100, 0},
                                           {50, 87},   {-50, 87}, {-100, 0}};
    int half = radius * 9 / 10;

    cairo_save(pen);
    cairo_translate(pen, centre.x, centre.y);
    if (shape == SIDE_CIRCLE)
        path_circle(pen, 0, 0, radius - 1);
    else if (shape == SIDE_SQUARE)
        cairo_rectangle(pen, -half, -half, 2 * half, 2 * half);
    else if (shape == SIDE_DIAMOND)
        path_polygon(pen, diamond, G_N_ELEMENTS(diamond), radius / 100.0);
    else if (shape == SIDE_SHIELD)
        path_polygon(pen, shield, G_N_ELEMENTS(shield), radius / 100.0);
    else if (shape == SIDE_HEXAGON)
        path_polygon(pen, hexagon, G_N_ELEMENTS(hexagon), radius / 100.0);
    else
        path_polygon(pen, triangle, G_N_ELEMENTS(triangle), radius / 100.0);
    cairo_restore(pen);
}

void wear_livery(cairo_t *pen, enum side_shape shape, int trim_width)
{
    fill_trimmed(pen, livery_of(shape).body, livery_of(shape).trim, trim_width);
}
