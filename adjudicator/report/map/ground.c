#include "report/map/ground.h"

#include "report/map/ground/lamps.h"
#include "report/map/ground/paving.h"
#include "report/map/ground/walls.h"
#include "report/map/ground/zones.h"

enum { BRASS = 0x8c7a4c, CHALK = 0xc8d4f0, RULER_MIDDLE = 21, RULER_TYPE = 21 };

struct point ground_extent(const struct scene *scene)
{
    return (struct point){scene->grid->columns * PACE, scene->grid->rows * PACE};
}

/* Columns are named above the board and below it, and rows to its left. */
static int coordinate_count(const struct grid *grid)
{
    return 2 * grid->columns + grid->rows;
}

struct coordinate {
    struct point at;
    char name[12];
};

static struct coordinate coordinate(const struct sheet *sheet, const struct grid *grid, int index)
{
    struct box board = sheet->board;
    int row = index - 2 * grid->columns, column = index / 2;
    if (row < 0)
        return (struct coordinate){
            {board.x + column * sheet->pace + sheet->pace / 2,
             index % 2 ? board.y - RULER_MIDDLE : bottom_of(board) + RULER_MIDDLE},
            {(char)('a' + column)},
        };

    struct coordinate left = {
        {board.x - RULER_MIDDLE, board.y + row * sheet->pace + sheet->pace / 2}};
    g_snprintf(left.name, sizeof left.name, "%d", row + 1);
    return left;
}

void ground_clutter(const struct sheet *sheet, const struct scene *scene, struct clutter *clutter)
{
    for (int i = 0; i < coordinate_count(scene->grid); i++)
        clutter_add(clutter, box_around(coordinate(sheet, scene->grid, i).at, 28, 28),
                    CRYING_SHAME);
    walls_clutter(sheet, scene->grid, clutter);
    lamps_clutter(sheet, scene, clutter);
    zones_clutter(sheet, scene, clutter);
}

void ground_key(const struct scene *scene, struct key *key)
{
    zones_key(scene, key);
    walls_key(scene->grid, key);
}

static void draw_grid_lines(cairo_t *pen, const struct sheet *sheet)
{
    struct box board = sheet->board;
    dip_thinly(pen, CHALK, 0.17);
    for (int x = board.x + sheet->pace; x < right_of(board); x += sheet->pace)
        fill_box(pen, (struct box){x - 1, board.y, 2, board.height});
    for (int y = board.y + sheet->pace; y < bottom_of(board); y += sheet->pace)
        fill_box(pen, (struct box){board.x, y - 1, board.width, 2});
}

static void draw_frame(cairo_t *pen, const struct sheet *sheet, const struct grid *grid)
{
    dip(pen, BRASS);
    cairo_set_line_width(pen, 2);
    path_box(pen, box_grown(sheet->board, 1));
    cairo_stroke(pen);

    dip(pen, PARCHMENT);
    for (int i = 0; i < coordinate_count(grid); i++) {
        struct coordinate each = coordinate(sheet, grid, i);
        letter_around(pen, (struct type){sheet->fonts, SANS, RULER_TYPE}, each.at, each.name);
    }
}

void draw_ground(cairo_t *pen, const struct sheet *sheet, const struct scene *scene)
{
    cairo_save(pen);
    path_box(pen, sheet->board);
    cairo_clip(pen);
    draw_cobbles(pen, sheet);
    draw_lamplight(pen, sheet, scene);
    draw_floors(pen, sheet, scene);
    draw_grid_lines(pen, sheet);
    cairo_restore(pen);

    draw_frame(pen, sheet, scene->grid);
    draw_zones(pen, sheet, scene);
    draw_walls(pen, sheet, scene->grid);
    draw_lamps(pen, sheet, scene);
}
