/* Phrases filled in at random, from nothing but a rule set's tables and a seat's view. */
#pragma once

#include "orders/blanks.h"

/* Who is writing at random. */
struct author {
    const struct view *view;
    GRand *luck;
    bool describes; /* a figure may be "anyone" or "nearest enemy" */

    uint32_t draw;  /* what is left of the latest, as a fraction */
    uint64_t spent; /* the product of the choices that it has made */

    /* The figures that have not fallen, figure 1 as bit 0. They are counted when first needed. */
    bool counted;
    bits own, others;
};

int any_below(struct author *author, int bound);
bool one_in(struct author *author, int odds);

/* The number of one of the bits that are set, of which there must be some. */
int any_of(struct author *author, bits set);

/* One of the author's figures that has not fallen, or NOBODY if there is none. */
figure_id any_own_figure(struct author *author);

/* Each is false if a slot that must be filled has no value in this view. The first is for verbs. */
bool fill_slots(struct author *author, const struct blank *blanks, struct record *record);
bool fill_phrase(struct author *author, const char *phrase, const struct shape *shape,
                 struct utterance *utterance);

/* A verb filled in for the question in hand, and not yet settled. Also false if it is not due. */
bool fill_answer(struct author *author, const struct blank *blanks, int verb,
                 struct command *command);
