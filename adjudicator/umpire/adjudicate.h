/* The main job: one seat's orders in, and everything that follows from them resolved. */
#pragma once

#include "umpire/outlook.h"

enum { MAX_ORDERS_SIZE = 256 << 10 };

/* What came of orders that were accepted. */
struct receipt {
    bool played; /* the game has a new turn, which must be sealed; `status` alone makes none */
    bool help;   /* the sender asked for help */
    bits told;   /* the seats that are due a report */
};

/*
 * Applies a seat's orders, and answers for every seat from its plan and standing orders until
 * somebody must be waited for. `text` is as it was typed, in UTF-8. A refusal changes nothing, and
 * its message lists every fault with the way to mend it.
 */
bool adjudicate(struct game *game, seat_id seat, const char *text, size_t size,
                struct receipt *receipt, GError **error);

/*
 * Reads orders and refuses exactly those that `adjudicate` would, from a seat's outlook alone.
 * Returns that seat's papers as they would stand before anything moved.
 */
struct papers *check_orders(const struct outlook *outlook, const char *text, size_t size,
                            GError **error);
