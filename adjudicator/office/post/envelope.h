/* A report made into a mail: its text, its page and its map, and the game's file. */
#pragma once

#include "mailer/composing/letter.h"
#include "report/report.h"

/* A larger game file is not attached, and its hash goes in its place. */
enum { MAX_ATTACHED_SIZE = 8 << 20 };

struct envelope {
    struct letter letter; /* its addresses and headers, but for the subject */
    const struct game *game;
    GBytes *file; /* that game's, to attach; or NULL */
    bool text_only;
};

/* The words that a reply may quote: the letter's text beneath its subject, and its page's. */
struct quotable {
    char *text;
    char *page; /* NULL if it has none */
};

/* Unless `quotable` is NULL it is filled in, even on failure, for the caller to free. */
GBytes *report_to_mime(const struct report *report, struct envelope envelope,
                       struct quotable *quotable, GError **error);
