/* Words in DejaVu, measured and written. The fonts are read from their files: finding is slow. */
#pragma once

#include "idioms/owned.h"
#include "report/map/ink.h"

enum typeface { SANS, NARROW, NARROW_BOLD, SERIF_BOLD, SLANTED, TYPEFACES };

struct fonts;

struct fonts *fonts_open(const char *folder, GError **error);
void fonts_free(struct fonts *fonts);
DEFINE_OWNED(fonts, fonts_free)

/* Those in the folder that the program was built for. They are opened once, and kept. */
const struct fonts *fonts_installed(GError **error);

struct type {
    const struct fonts *fonts;
    enum typeface face;
    int size; /* in pixels */
};

/* Whether it is UTF-8, the font has all its letters, and they run singly from left to right. */
bool can_letter(struct type type, const char *text);

int text_width(struct type type, const char *text);

/* Copies text, cut short with "…" if it is wider than `width` or will not go in `size` bytes. */
void text_fit(struct type type, const char *text, int width, char *out, size_t size);

/* Each writes one line, whose capitals are centred on the point's height. */
void letter_from(cairo_t *pen, struct type type, struct point left, const char *text);
void letter_around(cairo_t *pen, struct type type, struct point centre, const char *text);
