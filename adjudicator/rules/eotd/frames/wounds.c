/* Wounds, their effects, and what follows when a figure is removed. */
#include "rules/eotd/frames/frames.h"

enum { WOUNDING_BEGUN, WOUNDING_ROLLED, WOUNDING_FELT, WOUNDING_OVER };
const struct domain eotd_wounding_steps = WORDS("step", "begun", "rolled", "felt", "over");

/* The wound that takes its last point calls for an effect roll, and so does each one after. */
static void inflict(struct wounding *wounding, struct figure *victim)
{
    wounding->inflicted++;
    victim->shot |= wounding->by_gun;
    victim->wounds = MAX(victim->wounds - 1, 0);
    wounding->effects += victim->wounds == 0;
}

static enum flow roll_on(struct play *play, struct wounding *it, struct figure *victim)
{
    if (it->rolls > 0) {
        it->rolls--;
        return eotd_toss(play, WOUNDING_ROLLED,
                         eotd_wound_toss(&play->view, it->by, it->whom, it->strength));
    }
    if (it->effects > 0) {
        it->effects--;
        return eotd_toss(play, WOUNDING_FELT,
                         (struct toss){FOR_EFFECT, it->by, it->whom, {{1}}, .worst = it->worst});
    }
    if (it->inflicted > 0)
        EMIT(play, wounded, .who = it->whom, .by = it->by, .count = it->inflicted,
             .left = victim->wounds, .health = it->worst);
    if (it->worst == REMOVED)
        return CALL(play, WOUNDING_OVER, fall, .who = it->whom);
    victim->health = it->worst;
    return finish(play, 0);
}

enum flow eotd_run_wounding(struct play *play, void *body)
{
    struct wounding *wounding = body;
    struct figure *victim = eotd_figure_in(play, wounding->whom);

    switch (step_of(play)) {
    case WOUNDING_BEGUN:
        wounding->worst = victim->health;
        break;
    case WOUNDING_ROLLED:
        if (result_of(play))
            inflict(wounding, victim);
        break;
    case WOUNDING_FELT:
        wounding->worst = (enum health)result_of(play);
        break;
    default:
        return finish(play, 0);
    }
    return roll_on(play, wounding, victim);
}

const struct domain eotd_fall_steps = WORDS("step", "fallen");

static enum flow harvest(struct play *play)
{
    struct eotd *state = eotd_in(play);

    if (state->slain > 0 && eotd_count_opponents(&play->view) == 0) {
        state->harvests += state->slain;
        EMIT(play, harvested, .count = state->slain, .total = state->harvests);
        state->slain = 0;
    }
    if (state->harvests >= eotd_scenario(&play->view)->harvests)
        return eotd_conclude(play, BY_HARVEST);
    return finish(play, 0);
}

enum flow eotd_run_fall(struct play *play, void *body)
{
    const struct fall *fall = body;
    const struct view *view = &play->view;
    struct figure *figure = eotd_figure_in(play, fall->who);
    enum role role = eotd_part(view, fall->who)->role;
    spot_id spot = figure->model.spot;

    EMIT(play, fell, .who = fall->who, .spot = spot, .finished_by = fall->finished_by);
    eotd_in(play)->slain += figure->engaged && eotd_is_prey(view, fall->who);
    figure->health = REMOVED;
    figure->engaged = false;
    figure->model.fallen = true;
    figure->model.spot = NOWHERE;

    if (role == RIPPER)
        return eotd_conclude(play, BY_CAPTURE);
    if (role == PEELER || role == PASSER_BY) {
        figure->body = spot;
        eotd_risk_alarm(play, disc(point_of(spot), 0), FOUND_A_BODY);
    }
    return harvest(play);
}
