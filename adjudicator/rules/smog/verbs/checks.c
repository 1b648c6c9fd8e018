/* What several verbs refuse alike. */
#include "rules/smog/verbs/settle.h"

bool smog_is_due(const struct view *view, const struct command *command)
{
    const struct figure *figure = smog_figure(view, command->figure);

    if (command->figure == NOBODY)
        return !is_at(view, AT(approach) | AT(placement) | AT(action));
    if (figure->seat != view->viewer || figure->fallen)
        return false;
    if (smog_verbs[command->record.kind].free)
        return true;
    if (view->asked.figure)
        return command->figure == view->asked.figure;
    return !figure->acted || !is_at(view, AT(approach) | AT(action));
}

static bool check_alive(const struct view *view, figure_id who, figure_id target, enum aim aim,
                        struct refusal *refusal)
{
    bool own = smog_seat_of(view, target) == view->viewer;

    if (aim == ON_ENEMY && own)
        return REFUSE(refusal, NOT_AN_ENEMY, .who = who, .whom = target);
    if (aim == ON_FRIEND && !own)
        return REFUSE(refusal, NOT_A_FRIEND, .who = who, .whom = target);
    if (smog_figure(view, target)->fallen)
        return REFUSE(refusal, FALLEN, .who = who, .whom = target);
    return true;
}

bool smog_check_target(const struct view *view, figure_id who, figure_id target, enum aim aim,
                       struct refusal *refusal)
{
    if (!check_alive(view, who, target, aim, refusal))
        return false;
    if (!smog_is_on_board(view, target))
        return REFUSE(refusal, NOT_DEPLOYED, .who = who, .whom = target);
    return true;
}

static bool check_squares(const struct view *view, figure_id who, const struct deed *deed,
                          struct refusal *refusal)
{
    for (int i = 0; i <= deed->path_count; i++) {
        square_id square = i < deed->path_count ? deed->path[i] : deed->place;

        if (square && !grid_has(smog_grid(view), square))
            return REFUSE(refusal, OFF_THE_MAP, .who = who, .place = square);
    }
    return true;
}

bool smog_is_conceivable(const struct view *view, const struct command *command,
                         struct refusal *refusal)
{
    const struct deed *deed = BODY(deed, &command->record);
    figure_id who = command->figure;

    if (command->record.kind == VERB(recruit))
        return smog_check_levy(view, command, refusal);
    if ((deed->target && !check_alive(view, who, deed->target, ON_ENEMY, refusal)) ||
        (deed->whom && !check_alive(view, who, deed->whom, ON_ANYONE, refusal)) ||
        !check_squares(view, who, deed, refusal))
        return false;

    switch (command->record.kind) {
    case VERB(deploy):
    case VERB(prepare):
        if (smog_is_on_board(view, who))
            return REFUSE(refusal, DEPLOYED, .who = who);
        return smog_check_border(view, who, deed->place, refusal);
    case VERB(cast):
        return !who || smog_ether(view, who) > 0 || REFUSE(refusal, NO_ETHER, .who = who);
    case VERB(draw):
        return smog_total(deed->mix) > 0 || deed->nothing || REFUSE(refusal, NO_NUMBER, .who = who);
    case VERB(offer):
    case VERB(suborn):
        return (smog_scenario(view)->traitor && view->round == 0) ||
               REFUSE(refusal, NO_TRAITOR, .who = who);
    case VERB(again):
        return !who || smog_knack(view, who, CLOCKWORK) || REFUSE(refusal, NO_TALENT, .who = who);
    default:
        return true;
    }
}

bool smog_check_actions(const struct view *view, figure_id who, int cost, struct refusal *refusal)
{
    int left = smog_actions_left(view, who);

    if (left < cost)
        return REFUSE(refusal, NO_ACTIONS, .later = left == 0, .who = who, .need = cost,
                      .have = left);
    return true;
}

bool smog_check_unbound(const struct choice *choice, figure_id who, struct refusal *refusal)
{
    if (smog_must_attack(choice->view, who))
        return REFUSE(refusal, MUST_ATTACK, .who = who,
                      .whom = smog_figure(choice->view, who)->foes[0]);
    return true;
}

bool smog_check_nerve(const struct choice *choice, figure_id who, struct refusal *refusal)
{
    if (choice->startled && smog_is_engaged(choice->view, who))
        return REFUSE(refusal, FIGHT_BEGUN, .who = who,
                      .whom = smog_figure(choice->view, who)->foes[0]);
    return smog_check_unbound(choice, who, refusal);
}

bool smog_check_action(const struct choice *choice, const struct command *command, bool taken,
                       int cost, struct refusal *refusal)
{
    if (taken)
        return REFUSE(refusal, ONCE_ONLY, .later = true, .who = command->figure,
                      .thing = command->record.kind);
    return smog_check_unbound(choice, command->figure, refusal) &&
           smog_check_actions(choice->view, command->figure, cost, refusal);
}
