/* What simulated games add up to. docs/simulation.md says how each figure is counted. */
#pragma once

#include "engine/record.h"

struct totals {
    gint64 games, finished, rounds, actions, mails, mails_if_asked;
    gint64 wins[MAX_SEATS + 1]; /* by seat; NOBODY has the finished games that none won */
    GTree *uses;                /* a count for the name of each card, talent or special rule */
};

struct totals *totals_new(void);
void totals_free(struct totals *totals);
DEFINE_OWNED(totals, totals_free)

void totals_count_uses(struct totals *totals, const char *name, gint64 times);
void totals_add(struct totals *totals, const struct totals *more);

/* What `simulate --json` prints, but for what it was asked to play and the time that it took. */
void totals_write(const struct totals *totals, int seat_count, struct value *map);
