/*
 * Lays a user's document over the house pack's, as the field tables direct. An entry that the house
 * has takes the fields that are given; any other is added. `remove: true` takes an entry out, and
 * `replace: [cards]` first empties the fields that it names, or with `[combat cards]` part of one.
 */
#pragma once

#include "formats/shape.h"

struct overlay {
    const struct shape *shape;
    const struct value *house; /* with no line numbers, so that an error's line is the user's */
    const void *content;       /* what the house's document comes to, prepared */
    const struct value *own;   /* both documents have their entries labelled */
};

/* To find out what one change to the house's text does, it can be left undone. */
struct omission {
    int change;  /* which, counting from 1 */
    char *place; /* receives "line 3, characters[Honk].life", or NULL if there are not so many */
};

/* The two as one document, which has yet to be checked. `omission` may be NULL. */
struct value *overlay_lay(const struct overlay *overlay, struct omission *omission, GError **error);
