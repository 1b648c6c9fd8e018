#include "rules/smog/player/suggest.h"

#include "rules/smog/decisions.h"
#include "rules/smog/player/plans.h"

void smog_suggest(const struct view *view, GString *orders)
{
    if (!is_asked(view))
        return;

    switch (view->asked.decision.kind) {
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
    }
}
