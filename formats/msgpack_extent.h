/*
 * msgpack-c allocates for the length that a list claims, so five bytes can ask it for 128 GiB. This
 * steps over a document without decoding it, to see that all that it claims is really there.
 */
#pragma once

#include "idioms/failure.h"

#include <stdint.h>

/* How many bytes the first document takes. Refuses the types that a value cannot hold. */
bool msgpack_extent(const uint8_t *bytes, size_t size, size_t *extent, GError **error);
