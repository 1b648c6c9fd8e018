/* One batch of an office's work: fetch, take in, enforce deadlines, send. */
#pragma once

#include "office/shift.h"

struct batch {
    bool spares_clocks; /* set by the caller, to have mail moved and no more */
    int mails;          /* taken in */
    bool needs_host; /* the courier cannot go on without them; there is a trouble that says why */
};

/* Waits for any other batch to end. Fails only if the office itself cannot be read or written. */
bool run_batch(struct shift *shift, struct batch *batch, GError **error);
