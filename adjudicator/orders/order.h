/*
 * An order: one line of a plan, or one standing order.
 *
 *     Honk: if Jack is alive: attack Jack or move toward Jack, then done, else retreat
 *
 * An order has acts, which are carried out in turn; an act has options, of which the first that can
 * be carried out is.
 */
#pragma once

#include "orders/condition.h"

struct option {
    bool asks; /* it is "ask me", and has no command */
    struct command command;
    struct condition *proviso; /* "counterspell if it costs 2 cards or fewer" */
    int odds, out_of;          /* "parry 2 in 3", or 0 */
};

struct act {
    GArray *options;
    bool anyway;
    bool optional; /* "if possible": a plan goes on without it */
};

enum { NO_READING = -1 };

struct order {
    figure_id figure; /* whose plan it is in; NOBODY for the seat's own, or a standing order */
    int round;        /* it waits for this round */
    struct condition *condition;
    GPtrArray *acts;      /* exactly one, unless it is a plan's and has a condition */
    GPtrArray *otherwise; /* acts for when the condition fails */
    int fights;           /* how many had been begun with its figure when it was written */

    /* Only while the mail that brought it is in hand. */
    int reading; /* which of the mail's readings it came from, or NO_READING */
    bool reply;  /* it answers the reaction that its seat was asked for */
    bool sequel; /* nobody wrote it: it is what remains of an aim that has been begun */
};

struct act *act_new(void);
struct act *act_copy(const struct act *act);
void act_free(struct act *act);
DEFINE_OWNED(act, act_free)

struct order *order_new(figure_id figure, int round);
struct order *order_copy(const struct order *order);
void order_free(struct order *order);
DEFINE_OWNED(order, order_free)

/* An empty array that owns the orders put in it. */
GPtrArray *order_list_new(void);

struct option *option_at(const struct act *act, guint index);
struct act *act_at(const GPtrArray *acts, guint index);
struct option *first_option(const struct order *order);
const struct verb *verb_of(const struct rule_set *rules, const struct command *command);

/* Odds are drawn below this, which every likely denominator divides. */
enum { ODDS_SCALE = 3603600 };

/* Out of ODDS_SCALE; 0 for an option with no odds. */
int share_of(const struct option *option);
bool act_has_odds(const struct act *act);

/* The decisions of one nature, and those that some option of an order's first act can answer. */
bits decisions_of(const struct rule_set *rules, enum nature nature);
bits order_answers(const struct rule_set *rules, const struct order *order);

/* The turns that are delegable, and all the decisions that a standing order can answer. */
bits delegable_turns(const struct rule_set *rules);
bits standing_decisions(const struct rule_set *rules);

/*
 * Whether a plan's order takes its place in its figure's turn, or waits by itself for a reaction.
 */
bool is_sequenced(const struct rule_set *rules, const struct order *order);

/* Whether a standing order is "ask me", and whether it is a reserve such as "keep". */
bool is_ask_me(const struct order *rule);
bool is_reserve(const struct rule_set *rules, const struct order *rule);

/* The decisions at which a standing order is tried. */
bits rule_occasions(const struct rule_set *rules, const struct order *rule);

/* Whether a command is one that ends a figure's activation, such as "done". */
bool ends_activation(const struct rule_set *rules, const struct command *command);
