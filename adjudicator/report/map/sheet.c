#include "report/map/sheet.h"

enum {
    RULER = 40, /* the margin that coordinates are written in */
    WIDEST_BOARD = SHEET_WIDTH - RULER - 12,
    WIDEST_TABLE = WIDEST_BOARD - 8, /* its last coordinate is at its very edge */
    TALLEST_BOARD = 936,
    LONGEST_PACE = 80,
    LEAST_RADIUS = 12,
    SIGN_RADIUS = 17,
};

static int pace_for(struct point extent, int widest)
{
    return MIN(MIN(widest * PACE / extent.x, TALLEST_BOARD * PACE / extent.y), LONGEST_PACE);
}

static struct sheet sheet_at(const struct fonts *fonts, struct point extent, int pace)
{
    int width = extent.x * pace / PACE, height = extent.y * pace / PACE;
    return (struct sheet){
        .fonts = fonts,
        .board = {MAX(RULER, (SHEET_WIDTH - width) / 2), RULER, width, height},
        .field = {0, 0, SHEET_WIDTH, height + 2 * RULER},
        .pace = pace,
    };
}

/* The pace is even, so that a square has a pixel at its centre. */
struct sheet sheet_for_grid(const struct fonts *fonts, struct point south_east)
{
    struct sheet sheet = sheet_at(fonts, south_east, pace_for(south_east, WIDEST_BOARD) / 2 * 2);
    sheet.radius = sheet.pace / 4 + 5; /* small squares are filled more fully */
    return sheet;
}

struct sheet sheet_for_table(const struct fonts *fonts, struct point north_east)
{
    struct sheet sheet = sheet_at(fonts, north_east, pace_for(north_east, WIDEST_TABLE));
    sheet.radius = CLAMP(sheet.pace * 3 / 5, LEAST_RADIUS + 2, SIGN_RADIUS);
    sheet.northward = true;
    return sheet;
}

void fill_margins(cairo_t *pen, const struct sheet *sheet)
{
    dip(pen, NIGHT);
    path_box(pen, sheet->field);
    path_box(pen, sheet->board);
    cairo_set_fill_rule(pen, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_fill(pen);
    cairo_set_fill_rule(pen, CAIRO_FILL_RULE_WINDING);
}

int sheet_length(const struct sheet *sheet, int length)
{
    return length * sheet->pace / PACE;
}

struct point sheet_point(const struct sheet *sheet, struct point point)
{
    int y = sheet_length(sheet, point.y);
    return (struct point){sheet->board.x + sheet_length(sheet, point.x),
                          sheet->northward ? bottom_of(sheet->board) - y : sheet->board.y + y};
}

struct box sheet_box(const struct sheet *sheet, struct point one, struct point other)
{
    struct point from = sheet_point(sheet, one), to = sheet_point(sheet, other);
    return (struct box){MIN(from.x, to.x), MIN(from.y, to.y), ABS(to.x - from.x),
                        ABS(to.y - from.y)};
}

struct box sheet_bounds(const struct sheet *sheet, struct outline outline)
{
    return box_grown(sheet_box(sheet, outline.low, outline.high),
                     sheet_length(sheet, outline.radius));
}

int sheet_radius(const struct sheet *sheet, const struct token *token)
{
    return token->radius ? MAX(sheet_length(sheet, token->radius), LEAST_RADIUS) : sheet->radius;
}

struct box sheet_room(const struct sheet *sheet, const struct token *token)
{
    int radius = sheet_radius(sheet, token);
    int side = 2 * radius + MIN(radius, sheet->radius);
    return box_around(sheet_point(sheet, token->at), side, side);
}
