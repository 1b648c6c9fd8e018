/*
 * What the umpire and the courier agree on. They share folders and nothing else.
 *
 * The umpire puts letters in outbox/new/. For each that it has finished with, the courier writes a
 * slip of the same name in outbox/slips/ and then removes the letter. The umpire reads the slip,
 * and removes that.
 */
#pragma once

#include "idioms/failure.h"
#include "keys/token.h" /* the courier has no key to check one with, but knows our mail by its shape */

/* Of the waiting letters that have the same value in this header, only the last need be sent. */
#define SERIES_HEADER "X-Pennypost-Series"

enum fate { LETTER_SENT, LETTER_REFUSED /* for good */, LETTER_OVERTAKEN };

struct slip {
    enum fate fate;
    gint64 time;
    char reason[200]; /* what the server said, on one line */
};

/* `outbox` is the Maildir's path, and `name` the letter's. Writing is atomic and synced. */
bool slip_write(const char *outbox, const char *name, const struct slip *slip, GError **error);
bool slip_read(const char *outbox, const char *name, struct slip *slip, GError **error);
void slip_remove(const char *outbox, const char *name);

/* The names of the slips that are waiting to be read. */
GPtrArray *slips_waiting(const char *outbox);
