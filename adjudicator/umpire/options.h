/* Options: the plain fields of a scenario, set for one game without writing a pack. */
#pragma once

#include "formats/pack.h"

/*
 * Each option is "name=value", or for true just "name", and they end with NULL. They are fields of
 * an entry in the pack's list `scenarios`. Returns a prepared copy of the content with them set.
 */
void *with_options(const struct pack_format *format, const void *content, int scenario,
                   const char *const *options, GError **error);
