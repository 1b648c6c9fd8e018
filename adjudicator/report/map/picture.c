#include "report/map/picture.h"

#include "idioms/failure.h"
#include "report/map/ground.h"
#include "report/map/layout.h"
#include "report/map/png.h"
#include "report/map/tokens.h"
#include "report/map/traces.h"

#include <isa-l/crc.h>
#include <string.h>

static void draw(cairo_t *pen, const struct layout *layout)
{
    const struct scene *scene = &layout->scene;
    const struct sheet *sheet = &layout->sheet;
    int top_of_key = bottom_of(sheet->field);

    dip(pen, NIGHT);
    fill_box(pen, (struct box){0, top_of_key, SHEET_WIDTH, key_bottom(&layout->key) - top_of_key});
    ground_of(scene)->draw(pen, sheet, scene);
    draw_captions(pen, sheet, &layout->captions);
    draw_traces_below(pen, sheet, scene);
    draw_leaders(pen, scene, layout->labels);
    draw_tokens(pen, sheet, scene);
    draw_traces_above(pen, sheet, scene);
    draw_pointers(pen, sheet, scene);
    draw_life_tags(pen, sheet, scene, layout->labels);
    draw_labels(pen, sheet, scene, layout->labels);
    draw_key(pen, &layout->key);
}

GBytes *scene_to_png(const struct scene *scene, GError **error)
{
    const struct fonts *fonts = fonts_installed(error);
    if (!fonts)
        return NULL;

    struct layout layout;
    lay_out(scene, fonts, &layout);

    /* Cairo would clear its own pixels, which are all about to be painted. */
    int height = key_bottom(&layout.key), stride = SHEET_WIDTH * sizeof(colour);
    g_autofree uint8_t *pixels = g_malloc_n((size_t)height, (size_t)stride);
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
        pixels, CAIRO_FORMAT_RGB24, SHEET_WIDTH, height, stride);
    g_autoptr(cairo_t) pen = pen_on(surface);
    draw(pen, &layout);
    if (cairo_status(pen)) {
        FAIL(error, "The map could not be drawn: %s.", cairo_status_to_string(cairo_status(pen)));
        return NULL;
    }
    return png_of(surface);
}

bool can_draw_maps(GError **error)
{
    return fonts_installed(error) != NULL;
}

struct picture_size picture_size(GBytes *png)
{
    enum { SIZE_OFFSET = 16 }; /* past the signature, and the header's length and name */
    uint32_t size[2];
    memcpy(size, (const char *)g_bytes_get_data(png, NULL) + SIZE_OFFSET, sizeof size);
    return (struct picture_size){(int)GUINT32_FROM_BE(size[0]), (int)GUINT32_FROM_BE(size[1])};
}

uint32_t picture_checksum(GBytes *png)
{
    return crc32_gzip_refl(0, g_bytes_get_data(png, NULL), g_bytes_get_size(png));
}
