/*
 * A position as it would be if some commands were carried out and nobody reacted. It is a copy of a
 * seat's view, so it knows nothing that the seat does not, and no card is drawn in it.
 */
#pragma once

#include "rules/smog/decisions.h"

struct supposition {
    struct view view; /* of the state below, so a supposition is copied only by smog_suppose */
    struct smog state;
};

void smog_suppose(struct supposition *supposed, const struct view *view);

/* Takes a settled action. Blows, shots and curses cost what they cost, and hurt nobody. */
void smog_suppose_done(struct supposition *supposed, const struct command *command);

/* Puts a figure elsewhere, or NOWHERE, and out of any fight. */
void smog_suppose_at(struct supposition *supposed, figure_id who, square_id square);
