/* Settling what comes first: which seat in a tie, and which of a seat's lasting effects. */
#include "rules/smog/initiative.h"
#include "rules/smog/lasting.h"
#include "rules/smog/verbs/settle.h"

/* With no seat named, it is the next in seniority. */
bool smog_settle_yield(const struct choice *choice, struct command *command,
                       struct refusal *refusal)
{
    struct deed *deed = deed_in(command);
    bits rivals = smog_contenders(choice->view) & ~BIT(choice->view->viewer);

    if (!deed->seat)
        deed->seat = smog_eldest(rivals);
    return (rivals & BIT(deed->seat)) || REFUSE(refusal, NOT_TIED, .thing = deed->seat);
}

bool smog_settle_resolve(const struct choice *choice, struct command *command,
                         struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = deed_in(command);
    const struct marker *marker = smog_effect_to_resolve(
        view, view->viewer, (struct effect_sought){deed->whom, deed->spell, deed->corrosion});

    if (!marker)
        return REFUSE(refusal, NO_SUCH_EFFECT, .whom = deed->whom);
    deed->whom = marker->on;
    deed->corrosion = marker->corrosion;
    deed->spell = marker->corrosion ? NO_CARD : smog_pick_of(smog_card(view, marker->card)->top);
    return true;
}
