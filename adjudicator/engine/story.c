#include "engine/story.h"

#include <stdbool.h>

static void block_clear(void *block)
{
    g_string_free(((struct block *)block)->text, true);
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

GString *story_insert(struct story *story, guint index, enum block_type type)
{
    struct block block = {.type = type, .text = g_string_new(NULL)};

    g_array_insert_val(story->blocks, index, block);
    return block.text;
}

GString *story_begin(struct story *story, enum block_type type)
{
    return story_insert(story, story->blocks->len, type);
}

static GString *paragraph_in_hand(struct story *story, char gap)
{
    guint count = story->blocks->len;
    struct block *last = count > 0 ? &g_array_index(story->blocks, struct block, count - 1) : NULL;

    if (!last || last->type != BLOCK_PARAGRAPH)
        return story_begin(story, BLOCK_PARAGRAPH);
    if (last->text->len > 0)
        g_string_append_c(last->text, gap);
    return last->text;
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

void story_sentence(struct story *story, const char *format, ...)
{
    APPEND_FORMATTED(paragraph_in_hand(story, ' '), format);
}

void story_line(struct story *story, const char *format, ...)
{
    APPEND_FORMATTED(paragraph_in_hand(story, '\n'), format);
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
