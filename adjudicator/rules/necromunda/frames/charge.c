/* A Charge, and the free action at its end. */
#include "rules/necromunda/frames/frames.h"
#include "rules/necromunda/paths.h"

enum { CHARGE_BEGUN, CHARGE_MOVED, CHARGE_ENDED };
const struct domain necro_charge_steps = WORDS("step", "begun", "moved", "ended");

static enum flow rush(struct play *play, const struct charge *it)
{
    necro_turn_to(play, it->who, point_under(&play->view, it->target));

    int rolled = (necro_roll_for(play, it->who, necro_witnesses(&play->view, it->who), D6) + 1) / 2;
    OWNED(play) known = necro_as_known_to(play, it->who);
    const struct view *view = &known->view;
    hundredths limit = necro_move(view, it->who) + rolled * INCH;
    struct route route;
    bool arrives = necro_charge_route(view, it->who, it->target, limit, &route);

    if (!arrives) {
        struct course course;

        necro_course(view, it->who, 0, &course);

        OWNED(scout) scout = scout_new(&course);
        route_toward(scout, base_of(view, it->target), CLEAR, limit, &route);
    }
    return CALL(play, arrives ? CHARGE_MOVED : CHARGE_ENDED, movement, it->who, track_of(&route),
                arrives ? CHARGED : FELL_SHORT, it->target, rolled);
}

/* It may have run into others on the way to one that it meant only to finish off or to escort. */
static enum flow arrive(struct play *play, const struct charge *it)
{
    const struct view *view = &play->view;
    figure_id foe = it->target;

    if (!necro_are_within(view, it->who, it->target, ARMS_LENGTH) || is_prone(view, it->who))
        return finish(play, 0);
    necro_turn_to(play, it->who, point_under(view, it->target));
    if (is_down(view, it->target) && !is_engaged(view, it->who)) {
        necro_befall(play, it->target, FINISHED_OFF, it->who);
        return finish(play, 0);
    }
    if (it->escorting && !necro_hindrance(view, it->who)) {
        necro_befall(play, it->target, LED_TO_SAFETY, it->who);
        return finish(play, 0);
    }
    if (it->escorting || is_down(view, it->target))
        foe = it->escorting ? necro_hindrance(view, it->who) : necro_usual_opponent(view, it->who);
    return foe ? CALL(play, CHARGE_ENDED, fight, it->who, foe, it->other, it->slot,
                      .charging = true)
               : finish(play, 0);
}

enum flow necro_run_charge(struct play *play, void *body)
{
    switch (step_of(play)) {
    case CHARGE_BEGUN:
        return rush(play, body);
    case CHARGE_MOVED:
        return arrive(play, body);
    default:
        return finish(play, 0);
    }
}
