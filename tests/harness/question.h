/*
 * What is checked at every question, reactions included:
 *
 *   - the rule set's invariants hold;
 *   - the built-in player has an answer;
 *   - the play, saved and loaded, is the same, and the answer has the same effect on it;
 *   - the answer is settled for good, and its canonical text reads back;
 *   - those two are true of another answer, chosen at random and played on a copy;
 *   - under another deal of what a viewer cannot see, that viewer has the same view and the same
 *     letter, and the game waits here or not just the same;
 *   - if the answer then leaves that viewer the same position, it tells of the same events and
 *     leads to the same question.
 */
#pragma once

#include "tests/harness/harness.h"
#include "umpire/sitting.h"

bool check_question(const struct trial *trial, const struct sitting *sitting, seat_id seat,
                    GRand *luck, GError **error);

/* The invariants hold, and saving and loading changes nothing. The game may be over. */
bool check_position(const struct play *play, GError **error);
