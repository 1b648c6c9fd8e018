/* A page in pieces, before it is made up: what is too long can still be left out. */
#pragma once

#include "idioms/owned.h"

#include <stdbool.h>

enum priority {
    PIECE_OF_THE_PAST, /* left out first, from the earliest */
    PIECE_OF_THE_PRESENT,
    PIECE_OF_THE_FRAME, /* never left out */
};

struct galley;

struct galley *galley_new(void);
void galley_free(struct galley *galley);
DEFINE_OWNED(galley, galley_free)

/* Begins a piece. Its markup is the galley's, for the caller to fill. */
GString *galley_add(struct galley *galley, enum priority priority);

/* All the pieces that fit in `limit` bytes, with a notice wherever some are missing. */
char *galley_make_up(struct galley *galley, size_t limit);
