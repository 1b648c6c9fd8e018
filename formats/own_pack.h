/* A user's pack: a whole one, or one that says `extends: RULES`, to go over the house pack. */
#pragma once

#include "formats/pack.h"

struct house_pack {
    const char *game; /* what `extends` must say */
    const struct pack_format *format;
    const char *yaml;
};

/* Returns prepared content, to be freed with g_free. Errors begin with a line of the user's. */
void *own_pack_read(const struct house_pack *house, const struct value *document, GError **error);

/* The name of the game that a document says it extends, or NULL. */
const char *own_pack_extends(const struct value *document);

/* For telling which game a document is for: how many of its fields, at any depth, a shape has. */
int own_pack_likeness(const struct shape *shape, const struct value *document);
