/* The built-in player. It sees only a seat's view, and writes orders as a person would. */
#pragma once

#include "rules/eotd/decisions.h"

void eotd_suggest(const struct view *view, GString *orders);

/* Its parts: a side's orders for the rest of its round, and for its Unusual Occurrence. */
void eotd_plan_murder(const struct view *view, GString *orders);
void eotd_plan_rumours(const struct view *view, GString *orders);
void eotd_plan_pursuit(const struct view *view, GString *orders);
void eotd_plan_deduction(const struct view *view, GString *orders);

/* Adds a line of orders for a figure. */
void eotd_order(const struct view *view, GString *orders, figure_id who, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Whether the figure has orders to be given in the phase in hand, and its move still to make. */
bool eotd_has_move(const struct view *view, figure_id who);

/* Where its base would be left by going toward another figure, no farther than `limit`. */
struct outline eotd_after_going(const struct view *view, figure_id who, figure_id toward,
                                hundredths limit);
