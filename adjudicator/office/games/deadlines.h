/* Enforcing deadlines: reminders, the built-in player on a miss, forfeits and lapses. */
#pragma once

#include "office/shift.h"

/*
 * Acts on each clock that is due, a game to a transaction. All waiting mail must be in. A game that
 * fails does not keep the others waiting, and the error is the first one's.
 */
bool enforce_deadlines(struct shift *shift, GError **error);
