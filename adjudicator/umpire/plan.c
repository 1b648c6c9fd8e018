#include "umpire/plan.h"

#include "orders/canonical.h"
#include "orders/sense.h"
#include "umpire/attempt.h"
#include "umpire/standing.h"

/* What became of an order goes under its line in the echo, if its mail is the latest. */
G_GNUC_PRINTF(3, 4)
static void note(struct clerk *clerk, const struct order *order, const char *format, ...)
{
    GPtrArray *echo = clerk->papers->echo;
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *outcome = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    if (order->reading == NO_READING) {
        g_autofree char *text = plan_text(clerk->view, order);

        g_ptr_array_add(echo, g_strdup_printf("\"%s\" was in your plan.\n%s", text, outcome));
    } else {
        g_autofree char *before = echo->pdata[order->reading];

        echo->pdata[order->reading] = g_strconcat(before, "\n", outcome, NULL);
    }
}

/* For an order that was not done, which must be named since its line may hold several. */
static void note_undone(struct clerk *clerk, const struct order *order, const char *fate,
                        const char *why)
{
    g_autofree char *text = plan_text(clerk->view, order);

    note(clerk, order, "%s: \"%s\". %s", fate, text, why);
}

static bool order_is_due(const struct clerk *clerk, const struct order *order)
{
    const struct act *act = act_at(order->acts, 0);

    for (guint i = 0; order->round <= clerk->view->round && i < act->options->len; i++) {
        if (is_due(clerk->view, option_at(act, i), &(struct bindings){order->figure}) &&
            (!option_at(act, i)->asks || decision_of(clerk)->nature == TURN))
            return true;
    }
    return false;
}

static bool is_free(const struct clerk *clerk, const struct order *order)
{
    const struct option *first = first_option(order);

    return !first->asks && verb_of(clerk->view->rules, &first->command)->free;
}

/*
 * Only the first of a figure's sequence can be due, and once a figure has begun the others wait.
 * A single order waits until its condition holds.
 */
static bool find_due(const struct clerk *clerk,
                     bool (*is_eligible)(const struct clerk *, const struct order *), guint *index)
{
    const struct papers *papers = clerk->papers;
    guint64 passed = 0;

    for (*index = 0; *index < papers->plan->len; ++*index) {
        const struct order *order = papers->plan->pdata[*index];
        guint64 figure = (guint64)1 << order->figure;

        if (!is_eligible(clerk, order))
            continue;
        if (!is_sequenced(clerk->view->rules, order)) {
            if (order_is_due(clerk, order) &&
                (order->otherwise->len > 0 ||
                 condition_holds(clerk->view, order->condition, &(struct bindings){order->figure})))
                return true;
        } else if (!(passed & figure)) {
            passed |= figure;
            if ((!papers->acting || order->figure == papers->acting || is_free(clerk, order)) &&
                order_is_due(clerk, order))
                return true;
        }
    }
    return false;
}

/* Gives the plan an act that stems from an order which has left it. */
static struct order *insert_step(struct clerk *clerk, const struct order *order, struct act *act,
                                 guint index)
{
    struct order *step = order_new(order->figure, 0);

    step->fights = order->fights;
    step->reading = order->reading;
    step->reply = order->reply;
    g_ptr_array_add(step->acts, act);
    g_ptr_array_insert(clerk->papers->plan, (int)index, step);
    return step;
}

/* Puts the acts of whichever branch applies in the place of an order that has a condition. */
static void take_branch(struct clerk *clerk, guint index)
{
    OWNED(order) order = g_ptr_array_steal_index(clerk->papers->plan, index);
    struct bindings bindings = {order->figure};
    bool held = condition_holds(clerk->view, order->condition, &bindings);
    const GPtrArray *acts = held ? order->acts : order->otherwise;

    if (acts->len == 0)
        note(clerk, order, "Skipped: the condition did not hold.");
    for (guint i = 0; i < acts->len; i++) {
        struct act *act = act_copy(act_at(acts, i));

        bind_act(clerk->view, act, &bindings);
        insert_step(clerk, order, act, index + i);
    }
}

static void drop_sequence(struct clerk *clerk, figure_id figure)
{
    GPtrArray *plan = clerk->papers->plan;

    for (guint i = 0; i < plan->len;) {
        const struct order *order = plan->pdata[i];

        if (order->figure != figure || !is_sequenced(clerk->view->rules, order)) {
            i++;
            continue;
        }
        note_undone(clerk, order, "Dropped", "It came after an order that failed.");
        g_ptr_array_remove_index(plan, i);
    }
}

static enum verdict halt(struct clerk *clerk, const struct order *order, const char *why)
{
    g_autofree char *text = plan_text(clerk->view, order);

    if (decision_of(clerk)->nature == TURN) {
        g_free(clerk->papers->halt);
        clerk->papers->halt = g_strdup_printf("Your plan stopped at \"%s\". %s", text, why);
        clerk->papers->acting = NOBODY;
    }
    return WAITS;
}

static enum verdict give_up(struct clerk *clerk, guint index, const char *why)
{
    OWNED(order) order = g_ptr_array_steal_index(clerk->papers->plan, index);

    note_undone(clerk, order, "Dropped", why);
    if (is_sequenced(clerk->view->rules, order))
        drop_sequence(clerk, order->figure);
    if (order->reading != NO_READING && clerk->failed == NO_READING) {
        clerk->failed = order->reading;
        clerk->failure = g_strdup(why);
    }
    return halt(clerk, order, why);
}

/* An activation ends when the figure's orders for it do. */
static enum verdict finish_activation(struct clerk *clerk)
{
    figure_id figure = clerk->papers->acting;
    struct refusal refusal;

    clerk->papers->acting = NOBODY;
    if (answer_idly(clerk, figure, &refusal))
        return ANSWERED;
    clerk->papers->halt = refusal_text(clerk->view, &refusal);
    return WAITS;
}

static bool is_startled(const struct view *view, const struct order *order)
{
    struct figure_facts facts;

    return figure_facts(view, order->figure, &facts) && facts.fights != order->fights;
}

/*
 * "Move and fire at Jack", once it has been done as a move, leaves "fire at Jack if possible".
 * Choices by odds are all left, to be drawn afresh.
 */
static void leave_sequel(struct clerk *clerk, const struct order *order, guint index)
{
    int sequel = verb_of(clerk->view->rules, &clerk->aim)->sequel;

    if (!sequel || sequel == clerk->command.record.kind)
        return;

    bool has_odds = act_has_odds(act_at(order->acts, 0));
    struct act *act = has_odds ? act_copy(act_at(order->acts, 0)) : act_new();

    if (!has_odds)
        g_array_append_vals(act->options, &(struct option){.command = clerk->aim}, 1);
    for (guint i = act->options->len; i-- > 0;) {
        struct option *option = option_at(act, i);

        if (!option->asks && option->command.record.kind == clerk->aim.record.kind)
            option->command.record.kind = sequel;
        else
            g_array_remove_index(act->options, i);
    }
    act->optional = true;
    insert_step(clerk, order, act, index)->sequel = true;
}

static enum verdict skip(struct clerk *clerk, guint index, const char *why)
{
    OWNED(order) order = g_ptr_array_steal_index(clerk->papers->plan, index);

    if (order->sequel && order->reading != NO_READING)
        note(clerk, order, "That was all. %s", why);
    else
        note_undone(clerk, order, "Skipped", why);
    return NO_ORDERS;
}

/* The standing orders are told why it failed, and "anyone" is its figure. */
static enum verdict stand_in_for(struct clerk *clerk, guint index, int reason, const char *why)
{
    const struct order *order = clerk->papers->plan->pdata[index];
    const struct view *view = clerk->view;
    struct view beset = *view;
    enum verdict verdict = NO_ORDERS;

    beset.setback = reason;
    beset.asked.figure = order->figure;
    clerk->view = &beset;
    if (order->figure && clerk->defaults)
        verdict = wants_to_be_asked(clerk) ? WAITS : follow_standing_orders(clerk);
    clerk->view = view;

    if (verdict == WAITS)
        return give_up(clerk, index, why);
    skip(clerk, index, why);
    if (verdict == ANSWERED && ends_activation(view->rules, &clerk->command))
        clerk->papers->acting = NOBODY;
    return verdict;
}

/* An order that fails in the rehearsal of its own mail is a mistake: nothing stands in for it. */
static enum verdict meet_refusal(struct clerk *clerk, guint index, const struct refusal *refusal)
{
    const struct order *order = clerk->papers->plan->pdata[index];
    g_autofree char *why = refusal_text(clerk->view, refusal);

    if (act_at(order->acts, 0)->optional)
        return skip(clerk, index, why);
    if (decision_of(clerk)->delegable && (clerk->luck || order->reading == NO_READING))
        return stand_in_for(clerk, index, refusal->reason, why);
    if (!refusal->later || !clerk->papers->acting)
        return give_up(clerk, index, why);
    note_undone(clerk, order, "Kept for the next activation", why);
    return finish_activation(clerk);
}

static enum verdict carry_out(struct clerk *clerk, guint index)
{
    struct papers *papers = clerk->papers;
    const struct order *order = papers->plan->pdata[index];
    const struct act *act = act_at(order->acts, 0);
    struct choice choice = {.startled = is_startled(clerk->view, order)};
    struct refusal refusal;

    if (act_has_odds(act) && !clerk->luck)
        return UNFORESEEABLE;

    enum outcome outcome = try_act(clerk, act, &(struct bindings){order->figure}, choice,
                                   ODDS_OF_THE_PLAN + (int)papers->plan->len, &refusal);
    if (outcome == REFUSED)
        return meet_refusal(clerk, index, &refusal);
    if (outcome == SKIPPED)
        return skip(clerk, index, "No choice in it applied.");

    OWNED(order) done = g_ptr_array_steal_index(papers->plan, index);
    if (outcome == ASKS)
        return halt(clerk, done, "You asked to be asked.");

    g_autofree char *text = command_text(clerk->view, &clerk->command);
    note(clerk, done, "Done as: %s", text);
    leave_sequel(clerk, done, index);
    if (ends_activation(clerk->view->rules, &clerk->command) && decision_of(clerk)->nature == TURN)
        papers->acting = NOBODY;
    return ANSWERED;
}

static bool has_fallen(const struct view *view, figure_id figure)
{
    struct figure_facts facts;

    return figure_facts(view, figure, &facts) && facts.fallen;
}

enum verdict follow_plan(struct clerk *clerk,
                         bool (*is_eligible)(const struct clerk *, const struct order *))
{
    struct papers *papers = clerk->papers;
    bool at_turn = decision_of(clerk)->nature == TURN;
    enum verdict verdict = NO_ORDERS;
    guint index = 0;

    if (at_turn ? !may_act(clerk, papers->acting) : has_fallen(clerk->view, papers->acting))
        papers->acting = NOBODY;

    while (verdict == NO_ORDERS && find_due(clerk, is_eligible, &index)) {
        const struct order *order = papers->plan->pdata[index];

        if (at_turn && may_act(clerk, order->figure) && !is_free(clerk, order))
            papers->acting = order->figure;
        papers->underway |= decision_of(clerk)->delegable;
        if (order->condition)
            take_branch(clerk, index);
        else
            verdict = carry_out(clerk, index);
    }
    if (verdict == NO_ORDERS && at_turn && papers->acting)
        return finish_activation(clerk);
    return verdict;
}

/* An order to decline a turn that was given during the set-up lasts through the first round. */
static bool is_fleeting(const struct view *view, const struct order *order)
{
    const struct act *act = act_at(order->acts, 0);

    for (guint i = 0; i < act->options->len; i++) {
        const struct verb *verb = verb_of(view->rules, &option_at(act, i)->command);

        if (!option_at(act, i)->asks && verb->fleeting && (view->round > 1 || !verb->declines))
            return true;
    }
    return false;
}

/* What is planned while the game is being set up is for the first round. */
static bool is_left_over(const struct view *view, const struct order *order)
{
    return view->round > 1 && (order_answers(view->rules, order) & delegable_turns(view->rules));
}

void lapse_orders(struct papers *papers, const struct view *view)
{
    papers->underway = false;
    for (guint i = papers->plan->len; i-- > 0;) {
        const struct order *order = papers->plan->pdata[i];

        if (order->round >= view->round || !(is_left_over(view, order) || is_fleeting(view, order)))
            continue;
        if (order->reading != NO_READING)
            note_undone(&(struct clerk){view, papers}, order, "Dropped", "The round ended first.");
        g_ptr_array_remove_index(papers->plan, i);
    }
}
