/*
 * One turn. The first action says which card is activated, and its figures act one at a time. To
 * wait is no action, so it neither activates a card nor uses the turn.
 */
#include "rules/alkemy/frames/frames.h"

enum { TURN_READY, TURN_ORDERED };
const struct domain alkemy_turn_steps = WORDS("step", "ready", "ordered");

static void activate(struct play *play, figure_id who)
{
    const struct view *view = &play->view;
    struct figure *figure = figure_in(play, who);

    EMIT(play, activated, who, figure->model.acted);
    figure->points = points_to_act(view, who);
    figure->model.acted = figure->minded = true;
    state_in(play)->active = (struct activation){first_of(view, who), who};
}

static enum flow rest(struct play *play, figure_id who)
{
    figure_id troop = active_in(&play->view)->troop;

    figure_in(play, who)->minded = true;
    figure_in(play, who)->done = troop != NOBODY;
    state_in(play)->active = (struct activation){troop};
    return go_to(play, TURN_READY);
}

static void work(struct play *play, figure_id who, int manhole, int price)
{
    seat_id seat = seat_of(&play->view, who);
    bool taken = !holder_of(&play->view, manhole);

    state_in(play)->holders[index_for(manhole)] = taken ? seat : NOBODY;
    EMIT(play, worked, who, manhole, price, taken, price < manhole_price(seat, manhole, 0));
}

static enum flow fight(struct play *play, figure_id who, const struct deed *deed)
{
    const struct view *view = &play->view;
    struct route route;

    if (alkemy_way_to_fight(view, who, deed, &route)) {
        figure_in(play, who)->model.spot = spot_at(route_end(&route));
        EMIT(play, moved, who, track_of(&route), deed->charge ? CHARGED : ENGAGED, deed->target);
        FOR_EACH_MODEL (foe, view)
            figure_in(play, foe)->model.fights +=
                is_foe(view, who, foe) && are_touching(view, who, foe);
    }
    state_in(play)->active.halted |= deed->charge;
    state_in(play)->active.attacked = true;
    return CALL(play, TURN_READY, combat, who, deed->target, deed->charge, deed->card);
}

static enum flow act(struct play *play, const struct command *command)
{
    const struct deed *deed = deed_of(command);
    figure_id who = command->figure;
    int price = alkemy_price(&play->view, command);

    if (!active_in(&play->view)->who)
        activate(play, who);
    figure_in(play, who)->points -= price;

    switch (command->record.kind) {
    case VERB(move):
        return CALL(play, TURN_READY, march, who, deed->way.place, deed->run);
    case VERB(fight):
        return fight(play, who, deed);
    case VERB(shot):
        state_in(play)->active.attacked = true;
        return CALL(play, TURN_READY, volley, who, deed->target);
    case VERB(concentrate):
        alkemy_concentrate(play, who);
        break;
    case VERB(collect):
        alkemy_collect(play, who, deed->piece);
        break;
    case VERB(cast):
        alkemy_cast(play, who, deed);
        break;
    default:
        work(play, who, deed->manhole, price);
    }
    return go_to(play, TURN_READY);
}

static bool awaits_orders(const struct view *view, figure_id who)
{
    return alkemy_may_begin(view, who) && !figure_of(view, who)->minded;
}

static enum flow end_turn(struct play *play, seat_id seat)
{
    bool acted = active_in(&play->view)->troop;

    if (!acted)
        EMIT(play, passed, seat, first_model(&play->view, seat, awaits_orders));
    FOR_EACH_MODEL (who, &play->view)
        figure_in(play, who)->done = false;
    state_in(play)->active = (struct activation){0};
    return finish(play, acted);
}

/* A seat is waited for only while some figure of its has yet to be given orders. */
static enum flow go_on(struct play *play, seat_id seat)
{
    const struct view *view = &play->view;
    const struct activation *active = active_in(view);

    if (active->who && !is_on_table(view, active->who))
        return rest(play, active->who);
    if (alkemy_is_wiped_out(view))
        return end_turn(play, seat);
    if (active->who || (!active->troop && first_model(view, seat, awaits_orders)))
        return ASK(play, TURN_ORDERED, seat, active->who, action, prompt, 0);
    if (first_model(view, seat, alkemy_may_begin))
        return ASK(play, TURN_ORDERED, seat, NOBODY, encore, prompt, 0);
    return end_turn(play, seat);
}

enum flow alkemy_run_turn(struct play *play, void *body)
{
    const struct turn *turn = body;

    if (step_of(play) == TURN_READY)
        return go_on(play, turn->seat);
    if (!answer(play)->figure)
        return end_turn(play, turn->seat);
    if (answer(play)->record.kind == VERB(done))
        return rest(play, answer(play)->figure);
    return act(play, answer(play));
}
