/* An outgoing letter, and its MIME. */
#pragma once

#include "formats/failure.h"
#include "mailer/flowed.h"

struct attachment {
    const char *name;
    GBytes *content;
};

struct letter {
    const char *from, *to;
    const char *subject; /* any UTF-8: it is made safe for a header */
    gint64 date;         /* seconds since 1970 */
    const GArray *body;  /* struct passage */
    struct attachment attachment;
};

/*
 * The whole mail in seven bits, with a fresh Message-ID, marked as automatic. Lines end in a bare
 * newline, as in a Maildir. Fails if an address does not pass address_check.
 */
GBytes *letter_to_mime(const struct letter *letter, GError **error);
