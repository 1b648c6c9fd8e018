#include "umpire/attempt.h"

/* However long a plan is, only so many of its orders bear on what is spent now. */
enum { MAX_AHEAD = 48 };

const struct decision_kind *decision_of(const struct clerk *clerk)
{
    return &clerk->view->rules->decisions[clerk->view->asked.decision.kind];
}

bool may_act(const struct clerk *clerk, figure_id figure)
{
    return figure &&
           is_due(clerk->view, &(struct option){.asks = true}, &(struct bindings){figure});
}

static void look_ahead_in_plan(const struct clerk *clerk, const struct act *in_hand, GArray *ahead)
{
    const struct view *view = clerk->view;
    const GPtrArray *plan = clerk->papers->plan;
    guint64 finished = 0; /* figures whose orders for this round have ended */
    struct figure_facts facts;

    for (guint i = 0; i < plan->len && ahead->len < MAX_AHEAD; i++) {
        const struct order *order = plan->pdata[i];

        if (!is_sequenced(view->rules, order) || !figure_facts(view, order->figure, &facts) ||
            facts.fallen || (facts.acted && view->asked.figure != order->figure) ||
            order->round > view->round)
            continue;
        for (guint j = 0; j < order->acts->len && ahead->len < MAX_AHEAD; j++) {
            const struct option *first = option_at(act_at(order->acts, j), 0);
            struct command command = likely_command(view, first, &(struct bindings){order->figure});

            if (first->asks || ends_activation(view->rules, &command))
                finished |= (guint64)1 << order->figure;
            if (!(finished >> order->figure & 1) && act_at(order->acts, j) != in_hand)
                g_array_append_val(ahead, command);
        }
    }
}

static void look_ahead_to_reserves(const struct clerk *clerk, GArray *ahead)
{
    const GPtrArray *rules = clerk->papers->standing;

    for (guint i = 0; i < rules->len; i++) {
        const struct order *rule = rules->pdata[i];
        const struct option *reserve = first_option(rule);
        struct bindings bindings = {0};

        if (is_reserve(clerk->view->rules, rule) &&
            condition_holds(clerk->view, rule->condition, &bindings) &&
            condition_holds(clerk->view, reserve->proviso, &bindings))
            g_array_append_val(ahead, reserve->command);
    }
}

enum outcome try_act(struct clerk *clerk, const struct act *act, const struct bindings *bindings,
                     struct choice choice, int odds, struct refusal *refusal)
{
    g_autoptr(GArray) ahead = g_array_new(false, false, sizeof(struct command));
    struct chosen chosen = {0};
    int draw = 0;

    look_ahead_in_plan(clerk, act, ahead);
    look_ahead_to_reserves(clerk, ahead);
    choice.view = clerk->view;
    choice.ahead = (const struct command *)ahead->data;
    choice.ahead_count = (int)ahead->len;
    if (act_has_odds(act))
        draw = play_odds(clerk->luck, clerk->view->viewer, odds, ODDS_SCALE);

    enum outcome outcome = choose(act, choice, bindings, draw, &chosen, refusal);
    clerk->command = chosen.settled;
    clerk->aim = chosen.given;
    return outcome;
}

bool answer_idly(struct clerk *clerk, figure_id figure, struct refusal *refusal)
{
    OWNED(act) act = act_new();
    struct option option = {.command = {figure, {decision_of(clerk)->idle}}};

    g_array_append_val(act->options, option);
    return try_act(clerk, act, &(struct bindings){0}, (struct choice){0}, 0, refusal) == CHOSEN;
}
