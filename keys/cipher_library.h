/* libsodium, for the sources of keys/ alone. */
#pragma once

#include <glib.h>
#include <sodium.h>

/* Comes before any other use of the library, so that no caller of keys/ need think of it. */
static inline void start_sodium(void)
{
    if (sodium_init() < 0)
        g_error("libsodium cannot start");
}
