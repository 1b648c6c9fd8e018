/* When an order is due, what it costs, and what several verbs refuse alike. */
#include "rules/alkemy/ground.h"
#include "rules/alkemy/verbs/settle.h"

bool alkemy_is_due(const struct view *view, const struct command *command)
{
    figure_id who = command->figure;
    figure_id troop = active_in(view)->troop;
    int verb = command->record.kind;

    if (verb == VERB(pass))
        return !troop;
    if (!model_of(view, who))
        return verb == VERB(done) ? is_at(view, AT(encore)) : alkemy_verbs[verb].impersonal;
    if (view->asked.figure)
        return who == view->asked.figure;
    if (seat_of(view, who) != view->viewer)
        return false;
    if (is_at(view, AT(deployment)))
        return !is_on_table(view, who) && (!troop || first_of(view, who) == troop);
    return alkemy_may_begin(view, who);
}

/* The table only fills up, so an exact place that will not do now never will. */
static bool check_set_up(const struct view *view, const struct command *command,
                         struct refusal *refusal)
{
    int piece = command->record.kind == VERB(site) ? deed_of(command)->piece : 0;
    figure_id deploying = command->record.kind == VERB(deploy) ? command->figure : NOBODY;

    if (view->round > 0)
        return REFUSE(refusal, SET_UP_IS_OVER, .who = command->figure);
    if (is_on_table(view, command->figure) || (piece && scenery_piece(view, piece)))
        return REFUSE(refusal, PLACED_ALREADY, .who = command->figure, .thing = piece);
    if (!deed_of(command)->way.place || !(piece || model_of(view, deploying)))
        return true;

    struct command trial = *command;
    return alkemy_verbs[trial.record.kind].settle(&(struct choice){view}, &trial, refusal);
}

bool alkemy_is_conceivable(const struct view *view, const struct command *command,
                           struct refusal *refusal)
{
    const struct deed *deed = deed_of(command);
    figure_id who = command->figure;
    int verb = command->record.kind;

    if (verb == VERB(site) || verb == VERB(stock) || verb == VERB(deploy))
        return check_set_up(view, command, refusal);
    if (!model_of(view, who))
        return true;
    if (model_of(view, deed->target) && !alkemy_check_enemy(view, who, deed->target, refusal))
        return false;

    switch (verb) {
    case VERB(shoot):
    case VERB(shot):
    case VERB(shoot_back):
        return profile_of(view, who)->range || REFUSE(refusal, NO_SHOOTER, .who = who);
    case VERB(concentrate):
    case VERB(collect):
        return is_alchemist(view, who) || REFUSE(refusal, NO_ALCHEMIST, .who = who);
    case VERB(cast):
        return alkemy_check_recipe(view, command, refusal);
    default:
        return check_place(view, who, deed->way.place, refusal);
    }
}

int alkemy_price(const struct view *view, const struct command *command)
{
    const struct deed *deed = deed_of(command);
    figure_id who = command->figure;

    if (deed->manhole)
        return manhole_price(seat_of(view, who), deed->manhole, figure_of(view, who)->level);
    return deed->run ? RUN_POINTS : 1;
}

int alkemy_budget(const struct view *view, const struct command *command)
{
    return points_to_act(view, command->figure) - deed_of(command)->keep;
}

bool alkemy_check_points(const struct view *view, const struct command *command, int need,
                         struct refusal *refusal)
{
    figure_id who = command->figure;
    int have = points_to_act(view, who);

    return need <= alkemy_budget(view, command) ||
           REFUSE(refusal, SHORT, .later = have == 0, .who = who, .need = need, .have = have,
                  .thing = deed_of(command)->keep);
}

int alkemy_reserve(const struct choice *choice, figure_id who)
{
    int reserve = 0;

    for (int i = 0; i < choice->ahead_count; i++) {
        const struct command *order = &choice->ahead[i];

        if (order->record.kind == VERB(keep) &&
            (order->figure == who || !model_of(choice->view, order->figure)))
            reserve = MAX(reserve, deed_of(order)->keep);
    }
    return reserve;
}

bool alkemy_check_thrift(const struct choice *choice, figure_id who, struct refusal *refusal)
{
    return !choice->thrifty ||
           figure_of(choice->view, who)->points > alkemy_plan_needs(choice, who) ||
           REFUSE(refusal, SPOKEN_FOR, .who = who);
}

bool alkemy_check_free(const struct view *view, figure_id who, struct refusal *refusal)
{
    return alkemy_is_free(view, who) || REFUSE(refusal, ENGAGED, .who = who);
}

bool alkemy_check_mobile(const struct choice *choice, figure_id who, struct refusal *refusal)
{
    const struct view *view = choice->view;

    if (active_in(view)->who == who && active_in(view)->halted)
        return REFUSE(refusal, HALTED, .who = who);
    return !choice->startled || alkemy_is_free(view, who) ||
           REFUSE(refusal, FIGHT_BEGUN, .who = who);
}

bool alkemy_check_enemy(const struct view *view, figure_id who, figure_id target,
                        struct refusal *refusal)
{
    if (!model_of(view, target))
        return REFUSE(refusal, NO_TARGET, .who = who);
    if (seat_of(view, target) == seat_of(view, who))
        return REFUSE(refusal, NOT_AN_ENEMY, .who = who, .whom = target);
    return !model_of(view, target)->fallen || REFUSE(refusal, FALLEN, .who = who, .whom = target);
}

bool alkemy_check_reach(const struct view *view, figure_id who, figure_id target, hundredths range,
                        struct refusal *refusal)
{
    if (alkemy_reaches(view, who, target, range))
        return true;
    if (gap_of(view, who, target) <= range)
        return REFUSE(refusal, UNSEEN, .who = who, .whom = target);
    return REFUSE(refusal, OUT_OF_RANGE, .who = who, .whom = target,
                  .need = gap_of(view, who, target), .have = range);
}
