/*
 * Deployment: the seats take turns to place a group, then an infiltrating group, and then each with
 * a Scout may place one again. A ready-made set-up keeps the same rules, and asks nobody.
 */
#include "rules/darkage/berths.h"
#include "rules/darkage/frames/frames.h"

enum { DEPLOYMENT_BEGUN, DEPLOYMENT_READY, DEPLOYMENT_ANSWERED };
const struct domain darkage_deployment_steps = WORDS("step", "begun", "ready", "answered");

static bool is_waiting_openly(const struct view *view, figure_id who)
{
    return !is_on_table(view, who) && !has_ability(view, who, INFILTRATE);
}

static bool is_waiting(const struct view *view, figure_id who)
{
    return !is_on_table(view, who);
}

static bool is_waiting_in_hand(const struct view *view, figure_id who)
{
    return is_waiting(view, who) && first_of(view, who) == active_in(view)->group;
}

static enum flow place(struct play *play, struct deployment *deployment, figure_id who,
                       spot_id spot)
{
    const struct view *view = &play->view;
    figure_id spotter = NOBODY;

    if (is_on_table(view, who)) {
        FOR_EACH_MEMBER (member, view, who)
            unit_in(play, member)->model.spot = NOWHERE;
    }
    if (has_ability(view, who, INFILTRATE) && !scenario_of(view)->placement)
        spotter = darkage_spotter_of(view, who, darkage_usual_place(view, who));
    unit_in(play, who)->model.spot = spot;
    EMIT(play, placed, who, spot, .again = deployment->scouted > 0, .spotter = spotter);

    activation_in(play)->group = first_of(view, who);
    if (!first_model(view, deployment->seat, is_waiting_in_hand)) {
        activation_in(play)->group = NOBODY;
        deployment->seat = rival_of(deployment->seat);
    }
    return go_to(play, DEPLOYMENT_READY);
}

static enum flow place_next(struct play *play, struct deployment *deployment, figure_id who)
{
    const struct view *view = &play->view;

    if (!scenario_of(view)->placement)
        return place(play, deployment, who,
                     darkage_berth_near(view, who, darkage_usual_place(view, who)));
    return ASK(play, DEPLOYMENT_ANSWERED, deployment->seat, NOBODY, deployment, prompt,
               .opening = deployment->opening, .infiltrating = has_ability(view, who, INFILTRATE),
               .again = deployment->scouted > 0);
}

/* The winner of the first roll-off has the last word. */
static enum flow scout_next(struct play *play, struct deployment *deployment)
{
    const struct view *view = &play->view;

    if (deployment->scouted == SIDES)
        return finish(play, 0);
    deployment->seat = deployment->scouted++ ? deployment->winner : rival_of(deployment->winner);

    figure_id scout = first_model(view, deployment->seat, is_scout);
    if (!scout)
        return go_to(play, DEPLOYMENT_READY);
    if (!scenario_of(view)->placement)
        return place(play, deployment, scout,
                     darkage_berth_near(view, scout, darkage_scouted_place(view, scout)));
    return ASK(play, DEPLOYMENT_ANSWERED, deployment->seat, NOBODY, scouting, prompt, 0);
}

static enum flow go_on(struct play *play, struct deployment *deployment)
{
    const struct view *view = &play->view;
    model_test *is_next = active_in(view)->group     ? is_waiting_in_hand
                          : deployment->infiltrating ? is_waiting
                                                     : is_waiting_openly;

    if (!first_model(view, deployment->seat, is_next))
        deployment->seat = rival_of(deployment->seat);

    figure_id who = first_model(view, deployment->seat, is_next);
    if (who)
        return place_next(play, deployment, who);
    if (deployment->infiltrating)
        return scout_next(play, deployment);

    /* To place last is the advantage, so the higher die goes first. */
    deployment->infiltrating = true;
    deployment->opening = false;
    if (first_model(view, 1, is_waiting) && first_model(view, 2, is_waiting))
        deployment->seat = rival_of(darkage_roll_off(play, FOR_INFILTRATION));
    return go_to(play, DEPLOYMENT_READY);
}

static enum flow obey(struct play *play, struct deployment *deployment)
{
    const struct deed *deed = deed_given(play);

    deployment->opening = false;
    switch (answer(play)->record.kind) {
    case VERB(nominate):
        activation_in(play)->group = first_of(&play->view, deed->target);
        EMIT(play, nominated, deed->target);
        return go_to(play, DEPLOYMENT_READY);
    case VERB(remain):
        return go_to(play, DEPLOYMENT_READY);
    default:
        return place(play, deployment, answer(play)->figure, deed->way.place);
    }
}

enum flow darkage_run_deployment(struct play *play, void *body)
{
    struct deployment *deployment = body;

    switch (step_of(play)) {
    case DEPLOYMENT_BEGUN:
        deployment->seat = deployment->winner = darkage_roll_off(play, FOR_DEPLOYMENT);
        deployment->opening = first_model(&play->view, deployment->seat, is_waiting_openly);
        return go_to(play, DEPLOYMENT_READY);
    case DEPLOYMENT_READY:
        return go_on(play, deployment);
    default:
        return obey(play, deployment);
    }
}
