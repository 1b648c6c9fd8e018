/* How one pack differs from another, in a few lines for its author to check. */
#pragma once

#include "formats/shape.h"

/*
 * Appends a line such as "Adds characters: Ada; Bert" or "Changes characters: Honk (life)" for each
 * kind of difference in each list. Both packs are prepared content.
 */
void describe_difference(const struct shape *shape, const void *before, const void *after,
                         GString *out);
