#include "umpire/clerk.h"

#include "orders/grammar.h"
#include "orders/orders.h"

/* However long a plan is, only so many of its orders bear on what is spent now. */
enum { MAX_AHEAD = 48 };

const struct decision_kind *decision_of(const struct clerk *clerk)
{
    return &clerk->view->rules->decisions[clerk->view->asked.decision.kind];
}

GPtrArray *default_orders_of(const struct view *view, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", MAX_STANDING_ORDERS);
    OWNED(reader) reader = reader_new(view);
    GPtrArray *rules = order_list_new();

    for (char **line = lines; *line && **line; line++) {
        struct order *rule = rule_from(reader, *line);

        if (!rule)
            break;
        g_ptr_array_add(rules, rule);
    }
    return rules;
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
        const struct option *reserve = option_at(act_at(rule->acts, 0), 0);
        struct bindings bindings = {0};

        if (is_reserve(clerk->view->rules, rule) &&
            condition_holds(clerk->view, rule->condition, &bindings) &&
            condition_holds(clerk->view, reserve->proviso, &bindings))
            g_array_append_val(ahead, reserve->command);
    }
}

enum outcome try_act(struct clerk *clerk, const struct act *act, const struct bindings *bindings,
                     struct choice choice, int nth, struct refusal *refusal)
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
        draw = play_odds(clerk->luck, clerk->view->viewer, nth, ODDS_SCALE);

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

static bool is_any(const struct clerk *clerk G_GNUC_UNUSED, const struct order *order G_GNUC_UNUSED)
{
    return true;
}

bool suggested_command(const struct view *view, const struct play *luck, struct command *command)
{
    g_autoptr(GString) text = g_string_new(NULL);

    view->rules->suggest(view, text);

    OWNED(orders) orders = orders_read(view, 0, text->str, text->len, NULL);
    OWNED(papers) papers = papers_new();
    struct clerk deputy = {.view = view, .papers = papers, .luck = luck, .failed = NO_READING};

    for (guint i = 0; orders && i < orders->plan->len; i++) {
        struct order *order = order_copy(orders->plan->pdata[i]);

        order->reading = NO_READING;
        g_ptr_array_add(papers->plan, order);
    }
    if (follow_plan(&deputy, is_any) != ANSWERED)
        return false;
    *command = deputy.command;
    return true;
}

static enum verdict improvise(struct clerk *clerk)
{
    clerk->improvised =
        clerk->script
            ? follow_script(clerk->script, clerk->view, clerk->luck->asks, &clerk->command)
            : suggested_command(clerk->view, clerk->luck, &clerk->command);
    if (clerk->improvised)
        g_clear_pointer(&clerk->papers->halt, g_free);
    return clerk->improvised ? ANSWERED : WAITS;
}

static bool is_in_sequence(const struct clerk *clerk, const struct order *order)
{
    return is_sequenced(clerk->view->rules, order);
}

static bool is_just_written(const struct clerk *clerk, const struct order *order)
{
    return !is_in_sequence(clerk, order) && order->reading != NO_READING;
}

static bool is_single(const struct clerk *clerk, const struct order *order)
{
    return !is_in_sequence(clerk, order);
}

static bool lets_turn_go_by(struct clerk *clerk)
{
    struct refusal refusal;

    return decision_of(clerk)->optional && !wants_to_be_asked(clerk) &&
           answer_idly(clerk, NOBODY, &refusal);
}

static enum verdict take_turn(struct clerk *clerk)
{
    enum verdict verdict = clerk->papers->halt ? WAITS : follow_plan(clerk, is_in_sequence);

    if (verdict == NO_ORDERS && clerk->papers->underway && !clerk->automatic)
        verdict = wants_to_be_asked(clerk) ? WAITS : follow_standing_orders(clerk);
    if (verdict == ANSWERED || verdict == UNFORESEEABLE)
        return verdict;
    if (!clerk->automatic)
        return verdict == NO_ORDERS && lets_turn_go_by(clerk) ? ANSWERED : WAITS;
    return clerk->luck ? improvise(clerk) : UNFORESEEABLE;
}

/*
 * Whether the game waits here must not depend on a hand. So "ask me" comes before any order that
 * could fail for want of a card, and is not reached by way of one that has.
 */
static enum verdict react(struct clerk *clerk)
{
    bool optional = decision_of(clerk)->nature == OPTION;
    enum verdict verdict = follow_plan(clerk, optional ? is_in_sequence : is_just_written);
    struct refusal refusal;

    if (verdict == NO_ORDERS && !clerk->automatic && wants_to_be_asked(clerk))
        return WAITS;
    if (verdict == NO_ORDERS && optional && clerk->automatic)
        verdict = clerk->luck ? improvise(clerk) : UNFORESEEABLE;
    if (verdict == NO_ORDERS || verdict == WAITS)
        verdict = follow_plan(clerk, is_single);
    if (verdict == NO_ORDERS || verdict == WAITS)
        verdict = follow_standing_orders(clerk);
    if (verdict == NO_ORDERS)
        verdict = answer_idly(clerk, NOBODY, &refusal) ? ANSWERED : WAITS;
    return verdict;
}

enum verdict clerk_answer(struct clerk *clerk)
{
    clerk->failed = NO_READING;
    return decision_of(clerk)->nature == TURN ? take_turn(clerk) : react(clerk);
}
