#include "rules/smog/player/suggest.h"

#include "orders/canonical.h"
#include "rules/smog/player/ideas.h"
#include "rules/smog/player/plans.h"

static void write_order(const struct view *view, const struct command *command, GString *orders)
{
    g_autofree char *text = command_text(view, command);

    g_string_append(orders, text);
}

static void choose_league(const struct view *view, GString *orders)
{
    struct levy levy = smog_best_levy(view);

    write_order(view, &(struct command){.record = record_of(VERB(recruit), &levy, sizeof levy)},
                orders);
}

/* For a seat that has asked to be asked: the first of these that it can do, or else what is usual.
 */
static void react(const struct view *view, GString *orders)
{
    const int usual = smog_decisions[view->asked.decision.kind].idle;
    const int verbs[] = {VERB(riposte), VERB(parry),  VERB(fire_back),    VERB(counter_attack),
                         VERB(dodge),   VERB(ambush), VERB(counterspell), usual};

    for (size_t i = 0; i < G_N_ELEMENTS(verbs) && orders->len == 0; i++) {
        const struct verb *verb = &smog_verbs[verbs[i]];
        struct command command = {verb->impersonal ? NOBODY : view->asked.figure, {verbs[i]}};

        if ((verb->answers & BIT(view->asked.decision.kind)) && smog_can_settle(view, &command))
            write_order(view, &command, orders);
    }
}

void smog_suggest(const struct view *view, GString *orders)
{
    if (!is_asked(view))
        return;

    switch (view->asked.decision.kind) {
    case DECISION(muster):
        choose_league(view, orders);
        break;
    case DECISION(approach):
    case DECISION(placement):
        smog_plan_approach(view, orders);
        break;
    case DECISION(action):
        smog_plan_round(view, orders);
        break;
    case DECISION(encore):
        smog_plan_encore(view, orders);
        break;
    default:
        react(view, orders);
    }
}
