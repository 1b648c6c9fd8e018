#include "report/map/ground/backdrop.h"

#include "report/map/ground/paving.h"

enum { BOARDS = 0x47362d, SEAM = 0x3c2d26, PLANK = 9 };

static void draw_shadow(cairo_t *pen, struct box floor, int length)
{
    dip_thinly(pen, NIGHT, 0.6);
    fill_box(pen, (struct box){floor.x + length, floor.y + length, floor.width, floor.height});
}

static void draw_floor(cairo_t *pen, struct box floor)
{
    dip(pen, BOARDS);
    fill_box(pen, floor);
    dip(pen, SEAM);
    for (int y = floor.y + PLANK; y < bottom_of(floor); y += PLANK)
        fill_box(pen, (struct box){floor.x, y, floor.width, 1});
}

static void draw_grid_lines(cairo_t *pen, struct box board, int pace)
{
    dip_thinly(pen, CHALK, 0.17);
    for (int x = board.x + pace; x < right_of(board); x += pace)
        fill_box(pen, (struct box){x - 1, board.y, 2, board.height});
    for (int y = board.y + pace; y < bottom_of(board); y += pace)
        fill_box(pen, (struct box){board.x, y - 1, board.width, 2});
}

void draw_backdrop(cairo_t *pen, const struct backdrop *backdrop)
{
    cairo_save(pen);
    path_box(pen, backdrop->board);
    cairo_clip(pen);
    draw_cobbles(pen, backdrop->board, 2 * backdrop->pace);
    draw_lamplight(pen, &backdrop->lamps);
    for (int i = 0; i < backdrop->floor_count; i++)
        draw_shadow(pen, backdrop->floors[i], backdrop->pace / 5);
    for (int i = 0; i < backdrop->floor_count; i++)
        draw_floor(pen, backdrop->floors[i]);
    draw_grid_lines(pen, backdrop->board, backdrop->pace);
    cairo_restore(pen);
}
