/*
 * Options that take a number or a period. `option` is for an error to name. If `text` is NULL the
 * option was not given, and the value stays as it is.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* In decimal: GLib's own G_OPTION_ARG_INT would take "010" for 8. */
bool read_number_option(const char *option, const char *text, int least, int most, int *number,
                        GError **error);

/* "90m", "36h", "3d" or "2w". */
bool read_period_option(const char *option, const char *text, int *seconds, GError **error);
