#include "orders/warnings.h"

#include <string.h>

/* Why a term can never hold, if that is so because of a figure in it. */
static char *misfit_in(const struct view *view, const struct condition *term)
{
    bool happening = view->rules->terms[term->term.record.kind].at != 0;
    struct figure_facts facts;

    for (const struct field *field = view->rules->topic->fields; field->name; field++) {
        if (!field->domain || field->domain->notation != AS_FIGURE)
            continue;

        figure_id figure = *(figure_id *)field_element(field, term->term.record.body, 0);
        if (figure && !suits(view, field->domain, figure))
            return g_strdup_printf("it needs %s where it names %s",
                                   field->domain == &own_figure_domain ? "a figure of yours"
                                                                       : "an enemy",
                                   figure > MAX_FIGURES ? "an enemy" : figure_name(view, figure));
        if (happening && figure_facts(view, figure, &facts) && facts.fallen)
            return g_strdup_printf("%s has fallen", facts.name);
    }
    return NULL;
}

static char *impossibility(const struct view *view, const struct condition *condition)
{
    char *why = NULL;

    if (!condition || condition->form == NOT_SO)
        return NULL;
    if (condition->form == A_TERM)
        return misfit_in(view, condition);

    for (guint i = 0; i < condition->parts->len; i++) {
        g_free(why);
        why = impossibility(view, part_of(condition, i));
        if ((why != NULL) == (condition->form == ALL_OF))
            break;
    }
    return why;
}

/* Whether `wide` is the same term, or the same but for "anyone" or a slot that it leaves out. */
static bool term_covers(const struct view *view, const struct utterance *wide,
                        const struct utterance *narrow)
{
    bool happening = view->rules->terms[wide->record.kind].at && !wide->denied;

    if (wide->record.kind != narrow->record.kind || wide->denied != narrow->denied ||
        wide->comparison != narrow->comparison || wide->number != narrow->number)
        return false;
    for (const struct field *field = view->rules->topic->fields; field->name; field++) {
        int general = *(int *)field_element(field, wide->record.body, 0);
        int particular = *(int *)field_element(field, narrow->record.body, 0);
        bool any = field->domain && field->domain->notation == AS_FIGURE &&
                   (general == ANYONE || general == AN_ENEMY) && field->domain != &figure_domain;

        if (general != particular && !(happening && (any || general == 0)))
            return false;
    }
    return true;
}

/* Whether `wide` is sure to hold when `narrow` does. It errs toward saying no. */
static bool covers(const struct view *view, const struct condition *wide,
                   const struct condition *narrow)
{
    if (!wide || !narrow)
        return !wide;
    if (wide->form != A_TERM)
        return false;
    if (narrow->form == A_TERM)
        return term_covers(view, &wide->term, &narrow->term);
    for (guint i = 0; narrow->form == ALL_OF && i < narrow->parts->len; i++) {
        if (covers(view, wide, part_of(narrow, i)))
            return true;
    }
    return false;
}

/* The decisions that a rule is sure to answer, once its condition holds. */
static bits surely_answered(const struct rule_set *rules, const struct order *rule)
{
    const struct act *act = act_at(rule->acts, 0);
    bits sure = 0;

    for (guint i = 0; i < act->options->len; i++) {
        const struct option *option = option_at(act, i);

        if (!option->asks && !option->proviso && !option->out_of && !option->command.figure &&
            verb_of(rules, &option->command)->declines)
            sure |= verb_of(rules, &option->command)->answers;
    }
    return sure;
}

/* Whether two rules have the same plain options, so that where one fails the other must. */
static bool does_the_same(const struct order *one, const struct order *other)
{
    const struct act *first = act_at(one->acts, 0);
    const struct act *second = act_at(other->acts, 0);
    bool same = first->anyway == second->anyway && first->options->len == second->options->len &&
                !act_has_odds(first);

    for (guint i = 0; same && i < first->options->len; i++)
        same = !option_at(first, i)->proviso &&
               memcmp(&option_at(first, i)->command, &option_at(second, i)->command,
                      sizeof(struct command)) == 0;
    return same;
}

char *rule_warning(const struct view *view, const GPtrArray *rules, guint index)
{
    const struct order *rule = g_ptr_array_index(rules, index);
    bits occasions = rule_occasions(view->rules, rule);
    char *why = impossibility(view, rule->condition);

    if (why)
        return why;
    if (condition_occasions(view->rules, rule->condition) == 0)
        return g_strdup("the parts of its condition cannot happen at the same moment");
    if (is_ask_me(rule) || is_reserve(view->rules, rule))
        return NULL;
    if (!(order_answers(view->rules, rule) & standing_decisions(view->rules)))
        return g_strdup(
            "it gives an order for a figure's own turn, which belongs in a plan, with \"if\"");
    if (occasions == 0)
        return g_strdup("what it does is no answer to what it waits for");

    for (guint i = 0; i < index; i++) {
        const struct order *earlier = g_ptr_array_index(rules, i);

        if (!covers(view, earlier->condition, rule->condition))
            continue;
        if (!(occasions & ~surely_answered(view->rules, earlier)))
            return g_strdup_printf("rule %u always answers first", i + 1);
        if (does_the_same(earlier, rule))
            return g_strdup_printf("rule %u tries the same first", i + 1);
    }
    return NULL;
}
