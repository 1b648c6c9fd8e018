/* A guard against a slip of the hand, which must not put a picture in the place of a game. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { TELLING_SIZE = 8 }; /* the bytes at the start of a file that tell its kind */

/* Refuses a plain file that begins otherwise than `content`, which is at least TELLING_SIZE long.
 */
bool may_replace(const char *path, const void *content, GError **error);
