/* One simulated game, and how it is counted. */
#pragma once

#include "orders/whim.h"
#include "umpire/simulation/simulation.h"

enum {
    MOST_ROUNDS = 1000,   /* past which a game is given up, and counts as unfinished */
    LONGEST_ROUND = 5000, /* in questions: one that goes past it is taken to have no way out */
};

struct bout {
    const struct simulation *simulation;
    const struct whims *whims;
    struct totals *totals; /* for it to be added to */
    int number;
    const char *seed;
    bits at_random; /* the seats that answer by chance */
    GRand *luck;    /* for them to do so */

    int actions;
    int round, round_began;     /* the latest to have had a question, and the actions before it */
    seat_id deciding;           /* the seat of the latest question */
    int counted[MAX_SEATS + 1]; /* the play's `asks` when a seat's question was last counted */
    GPtrArray *names;           /* room for a census */
};

bool bout_is_given_up(const struct play *play);

/* Fails in a round that will not end, and at a broken invariant if those are looked for. */
bool bout_check(const struct bout *bout, const struct play *play, GError **error);

void bout_count_question(struct bout *bout, const struct play *play, seat_id seat);
void bout_count_event(struct bout *bout, const struct play *play, const struct record *event);
void bout_count_result(struct bout *bout, const struct play *play);

/*
 * Plays as people would by mail: a seat that is not at random sends the built-in player's orders
 * whenever it is waited for. Fails if such a mail is refused.
 */
bool play_by_mail(struct bout *bout, GError **error);

/* With every seat at random nobody writes, and there are no papers to keep. Fails at a dead end. */
bool play_by_chance(struct bout *bout, GError **error);
