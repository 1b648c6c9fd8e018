/*
 * A guess: a copy of the position on which orders are tried out, as far as they go with no dice.
 * It tells what a plan will cost, and lets the built-in player think a round ahead.
 */
#pragma once

#include "rules/alkemy/decisions.h"

struct guess {
    struct view view; /* of the state below, so a guess must not be copied */
    struct alkemy state;
};

/* The position as it would be if it were this figure's turn to act. */
void alkemy_guess(struct guess *guess, const struct view *view, figure_id who);

/* Carries an order out to its end, or its first attack. If it is refused, nothing changes. */
bool alkemy_suppose(struct guess *guess, const struct command *order);

/* Whether an order could be carried out, were it its figure's turn. */
bool alkemy_is_possible(const struct view *view, struct command order);

/* The AP that the rest of a figure's plan needs in this round. */
int alkemy_plan_needs(const struct choice *choice, figure_id who);
