#include "engine/story.h"

#include <string.h>

static void block_clear(void *element)
{
    struct block *block = element;

    g_string_free(block->text, true);
    g_clear_pointer(&block->stresses, g_array_unref);
    g_free((char *)block->row.note);
    g_free((char *)block->row.gauge.name);
    story_free(block->inset);
}

struct story *story_new(void)
{
    struct story *story = g_new(struct story, 1);

    story->blocks = g_array_new(false, false, sizeof(struct block));
    g_array_set_clear_func(story->blocks, block_clear);
    return story;
}

void story_free(struct story *story)
{
    if (!story)
        return;
    g_array_unref(story->blocks);
    g_free(story);
}

static struct block *last_block(const struct story *story)
{
    return story->blocks->len > 0 ? story_block(story, story->blocks->len - 1) : NULL;
}

static bool ends_with(const struct story *story, enum block_type type)
{
    return story->blocks->len > 0 && last_block(story)->type == type;
}

GString *story_begin_row(struct story *story, enum block_type type, struct row row)
{
    struct block block = {.type = type, .text = g_string_new(NULL), .row = row};

    block.row.note = g_strdup(row.note);
    block.row.gauge.name = g_strdup(row.gauge.name);
    block.runs_on = type == BLOCK_STEP ||
                    ((type == BLOCK_CARD || type == BLOCK_GLOSS) && ends_with(story, type));
    g_array_append_val(story->blocks, block);
    return block.text;
}

GString *story_begin(struct story *story, enum block_type type)
{
    return story_begin_row(story, type, (struct row){0});
}

void story_splice(struct story *story, guint index, struct story *from)
{
    gsize count = 0;
    g_autofree struct block *blocks = g_array_steal(from->blocks, &count);

    g_array_insert_vals(story->blocks, index, blocks, (guint)count);
}

static GString *continued(const struct story *story, char gap)
{
    GString *text = last_block(story)->text;

    return text->len > 0 ? g_string_append_c(text, gap) : text;
}

static GString *paragraph_in_hand(struct story *story, char gap)
{
    if (ends_with(story, BLOCK_PARAGRAPH) || ends_with(story, BLOCK_NOTE))
        return continued(story, gap);

    bool follows_step = ends_with(story, BLOCK_STEP);
    GString *text = story_begin(story, BLOCK_PARAGRAPH);
    last_block(story)->runs_on = follows_step;
    return text;
}

#define APPEND_FORMATTED(text, format)                    \
    do {                                                  \
        va_list arguments;                                \
        va_start(arguments, format);                      \
        g_string_append_vprintf(text, format, arguments); \
        va_end(arguments);                                \
    } while (0)

void story_heading(struct story *story, const char *format, ...)
{
    APPEND_FORMATTED(story_begin(story, BLOCK_HEADING), format);
}

void story_paragraph(struct story *story, const char *format, ...)
{
    APPEND_FORMATTED(story_begin(story, BLOCK_PARAGRAPH), format);
}

void story_note(struct story *story, const char *format, ...)
{
    APPEND_FORMATTED(story_begin(story, BLOCK_NOTE), format);
}

void story_sentence(struct story *story, const char *format, ...)
{
    APPEND_FORMATTED(paragraph_in_hand(story, ' '), format);
}

void story_line(struct story *story, const char *format, ...)
{
    APPEND_FORMATTED(paragraph_in_hand(story, '\n'), format);
}

void story_step(struct story *story, struct row row, const char *format, ...)
{
    APPEND_FORMATTED(story_begin_row(story, BLOCK_STEP, row), format);
}

void story_entry(struct story *story, struct row row, const char *format, ...)
{
    APPEND_FORMATTED(story_begin_row(story, BLOCK_ENTRY, row), format);
}

void story_detail(struct story *story, const char *format, ...)
{
    APPEND_FORMATTED(continued(story, '\n'), format);
}

void story_card(struct story *story, int copies, const char *deck, const char *upper,
                const char *lower)
{
    GString *face = story_begin_row(story, BLOCK_CARD, (struct row){copies, .note = deck});

    g_string_append(face, upper);
    if (lower)
        g_string_append_printf(face, "\n%s", lower);
}

void story_stress(struct story *story, const char *words)
{
    struct block *block = last_block(story);
    if (!block->stresses)
        block->stresses = g_array_new(false, false, sizeof(struct stress));

    guint count = block->stresses->len;
    size_t past = count > 0 ? g_array_index(block->stresses, struct stress, count - 1).end : 0;
    const char *found = *words ? g_strrstr(block->text->str + past, words) : NULL;
    if (!found)
        return;

    size_t start = (size_t)(found - block->text->str);
    struct stress stress = {start, start + strlen(words)};
    g_array_append_val(block->stresses, stress);
}

struct story *story_map(struct story *story)
{
    story_begin(story, BLOCK_MAP);
    return last_block(story)->inset = story_new();
}

const char *list_joint(int index, int count, const char *last)
{
    if (index == 0)
        return "";
    return index == count - 1 ? last : ", ";
}

const char *plural(int count)
{
    return count == 1 ? "" : "s";
}
