/* A regular expression that ignores case, and is compiled when it is first needed. */
#pragma once

#include <glib.h>
#include <stdbool.h>

struct pattern {
    const char *source;
    GRegex *compiled;
};

/* The text must be UTF-8, and short: a pattern may take more than linear time over it. */
bool pattern_in(struct pattern *pattern, const char *text);
