/* The one way to fail: set a GError whose message a person can act on, and return false or NULL. */
#pragma once

#include <glib.h>
#include <stdbool.h>

GQuark failure_quark(void);

/* A call, since a bare `false` draws a warning wherever it is not used. */
static inline bool failure_result(void)
{
    return false;
}

/* Sets `error`. The expression is false, so that a function can `return FAIL(...)`. */
#define FAIL(error, ...) (g_set_error(error, failure_quark(), 0, __VA_ARGS__), failure_result())
