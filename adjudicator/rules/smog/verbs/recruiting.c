/* Settling who fights for whom: the choice of a League, and of a traitor. */
#include "rules/smog/budget.h"
#include "rules/smog/verbs/settle.h"

/* The League without the character if it has it, or else with it. */
static struct levy toggled(const struct levy *levy, int character)
{
    struct levy changed = {0};

    for (int i = 0; i < levy->count; i++) {
        if (levy->recruits[i] != character)
            changed.recruits[changed.count++] = levy->recruits[i];
    }
    if (changed.count == levy->count && changed.count < MAX_LEAGUE)
        changed.recruits[changed.count++] = character;
    return changed;
}

/* The character whose going or coming would leave the dearest lawful League, or 0. */
static int remedy_for(const struct pack *pack, const struct levy *levy, struct budget budget)
{
    int remedy = 0;
    int most = 0;

    for (int character = 1; character <= pack->character_count; character++) {
        struct levy changed = toggled(levy, character);

        if (smog_is_lawful(pack, &changed, budget) && smog_cost_of(pack, &changed) > most) {
            remedy = character;
            most = smog_cost_of(pack, &changed);
        }
    }
    return remedy;
}

static bool check_budget(const struct view *view, const struct levy *levy, struct refusal *refusal)
{
    const struct pack *pack = smog_pack(view);
    struct budget budget = smog_budget(view, view->viewer);

    if (smog_is_lawful(pack, levy, budget))
        return true;

    int remedy = remedy_for(pack, levy, budget);
    if (levy->count < budget.least_figures || levy->count > budget.most_figures)
        return REFUSE(refusal, LEAGUE_SIZE, .have = levy->count, .thing = remedy);
    return REFUSE(refusal, LEAGUE_COST, .have = smog_cost_of(pack, levy), .thing = remedy);
}

bool smog_check_levy(const struct view *view, const struct command *command,
                     struct refusal *refusal)
{
    const struct levy *levy = BODY(levy, &command->record);

    for (struct levy earlier = *levy; earlier.count-- > 0;) {
        if (smog_levy_has(&earlier, levy->recruits[earlier.count]))
            return REFUSE(refusal, RECRUITED_TWICE, .thing = levy->recruits[earlier.count]);
    }
    if (smog_chooses_later(view, view->viewer))
        return true;
    if (!is_at(view, AT(muster)))
        return REFUSE(refusal, NO_MUSTER, .who = NOBODY);
    return levy->count == 0 || check_budget(view, levy, refusal);
}

bool smog_settle_recruit(const struct choice *choice, struct command *command,
                         struct refusal *refusal)
{
    if (BODY(levy, &command->record)->count == 0) {
        struct levy advised = smog_advised_levy(choice->view, choice->view->viewer);

        command->record = record_of(VERB(recruit), &advised, sizeof advised);
    }
    return smog_check_levy(choice->view, command, refusal);
}

static int prestige_of(const struct view *view, figure_id figure)
{
    return smog_character(view, figure)->prestige;
}

static figure_id cheapest_but(const struct view *view, figure_id spared)
{
    figure_id cheapest = NOBODY;

    FOR_EACH_FIGURE (figure, view) {
        if (smog_seat_of(view, figure) == view->viewer && figure != spared &&
            (!cheapest || prestige_of(view, figure) < prestige_of(view, cheapest)))
            cheapest = figure;
    }
    return cheapest;
}

bool smog_settle_offer(const struct choice *choice, struct command *command,
                       struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = deed_in(command);

    if (!deed->whom)
        deed->whom = cheapest_but(view, deed->other);
    if (!deed->other)
        deed->other = cheapest_but(view, deed->whom);
    if (deed->whom == deed->other)
        return REFUSE(refusal, OFFERED_TWICE, .whom = deed->whom);
    return smog_check_target(view, NOBODY, deed->whom, ON_FRIEND, refusal) &&
           smog_check_target(view, NOBODY, deed->other, ON_FRIEND, refusal);
}

bool smog_settle_suborn(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    const struct view *view = choice->view;
    const struct chore *offer = chore_in(view);
    struct deed *deed = deed_in(command);

    if (!deed->target)
        deed->target = prestige_of(view, offer->other) > prestige_of(view, offer->target)
                           ? offer->other
                           : offer->target;
    return deed->target == offer->target || deed->target == offer->other ||
           REFUSE(refusal, NOT_OFFERED, .whom = deed->target);
}
