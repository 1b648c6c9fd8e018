#include "orders/sense.h"

#include "orders/canonical.h"
#include "orders/evaluate.h"

#include <string.h>

char *refusal_text(const struct view *view, const struct refusal *refusal)
{
    GString *text = g_string_new(NULL);

    view->rules->words->explain(view, refusal, text);
    return g_string_free(text, false);
}

static bool is_in_play(const struct view *view, figure_id figure)
{
    struct figure_facts facts;

    return figure_facts(view, figure, &facts) && facts.seat == view->viewer && !facts.fallen;
}

bool has_figures(const struct view *view)
{
    for (figure_id figure = 1; figure <= MAX_FIGURES; figure++) {
        if (is_own(view, figure))
            return true;
    }
    return false;
}

static bool is_at_turn(const struct view *view)
{
    return is_asked(view) && view->rules->decisions[view->asked.decision.kind].nature == TURN;
}

figure_id obvious_figure(const struct view *view)
{
    struct figure_facts facts;
    figure_id found = NOBODY;

    if (view->asked.figure && view->rules->decisions[view->asked.decision.kind].nature <= OPTION)
        return view->asked.figure;
    for (figure_id figure = 1; figure <= MAX_FIGURES; figure++) {
        if (!is_in_play(view, figure) ||
            (is_at_turn(view) && figure_facts(view, figure, &facts) && facts.acted))
            continue;
        if (found)
            return NOBODY;
        found = figure;
    }
    return found;
}

static enum outcome try_now(const struct view *view, const struct act *act, figure_id figure,
                            struct refusal *refusal)
{
    struct chosen chosen;

    if (!is_at_turn(view) || !is_in_play(view, figure))
        return SKIPPED;
    return choose(act, (struct choice){.view = view}, &(struct bindings){.self = figure}, 0,
                  &chosen, refusal);
}

static figure_id sole_able_figure(const struct view *view, const struct act *act)
{
    figure_id found = NOBODY;

    for (figure_id figure = 1; figure <= MAX_FIGURES; figure++) {
        if (try_now(view, act, figure, &(struct refusal){0}) != CHOSEN)
            continue;
        if (found)
            return NOBODY;
        found = figure;
    }
    return found;
}

/* Offers the order to each figure that could carry it out now; failing any, says why none can. */
static char *ask_who(const struct view *view, const struct order *order)
{
    g_autoptr(GString) offers = g_string_new(NULL);
    g_autoptr(GString) excuses = g_string_new(NULL);
    struct order named = *order;

    if (!has_figures(view))
        return g_strdup(NO_FIGURES_YET);
    for (named.figure = 1; named.figure <= MAX_FIGURES; named.figure++) {
        struct refusal refusal;
        enum outcome outcome = try_now(view, act_at(order->acts, 0), named.figure, &refusal);

        if (outcome == SKIPPED)
            continue;

        g_autofree char *text =
            outcome == REFUSED ? refusal_text(view, &refusal) : plan_text(view, &named);
        if (outcome != REFUSED || !strstr(excuses->str, text))
            g_string_append_printf(outcome == REFUSED ? excuses : offers, "\n%s", text);
    }
    if (offers->len > 0)
        return g_strconcat("Say who is to do this:", offers->str, NULL);
    return g_strconcat("Say who is to do this: begin the line with a figure's name and a colon.",
                       excuses->len > 0 ? " Nobody can do it now." : "", excuses->str, NULL);
}

static char *figure_fault(const struct view *view, figure_id figure)
{
    if (figure == NOBODY || is_in_play(view, figure))
        return NULL;
    if (figure > MAX_FIGURES)
        return g_strdup("Name the figure of yours that is to do this.");
    if (is_own(view, figure))
        return g_strdup_printf("%s is not in play, and can be given no orders.",
                               figure_name(view, figure));
    return g_strdup_printf(
        "%s is not yours to command. If this is only talk, begin it with \"say\".",
        figure_name(view, figure));
}

static char *odds_fault(const struct act *act)
{
    gint64 total = 0;

    for (guint i = 0; i < act->options->len; i++)
        total += share_of(option_at(act, i));
    return total > ODDS_SCALE ? g_strdup("These odds add up to more than a certainty.") : NULL;
}

/* An order that is due knows how far its figure can go, and so names a place that is in reach. */
static void refuse_as_when_due(const struct view *view, const struct option *option,
                               figure_id figure, struct refusal *refusal)
{
    struct bindings bindings = {.self = figure};
    struct command command = likely_command(view, option, &bindings);
    struct refusal why = {0};

    if (refusal->place && is_asked(view) && is_due(view, option, &bindings) &&
        !verb_of(view->rules, &command)->settle(&(struct choice){view}, &command, &why) &&
        why.reason == refusal->reason)
        *refusal = why;
}

/* An act is hopeless only if every one of its options is. */
static char *hopelessness(const struct view *view, const struct act *act, figure_id figure)
{
    struct refusal first = {0};

    for (guint i = 0; i < act->options->len; i++) {
        const struct option *option = option_at(act, i);
        struct bindings bindings = {.self = figure};
        struct command command = likely_command(view, option, &bindings);
        struct refusal refusal;

        command.figure = option->command.figure > MAX_FIGURES ? NOBODY : command.figure;
        if (option->asks || option->proviso || view->rules->conceivable(view, &command, &refusal))
            return NULL;
        if (i == 0)
            first = refusal;
    }
    if (figure)
        refuse_as_when_due(view, option_at(act, 0), figure, &first);
    return refusal_text(view, &first);
}

static bool has_fallback_ask(const struct act *act)
{
    for (guint i = 0; i < act->options->len; i++) {
        if (option_at(act, i)->asks && (act->options->len > 1 || option_at(act, i)->out_of > 0))
            return true;
    }
    return false;
}

#define ASK_ME_ALONE                                                                               \
    "\"ask me\" cannot be one choice among others in a reaction: waiting for you would show that " \
    "the others had failed. Give it a rule of its own."

static char *plan_act_fault(const struct view *view, const struct order *order,
                            const struct act *act)
{
    for (guint i = 0; i < act->options->len; i++) {
        const struct option *option = option_at(act, i);

        if (option->command.figure && option->command.figure != order->figure)
            return g_strdup("Give each figure's orders a line of their own.");
        if (!option->asks && !verb_of(view->rules, &option->command)->answers)
            return g_strdup("This is a standing order. Give it a line of its own.");
    }
    if (has_fallback_ask(act) && !is_sequenced(view->rules, order))
        return g_strdup(ASK_ME_ALONE);

    char *fault = odds_fault(act);
    return fault || order->condition ? fault : hopelessness(view, act, order->figure);
}

static bool lacks_a_figure(const struct view *view, const struct order *order)
{
    const struct option *first = first_option(order);

    return !order->figure && is_sequenced(view->rules, order) &&
           (first->asks || !verb_of(view->rules, &first->command)->impersonal);
}

char *plan_order_fault(const struct view *view, struct order *order)
{
    if (lacks_a_figure(view, order))
        order->figure = obvious_figure(view);
    if (lacks_a_figure(view, order))
        order->figure = sole_able_figure(view, act_at(order->acts, 0));
    if (lacks_a_figure(view, order))
        return ask_who(view, order);
    if (order->round > 0 && order->round < view->round)
        return g_strdup_printf("Round %d is over. This is round %d.", order->round, view->round);

    char *fault = figure_fault(view, order->figure);
    for (guint i = 0; !fault && i < order->acts->len; i++)
        fault = plan_act_fault(view, order, act_at(order->acts, i));
    for (guint i = 0; !fault && i < order->otherwise->len; i++)
        fault = plan_act_fault(view, order, act_at(order->otherwise, i));
    return fault;
}

static bool is_secret(const struct view *view, const struct condition *term)
{
    return view->rules->terms[term->term.record.kind].secret;
}

char *rule_fault(const struct view *view, const struct order *rule)
{
    const struct act *act = act_at(rule->acts, 0);

    if (has_fallback_ask(act))
        return g_strdup(ASK_ME_ALONE);
    if (!is_ask_me(rule))
        return odds_fault(act);

    const struct condition *secret = find_term(view, rule->condition, is_secret);
    if (!secret)
        secret = find_term(view, option_at(act, 0)->proviso, is_secret);
    if (!secret)
        return NULL;

    g_autofree char *text = condition_text(view, secret);
    return g_strdup_printf(
        "\"ask me\" may test only what everyone can see, or waiting for you would "
        "give your hand away. \"%s\" depends on a secret.",
        text);
}
