/*
 * The boundaries that a mail has declared, and every line that GMime might take for one of them.
 * None is forgotten when its multipart closes, since a broken mail may only seem to close it.
 */
#pragma once

#include "idioms/failure.h"
#include "idioms/owned.h"

/* A multipart that has been declared. */
struct container {
    int depth;
    bool is_digest; /* its parts are mails, without saying so */
};

struct boundaries *boundaries_new(void);
void boundaries_free(struct boundaries *boundaries);
DEFINE_OWNED(boundaries, boundaries_free)

void boundaries_add(struct boundaries *boundaries, const char *text, struct container container);

/* Whether a line, with its ending, may begin a part; and if so, of what. */
bool boundaries_find(struct boundaries *boundaries, const char *line, size_t length,
                     struct container *container);

/* Fails once the search has cost more than the limit. GMime's would have cost as much. */
bool boundaries_check_effort(const struct boundaries *boundaries, GError **error);
