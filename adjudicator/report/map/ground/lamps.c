#include "report/map/ground/lamps.h"

enum { IRON = 0x0e1119, FLAME = 0xffe9a8, LAMPLIGHT = 0xf0b040 };
enum { BRIGHTEST = 108, DRAWN_FOR_SIZE = 64 };

void offer_lamp(struct lamps *lamps, struct point at)
{
    for (int i = 0; i < lamps->count; i++)
        if (ABS(lamps->at[i].x - at.x) + ABS(lamps->at[i].y - at.y) <= lamps->spacing)
            return;
    if (lamps->count < MAX_LAMPS)
        lamps->at[lamps->count++] = at;
}

void lamps_clutter(const struct lamps *lamps, struct clutter *clutter)
{
    for (int i = 0; i < lamps->count; i++)
        clutter_add(clutter, box_around(lamps->at[i], lamps->size / 3, lamps->size * 2 / 3),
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

void draw_lamplight(cairo_t *pen, const struct lamps *lamps)
{
    int radius = lamps->size * 7 / 4;
    g_autoptr(cairo_surface_t) pool = pool_of_light(radius);

    dip(pen, LAMPLIGHT);
    for (int i = 0; i < lamps->count; i++)
        cairo_mask_surface(pen, pool, lamps->at[i].x - radius, lamps->at[i].y - radius);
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

void draw_lamps(cairo_t *pen, const struct lamps *lamps)
{
    double scale = (double)lamps->size / DRAWN_FOR_SIZE;
    for (int i = 0; i < lamps->count; i++) {
        cairo_save(pen);
        cairo_translate(pen, lamps->at[i].x, lamps->at[i].y);
        cairo_scale(pen, scale, scale);
        draw_lamp(pen);
        cairo_restore(pen);
    }
}
