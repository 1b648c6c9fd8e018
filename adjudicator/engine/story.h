/*
 * Words for a reader, as blocks that are not yet text or HTML. Games and reports both write them.
 * A block's text is only ever text: its type and its stresses are kept beside it, so nothing that
 * a player types can pass for either. docs/letters.md shows each block in both forms.
 */
#pragma once

#include "idioms/owned.h"

#include <stdbool.h>

enum block_type {
    BLOCK_HEADING,   /* it may end with an aside in brackets */
    BLOCK_PARAGRAPH, /* prose; a newline in it starts a new line */
    BLOCK_NOTE,      /* the same in small print, for facts that are looked up and not read */
    BLOCK_ORDERS,    /* orders to copy, which are all sent together */
    BLOCK_CHOICES,   /* orders to copy, of which any one line is sent */
    BLOCK_LISTING,   /* orders that are only shown */
    BLOCK_PICTURE,   /* rows that must stay aligned */
    BLOCK_STEP,      /* this and the next two have functions below */
    BLOCK_ENTRY,
    BLOCK_CARD,

    /* These are for reports to write. */
    BLOCK_MAP,      /* `inset` is the map in characters */
    BLOCK_GLOSS,    /* prose about the order that it quotes, which is also its `row.note` */
    BLOCK_DEADLINE, /* the text is a time, and `row.note` what follows if it is missed */
    BLOCK_FOOTER,   /* prose about the letter itself */
};

/* So much of something: {"Life", 4, 9}. */
struct gauge {
    const char *name; /* NULL for no gauge */
    int value, most;
};

/* What stands beside the words of a row. Any of it may be left out. Its strings are copied. */
struct row {
    int number;
    int side;         /* the seat whose row it is */
    const char *note; /* a word or two: "parried", "2 hits", "58%" */
    bool telling;     /* the note is one to catch the eye */
    struct gauge gauge;
};

/* Bytes of a block's text. */
struct stress {
    size_t start, end;
};

struct block {
    enum block_type type;
    GString *text;
    GArray *stresses; /* struct stress, in order and apart; NULL for none */
    bool runs_on;     /* from the block above, with no gap */
    bool is_past; /* it tells of what has happened, and may be cut from a page that is too long */
    struct row row;
    struct story *inset;
};

struct story {
    GArray *blocks; /* struct block */
};

struct story *story_new(void);
void story_free(struct story *story);
DEFINE_OWNED(story, story_free)

static inline struct block *story_block(const struct story *story, guint index)
{
    return &g_array_index(story->blocks, struct block, index);
}

/* Begins a block. The text is the story's, for the caller to fill. An empty block is not shown. */
GString *story_begin(struct story *story, enum block_type type);

/* The same with a row. */
GString *story_begin_row(struct story *story, enum block_type type, struct row row);

/* Moves all the blocks of `from` to stand before the one that is now at `index`. */
void story_splice(struct story *story, guint index, struct story *from);

void story_heading(struct story *story, const char *format, ...) G_GNUC_PRINTF(2, 3);
void story_paragraph(struct story *story, const char *format, ...) G_GNUC_PRINTF(2, 3);
void story_note(struct story *story, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Add to the paragraph or note in hand, or begin a paragraph: after a space, or on a new line. */
void story_sentence(struct story *story, const char *format, ...) G_GNUC_PRINTF(2, 3);
void story_line(struct story *story, const char *format, ...) G_GNUC_PRINTF(2, 3);

/*
 * One of a run of things that happened, such as a blow or a throw of dice:
 *
 *     story_step(story, (struct row){.side = 2, .note = "2 hits"}, "%s rolled 6, 4, 1.", name);
 */
void story_step(struct story *story, struct row row, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* One of a list of things as they stand, such as a figure; and a further line about it. */
void story_entry(struct story *story, struct row row, const char *format, ...) G_GNUC_PRINTF(3, 4);
void story_detail(struct story *story, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* So many alike of a card from some deck. `lower` is NULL unless its face is in two halves. */
void story_card(struct story *story, int copies, const char *deck, const char *upper,
                const char *lower);

/* Stresses these words where they last stand in the last block, if that is past its stresses. */
void story_stress(struct story *story, const char *words);

/* Begins a map, and returns the story in which to draw it in characters. */
struct story *story_map(struct story *story);

/* What goes before item `index` of `count` in "a, b and c", given " and " or " or ". */
const char *list_joint(int index, int count, const char *last);

/* "s", unless there is one. */
const char *plural(int count);
