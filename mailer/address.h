/* Mail addresses, in the plain form that every server takes: name@example.org. */
#pragma once

#include "idioms/failure.h"

/* Refuses display names, quoting, lists and all else that a header or SMTP could misread. */
bool address_check(const char *address, GError **error);

/*
 * The checked address in one line of UTF-8, as people write or paste it: bare, after "mailto:", or
 * as in "Ann Smith <ann@example.org>". `name` is set to the name that stands before it, or NULL.
 */
char *address_read(const char *text, char **name, GError **error);

/* What follows the @ of a checked address. */
const char *address_domain(const char *address);

bool address_equal(const char *a, const char *b);

/*
 * A checked address without what many servers pay no heed to: letter case, dots and a +tag. Those
 * that come out alike may well reach one person. It is for counting by, and not for writing to.
 */
char *address_mailbox(const char *address);
