/* A board as it is to be drawn. A game fills one in from a view; a report draws it. */
#pragma once

#include "board/grid.h"
#include "engine/record.h"

struct token {
    square_id square;
    char letter; /* no two tokens share one */
};

struct scene {
    const struct grid *grid;
    int token_count;
    struct token tokens[MAX_FIGURES];
    bool marked[MAX_SQUARES + 1]; /* squares to draw attention to */
    const char *marked_means;     /* "where you may deploy", or NULL if none is */
};
