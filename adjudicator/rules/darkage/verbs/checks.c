/* When an order is due, and what several verbs refuse alike. */
#include "rules/darkage/verbs/settle.h"

static bool is_due_to_be_placed(const struct view *view, figure_id who, int verb)
{
    const struct prompt *prompt = prompt_in(view);

    if (is_on_table(view, who) || has_ability(view, who, INFILTRATE) != prompt->infiltrating)
        return false;
    return prompt->again || verb == VERB(deploy);
}

bool darkage_is_due(const struct view *view, const struct command *command)
{
    figure_id who = command->figure;
    figure_id group = active_in(view)->group;
    int verb = command->record.kind;

    if (!model_of(view, who))
        return verb == VERB(remain) || (verb == VERB(nominate) && prompt_in(view)->opening);
    if (view->asked.figure)
        return who == view->asked.figure;
    if (seat_of(view, who) != view->viewer || (group && first_of(view, who) != group))
        return false;
    if (is_at(view, AT(deployment)))
        return is_due_to_be_placed(view, who, verb);

    /* To activate the Dying is to lose them, so it takes a plain "wait". */
    return is_yet_to_act(view, who) && (is_fit(view, who) || verb == VERB(done));
}

bool darkage_is_conceivable(const struct view *view, const struct command *command,
                            struct refusal *refusal)
{
    figure_id who = command->figure;
    int verb = command->record.kind;

    if (verb == VERB(redeploy) || verb == VERB(remain))
        return (view->round == 0 && first_model(view, view->viewer, is_scout)) ||
               REFUSE(refusal, NO_SCOUT, .who = who);
    if (verb == VERB(nominate))
        return (is_at(view, AT(deployment)) && darkage_is_due(view, command)) ||
               REFUSE(refusal, NO_NOMINATION, .who = who);
    if (!model_of(view, who))
        return true;

    switch (verb) {
    case VERB(deploy):
        return !is_on_table(view, who) || REFUSE(refusal, DEPLOYED, .who = who);
    case VERB(vault):
        return has_ability(view, who, VAULT) || REFUSE(refusal, NO_VAULT, .who = who);
    case VERB(move):
        return check_place(view, who, deed_of(command)->way.place, refusal);
    default:
        return darkage_check_attack(view, command, refusal);
    }
}

/* One that poison has left with none is not kept waiting, so that its fallbacks are tried. */
bool darkage_check_points(const struct view *view, figure_id who, struct refusal *refusal)
{
    return darkage_points(view, who) > 0 ||
           REFUSE(refusal, NO_POINTS, .later = active_in(view)->who == who, .who = who);
}

bool darkage_check_unstartled(const struct choice *choice, figure_id who, struct refusal *refusal)
{
    return !choice->startled || darkage_holders(choice->view, who) == 0 ||
           REFUSE(refusal, FIGHT_BEGUN, .who = who);
}

bool darkage_is_mates_place(const struct view *view, figure_id who, spot_id place)
{
    FOR_EACH_MEMBER (mate, view, who) {
        if (mate != who && place && model_of(view, mate)->spot == place)
            return true;
    }
    return false;
}
