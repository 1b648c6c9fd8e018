/* One group's activation. The first order says which group, and its members act one at a time. */
#include "rules/darkage/frames/frames.h"

enum { TURN_READY, TURN_ORDERED };
const struct domain darkage_turn_steps = WORDS("step", "ready", "ordered");

static bool can_act(const struct view *view, figure_id who)
{
    figure_id group = active_in(view)->group;

    return is_yet_to_act(view, who) && is_fit(view, who) &&
           (!group || first_of(view, who) == group);
}

static void activate_group(struct play *play, figure_id who)
{
    activation_in(play)->group = first_of(&play->view, who);
    FOR_EACH_MEMBER (member, &play->view, who) {
        if (is_dying(&play->view, member))
            darkage_expire(play, member);
    }
}

static void activate(struct play *play, figure_id who)
{
    if (!activation_in(play)->group)
        activate_group(play, who);
    activation_in(play)->who = who;
    if (is_on_table(&play->view, who)) {
        EMIT(play, activated, who);
        darkage_face_fear(play, who);
    }
}

static enum flow rest(struct play *play, figure_id who)
{
    struct unit *unit = unit_in(play, who);

    unit->model.acted = true;
    unit->points = 0;
    unit->afraid = false;
    *activation_in(play) = (struct activation){.group = first_of(&play->view, who)};
    return go_to(play, TURN_READY);
}

static void stand_up(struct play *play, figure_id who)
{
    unit_in(play, who)->prone = false;
    unit_in(play, who)->points--;
    EMIT(play, stood, who);
}

static enum flow walk(struct play *play, figure_id who, spot_id place)
{
    struct route route;

    route_for(&play->view, who, place, &route);
    return CALL(play, TURN_READY, advance, who, track_of(&route),
                MIN(points_for(&play->view, who, route.cost), unit_in(play, who)->points));
}

static enum flow obey(struct play *play, figure_id who)
{
    const struct view *view = &play->view;
    const struct deed *deed = deed_given(play);
    int verb = answer(play)->record.kind;

    if (verb == VERB(done))
        return rest(play, who);
    if (unit_of(view, who)->prone)
        stand_up(play, who);

    switch (verb) {
    case VERB(stand):
        return go_to(play, TURN_READY);
    case VERB(move):
        return walk(play, who, deed->way.place);
    case VERB(vault):
        return CALL(play, TURN_READY, advance, who,
                    track_between(point_under(view, who), point_of(deed->way.place)), .points = 1,
                    .vault = true);
    default:
        return CALL(play, TURN_READY, assault, who, darkage_intent(view, answer(play)), deed->first,
                    deed->once, .finishing = is_dying(view, deed->target));
    }
}

static enum flow go_on(struct play *play, seat_id seat)
{
    const struct view *view = &play->view;
    struct activation *active = activation_in(play);
    bool opposed = first_model(view, rival_of(seat), is_on_table);

    if (active->who && !is_on_table(view, active->who))
        return rest(play, active->who);
    if (opposed && (active->who || first_model(view, seat, can_act)))
        return ASK(play, TURN_ORDERED, seat, active->who, action, prompt, 0);

    /* A seat that has only the Dying left to activate need not be asked. */
    if (!active->group)
        activate_group(play, first_model(view, seat, is_yet_to_act));
    if (opposed)
        darkage_test_coherency(play, active->group);
    *active = (struct activation){0};
    return finish(play, 0);
}

enum flow darkage_run_turn(struct play *play, void *body)
{
    if (step_of(play) == TURN_READY)
        return go_on(play, ((struct turn *)body)->seat);
    if (!activation_in(play)->who)
        activate(play, answer(play)->figure);
    return obey(play, answer(play)->figure);
}
