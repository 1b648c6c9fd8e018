/* Words for a reader, as blocks that are not yet text or HTML. Games and reports both write them.
 */
#pragma once

#include "keys/owned.h"

enum block_type {
    BLOCK_HEADING,
    BLOCK_PARAGRAPH, /* prose; a newline in it starts a new line */
    BLOCK_ORDERS,    /* lines of the order language */
    BLOCK_PICTURE,   /* rows that must stay aligned */
};

struct block {
    enum block_type type;
    GString *text;
};

struct story {
    GArray *blocks; /* struct block */
};

struct story *story_new(void);
void story_free(struct story *story);
DEFINE_OWNED(story, story_free)

/* Begins a block. The text is the story's, for the caller to fill. An empty block is not shown. */
GString *story_begin(struct story *story, enum block_type type);

/* The same, before the block that is now at `index`. */
GString *story_insert(struct story *story, guint index, enum block_type type);

void story_heading(struct story *story, const char *format, ...) G_GNUC_PRINTF(2, 3);
void story_paragraph(struct story *story, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Add to the paragraph in hand, or begin one: after a space, or on a line of its own. */
void story_sentence(struct story *story, const char *format, ...) G_GNUC_PRINTF(2, 3);
void story_line(struct story *story, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* What goes before item `index` of `count` in "a, b and c", given " and " or " or ". */
const char *list_joint(int index, int count, const char *last);

/* "s", unless there is one. */
const char *plural(int count);
