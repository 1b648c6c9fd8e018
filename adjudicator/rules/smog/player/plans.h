/* The built-in player's answer to each kind of turn. A plan is added to the orders as lines. */
#pragma once

#include "rules/smog/budget.h"

/* muster.c: the strongest League that it can find within the viewer's budget. */
struct levy smog_best_levy(const struct view *view);

/* approach.c: where each figure deploys, and what it does in the first round. */
void smog_plan_approach(const struct view *view, GString *orders);

/*
 * round.c: every figure that has yet to act, in the order in which they should. Returns those that
 * are in a fight and are told not to strike, since a blow would more likely come back on them.
 */
bits smog_plan_round(const struct view *view, GString *orders);

/* encore.c: whether to pay for a second activation, when asked; and in advance, for any figure. */
void smog_plan_encore(const struct view *view, GString *orders);
void smog_foresee_encores(const struct view *view, GString *orders);
