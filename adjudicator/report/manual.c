#include "report/manual.h"

#include <string.h>

static void piece_clear(void *piece)
{
    g_string_free(((struct piece *)piece)->text, true);
}

static void section_free(void *data)
{
    struct section *section = data;

    g_free(section->title);
    g_strfreev(section->names);
    g_array_unref(section->pieces);
    g_free(section);
}

static GString *begin_piece(struct section *section, enum piece_type type)
{
    struct piece piece = {type, g_string_new(NULL)};

    g_array_append_val(section->pieces, piece);
    return piece.text;
}

/* Whether a label such as "```orders RULES" or "help in RULES" names no game, or this one. */
static bool serves(const char *label, const char *game)
{
    const char *last = strrchr(label, ' ');

    return !last || g_str_equal(last + 1, game);
}

/* Each of these two begins at a piece's first line, and returns its last. */

static char **read_fence(char **line, const char *game, struct section *section)
{
    enum piece_type type = g_str_has_prefix(*line, "```orders") ? PIECE_ORDERS : PIECE_PICTURE;
    GString *text = serves(*line, game) ? begin_piece(section, type) : NULL;

    while (line[1] && !g_str_equal(*++line, "```"))
        if (text)
            g_string_append_printf(text, "%s\n", *line);
    return line;
}

static char **read_prose(char **line, struct section *section)
{
    bool item = g_str_has_prefix(*line, "- ");
    GString *text = begin_piece(section, item ? PIECE_ITEM : PIECE_PROSE);

    g_string_append(text, *line + (item ? strlen("- ") : 0));
    while (line[1] && *line[1] && !g_str_has_prefix(line[1], "- "))
        g_string_append_printf(text, " %s", g_strchug(*++line));
    return line;
}

static bool read_names(const char *comment, const char *game, struct section *section)
{
    g_autofree char *inside = g_strndup(comment, (size_t)(strstr(comment, " -->") - comment));
    g_auto(GStrv) sides = g_strsplit(inside + strlen("<!-- "), ": ", 2);

    section->names = g_strsplit(sides[1], ", ", 0);
    return serves(sides[0], game);
}

/* Returns NULL if it is another game's. */
static struct section *read_section(const char *text, const char *game)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    struct section *section = g_new0(struct section, 1);
    bool wanted = true;

    section->title = g_strdup(lines[0]);
    section->pieces = g_array_new(false, false, sizeof(struct piece));
    g_array_set_clear_func(section->pieces, piece_clear);
    for (char **line = lines + 1; *line; line++) {
        if (g_str_has_prefix(*line, "<!-- help"))
            wanted = read_names(*line, game, section);
        else if (g_str_has_prefix(*line, "```"))
            line = read_fence(line, game, section);
        else if (**line)
            line = read_prose(line, section);
    }
    if (!wanted)
        g_clear_pointer(&section, section_free);
    return section;
}

GPtrArray *manual_read(const char *markdown, const char *game)
{
    g_auto(GStrv) parts = g_strsplit(markdown, "\n## ", 0);
    GPtrArray *sections = g_ptr_array_new_with_free_func(section_free);

    for (guint i = 1; i < g_strv_length(parts); i++) {
        struct section *section = read_section(parts[i], game);

        if (section)
            g_ptr_array_add(sections, section);
    }
    return sections;
}

/* Orders are put in quotes, since plain text has no other way to set them off. */
static void add_prose(const char *markdown, struct story *story)
{
    GString *text = story_block(story, story->blocks->len - 1)->text;

    for (const char *at = markdown; *at;) {
        const char *mark = *at == '`' ? "`" : "**";
        const char *end = g_str_has_prefix(at, mark) ? strstr(at + strlen(mark), mark) : NULL;
        if (!end) {
            g_string_append_c(text, *at++);
            continue;
        }

        g_autofree char *words = g_strndup(at + strlen(mark), (size_t)(end - at) - strlen(mark));
        const char *quote = *at == '`' ? "\"" : "";
        g_string_append_printf(text, "%s%s%s", quote, words, quote);
        story_stress(story, words);
        at = end + strlen(mark);
    }
}

void manual_tell_piece(const struct piece *piece, struct story *story)
{
    if (piece->type == PIECE_ORDERS || piece->type == PIECE_PICTURE) {
        enum block_type type = piece->type == PIECE_ORDERS ? BLOCK_LISTING : BLOCK_PICTURE;

        g_string_append(story_begin(story, type), piece->text->str);
    } else {
        story_begin(story, BLOCK_PARAGRAPH);
        add_prose(piece->text->str, story);
    }
}

void manual_tell(const struct section *section, struct story *story)
{
    const struct piece *pieces = (const struct piece *)section->pieces->data;

    for (guint i = 0; i < section->pieces->len; i++) {
        if (i > 0 && pieces[i].type == PIECE_ITEM && pieces[i - 1].type == PIECE_ITEM) {
            story_line(story, "%s", "");
            add_prose(pieces[i].text->str, story);
        } else {
            manual_tell_piece(&pieces[i], story);
        }
    }
}
