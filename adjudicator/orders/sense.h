/* Whether orders that can be read also make sense, as far as a seat's view can tell. */
#pragma once

#include "orders/order.h"

#define NO_FIGURES_YET                                                                     \
    "You have no figures yet. They take orders, and can be named in them, once the sides " \
    "are revealed. I will write to you then."

/* Whether the viewer has any figure yet. It has none while the sides are still being chosen. */
bool has_figures(const struct view *view);

/* The figure that an order naming none is for: the one that is acting, or the only one that can. */
figure_id obvious_figure(const struct view *view);

/*
 * Each returns what is wrong and how to mend it, or NULL. A plan's order that names no figure is
 * given one, if exactly one could carry it out.
 */
char *plan_order_fault(const struct view *view, struct order *order);
char *rule_fault(const struct view *view, const struct order *rule);

/* A refusal in the game's words. */
char *refusal_text(const struct view *view, const struct refusal *refusal);
