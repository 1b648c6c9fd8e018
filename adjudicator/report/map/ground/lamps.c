#include "report/map/ground/lamps.h"

enum { IRON = 0x0e1119, FLAME = 0xffe9a8, LAMPLIGHT = 0xf0b040 };
enum { MAX_LAMPS = 36, LEAST_SPACING = 4, BRIGHTEST = 108, DRAWN_FOR_PACE = 64 };

struct lamps {
    int count;
    struct point at[MAX_LAMPS]; /* in pixels */
};

static bool is_indoors(const struct scene *scene, struct point point)
{
    for (const struct place *place = scene->places; place < scene->places + scene->place_count;
         place++)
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

static bool is_lit(const struct lamps *lamps, struct point point, int reach)
{
    for (int i = 0; i < lamps->count; i++)
        if (ABS(lamps->at[i].x - point.x) + ABS(lamps->at[i].y - point.y) <= reach)
            return true;
    return false;
}

/* One on each corner in the open street that is not near another, reading as on a page. */
static struct lamps lamps_of(const struct sheet *sheet, const struct scene *scene)
{
    const struct grid *grid = scene->grid;
    int spacing = MAX(LEAST_SPACING, (grid->columns + grid->rows) / 5) * sheet->pace;
    struct lamps lamps = {0};
    for (int row = 1; row < grid->rows; row++)
        for (int column = 1; column < grid->columns && lamps.count < MAX_LAMPS; column++) {
            struct point at = sheet_point(sheet, (struct point){column * PACE, row * PACE});
            if (is_open_street(scene, column, row) && !is_lit(&lamps, at, spacing))
                lamps.at[lamps.count++] = at;
        }
    return lamps;
}

void lamps_clutter(const struct sheet *sheet, const struct scene *scene, struct clutter *clutter)
{
    struct lamps lamps = lamps_of(sheet, scene);
    for (int i = 0; i < lamps.count; i++)
        clutter_add(clutter, box_around(lamps.at[i], sheet->pace / 3, sheet->pace * 2 / 3),
                    SOME_PITY);
}

/* Worked out here, since cairo's round gradients take many times as long. */
static cairo_surface_t *pool_of_light(int radius)
{
    cairo_surface_t *pool = cairo_image_surface_create(CAIRO_FORMAT_A8, 2 * radius, 2 * radius);
    uint8_t *row = cairo_image_surface_get_data(pool);
    float scale = 1.0F / (float)(radius * radius);

    for (int y = -radius; y < radius; y++, row += cairo_image_surface_get_stride(pool))
        for (int x = -radius; x < radius; x++) {
            float far = MIN(1, (float)(x * x + y * y) * scale);
            row[x + radius] = (uint8_t)(BRIGHTEST * (1 - far) * (1 - far) / (1 + 5 * far));
        }
    cairo_surface_mark_dirty(pool);
    return pool;
}

void draw_lamplight(cairo_t *pen, const struct sheet *sheet, const struct scene *scene)
{
    int radius = sheet->pace * 7 / 4;
    g_autoptr(cairo_surface_t) pool = pool_of_light(radius);
    struct lamps lamps = lamps_of(sheet, scene);

    dip(pen, LAMPLIGHT);
    for (int i = 0; i < lamps.count; i++)
        cairo_mask_surface(pen, pool, lamps.at[i].x - radius, lamps.at[i].y - radius);
}

static void draw_lamp(cairo_t *pen)
{
    static const struct point iron[] = {{0, -22}, {10, -14}, {6, 2},    {2, 2},   {2, 17},
                                        {6, 17},  {6, 20},   {-6, 20},  {-6, 17}, {-2, 17},
                                        {-2, 2},  {-6, 2},   {-10, -14}};
    static const struct point glass[] = {{-7, -13}, {7, -13}, {4, -1}, {-4, -1}};

    dip(pen, IRON);
    path_polygon(pen, iron, G_N_ELEMENTS(iron), 1);
    cairo_fill(pen);
    dip(pen, FLAME);
    path_polygon(pen, glass, G_N_ELEMENTS(glass), 1);
    cairo_fill(pen);
}

void draw_lamps(cairo_t *pen, const struct sheet *sheet, const struct scene *scene)
{
    struct lamps lamps = lamps_of(sheet, scene);
    double scale = (double)sheet->pace / DRAWN_FOR_PACE;
    for (int i = 0; i < lamps.count; i++) {
        cairo_save(pen);
        cairo_translate(pen, lamps.at[i].x, lamps.at[i].y);
        cairo_scale(pen, scale, scale);
        draw_lamp(pen);
        cairo_restore(pen);
    }
}
