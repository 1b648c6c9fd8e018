/* Bytes as hexadecimal text. The time taken does not depend on the bytes, so they may be secret. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* In small letters. Free it with g_free. */
char *hex_of(const void *bytes, size_t size);

/* Whether the text is exactly `size` bytes in hex, in either letter case. */
bool hex_read(const char *text, size_t length, void *bytes, size_t size);
