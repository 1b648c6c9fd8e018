/* Whose turn comes when. Seniority is seat order: seat 1 is the eldest. */
#pragma once

#include "rules/smog/state.h"

/* The seat with most initiative among those with a figure yet to act, or NOBODY. */
seat_id smog_next_lead(const struct view *view);

/* The seat that draws `nth`, from 0: the least initiative first. */
seat_id smog_nth_to_draw(const struct view *view, int nth);

/* The seat whose lasting effects are resolved `nth`, from 0: the last to act first. */
seat_id smog_nth_to_resolve(const struct view *view, int nth);
