/* Sets of squares, in which every square can take a step at once. */
#pragma once

#include "board/grid.h"

/*
 * A row is a word, with a bit for each column. Rows count from 1, and have an empty one above and
 * below, so that a step needs no test for the border. Their number is rounded up to a multiple of
 * four, which lets the compiler do four at a time.
 */
enum { ROWS_OF_A_SET = 28 };
G_STATIC_ASSERT((int)ROWS_OF_A_SET >= (int)MAX_GRID_SIDE);

struct squares {
    uint32_t rows[1 + ROWS_OF_A_SET + 1];
};

/* The rows of a grid that has `count` of them, and up to three empty ones after. */
#define FOR_EACH_ROW(row, count) \
    for (int row = 1, last_ = ((count) + 3) / 4 * 4; (row) <= last_; (row)++)

static inline void squares_add(struct squares *set, square_id square)
{
    set->rows[1 + row_of(square)] |= (uint32_t)1 << column_of(square);
}

static inline bool squares_have(const struct squares *set, square_id square)
{
    return square > NOWHERE && (set->rows[1 + row_of(square)] >> column_of(square) & 1);
}

/* The westernmost of some of a row's squares. */
static inline square_id first_in_row(int row, uint32_t columns)
{
    return 1 + (row - 1) * MAX_GRID_SIDE + __builtin_ctz(columns);
}

/* The edges that can be crossed, each known by the square to its west or its north. */
struct crossings {
    struct squares east, south;
};

/* Where a step east or west takes some of a row's squares. */
static inline uint32_t step_along(const struct crossings *crossings, int row, uint32_t columns)
{
    uint32_t east = crossings->east.rows[row];

    return (columns & east) << 1 | (columns >> 1 & east);
}

/* Where in a row a step north or south takes the squares of a set. */
static inline uint32_t step_into(const struct crossings *crossings, int row,
                                 const struct squares *set)
{
    return (set->rows[row - 1] & crossings->south.rows[row - 1]) |
           (set->rows[row + 1] & crossings->south.rows[row]);
}

/* All the edges within a grid, but for those of the `blocking` kinds. */
struct crossings crossings_of(const struct grid *grid, unsigned blocking);

/* Whether two squares are side by side, with one of these edges between them. */
static inline bool can_cross(const struct crossings *crossings, square_id one, square_id other)
{
    int apart = ABS(other - one);

    return (apart == stride_of(EAST) && squares_have(&crossings->east, MIN(one, other))) ||
           (apart == stride_of(SOUTH) && squares_have(&crossings->south, MIN(one, other)));
}
