/*
 * The four chunks are written here because the PNG libraries all compress with zlib. Even at its
 * quickest, that adds a third to the cost of a turn, and takes it past its target.
 */
#include "report/map/png.h"

#include "report/map/palette.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

enum { BITS_PER_INDEX = 8, INDEXED_COLOUR = 3, NO_FILTER = 0 };

struct drawing {
    const colour *pixels;
    size_t width, height;
};

static void append_number(GByteArray *out, uint32_t number)
{
    number = GUINT32_TO_BE(number);
    g_byte_array_append(out, (const uint8_t *)&number, sizeof number);
}

/* Takes the content over. */
static void append_chunk(GByteArray *png, const char name[4], GByteArray *content)
{
    append_number(png, content->len);

    guint start = png->len;
    g_byte_array_append(png, (const uint8_t *)name, 4);
    g_byte_array_append(png, content->data, content->len);
    append_number(png, crc32_gzip_refl(0, png->data + start, png->len - start));
    g_byte_array_unref(content);
}

static GByteArray *header_of(const struct drawing *drawing)
{
    /* Then the only methods of compression and of filtering, and no interlacing. */
    static const uint8_t manner[] = {BITS_PER_INDEX, INDEXED_COLOUR, 0, 0, 0};
    GByteArray *header = g_byte_array_new();

    append_number(header, (uint32_t)drawing->width);
    append_number(header, (uint32_t)drawing->height);
    return g_byte_array_append(header, manner, sizeof manner);
}

static GByteArray *colours_of(const struct palette *palette)
{
    GByteArray *colours = g_byte_array_new();

    for (int i = 0; i < palette_size(palette); i++) {
        colour ink = palette_colour(palette, i);
        uint8_t parts[] = {(uint8_t)(ink >> 16), (uint8_t)(ink >> 8), (uint8_t)ink};

        g_byte_array_append(colours, parts, sizeof parts);
    }
    return colours;
}

static GByteArray *deflated(uint8_t *bytes, size_t size)
{
    /* What will not shrink is stored, at a cost of five bytes in 65,535 and the wrapping. */
    guint room = (guint)(size + size / 1000 + 64);
    g_autofree uint8_t *workspace = g_malloc0(ISAL_DEF_LVL1_SMALL);
    g_autofree struct isal_zstream *stream = g_new0(struct isal_zstream, 1);
    uint8_t *out = g_malloc(room);

    isal_deflate_stateless_init(stream);
    stream->level = 1; /* the next is slower, and makes a map no smaller */
    stream->level_buf = workspace;
    stream->level_buf_size = ISAL_DEF_LVL1_SMALL;
    stream->gzip_flag = IGZIP_ZLIB;
    stream->end_of_stream = true;
    stream->next_in = bytes;
    stream->avail_in = (uint32_t)size;
    stream->next_out = out;
    stream->avail_out = room;

    int outcome = isal_deflate_stateless(stream);
    g_assert(outcome == COMP_OK);
    return g_byte_array_new_take(out, stream->total_out);
}

/* Each row begins by naming its filter. Every filter makes a map larger. */
static GByteArray *rows_of(const struct drawing *drawing, struct palette *palette)
{
    size_t stride = 1 + drawing->width;
    g_autofree uint8_t *rows = g_malloc(stride * drawing->height);

    for (size_t y = 0; y < drawing->height; y++) {
        rows[y * stride] = NO_FILTER;
        palette_apply(palette, drawing->pixels + y * drawing->width, drawing->width,
                      rows + y * stride + 1);
    }
    return deflated(rows, stride * drawing->height);
}

GBytes *png_of(cairo_surface_t *surface)
{
    static const uint8_t signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};

    cairo_surface_flush(surface);

    struct drawing drawing = {(const colour *)cairo_image_surface_get_data(surface),
                              (size_t)cairo_image_surface_get_width(surface),
                              (size_t)cairo_image_surface_get_height(surface)};
    OWNED(palette) palette = palette_for(drawing.pixels, drawing.width * drawing.height);
    GByteArray *png = g_byte_array_append(g_byte_array_new(), signature, sizeof signature);

    append_chunk(png, "IHDR", header_of(&drawing));
    append_chunk(png, "PLTE", colours_of(palette));
    append_chunk(png, "IDAT", rows_of(&drawing, palette));
    append_chunk(png, "IEND", g_byte_array_new());
    return g_byte_array_free_to_bytes(png);
}
