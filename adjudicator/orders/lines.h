/* Typed text as lines, without blank ones, quoted mail or a signature. */
#pragma once

#include <glib.h>
#include <stdbool.h>

struct typed_line {
    int number;
    int indent;
    bool after_gap; /* a blank or quoted line came before it */
    char *text;     /* trimmed, and with control characters made spaces */
};

/* Fails if the text is not UTF-8, or is past a limit. */
GArray *split_into_lines(const char *text, size_t size, GError **error);

static inline const struct typed_line *line_at(const GArray *lines, guint index)
{
    return &g_array_index(lines, struct typed_line, index);
}
