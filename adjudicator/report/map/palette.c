/*
 * Colours that differ only in their low bits are one shade. The palette grows by taking, again and
 * again, the shade that it serves worst: the one whose error, weighed by its use, is greatest.
 */
#include "report/map/palette.h"

enum { SHADE_KEYS = 1 << 16, WHITE = 0xffffff };

struct shade {
    int red, green, blue;
    int uses;
    int error;   /* from the nearest colour in the palette */
    int nearest; /* that colour's index */
};

/* Five bits of red, six of green and five of blue. */
static unsigned key_of(uint32_t pixel)
{
    return (pixel >> 8 & 0xf800) | (pixel >> 5 & 0x7e0) | (pixel >> 3 & 0x1f);
}

static int error_between(const struct shade *one, const struct shade *other)
{
    int red = one->red - other->red, green = one->green - other->green,
        blue = one->blue - other->blue;
    return 2 * red * red + 4 * green * green + blue * blue;
}

/* Has every shade consider a new colour, and returns the shade that is now worst served. */
static struct shade *offer(struct shade *shades, guint count, struct shade offered, int index)
{
    struct shade *worst = NULL;
    int64_t greatest = 0;
    for (struct shade *shade = shades; shade < shades + count; shade++) {
        int error = error_between(shade, &offered);
        if (error < shade->error) {
            shade->error = error;
            shade->nearest = index;
        }
        if ((int64_t)shade->error * shade->uses > greatest) {
            greatest = (int64_t)shade->error * shade->uses;
            worst = shade;
        }
    }
    return worst;
}

struct palette palette_for(const uint32_t *pixels, size_t count, uint8_t *indexes)
{
    g_autofree uint16_t *numbers = g_new0(uint16_t, SHADE_KEYS);
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(struct shade));
    for (size_t i = 0; i < count; i++) {
        uint16_t *number = &numbers[key_of(pixels[i])];
        if (!*number) {
            struct shade shade = {pixels[i] >> 16 & 0xff, pixels[i] >> 8 & 0xff, pixels[i] & 0xff,
                                  .error = INT_MAX};
            *number = (uint16_t)g_array_append_val(found, shade)->len;
        }
        g_array_index(found, struct shade, *number - 1).uses++;
    }

    struct palette palette = {0};
    struct shade *shades = (struct shade *)found->data;
    for (struct shade *next = shades; next && palette.count < PALETTE_SIZE; palette.count++) {
        palette.colours[palette.count] = (colour)(next->red << 16 | next->green << 8 | next->blue);
        next = offer(shades, found->len, *next, palette.count);
    }
    for (size_t i = 0; i < count; i++)
        indexes[i] = (uint8_t)shades[numbers[key_of(pixels[i])] - 1].nearest;
    return palette;
}
