/* One batch of an office's work: fetch, take in, enforce deadlines, send. */
#pragma once

#include "office/shift.h"

struct batch {
    int mails;       /* taken in */
    char *hindrance; /* what the courier cannot do without the host, or NULL; for the caller to free
                      */
};

/* Waits for any other batch to end. Fails only if the office itself cannot be read or written. */
bool run_batch(struct shift *shift, struct batch *batch, GError **error);

/* Reads what the courier has said of letters, and starts or stops clocks accordingly. */
bool read_slips(struct shift *shift, GError **error);
