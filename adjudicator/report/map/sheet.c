#include "report/map/sheet.h"

enum {
    RULER = 40, /* the margin that coordinates are written in */
    WIDEST_BOARD = SHEET_WIDTH - RULER - 12,
    TALLEST_BOARD = 936,
    LONGEST_PACE = 80,
};

struct sheet sheet_for(const struct fonts *fonts, struct point south_east)
{
    int pace = MIN(WIDEST_BOARD * PACE / south_east.x, TALLEST_BOARD * PACE / south_east.y);
    pace = MIN(pace, LONGEST_PACE) / 2 * 2; /* even, so that a square has a pixel at its centre */

    int width = south_east.x * pace / PACE, height = south_east.y * pace / PACE;
    return (struct sheet){
        .fonts = fonts,
        .board = {MAX(RULER, (SHEET_WIDTH - width) / 2), RULER, width, height},
        .field = {0, 0, SHEET_WIDTH, height + 2 * RULER},
        .pace = pace,
        .radius = pace / 4 + 5, /* small squares are filled more fully */
    };
}

struct point sheet_point(const struct sheet *sheet, struct point point)
{
    return (struct point){sheet->board.x + point.x * sheet->pace / PACE,
                          sheet->board.y + point.y * sheet->pace / PACE};
}

struct box sheet_box(const struct sheet *sheet, struct point north_west, struct point south_east)
{
    struct point from = sheet_point(sheet, north_west), to = sheet_point(sheet, south_east);
    return (struct box){from.x, from.y, to.x - from.x, to.y - from.y};
}

struct box sheet_room(const struct sheet *sheet, struct point at)
{
    return box_around(sheet_point(sheet, at), 3 * sheet->radius, 3 * sheet->radius);
}
