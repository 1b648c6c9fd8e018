/* Values from YAML that a person typed. */
#pragma once

#include "formats/value.h"

enum { MAX_YAML_DEPTH = 16 };

/*
 * Reads one UTF-8 document, with its aliases and merge keys expanded. Every scalar is text, but for
 * an empty one, ~ and null. Neither the text nor its expansion may be over `limit` bytes, a whole
 * number of MiB. Errors begin "line 3".
 */
struct value *value_from_yaml(const char *text, size_t size, size_t limit, GError **error);
