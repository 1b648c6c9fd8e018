/* Trying orders against a seat's view: whether a condition holds, and which option is taken. */
#pragma once

#include "orders/order.h"

/* Whom an order's descriptions stand for. */
struct bindings {
    figure_id self;   /* whose order it is, if anyone's */
    figure_id anyone; /* these two are nobody until a condition has bound them */
    figure_id enemy;
};

/* Binds "anyone" and "an enemy" to figures that make it hold. NULL always holds. */
bool condition_holds(const struct view *view, const struct condition *condition,
                     struct bindings *bindings);

/* Puts the bound figures in place of their descriptions, so that the act can stand alone. */
void bind_act(const struct view *view, struct act *act, const struct bindings *bindings);

/* An option's command, with each description in it taken at its most likely. */
struct command likely_command(const struct view *view, const struct option *option,
                              const struct bindings *bindings);

/* Whether the viewer's open question is one that the option could answer. */
bool is_due(const struct view *view, const struct option *option, const struct bindings *bindings);

enum outcome {
    CHOSEN,
    ASKS,    /* the option taken is "ask me" */
    SKIPPED, /* no option applies */
    REFUSED, /* those that apply cannot be carried out */
};

/* An option's command, with figures in place of its descriptions. */
struct chosen {
    struct command given, settled;
};

/*
 * Takes the first of an act's options that answers the viewer's question, applies, and can be
 * carried out. The refusal is that of the first that could not.
 */
enum outcome choose(const struct act *act, struct choice choice, const struct bindings *bindings,
                    int draw, struct chosen *chosen, struct refusal *refusal);
