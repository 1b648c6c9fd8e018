/* Why a figure cannot go somewhere. A game numbers its own reasons from SKIRMISH_REASONS. */
#pragma once

#include "engine/rule_set.h"

enum {
    /*
     * About `who` and `place`. For a move, `have` is how far it may go; for a placing it is -1, and
     * `need` is the nearest spot that would do, if there is one.
     */
    REFUSED_OFF_THE_TABLE = 1,
    REFUSED_ON_TERRAIN,    /* `thing` is the piece's number, from 1 */
    REFUSED_TOO_CLOSE,     /* to `whom`; `thing` is the gap that must be kept */
    REFUSED_OUT_OF_REACH,  /* `need` is the length of the way, or NO_WAY */
    REFUSED_OUT_OF_BOUNDS, /* the game's rules for placing forbid it */

    REFUSED_NOT_ON_THE_TABLE, /* `whom` is not, as far as the seat knows */
    REFUSED_NO_NEARER,        /* `who` can get no nearer */
    REFUSED_NO_FARTHER,       /* from `whom`, or from its enemies */
    REFUSED_NO_COVER, /* none that is better, from the same; `thing` is its present exposure */

    SKIRMISH_REASONS,
};

enum { PLACING = -1 };

/* Sentences for those reasons, with the nearest place that would work. */
void skirmish_explain(const struct view *view, const struct refusal *refusal, GString *out);
