/*
 * Picks headers out of raw mail. Nothing is parsed, so the courier is safe from whatever a stranger
 * may have put in a mailbox.
 */
#pragma once

#include <glib.h>

/* The value of each line of `text` that begins with this name and a colon, unfolded and trimmed. */
GStrv header_values(const char *text, const char *name);
