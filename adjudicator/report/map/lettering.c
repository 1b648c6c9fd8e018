#include "report/map/lettering.h"

#include "idioms/failure.h"

#include <cairo-ft.h>
#include <string.h>

enum font_file { SANS_FILE, SANS_BOLD_FILE, SERIF_FILE, SERIF_BOLD_FILE, FONT_FILES };

static const char *const file_names[FONT_FILES] = {
    [SANS_FILE] = "DejaVuSans.ttf",
    [SANS_BOLD_FILE] = "DejaVuSans-Bold.ttf",
    [SERIF_FILE] = "DejaVuSerif.ttf",
    [SERIF_BOLD_FILE] = "DejaVuSerif-Bold.ttf",
};

/* The core package has no condensed or italic fonts, so they are made from the upright ones. */
static const struct {
    enum font_file file;
    double breadth, slant;
} cuts[TYPEFACES] = {
    [SANS] = {SANS_FILE, 1, 0},
    [NARROW] = {SANS_FILE, 0.9, 0},
    [NARROW_BOLD] = {SANS_BOLD_FILE, 0.9, 0},
    [SERIF_BOLD] = {SERIF_BOLD_FILE, 1, 0},
    [SLANTED] = {SERIF_FILE, 0.92, 0.2},
};

enum { CAPITAL_PERCENT = 73 }; /* of a font's size */

struct fonts {
    cairo_font_face_t *faces[FONT_FILES];
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_scaled_font_t, cairo_scaled_font_destroy)

static void close_library(void *library)
{
    FT_Done_FreeType(library);
}

/* Cairo may cache a face after we let go, so each has a FreeType of its own for cairo to close. */
static cairo_font_face_t *open_face(const char *path)
{
    static const cairo_user_data_key_t library_key;
    FT_Library library = NULL;
    FT_Face file = NULL;
    if (FT_Init_FreeType(&library) || FT_New_Face(library, path, 0, &file)) {
        close_library(library);
        return NULL;
    }

    cairo_font_face_t *face = cairo_ft_font_face_create_for_ft_face(file, 0);
    cairo_font_face_set_user_data(face, &library_key, library, close_library);
    return face;
}

struct fonts *fonts_open(const char *folder, GError **error)
{
    OWNED(fonts) fonts = g_new0(struct fonts, 1);
    for (int i = 0; i < FONT_FILES; i++) {
        g_autofree char *path = g_build_filename(folder, file_names[i], NULL);
        fonts->faces[i] = open_face(path);
        if (!fonts->faces[i]) {
            FAIL(error,
                 "The map's font %s cannot be read. Install DejaVu (fonts-dejavu-core), or build "
                 "with FONTS=FOLDER to say where it is.",
                 path);
            return NULL;
        }
    }
    return g_steal_pointer(&fonts);
}

void fonts_free(struct fonts *fonts)
{
    for (int i = 0; i < FONT_FILES; i++)
        cairo_font_face_destroy(fonts->faces[i]);
    g_free(fonts);
}

const struct fonts *fonts_installed(GError **error)
{
    static const struct fonts *installed;
    if (!installed)
        installed = fonts_open(PENNYPOST_FONTS, error);
    return installed;
}

/* Cairo remembers these, with the letters that it has drawn in them. */
static cairo_scaled_font_t *font_of(struct type type)
{
    cairo_matrix_t shape = {
        .xx = type.size * cuts[type.face].breadth,
        .xy = -type.size * cuts[type.face].slant,
        .yy = type.size,
    };
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);

    cairo_scaled_font_t *font =
        cairo_scaled_font_create(type.fonts->faces[cuts[type.face].file], &shape,
                                 &(cairo_matrix_t){.xx = 1, .yy = 1}, options);
    cairo_font_options_destroy(options);
    return font;
}

static bool runs_leftward(gunichar letter)
{
    GUnicodeScript script = g_unichar_get_script(letter);
    return script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_HEBREW ||
           script == G_UNICODE_SCRIPT_NKO;
}

bool can_letter(struct type type, const char *text)
{
    g_autoptr(cairo_scaled_font_t) font = font_of(type);
    FT_Face file = cairo_ft_scaled_font_lock_face(font);
    bool can = g_utf8_validate(text, -1, NULL);
    for (const char *at = text; can && *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        can = FT_Get_Char_Index(file, letter) && !runs_leftward(letter);
    }
    cairo_ft_scaled_font_unlock_face(font);
    return can;
}

int text_width(struct type type, const char *text)
{
    g_autoptr(cairo_scaled_font_t) font = font_of(type);
    cairo_text_extents_t extents;
    cairo_scaled_font_text_extents(font, text, &extents);
    return (int)extents.x_advance;
}

void text_fit(struct type type, const char *text, int width, char *out, size_t size)
{
    const char *end = text + strlen(text);
    size_t wanted = g_strlcpy(out, text, size);
    while (end > text && (wanted >= size || text_width(type, out) > width)) {
        end = g_utf8_prev_char(end);
        wanted = (size_t)g_snprintf(out, size, "%.*s…", (int)(end - text), text);
    }
}

void letter_from(cairo_t *pen, struct type type, struct point left, const char *text)
{
    g_autoptr(cairo_scaled_font_t) font = font_of(type);
    int baseline = left.y + (type.size * CAPITAL_PERCENT + 100) / 200;
    cairo_set_scaled_font(pen, font);
    cairo_move_to(pen, left.x, baseline);
    cairo_show_text(pen, text);
    cairo_new_path(pen);
}

void letter_around(cairo_t *pen, struct type type, struct point centre, const char *text)
{
    letter_from(pen, type, (struct point){centre.x - text_width(type, text) / 2, centre.y}, text);
}
