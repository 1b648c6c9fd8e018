/* One side's part of the Action phase: each figure moves, and then may shoot or mesmerise. */
#include "rules/eotd/frames/frames.h"

enum { ACTION_BEGUN, ACTION_ASKING, ACTION_ORDERED, ACTION_PATROLLED };
const struct domain eotd_action_steps = WORDS("step", "begun", "asking", "ordered", "patrolled");

/*
 * The game does not wait for Peelers on the beat, whose orders come in the same mail as the rest.
 * But a seat that has nobody else to move has sent no mail, and is waited for once.
 */
static enum flow ask_for_orders(struct play *play, struct action *action)
{
    const struct view *view = &play->view;
    figure_id who = eotd_state(view)->active.who;
    int count = 0;

    if (who)
        return ASK(play, ACTION_ORDERED, action->seat, who, action, agenda, 0);
    FOR_EACH_MODEL (figure, view) {
        if (eotd_may_begin(view, action->seat, figure) && count++ == 0)
            who = figure;
    }
    if (!who)
        return finish(play, 0);
    if (action->heard && eotd_is_on_beat(view, who))
        return ASK(play, ACTION_PATROLLED, action->seat, who, beat, agenda, 0);
    action->heard = true;
    return ASK(play, ACTION_ORDERED, action->seat, count == 1 ? who : NOBODY, action, agenda, 0);
}

static void walk(struct play *play, figure_id who, spot_id place)
{
    eotd_go_to(play, who, eotd_figure(&play->view, who)->health == FIT ? WALKING : STAGGERING,
               place);
}

static void charge(struct play *play, figure_id who, figure_id target)
{
    struct route route;

    eotd_way_to_grips(&play->view, who, target, eotd_run(&play->view, who), &route);
    eotd_travel(play, who, CHARGING, &route, target);
    eotd_figure_in(play, who)->charged = true;
    eotd_raise_alarm(play, target, ATTACKED);
}

static enum flow obey(struct play *play, const struct command *command)
{
    struct activation *active = &eotd_in(play)->active;
    const struct deed *deed = eotd_deed(command);
    figure_id who = command->figure;
    int verb = command->record.kind;

    active->who = who;
    active->stepped = true;
    active->spent = verb != VERB(move) && verb != VERB(stay);
    switch (verb) {
    case VERB(stay):
        break;
    case VERB(move):
        active->walked = true;
        walk(play, who, deed->way.place);
        break;
    case VERB(run):
        eotd_go_to(play, who, RUNNING, deed->way.place);
        break;
    case VERB(charge):
        charge(play, who, deed->target);
        break;
    case VERB(shoot):
        return CALL(play, ACTION_ASKING, gunshot, .by = who, .at = deed->target);
    case VERB(mesmerise):
        return CALL(play, ACTION_ASKING, mesmerism, deed->target, deed->way.place);
    default:
        eotd_figure_in(play, who)->model.acted = true;
        *active = (struct activation){0};
    }
    return go_to(play, ACTION_ASKING);
}

static void patrol(struct play *play, const struct command *command)
{
    if (command->record.kind == VERB(move))
        walk(play, command->figure, eotd_deed(command)->way.place);
    eotd_figure_in(play, command->figure)->model.acted = true;
}

enum flow eotd_run_action(struct play *play, void *body)
{
    struct action *action = body;
    const struct view *view = &play->view;

    switch (step_of(play)) {
    case ACTION_BEGUN:
        FOR_EACH_MODEL (figure, view) {
            if (model_of(view, figure)->seat == action->seat && !model_of(view, figure)->acted)
                eotd_crawl(play, figure);
        }
        break;
    case ACTION_ORDERED:
        return obey(play, answer(play));
    case ACTION_PATROLLED:
        patrol(play, answer(play));
        break;
    default:
        break;
    }
    return ask_for_orders(play, action);
}

enum { GUNSHOT_FIRED, GUNSHOT_ROLLED, GUNSHOT_OVER };
const struct domain eotd_gunshot_steps = WORDS("step", "fired", "rolled", "over");

static enum flow fire(struct play *play, struct shot shot)
{
    emit(play, EVERYONE, record_of(EVENT(shot), &shot, sizeof shot));
    eotd_raise_alarm(play, shot.at, ATTACKED);
    return eotd_toss(play, GUNSHOT_ROLLED, eotd_shot_toss(&play->view, &shot));
}

enum flow eotd_run_gunshot(struct play *play, void *body)
{
    const struct gunshot *shot = body;
    const struct view *view = &play->view;

    if (step_of(play) == GUNSHOT_FIRED)
        return fire(play, eotd_shot(view, shot->by, shot->at));
    if (step_of(play) == GUNSHOT_OVER || !result_of(play))
        return finish(play, 0);
    return CALL(play, GUNSHOT_OVER, wounding, .by = shot->by, .whom = shot->at, .by_gun = true,
                .strength = eotd_profile(view, shot->by)->gun.strength, .rolls = 1);
}

enum { MESMERISM_TRIED, MESMERISM_ROLLED };
const struct domain eotd_mesmerism_steps = WORDS("step", "tried", "rolled");

static void draw_in(struct play *play, figure_id target)
{
    const struct view *view = &play->view;
    hundredths limit = eotd_profile(view, target)->movement;
    struct way way = {.whom = eotd_ripper(view)};
    struct route route;

    if (eotd_way_to_grips(view, target, way.whom, limit, &route)) {
        eotd_travel(play, target, ENTRANCED, &route, way.whom);
        eotd_figure_in(play, target)->entranced = true;
    } else if (settle_way(view, target, limit, &way, &(struct refusal){0})) {
        eotd_go_to(play, target, ENTRANCED, way.place);
    }
}

enum flow eotd_run_mesmerism(struct play *play, void *body)
{
    const struct mesmerism *spell = body;

    if (step_of(play) == MESMERISM_TRIED)
        return eotd_toss(play, MESMERISM_ROLLED, eotd_mesmerism_toss(&play->view, spell->target));
    if (result_of(play) && spell->place)
        eotd_go_to(play, spell->target, ENTRANCED, spell->place);
    else if (result_of(play))
        draw_in(play, spell->target);
    return finish(play, 0);
}
