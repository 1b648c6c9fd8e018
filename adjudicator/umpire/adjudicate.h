/* The main job: one seat's orders in, and everything that follows from them resolved. */
#pragma once

#include "umpire/checking.h"

/* What came of orders that were accepted. */
struct receipt {
    bool played; /* the game has a new turn, which must be sealed; `status` alone makes none */
    bool help;   /* the sender asked for help */
    char topic[WORD_SIZE]; /* with this, or "" */
    bits told;             /* the seats that are due a report */
    bits spoken_to; /* those that the sender's remarks are for, and the sender if it made any */
};

/* What the sender wants help with, as a report takes it. */
static inline const char *help_wanted(const struct receipt *receipt)
{
    return receipt->help ? receipt->topic : NULL;
}

/*
 * Applies a seat's orders, and answers for every seat from its plan and standing orders until
 * somebody must be waited for. `text` is as it was typed, in UTF-8. A refusal changes nothing, and
 * its message lists every fault with the way to mend it.
 */
bool adjudicate(struct game *game, seat_id seat, const char *text, size_t size,
                struct receipt *receipt, GError **error);

/* The same for orders that have been read by orders_for. */
bool adjudicate_read_orders(struct game *game, const struct outlook *outlook, struct orders *orders,
                            struct receipt *receipt, GError **error);
