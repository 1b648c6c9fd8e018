#include "tests/harness/random_order.h"

#include "orders/sense.h"
#include "umpire/clerk.h"

enum { DRAFTS = 24 }; /* of a condition, before it is taken as it is */

enum { FILLINGS = 24 }; /* of a verb, before it is given up */

/* The numbers of the verbs that answer some of these decisions; given none, of the reserves. */
static GArray *verbs_answering(const struct rule_set *rules, bits decisions)
{
    GArray *verbs = g_array_new(false, false, sizeof(int));

    for (int verb = 0; rules->verbs[verb].phrase; verb++) {
        if ((rules->verbs[verb].answers & decisions) || rules->verbs[verb].answers == decisions)
            g_array_append_val(verbs, verb);
    }
    return verbs;
}

static bool fill_command(struct author *author, int verb, struct command *command)
{
    const struct verb *kind = &author->view->rules->verbs[verb];
    OWNED(blank) blanks = blanks_of(author->view, kind->phrase, kind->kind.shape);

    *command = (struct command){.record.kind = verb};
    return fill_slots(author, blanks, &command->record);
}

static bool find_filling(struct author *author, int verb, struct command *command)
{
    const struct view *view = author->view;
    const struct verb *kind = &view->rules->verbs[verb];
    OWNED(blank) blanks = blanks_of(author->view, kind->phrase, kind->kind.shape);
    struct refusal refusal;

    for (int i = 0; i < FILLINGS; i++) {
        if (!fill_answer(author, blanks, verb, command))
            continue;

        struct command settled = *command;
        if (kind->settle(&(struct choice){view}, &settled, &refusal))
            return true;
    }
    return false;
}

/* Takes out one of the least given, so that a verb which is seldom possible has its chance. */
static int draw_verb(struct author *author, GArray *verbs, const int *times_given)
{
    int best = any_below(author, (int)verbs->len);

    for (int other = 0; other < (int)verbs->len; other++) {
        if (times_given[g_array_index(verbs, int, other)] <
            times_given[g_array_index(verbs, int, best)])
            best = other;
    }

    int verb = g_array_index(verbs, int, best);
    g_array_remove_index(verbs, (guint)best);
    return verb;
}

bool random_answer(struct author *author, const int *times_given, struct command *command)
{
    const struct view *view = author->view;
    g_autoptr(GArray) verbs = verbs_answering(view->rules, BIT(view->asked.decision.kind));

    while (verbs->len > 0) {
        if (find_filling(author, draw_verb(author, verbs, times_given), command))
            return true;
    }
    return false;
}

bool suggested_answer(struct author *author, struct command *command)
{
    return suggested_command(author->view, NULL, command);
}

static struct condition *random_term(struct author *author, bits occasions)
{
    const struct rule_set *rules = author->view->rules;
    struct condition *condition = condition_new(A_TERM);
    int count = 0;

    while (rules->terms[count].phrase)
        count++;
    for (;;) {
        int kind = any_below(author, count);
        const struct term *term = &rules->terms[kind];

        condition->term = (struct utterance){.record.kind = kind};
        if ((term->at ? term->at & occasions : one_in(author, 3)) &&
            fill_phrase(author, term->phrase, rules->topic, &condition->term))
            return condition;
    }
}

/* A series is never part of another of its own form, for reading would make one of the two. */
static struct condition *random_condition(struct author *author, bits occasions, enum form within)
{
    enum form form = one_in(author, 4) ? (enum form)(ALL_OF + any_below(author, 3)) : A_TERM;

    if (form == A_TERM || form == within)
        return random_term(author, occasions);

    struct condition *condition = condition_new(form);
    for (int parts = form == NOT_SO ? 1 : 2; parts > 0; parts--)
        g_ptr_array_add(condition->parts, random_condition(author, occasions, form));
    return condition;
}

static struct option random_option(struct author *author, const GArray *verbs, bits occasions)
{
    struct option option = {0};

    while (!fill_command(author, g_array_index(verbs, int, any_below(author, (int)verbs->len)),
                         &option.command))
        continue;
    if (one_in(author, 6))
        option.proviso = random_condition(author, occasions, A_TERM);
    if (occasions && one_in(author, 6)) {
        option.odds = 1 + any_below(author, 2);
        option.out_of = option.odds + 1 + any_below(author, 3);
    }
    return option;
}

static struct act *random_act(struct author *author, bits occasions)
{
    g_autoptr(GArray) verbs = verbs_answering(author->view->rules, occasions);
    struct act *act = act_new();

    do {
        struct option option = random_option(author, verbs, occasions);

        g_array_append_val(act->options, option);
    } while (occasions && one_in(author, 2));
    act->anyway = occasions && one_in(author, 5);
    return act;
}

static struct act *asking_act(void)
{
    struct act *act = act_new();
    struct option option = {.asks = true};

    g_array_append_val(act->options, option);
    return act;
}

static bits all_but_turns(const struct rule_set *rules)
{
    return decisions_of(rules, OPTION) | decisions_of(rules, REACTION) |
           decisions_of(rules, ROUTINE);
}

static bool has_reserves(const struct rule_set *rules)
{
    g_autoptr(GArray) reserves = verbs_answering(rules, 0);

    return reserves->len > 0;
}

static struct order *draft_plan_order(struct author *author)
{
    const struct view *view = author->view;
    bits occasions = one_in(author, 3) ? BIT(any_of(author, all_but_turns(view->rules)))
                                       : decisions_of(view->rules, TURN);
    struct order *order = order_new(any_own_figure(author), 0);

    if (one_in(author, 5))
        order->round = view->round + 1;
    g_ptr_array_add(order->acts, random_act(author, occasions));
    if (verb_of(view->rules, &option_at(act_at(order->acts, 0), 0)->command)->impersonal)
        order->figure = NOBODY;
    if (one_in(author, 2))
        return order;

    order->condition = random_condition(author, occasions, A_TERM);
    if (one_in(author, 3))
        g_ptr_array_add(order->acts, random_act(author, occasions));
    if (one_in(author, 3))
        g_ptr_array_add(order->otherwise, random_act(author, occasions));
    return order;
}

static struct order *draft_rule(struct author *author)
{
    const struct rule_set *rules = author->view->rules;
    bits occasion = BIT(any_of(author, all_but_turns(rules)));
    bool reserve = one_in(author, 10) && has_reserves(rules);
    struct order *rule = order_new(NOBODY, 0);

    rule->condition = random_condition(author, occasion, A_TERM);
    g_ptr_array_add(rule->acts, random_act(author, reserve ? 0 : occasion));
    return rule;
}

/* Its condition is about the decision itself, if the rule set has a term for that. */
static struct order *draft_ask_me(struct author *author)
{
    const struct rule_set *rules = author->view->rules;
    bits occasion = BIT(any_of(author, all_but_turns(rules)));
    struct order *rule = order_new(NOBODY, 0);

    for (int i = 0; i < DRAFTS && condition_occasions(rules, rule->condition) == ANY_DECISION;
         i++) {
        condition_release(rule->condition);
        rule->condition = random_condition(author, occasion, A_TERM);
    }
    g_ptr_array_add(rule->acts, asking_act());
    return rule;
}

static struct order *first_sound(struct author *author, struct order *(*draft)(struct author *))
{
    struct author describer = *author;

    describer.describes = true;
    for (;;) {
        OWNED(order) order = draft(&describer);
        g_autofree char *fault = draft == draft_plan_order ? plan_order_fault(author->view, order)
                                                           : rule_fault(author->view, order);

        if (!fault)
            return g_steal_pointer(&order);
    }
}

struct order *random_plan_order(struct author *author)
{
    return first_sound(author, draft_plan_order);
}

struct order *random_rule(struct author *author)
{
    return first_sound(author, draft_rule);
}

struct order *random_ask_me(struct author *author)
{
    return first_sound(author, draft_ask_me);
}
