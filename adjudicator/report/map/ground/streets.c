/* A grid of streets and buildings by night. */
#include "report/map/ground.h"
#include "report/map/ground/backdrop.h"
#include "report/map/ground/walls.h"
#include "report/map/ground/zones.h"

#include <string.h>

enum { INDOOR_INK = 0xc9b08c, OUTDOOR_INK = 0x9aaed6, LEAST_LAMP_SPACING = 4 };

G_STATIC_ASSERT((int)MAX_PLACES <= (int)MAX_CAPTIONS);

static struct sheet sheet_of(const struct fonts *fonts, const struct scene *scene)
{
    return sheet_for_grid(fonts,
                          (struct point){scene->grid->columns * PACE, scene->grid->rows * PACE});
}

static bool is_indoors(const struct scene *scene, struct point point)
{
    FOR_EACH_PLACE (place, scene)
        if (place->indoors && place->north_west.x <= point.x && point.x <= place->south_east.x &&
            place->north_west.y <= point.y && point.y <= place->south_east.y)
            return true;
    return false;
}

/* Of the corner north-west of a square. */
static bool is_open_street(const struct scene *scene, int column, int row)
{
    const struct grid *grid = scene->grid;
    square_id square = square_at(column, row), beyond = square_at(column - 1, row - 1);
    return !grid_edge(grid, square, NORTH) && !grid_edge(grid, square, WEST) &&
           !grid_edge(grid, beyond, SOUTH) && !grid_edge(grid, beyond, EAST) &&
           !is_indoors(scene, (struct point){column * PACE, row * PACE});
}

/* They stand where squares meet in the open street, out of tokens' way. */
static struct lamps lamps_of(const struct sheet *sheet, const struct scene *scene)
{
    const struct grid *grid = scene->grid;
    struct lamps lamps = {sheet->pace,
                          MAX(LEAST_LAMP_SPACING, (grid->columns + grid->rows) / 5) * sheet->pace};
    for (int row = 1; row < grid->rows; row++)
        for (int column = 1; column < grid->columns; column++)
            if (is_open_street(scene, column, row))
                offer_lamp(&lamps, sheet_point(sheet, (struct point){column * PACE, row * PACE}));
    return lamps;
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

static void clutter_streets(const struct sheet *sheet, const struct scene *scene,
                            struct clutter *clutter)
{
    struct lamps lamps = lamps_of(sheet, scene);
    for (int i = 0; i < coordinate_count(scene->grid); i++)
        clutter_add(clutter, box_around(coordinate(sheet, scene->grid, i).at, 28, 28),
                    CRYING_SHAME);
    walls_clutter(sheet, scene->grid, clutter);
    lamps_clutter(&lamps, clutter);
    zones_clutter(sheet, scene, clutter);
}

static void name_places(const struct sheet *sheet, const struct scene *scene,
                        struct clutter *clutter, struct captions *captions)
{
    FOR_EACH_PLACE (place, scene) {
        struct site site = {place->name, place->indoors ? INDOOR_INK : OUTDOOR_INK,
                            sheet_box(sheet, place->north_west, place->south_east)};
        add_caption(captions, sheet, site, clutter);
    }
}

static void key_streets(const struct sheet *sheet G_GNUC_UNUSED, const struct scene *scene,
                        struct key *key)
{
    zones_key(scene, key);
    walls_key(scene->grid, key);
}

static struct backdrop backdrop_of(const struct sheet *sheet, const struct scene *scene)
{
    struct backdrop backdrop = {sheet->board, sheet->pace, lamps_of(sheet, scene)};

    FOR_EACH_PLACE (place, scene)
        if (place->indoors)
            backdrop.floors[backdrop.floor_count++] =
                sheet_box(sheet, place->north_west, place->south_east);
    return backdrop;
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

static cairo_surface_t *image_of(const struct sheet *sheet, const struct scene *scene,
                                 const struct backdrop *backdrop)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, sheet->field.width, sheet->field.height);
    g_autoptr(cairo_t) pen = pen_on(image);

    fill_margins(pen, sheet);
    draw_backdrop(pen, backdrop);
    draw_frame(pen, sheet, scene->grid);
    draw_zones(pen, sheet, scene);
    draw_walls(pen, sheet, scene->grid);
    draw_lamps(pen, &backdrop->lamps);
    return image;
}

/* All that such an image depends on. */
struct streets {
    struct backdrop backdrop;
    struct grid grid;
    struct zone zones[ZONE_KINDS];
};

static bool look_alike(const struct streets *one, const struct streets *other)
{
    for (int i = 0; i < ZONE_KINDS; i++)
        if (memcmp(one->zones[i].has, other->zones[i].has, sizeof one->zones[i].has) != 0)
            return false;
    return memcmp(&one->backdrop, &other->backdrop, sizeof one->backdrop) == 0 &&
           memcmp(&one->grid, &other->grid, sizeof one->grid) == 0;
}

/* The streets are much of the work of a map and seldom differ by seat or turn: the last are kept.
 */
static void draw_streets(cairo_t *pen, const struct sheet *sheet, const struct scene *scene)
{
    static struct streets last;
    static cairo_surface_t *image;
    struct streets streets = {backdrop_of(sheet, scene), *scene->grid};

    memcpy(streets.zones, scene->zones, sizeof streets.zones);
    if (!look_alike(&streets, &last)) {
        cairo_surface_destroy(image);
        image = image_of(sheet, scene, &streets.backdrop);
        last = streets;
    }
    cairo_set_source_surface(pen, image, 0, 0);
    fill_box(pen, sheet->field);
}

const struct ground street_ground = {
    .sheet = sheet_of,
    .clutter = clutter_streets,
    .captions = name_places,
    .key = key_streets,
    .draw = draw_streets,
};
