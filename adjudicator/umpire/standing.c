#include "umpire/standing.h"

#include "orders/canonical.h"
#include "orders/sense.h"
#include "umpire/attempt.h"

#include <string.h>

/* Where any figure could take the turn, a rule is for the first of which it holds. */
static bool finds_a_figure(const struct clerk *clerk, const struct order *rule,
                           struct bindings *bindings)
{
    struct view view = *clerk->view;

    for (figure_id figure = 1; figure <= MAX_FIGURES; figure++) {
        view.asked.figure = figure;
        *bindings = (struct bindings){figure};
        if (may_act(clerk, figure) && condition_holds(&view, rule->condition, bindings))
            return true;
    }
    *bindings = (struct bindings){0};
    return false;
}

static bool matches(const struct clerk *clerk, const struct order *rule, struct bindings *bindings)
{
    const struct view *view = clerk->view;
    bool is_open = decision_of(clerk)->delegable && !view->asked.figure;

    return (rule_occasions(view->rules, rule) & BIT(view->asked.decision.kind)) &&
           ((is_open && finds_a_figure(clerk, rule, bindings)) ||
            condition_holds(view, rule->condition, bindings));
}

bool wants_to_be_asked(const struct clerk *clerk)
{
    const GPtrArray *rules = clerk->papers->standing;

    for (guint i = 0; i < rules->len; i++) {
        const struct order *rule = rules->pdata[i];
        const struct option *ask = first_option(rule);
        struct bindings bindings = {0};

        if (is_ask_me(rule) && matches(clerk, rule, &bindings) &&
            condition_holds(clerk->view, ask->proviso, &bindings))
            return true;
    }
    return false;
}

/* `number` is the rule's, or 0 for a default. One that fires twice running is quoted once. */
static void note_firing(struct clerk *clerk, const struct order *rule, guint number, bool fired,
                        const char *detail)
{
    GPtrArray *firings = clerk->papers->firings;
    char **last = firings->len > 0 ? (char **)&firings->pdata[firings->len - 1] : NULL;
    g_autofree char *text = rule_text(clerk->view, rule);
    g_autofree char *quote = number > 0 ? g_strdup_printf("Rule %u, \"%s\", ", number, text)
                                        : g_strdup_printf("The default \"%s\" ", text);
    g_autoptr(GString) what = g_string_new(fired ? "fired (" : "matched (");

    clerk->view->rules->words->occasion(clerk->view, what);
    g_string_append_printf(what, fired ? "): %s" : "), but could not be carried out. %s", detail);

    if (!last || !g_str_has_prefix(*last, quote)) {
        g_ptr_array_add(firings, g_strconcat(quote, what->str, NULL));
    } else if (!g_str_has_suffix(*last, what->str)) {
        g_autofree char *before = *last;

        *last = g_strconcat(before, "\nIt ", what->str, NULL);
    }
}

/* The first sentence of a refusal. The advice after it is for orders that can be sent again. */
static char *reason_for(const struct view *view, const struct refusal *refusal)
{
    char *text = refusal_text(view, refusal);
    char *stop = strstr(text, ". ");

    if (stop)
        stop[1] = '\0';
    return text;
}

static bool is_worth_telling(const struct clerk *clerk)
{
    enum nature nature = decision_of(clerk)->nature;

    return nature == REACTION ||
           (nature == TURN && !ends_activation(clerk->view->rules, &clerk->command));
}

/* A seat hears of all that its own rules did or could not do, and of what the defaults spent. */
static enum verdict try_rules(struct clerk *clerk, const GPtrArray *rules, bool own)
{
    for (guint i = 0; i < rules->len; i++) {
        const struct order *rule = rules->pdata[i];
        const struct act *act = act_at(rule->acts, 0);
        struct bindings bindings = {0};
        struct refusal refusal;

        if (is_ask_me(rule) || is_reserve(clerk->view->rules, rule) ||
            !matches(clerk, rule, &bindings))
            continue;
        if (act_has_odds(act) && !clerk->luck)
            return UNFORESEEABLE;

        enum outcome outcome =
            try_act(clerk, act, &bindings, (struct choice){.thrifty = true},
                    (own ? ODDS_OF_OWN_RULES : ODDS_OF_DEFAULTS) + (int)i, &refusal);
        if (outcome == REFUSED && own) {
            g_autofree char *why = reason_for(clerk->view, &refusal);

            note_firing(clerk, rule, i + 1, false, why);
        }
        if (outcome != CHOSEN)
            continue;
        if (own || is_worth_telling(clerk)) {
            g_autofree char *text = clerk->command.figure == clerk->view->asked.figure
                                        ? command_text(clerk->view, &clerk->command)
                                        : labelled_text(clerk->view, &clerk->command);

            note_firing(clerk, rule, own ? i + 1 : 0, true, text);
        }
        return ANSWERED;
    }
    return NO_ORDERS;
}

enum verdict follow_standing_orders(struct clerk *clerk)
{
    enum verdict verdict = try_rules(clerk, clerk->papers->standing, true);

    return verdict == NO_ORDERS ? try_rules(clerk, clerk->defaults, false) : verdict;
}
