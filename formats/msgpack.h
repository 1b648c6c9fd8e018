/* Values to and from msgpack. */
#pragma once

#include "formats/value.h"

GBytes *value_to_msgpack(const struct value *value);

/* Reads exactly one document. Safe on any bytes: it takes memory in proportion to their number. */
struct value *value_from_msgpack(const void *bytes, size_t size, GError **error);
