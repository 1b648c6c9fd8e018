/* Mail addresses, in the plain form that every server takes: name@example.org. */
#pragma once

#include "formats/failure.h"

/* Refuses display names, quoting, lists and all else that a header or SMTP could misread. */
bool address_check(const char *address, GError **error);

/* What follows the @ of a checked address. */
const char *address_domain(const char *address);

bool address_equal(const char *a, const char *b);
