/* A phrase with its words left out: all that one who fills it in at random need look at. */
#pragma once

#include "orders/phrase.h"

/* Each is followed by the next in its phrase. A phrase that is all words is NULL. */
struct blank {
    char mark;                 /* as in the phrase: one of { ( [ # ! */
    const struct field *field; /* of a slot */
    GArray *candidates;        /* int: the values worth trying, if the slot is for a name or word */
    int way_count;
    struct blank **ways; /* of a bracket: its alternatives */
    struct blank *next;
};

/* They serve any later view of the same game too. */
struct blank *blanks_of(const struct view *view, const char *phrase, const struct shape *shape);
void blanks_free(struct blank *blank);
DEFINE_OWNED(blank, blanks_free)
