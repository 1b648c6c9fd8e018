/*
 * Forgeries: a position's file with some of its contents changed, and then signed again. They are
 * written as edits, one a line, so that they are small and outlast changes to the format:
 *
 *     umpire/play/state/figures/2/life = 99
 *     public/papers/events/0/kind = "fell"
 *     seat1/play/frames/1 gone
 *     seat1/play/frames/1 twice
 *     seat1/play/frames/1 like umpire/play/frames/0
 */
#pragma once

#include "tests/fuzz/positions.h"

/* What can be edited: "public", "pack", "umpire", each "seatN", and a revealed "journal". */
const struct value *parts_of(const struct position *position);

/* An edit that cannot be made is passed over. NULL if the result could not be sealed. */
GBytes *forge(const struct position *position, const char *edits);
