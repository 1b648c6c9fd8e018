/* Content packs: YAML read into a game's own struct. Errors give file, line and field. */
#pragma once

#include "formats/shape.h"
#include "idioms/failure.h"

enum { MAX_PACK_SIZE = 4 << 20 }; /* with its aliases expanded */

/* What is wrong with content whose fields are each in range. */
struct flaw {
    const void *where; /* the member of the content that is at fault */
    int row;           /* in a block of text, the row at fault, from 1; else 0 */
    char why[200];
};

/* Fills in a flaw. The expression is false. */
#define FLAW(flaw, where_, ...)                                                         \
    ((flaw)->where = (where_), g_snprintf((flaw)->why, sizeof(flaw)->why, __VA_ARGS__), \
     failure_result())

struct pack_format {
    const struct shape *shape;

    /* Checks the content as a whole, and works out the members that are not fields. */
    bool (*prepare)(void *content, struct flaw *flaw);
};

/* Both return prepared content, to be freed with g_free. `source` names the text in errors. */
void *pack_from_yaml(const struct pack_format *format, const char *source, const char *text,
                     size_t size, GError **error);
void *pack_from_value(const struct pack_format *format, const struct value *value, GError **error);
