#include "report/map/picture.h"

#include "report/map/png.h"
#include "report/map/sheet.h"

#include <string.h>

GBytes *scene_to_png(const struct scene *scene, GError **error)
{
    const struct fonts *fonts = fonts_installed(error);
    if (!fonts)
        return NULL;

    struct point corner = {scene->grid->columns * PACE, scene->grid->rows * PACE};
    struct sheet sheet = sheet_for(fonts, corner);
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, SHEET_WIDTH, sheet.field.height);
    g_autoptr(cairo_t) pen = cairo_create(surface);

    dip(pen, NIGHT);
    cairo_paint(pen);
    dip(pen, PARCHMENT);
    path_box(pen, sheet.board);
    cairo_stroke(pen);
    for (int i = 0; i < scene->token_count; i++)
        letter_around(pen, (struct type){fonts, SERIF_BOLD, sheet.pace / 2},
                      sheet_point(&sheet, scene->tokens[i].at),
                      (char[]){scene->tokens[i].letter, '\0'});
    return png_of(surface, error);
}

struct picture_size picture_size(GBytes *png)
{
    enum { SIZE_OFFSET = 16 }; /* past the signature, and the header's length and name */
    uint32_t size[2];
    memcpy(size, (const char *)g_bytes_get_data(png, NULL) + SIZE_OFFSET, sizeof size);
    return (struct picture_size){(int)GUINT32_FROM_BE(size[0]), (int)GUINT32_FROM_BE(size[1])};
}
