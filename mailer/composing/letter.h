/* An outgoing letter, and its MIME. */
#pragma once

#include "idioms/failure.h"
#include "mailer/composing/flowed.h"

struct attachment {
    const char *name;
    GBytes *content;
};

/* All that follows the body may be left out. */
struct letter {
    const char *from, *to;
    const char *subject;       /* any UTF-8: it is made safe for a header */
    gint64 date;               /* seconds since 1970 */
    const GArray *body;        /* struct passage */
    const char *html;          /* the same as a page, for the client to show in its place */
    struct attachment picture; /* a PNG that the page shows, by "cid:" and its name */
    struct attachment attachment;

    const char *token;   /* goes in the subject, the Message-ID and References */
    bool plus_address;   /* and in a Reply-To */
    bool is_answer;      /* to a mail, rather than sent of the umpire's own accord */
    const char *series;  /* see SERIES_HEADER */
    GBytes *certificate; /* the reader's, for whom all but the headers is encrypted */
};

/*
 * The whole mail in seven bits, with a fresh Message-ID, marked as automatic. Lines end in a bare
 * newline, as in a Maildir. Fails if an address does not pass address_check.
 */
GBytes *letter_to_mime(const struct letter *letter, GError **error);

/* A "mailto:" link that starts a mail which will be taken for a reply. It has no body. */
char *letter_reply_link(const struct letter *letter);
