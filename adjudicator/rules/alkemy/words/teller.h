/* The story is prose, with a step for each strike, shot and formula, whose dice can be checked. */
#pragma once

#include "rules/alkemy/events.h"
#include "rules/alkemy/words/words.h"

struct teller {
    const struct voice *voice;
    struct story *story;
    seat_id side;      /* that acted last */
    figure_id subject; /* of the last sentence, if another deed can be joined to it */
    figure_id foe;     /* with whom the acting figure has just closed, or fought */
    bool has_fought;
    int manhole;  /* that it has just worked */
    bool in_step; /* what follows from a roll is told in its step */
    bool showed_dice;
};

#define NAME(figure) name_of(teller->voice, figure)

/* Tells of an event if it is a roll or comes of one. Otherwise the result is false. */
bool alkemy_tell_dice(struct teller *teller, const struct record *event);
