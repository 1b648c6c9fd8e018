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

static bool is_in_mortal_danger(const struct view *view)
{
    const struct threat *threat = BODY(threat, &view->asked.decision);

    return smog_decisions[view->asked.decision.kind].nature == REACTION &&
           smog_seat_of(view, threat->at) == view->viewer &&
           smog_would_die(view, threat->at, threat->damage, threat->height);
}

/* The first of these that it can do, or else what is done when a seat says nothing. */
static void react(const struct view *view, GString *orders)
{
    const int usual = smog_decisions[view->asked.decision.kind].idle;
    const bool desperate = is_in_mortal_danger(view);
    const int verbs[] = {
        VERB(riposte),
        VERB(parry),
        VERB(fire_back),
        VERB(counter_attack),
        VERB(dodge),
        VERB(ambush),
        VERB(counterspell),
        desperate ? VERB(resist) : VERB(enrage),
        desperate ? VERB(drink) : usual,
        usual,
    };

    for (size_t i = 0; i < G_N_ELEMENTS(verbs) && orders->len == 0; i++) {
        const struct verb *verb = &smog_verbs[verbs[i]];
        const struct command given = {verb->impersonal ? NOBODY : view->asked.figure, {verbs[i]}};
        struct command settled = given;

        if ((verb->answers & BIT(view->asked.decision.kind)) && smog_can_settle(view, &settled))
            write_order(view, verb->impersonal ? &settled : &given, orders);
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
