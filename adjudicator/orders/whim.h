/* Orders given at random, from nothing but a rule set's tables and a seat's view. */
#pragma once

#include "orders/phrase.h"

/* Who is writing at random. */
struct author {
    const struct view *view;
    GRand *luck;
    bool describes; /* a figure may be "anyone" or "nearest enemy" */
};

int any_below(const struct author *author, int bound);
bool one_in(const struct author *author, int odds);

/* The number of one of the bits that are set, of which there must be some. */
int any_of(const struct author *author, bits set);

/* One of the author's figures that has not fallen, or NOBODY if there is none. */
figure_id any_own_figure(const struct author *author);

/* False if a slot that the phrase needs has no value in this view. */
bool fill_phrase(const struct author *author, const char *phrase, const struct shape *shape,
                 struct utterance *utterance);

/* The same for a verb. The command has no figure yet. */
bool fill_command(const struct author *author, int verb, struct command *command);

/* The numbers of the verbs that answer some of these decisions; given none, of the reserves. */
GArray *verbs_answering(const struct rule_set *rules, bits decisions);

/* Tries a few fillings of a verb for one that answers the author's question, and leaves it
 * unsettled. */
bool whim_of_verb(const struct author *author, int verb, struct command *command);

/* Random play: any verb that can answer the question is as likely as another. It is settled. */
bool whim(const struct author *author, struct command *command);
