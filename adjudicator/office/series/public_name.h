/* The name by which a member is known to all: in letters, tables and the site. */
#pragma once

#include "office/shift.h"

/*
 * UTF-8 as it would be seen, on one line: each run of spaces of any sort is one space, with none at
 * either end, and there are no control characters or marks of direction.
 */
char *one_line(const char *text);

/*
 * The name as it is to be stored: one line, with its accents composed. It is refused if it is
 * empty, too long or not UTF-8, or has a mail address in it. The error does not quote it.
 */
char *public_name(const char *typed, GError **error);

/* The same for two public names that a reader would take for one. */
char *public_name_key(const char *name);

/* The keys of the names of a series' members. For use in a transaction. */
GHashTable *public_names_in(struct shift *shift, gint64 series);

/* Adds a public name to those, unless one of them is like it. */
bool public_name_claim(GHashTable *names, const char *name, GError **error);

/* UTF-8 prose with "(an address)" in place of each that it has, since nothing public may. */
char *without_addresses(const char *text);
