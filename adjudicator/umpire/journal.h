/*
 * The journal: each turn's orders in canonical form. It stays sealed until the game ends, but every
 * file shows a commitment to the seed and to each entry, so that none can be changed afterwards.
 */
#pragma once

#include "engine/play.h"

struct journal;

struct journal *journal_new(void);
void journal_free(struct journal *journal);
DEFINE_OWNED(journal, journal_free)

/*
 * Adds the entry of a turn that has been played. `orders` are the seat's own lines, and `chosen`
 * the commands that the built-in player gave, for any seat.
 */
void journal_record(struct journal *journal, const struct play *play, seat_id seat,
                    const GPtrArray *orders, const GPtrArray *chosen);

int journal_length(const struct journal *journal);

struct value *journal_commitments(const struct journal *journal, const struct seed *seed);

/* The entries and their salts: for the umpire's box, and at the end for everyone. */
struct value *journal_write(const struct journal *journal);
struct journal *journal_read(const struct value *value, GError **error);
