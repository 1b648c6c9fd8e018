/*
 * The letters that we sent, indexed so that any run of their words can be found, with the part that
 * each word plays. Orders are told from prose by layout alone.
 */
#pragma once

#include "idioms/owned.h"

/* What is noted of a character. Only the first of a word has one of the first three. */
enum {
    WORD_OF_PROSE = 1,
    WORD_CITED = 2,   /* within prose, but perhaps an order: Or reply "auto". */
    WORD_OFFERED = 4, /* in a line that is there to be copied */
    OPENS_LINE = 8,
    OPENS_SENTENCE = 16, /* a line of prose, and no heading */
    CLOSES_LINE = 32,
};

struct concordance {
    GString *gist;          /* of every letter, each followed by a newline */
    guint8 *notes;          /* one for each character of the gist */
    struct drawer *drawers; /* the index */
    GHashTable *wordless;   /* the lines that have no gist, such as "●" */
};

struct concordance *concordance_new(const GPtrArray *letters);
void concordance_free(struct concordance *concordance);
DEFINE_OWNED(concordance, concordance_free)

/* Gives up to `most` places where a word begins and this gist, which is not empty, may stand. */
size_t concordance_find(const struct concordance *concordance, const char *gist, size_t length,
                        guint *places, size_t most);
