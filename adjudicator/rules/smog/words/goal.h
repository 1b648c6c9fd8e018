/* What a seat must do to win, by the names of figures, since prestige hides it. */
#pragma once

#include "rules/smog/words/voice.h"

/* "To win, you must kill Jack." */
const char *smog_goal(const struct voice *voice, seat_id seat);

/* Sentences on the limit on rounds and on a traitor to come, where there are any. */
void smog_tell_provisos(const struct voice *voice, struct story *story);
