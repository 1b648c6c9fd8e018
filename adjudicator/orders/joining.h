/* Joining lines that say one thing: those that were wrapped, and those indented beneath "if". */
#pragma once

#include "orders/grammar.h"
#include "orders/lines.h"

struct joined {
    char *text;
    struct statement *statement; /* NULL if the text cannot be read */
    bool is_cut_short;           /* more was indented beneath it than could be joined to it */
};

/*
 * Joins the line at `*next` to any that continue it, and moves `*next` past them. The text and the
 * statement are the caller's to free.
 */
struct joined join_lines(struct reader *reader, struct context context, const GArray *lines,
                         guint *next);
