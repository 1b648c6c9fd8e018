/* The lines of a reply while it is being trimmed. Each pass strikes out those that it knows. */
#pragma once

#include "idioms/owned.h"

#include <stdbool.h>

enum line_kind {
    LINE_BLANK,
    LINE_TYPED,   /* as far as is known yet */
    LINE_MARKED,  /* as a quote, with ">" */
    LINE_RECITED, /* from a letter of ours, with no mark */
    LINE_STRUCK,  /* a client's own words, or an unmarked quote of some other mail */
};

struct draft {
    size_t count;
    char **lines;   /* with no-break spaces made plain */
    guint8 *kinds;  /* enum line_kind */
    guint8 *labels; /* header_block.c's notes, so that it reads each line once; 0 at first */
    char *storage;
};

struct draft *draft_new(const char *text);
void draft_free(struct draft *draft);
DEFINE_OWNED(draft, draft_free)

/* False past the last line. */
bool draft_is(const struct draft *draft, size_t line, enum line_kind kind);

/* The first line from this one on that is not blank, or the count of lines. */
size_t draft_skip_blanks(const struct draft *draft, size_t line);

/* Strikes the lines from `first` up to, but not including, `end`. */
void draft_strike(struct draft *draft, size_t first, size_t end);

/* Appends the typed lines, and the blank ones among them, each with a newline. */
void draft_append_typed(const struct draft *draft, GString *out);
