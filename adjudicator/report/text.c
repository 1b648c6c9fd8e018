#include "report/text.h"

#include <string.h>

static bool is_control(gunichar character)
{
    GUnicodeType type = g_unichar_type(character);
    return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
           type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

static bool is_printable_ascii(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (text[i] < ' ' || text[i] > '~')
            return false;
    return true;
}

char *without_controls(const char *text, gssize length)
{
    size_t size = length < 0 ? strlen(text) : (size_t)length;

    /* Nearly all text is, and a page comes here for every piece of it. */
    if (is_printable_ascii(text, size))
        return g_strndup(text, size);

    g_autofree char *valid = g_utf8_make_valid(text, length);
    GString *clean = g_string_sized_new(size);

    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(clean, is_control(character) ? ' ' : character);
    }
    return g_string_free(clean, false);
}

static void append_line(GString *out, const char *line)
{
    g_autofree char *clean = without_controls(line, -1);

    /* In a reply, a line of ours that looked quoted could not be told from one that was. */
    if (line[0] == '>')
        g_string_append_c(out, ' ');
    g_string_append_c(g_string_append(out, clean), '\n');
}

/* In capitals, but for an aside in brackets. */
static void append_heading(GString *out, const char *heading)
{
    size_t length = strcspn(heading, "(");
    g_autofree char *capitals = g_utf8_strup(heading, (gssize)length);
    g_autofree char *line = g_strconcat(capitals, heading + length, NULL);
    append_line(out, line);
}

/* What stands beside a row's words goes on its first line. */
static char *row_words(const struct block *block)
{
    const struct row *row = &block->row;
    const char *text = block->text->str;
    const char *details = strchrnul(text, '\n');
    GString *words = g_string_new(NULL);

    if (row->number > 0)
        g_string_printf(words, "%d. ", row->number);
    g_string_append_len(words, text, details - text);
    if (row->gauge.name)
        g_string_append_printf(words, " %s %d of %d.", row->gauge.name, row->gauge.value,
                               row->gauge.most);
    if (row->note)
        g_string_append_printf(words, " (%s)", row->note);
    return g_string_free(g_string_append(words, details), false);
}

static char *card_words(const struct block *block)
{
    GString *words = g_string_new(block->text->str);

    g_string_replace(words, "\n", " / ", 0);
    if (block->row.number > 1)
        g_string_append_printf(words, " (%d of these)", block->row.number);
    return g_string_free(words, false);
}

static char *words_of(const struct block *block)
{
    switch (block->type) {
    case BLOCK_STEP:
    case BLOCK_ENTRY:
        return row_words(block);
    case BLOCK_CARD:
        return card_words(block);
    case BLOCK_DEADLINE:
        return g_strdup_printf("Your orders are due by %s. %s", block->text->str, block->row.note);
    default:
        return g_strdup(block->text->str);
    }
}

static void append_block(GString *out, const struct block *block)
{
    g_autofree char *words = words_of(block);
    g_autofree char *text = g_strchomp(g_utf8_make_valid(words, -1));
    if (block->type == BLOCK_HEADING) {
        append_heading(out, text);
        return;
    }

    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        append_line(out, g_strchomp(*line));
}

/* A heading sits on what it introduces, and a picture on its key. */
static bool are_set_apart(const struct block *above, const struct block *below)
{
    if (below->type == BLOCK_HEADING)
        return true;
    return above->type != BLOCK_HEADING && above->type != BLOCK_PICTURE && !below->runs_on;
}

static bool is_fixed(enum block_type type)
{
    return type == BLOCK_HEADING || type == BLOCK_ORDERS || type == BLOCK_CHOICES ||
           type == BLOCK_LISTING || type == BLOCK_PICTURE;
}

/* Returns the last block that it added, or else `above`. */
static const struct block *add_passages(GArray *passages, const struct story *story,
                                        const struct block *above)
{
    for (guint i = 0; i < story->blocks->len; i++) {
        const struct block *block = story_block(story, i);
        if (block->inset)
            above = add_passages(passages, block->inset, above);
        if (block->text->len == 0)
            continue;

        GString *text = g_string_new(above && are_set_apart(above, block) ? "\n" : "");
        append_block(text, block);
        struct passage passage = {g_string_free(text, FALSE), is_fixed(block->type)};
        g_array_append_val(passages, passage);
        above = block;
    }
    return above;
}

GArray *story_to_passages(const struct story *story)
{
    GArray *passages = passages_new();

    add_passages(passages, story, NULL);
    return passages;
}

char *passages_to_text(const GArray *passages)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < passages->len; i++)
        g_string_append(text, g_array_index(passages, struct passage, i).text);
    return g_string_free(text, FALSE);
}

char *story_to_text(const struct story *story)
{
    g_autoptr(GArray) passages = story_to_passages(story);
    return passages_to_text(passages);
}
