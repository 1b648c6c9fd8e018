/* Reads one int, bool or text as its field demands, whether it was stored or typed. */
#pragma once

#include "formats/shape.h"
#include "formats/trail.h"

/* `element` has been zeroed. */
bool scalar_read(const struct field *field, const struct value *value, const struct trail *trail,
                 void *element, GError **error);

/* Fails, saying what was wanted and what was found. */
bool wrong_type(const struct value *value, const char *wanted, const struct trail *trail,
                GError **error);

/* The same, where one of some words was wanted. It hints at the nearest. */
bool wrong_word(const struct value *value, const GPtrArray *words, const struct trail *trail,
                GError **error);
