/*
 * A limit on the work of an audit. A small file from a stranger can hold a long game, with every
 * question put to 500 standing orders.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SECONDS_OPTION(seconds)                              \
    {                                                        \
        "seconds", 0, 0, G_OPTION_ARG_FILENAME, &(seconds),  \
            "Give up after so much processor time (60)", "N" \
    }

/* Past the limit the process says so, and exits. `given` is the option's text, or NULL. */
bool limit_work(const char *given, GError **error);
