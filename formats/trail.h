/* The way down to a value in a document, kept on the stack and put into words only for an error. */
#pragma once

#include "idioms/failure.h"

/* The top of a document has a NULL trail. */
struct trail {
    const struct trail *up;
    const char *name; /* of a field, or NULL for an element of a list */
    int index;
    const char *label; /* what an element is called, if not by its index */
};

/*
 * Fails with "line 12, characters[2].life: " and the rest, less the line if that is 0. The
 * expression is false.
 */
#define FAIL_AT(error, line, trail, ...) \
    (fail_at(error, line, trail, __VA_ARGS__), failure_result())
void fail_at(GError **error, int line, const struct trail *trail, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Just "line 12, characters[2].life". Free it with g_free. */
char *place_of(int line, const struct trail *trail);

/* The start of a stranger's text, made safe to print. Free it with g_free. */
char *excerpt_of(const char *text);
