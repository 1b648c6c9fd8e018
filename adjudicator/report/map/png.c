#include "report/map/png.h"

#include "formats/failure.h"
#include "report/map/palette.h"

#include <spng.h>
#include <stdlib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(spng_ctx, spng_ctx_free)

enum { COMPRESSION = 3 }; /* the last of zlib's quick levels */

static struct spng_plte chunk_of(const struct palette *palette)
{
    struct spng_plte chunk = {.n_entries = (uint32_t)palette->count};
    for (int i = 0; i < palette->count; i++) {
        colour ink = palette->colours[i];
        chunk.entries[i] = (struct spng_plte_entry){
            .red = (uint8_t)(ink >> 16), .green = (uint8_t)(ink >> 8), .blue = (uint8_t)ink};
    }
    return chunk;
}

GBytes *png_of(cairo_surface_t *surface, GError **error)
{
    struct spng_ihdr header = {
        .width = (uint32_t)cairo_image_surface_get_width(surface),
        .height = (uint32_t)cairo_image_surface_get_height(surface),
        .bit_depth = 8,
        .color_type = SPNG_COLOR_TYPE_INDEXED,
    };
    size_t count = (size_t)header.width * header.height;
    g_autofree uint8_t *indexes = g_malloc(count);

    cairo_surface_flush(surface);
    const colour *pixels = (const colour *)cairo_image_surface_get_data(surface);
    struct palette palette = palette_for(pixels, count);
    palette_apply(&palette, pixels, count, indexes);
    struct spng_plte chunk = chunk_of(&palette);

    g_autoptr(spng_ctx) encoder = spng_ctx_new(SPNG_CTX_ENCODER);
    spng_set_option(encoder, SPNG_ENCODE_TO_BUFFER, true);
    spng_set_option(encoder, SPNG_IMG_COMPRESSION_LEVEL, COMPRESSION);
    spng_set_option(encoder, SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
    spng_set_ihdr(encoder, &header);
    spng_set_plte(encoder, &chunk);

    size_t size = 0;
    int fault = spng_encode_image(encoder, indexes, count, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    void *png = fault ? NULL : spng_get_png_buffer(encoder, &size, &fault);
    if (!png) {
        FAIL(error, "The map could not be made into a PNG: %s.", spng_strerror(fault));
        return NULL;
    }
    return g_bytes_new_with_free_func(png, size, free, png);
}
