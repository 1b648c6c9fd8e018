/*
 * The story is prose, broken by a step for each bout of attacks. A bout gathers the dice of one
 * weapon's uses on one target, so that a round of sixteen units stays short.
 */
#pragma once

#include "rules/darkage/events.h"
#include "rules/darkage/words/words.h"

enum { MAX_TALLIES = 8 };

/* All the dice that were rolled for one purpose against one number. */
struct dice_tally {
    const char *purpose;
    int need;
    const char *faces;
};

struct bout {
    struct attacked opening; /* by nobody, if no bout is in hand */
    int hits, malfunctions, wounds, poisonings;
    bool crashing; /* the next armour check is for a collision */
    int tally_count;
    struct dice_tally tallies[MAX_TALLIES];
    const char *upshot; /* sentences on what came of it, or NULL */
    const char *fate;   /* "slain", "Dying" or NULL */
};

struct teller {
    const struct voice *voice;
    struct story *story;
    struct bout bout;
    seat_id side;      /* that activated last */
    figure_id subject; /* of the last sentence, if another deed can be joined to it */
    bool showed_dice, told_fearless;
};

/* "needed 9 and rolled 4, 15" */
const char *darkage_dice_words(struct teller *teller, const struct check *check);

/* Takes an event into the bout. If it is no part of one, the result is false. */
bool darkage_tell_bout(struct teller *teller, const struct record *event);
void darkage_end_bout(struct teller *teller);
