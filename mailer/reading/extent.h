/*
 * How far a raw mail extends, measured before GMime sees it. GMime has no limits of its own: a long
 * address list overflows its stack, and a crowd of parts takes gigabytes.
 */
#pragma once

#include "idioms/failure.h"

enum { MAX_MAIL_SIZE = 64 << 20 };

/* Of a larger mail the courier brings only the headers, beneath this one. */
#define OVERSIZE_HEADER "X-Pennypost-Oversize:"

/* Fails with the name of the limit that the mail, or a mail attached to it, is past. */
bool extent_check(GBytes *raw, GError **error);

/* The mail's own headers, less any that are past a limit: a mail that is safe to parse. */
GBytes *extent_safe_headers(GBytes *raw);
