/* Values to JSON, for other programs to read. */
#pragma once

#include "formats/value.h"

/* Indented, with keys in their own order and bytes in hex. Free it with g_free. */
char *value_to_json(const struct value *value);
