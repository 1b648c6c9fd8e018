/*
 * Colours that differ only in their low bits are one shade. The palette is chosen from a sample of
 * the pixels. It grows by taking, again and again, the shade that it serves worst: the one whose
 * error, weighed by its use, is greatest.
 */
#include "report/map/palette.h"

enum {
    SHADE_KEYS = 1 << 16,
    SAMPLE_EVERY = 11 /* a prime, so as not to keep step with a pattern */
};

struct shade {
    colour ink;
    int uses;
    int error; /* from the nearest colour in the palette */
};

/* Five bits of red, six of green and five of blue. */
static unsigned key_of(colour ink)
{
    return (ink >> 8 & 0xf800) | (ink >> 5 & 0x7e0) | (ink >> 3 & 0x1f);
}

static inline int error_between(colour one, colour other)
{
    int red = (uint8_t)(one >> 16) - (uint8_t)(other >> 16);
    int green = (uint8_t)(one >> 8) - (uint8_t)(other >> 8);
    int blue = (uint8_t)one - (uint8_t)other;
    return 2 * red * red + 4 * green * green + blue * blue;
}

static GArray *sample_shades(const colour *pixels, size_t count)
{
    g_autofree guint *numbers = g_new0(guint, SHADE_KEYS);
    GArray *shades = g_array_new(false, false, sizeof(struct shade));
    for (size_t i = 0; i < count; i += SAMPLE_EVERY) {
        guint *number = &numbers[key_of(pixels[i])];
        if (!*number)
            *number = g_array_append_vals(shades, &(struct shade){pixels[i], 0, INT_MAX}, 1)->len;
        g_array_index(shades, struct shade, *number - 1).uses++;
    }
    return shades;
}

/* Has every shade consider a new colour. Returns the one now worst served, or NULL if none is. */
static const struct shade *offer(GArray *shades, colour ink)
{
    const struct shade *worst = NULL;
    int64_t greatest = 0;
    for (guint i = 0; i < shades->len; i++) {
        struct shade *shade = &g_array_index(shades, struct shade, i);
        shade->error = MIN(shade->error, error_between(shade->ink, ink));
        if ((int64_t)shade->error * shade->uses > greatest) {
            greatest = (int64_t)shade->error * shade->uses;
            worst = shade;
        }
    }
    return worst;
}

struct palette palette_for(const colour *pixels, size_t count)
{
    g_autoptr(GArray) shades = sample_shades(pixels, count);
    struct palette palette = {0};
    for (const struct shade *next = &g_array_index(shades, struct shade, 0);
         next && palette.count < PALETTE_SIZE; next = offer(shades, next->ink))
        palette.colours[palette.count++] = next->ink;
    return palette;
}

static int nearest(const struct palette *palette, colour ink)
{
    /* The index rides in the low byte of the error, so that the loop need not branch. */
    int least = INT_MAX;
    for (int i = 0; i < palette->count; i++)
        least = MIN(least, error_between(ink, palette->colours[i]) << 8 | i);
    return least & 0xff;
}

void palette_apply(const struct palette *palette, const colour *pixels, size_t count,
                   uint8_t *indexes)
{
    g_autofree uint16_t *known = g_new0(uint16_t, SHADE_KEYS); /* indexes, from 1 */
    for (size_t i = 0; i < count; i++) {
        uint16_t *index = &known[key_of(pixels[i])];
        if (G_UNLIKELY(!*index))
            *index = (uint16_t)(nearest(palette, pixels[i]) + 1);
        indexes[i] = (uint8_t)(*index - 1);
    }
}
