/* One simulated game, played as people would play it by mail, and counted. */
#pragma once

#include "umpire/setting.h"
#include "umpire/simulation/totals.h"

/* A game that goes on past either of these is given up, and counts as unfinished. */
enum { MOST_ROUNDS = 200, MOST_ACTIONS = 100000 };

/*
 * Each of the terms' players is "auto" or "random". The first sends the built-in player's orders as
 * a mail whenever it is waited for, and the second answers each question by chance. Fails if such
 * a mail is refused.
 */
bool play_bout(const struct game_terms *terms, const struct setting *setting, struct totals *totals,
               GError **error);
