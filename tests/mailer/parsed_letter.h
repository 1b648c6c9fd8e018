/* A posted letter, read back as a mail client would read it. */
#pragma once

#include "idioms/owned.h"

struct parsed_letter {
    GHashTable *headers; /* decoded values, by name */
    char *flowed;        /* the text as it was sent */
    char *text;          /* the same, unstuffed and with flowed lines joined */

    /* These may be NULL. */
    char *html;
    GBytes *picture; /* that the HTML shows */
    char *attachment_name;
    GBytes *attachment;
};

/* Fails the test unless this has flowed UTF-8 text and no parts but these, and no header is
 * doubled. */
struct parsed_letter *parsed_letter_of(GBytes *mime);
void parsed_letter_free(struct parsed_letter *letter);
DEFINE_OWNED(parsed_letter, parsed_letter_free)

/* NULL if there is none. */
const char *parsed_header(const struct parsed_letter *letter, const char *name);
