#include "orders/order.h"

static void option_clear(void *option)
{
    condition_release(((struct option *)option)->proviso);
}

struct act *act_new(void)
{
    struct act *act = g_new0(struct act, 1);

    act->options = g_array_new(false, false, sizeof(struct option));
    g_array_set_clear_func(act->options, option_clear);
    return act;
}

struct act *act_copy(const struct act *act)
{
    struct act *copy = act_new();

    copy->anyway = act->anyway;
    copy->optional = act->optional;
    g_array_append_vals(copy->options, act->options->data, act->options->len);
    for (guint i = 0; i < copy->options->len; i++)
        condition_share(option_at(copy, i)->proviso);
    return copy;
}

void act_free(struct act *act)
{
    if (!act)
        return;
    g_array_unref(act->options);
    g_free(act);
}

struct order *order_new(figure_id figure, int round)
{
    struct order *order = g_new(struct order, 1);

    *order = (struct order){
        .figure = figure,
        .round = round,
        .acts = g_ptr_array_new_with_free_func((GDestroyNotify)act_free),
        .otherwise = g_ptr_array_new_with_free_func((GDestroyNotify)act_free),
        .reading = NO_READING,
    };
    return order;
}

struct order *order_copy(const struct order *order)
{
    struct order *copy = order_new(order->figure, order->round);

    copy->condition = condition_share(order->condition);
    copy->fights = order->fights;
    copy->reading = order->reading;
    copy->reply = order->reply;
    copy->sequel = order->sequel;
    for (guint i = 0; i < order->acts->len; i++)
        g_ptr_array_add(copy->acts, act_copy(act_at(order->acts, i)));
    for (guint i = 0; i < order->otherwise->len; i++)
        g_ptr_array_add(copy->otherwise, act_copy(act_at(order->otherwise, i)));
    return copy;
}

void order_free(struct order *order)
{
    if (!order)
        return;
    condition_release(order->condition);
    g_ptr_array_unref(order->acts);
    g_ptr_array_unref(order->otherwise);
    g_free(order);
}

GPtrArray *order_list_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)order_free);
}

struct option *option_at(const struct act *act, guint index)
{
    return &g_array_index(act->options, struct option, index);
}

struct act *act_at(const GPtrArray *acts, guint index)
{
    return g_ptr_array_index(acts, index);
}

struct option *first_option(const struct order *order)
{
    return option_at(act_at(order->acts, 0), 0);
}

const struct verb *verb_of(const struct rule_set *rules, const struct command *command)
{
    return &rules->verbs[command->record.kind];
}

int share_of(const struct option *option)
{
    return option->out_of > 0 ? ODDS_SCALE * option->odds / option->out_of : 0;
}

bool act_has_odds(const struct act *act)
{
    for (guint i = 0; i < act->options->len; i++) {
        if (option_at(act, i)->out_of > 0)
            return true;
    }
    return false;
}

bits decisions_of(const struct rule_set *rules, enum nature nature)
{
    bits decisions = 0;

    for (int kind = 0; rules->decisions[kind].kind.name; kind++) {
        if (rules->decisions[kind].nature == nature)
            decisions |= BIT(kind);
    }
    return decisions;
}

bits delegable_turns(const struct rule_set *rules)
{
    bits turns = 0;

    for (int kind = 0; rules->decisions[kind].kind.name; kind++)
        turns |= rules->decisions[kind].delegable ? BIT(kind) : 0;
    return turns;
}

bits standing_decisions(const struct rule_set *rules)
{
    return ~decisions_of(rules, TURN) | delegable_turns(rules);
}

/* In a plan, "ask me" stops a figure's activation: a turn that would otherwise end by itself. */
static bits activations_of(const struct rule_set *rules)
{
    bits decisions = 0;

    for (int kind = 0; rules->decisions[kind].kind.name; kind++) {
        if (rules->decisions[kind].nature == TURN && rules->decisions[kind].idle != NO_VERB)
            decisions |= BIT(kind);
    }
    return decisions;
}

bits order_answers(const struct rule_set *rules, const struct order *order)
{
    const struct act *act = act_at(order->acts, 0);
    bits answers = 0;

    for (guint i = 0; i < act->options->len; i++) {
        if (!option_at(act, i)->asks)
            answers |= verb_of(rules, &option_at(act, i)->command)->answers;
    }
    return is_ask_me(order) ? activations_of(rules) : answers;
}

/* "Parry or pass" is a reaction, though "pass" could end a turn: the first option decides. */
bool is_sequenced(const struct rule_set *rules, const struct order *order)
{
    const struct option *first = first_option(order);
    bits sequenced = decisions_of(rules, TURN) | decisions_of(rules, OPTION);

    return !order->reply && (first->asks || (verb_of(rules, &first->command)->answers & sequenced));
}

bool is_ask_me(const struct order *rule)
{
    return first_option(rule)->asks;
}

bool is_reserve(const struct rule_set *rules, const struct order *rule)
{
    return !is_ask_me(rule) && order_answers(rules, rule) == 0;
}

/* "Ask me" stops at housekeeping only if its condition speaks of that. */
bits rule_occasions(const struct rule_set *rules, const struct order *rule)
{
    bits occasions = condition_occasions(rules, rule->condition);

    if (is_ask_me(rule))
        return occasions == ANY_DECISION ? decisions_of(rules, REACTION) : occasions;
    if (is_reserve(rules, rule))
        return occasions;
    return occasions & order_answers(rules, rule) & standing_decisions(rules);
}

bool ends_activation(const struct rule_set *rules, const struct command *command)
{
    const struct verb *verb = verb_of(rules, command);

    for (int kind = 0; rules->decisions[kind].kind.name; kind++) {
        if (rules->decisions[kind].nature == TURN && (verb->answers & BIT(kind)) &&
            (verb->declines || rules->decisions[kind].idle == command->record.kind))
            return true;
    }
    return false;
}
