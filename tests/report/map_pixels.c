#include "tests/report/map_pixels.h"

#include "report/map/picture.h"
#include "report/map/sheet.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

GBytes *png_for(const struct scene *scene)
{
    g_autoptr(GError) error = NULL;
    GBytes *png = scene_to_png(scene, &error);
    g_assert_no_error(error);
    return png;
}

static cairo_status_t read_on(void *cursor, unsigned char *out, unsigned size)
{
    const unsigned char **next = cursor;
    memcpy(out, *next, size);
    *next += size;
    return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *decoded(GBytes *png)
{
    const void *cursor = g_bytes_get_data(png, NULL);
    cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_on, &cursor);
    assert_int_equal(cairo_surface_status(image), CAIRO_STATUS_SUCCESS);
    assert_int_equal(cairo_image_surface_get_width(image), picture_size(png).width);
    assert_int_equal(cairo_image_surface_get_height(image), picture_size(png).height);
    return image;
}

colour colour_at(cairo_surface_t *image, struct point pixel)
{
    return ((const colour *)cairo_image_surface_get_data(image))[pixel.y * SHEET_WIDTH + pixel.x];
}
