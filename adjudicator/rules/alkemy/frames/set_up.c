/* The set-up by mail: scenery, then components, then cards, each placed turn about. */
#include "rules/alkemy/berths.h"
#include "rules/alkemy/frames/frames.h"

enum { SET_UP_BEGUN, SET_UP_READY, SET_UP_ANSWERED };
const struct domain alkemy_set_up_steps = WORDS("step", "begun", "ready", "answered");

static bool is_waiting(const struct view *view, figure_id who)
{
    figure_id troop = active_in(view)->troop;

    return !is_on_table(view, who) && (!troop || first_of(view, who) == troop);
}

/* The side with more cards, or else the loser of a Mind roll. */
static seat_id first_to_deploy(struct play *play)
{
    int lead = force_of(&play->view, 1)->troop_count - force_of(&play->view, 2)->troop_count;

    if (lead == 0)
        return rival_of(alkemy_match_minds(play, FOR_DEPLOYMENT));
    return lead > 0 ? 1 : 2;
}

static void site(struct play *play, struct set_up *set_up, const struct deed *deed)
{
    struct point extent = alkemy_extent(&play->view, deed->piece, deed->turned);

    alkemy_lay_piece(play, deed->piece, alkemy_piece_about(point_of(deed->way.place), extent));
    EMIT(play, sited, set_up->seat, deed->piece, deed->way.place);
    set_up->seat = rival_of(alkemy_next_piece(&play->view) ? set_up->seat : set_up->starter);
}

static void stock(struct play *play, struct set_up *set_up, spot_id place)
{
    struct alkemy *state = state_in(play);

    if (state->component_count < SIDES * COMPONENTS)
        state->components[state->component_count++] = (struct component){place, set_up->seat};
    EMIT(play, stocked, set_up->seat, place);
    set_up->seat = state->component_count < SIDES * COMPONENTS ? rival_of(set_up->seat)
                                                               : first_to_deploy(play);
}

static void deploy(struct play *play, struct set_up *set_up, figure_id who, spot_id place)
{
    struct activation *active = &state_in(play)->active;

    figure_in(play, who)->model.spot = place;
    EMIT(play, deployed, who, place);
    active->troop = first_of(&play->view, who);
    if (!first_model(&play->view, set_up->seat, is_waiting)) {
        active->troop = NOBODY;
        set_up->seat = rival_of(set_up->seat);
    }
}

/* A side with cards to spare deploys them in a row. */
static enum flow ask_for_a_figure(struct play *play, struct set_up *set_up)
{
    if (!first_model(&play->view, set_up->seat, is_waiting))
        set_up->seat = rival_of(set_up->seat);
    if (!first_model(&play->view, set_up->seat, is_waiting))
        return finish(play, 0);
    return ASK(play, SET_UP_ANSWERED, set_up->seat, NOBODY, deployment, prompt, 0);
}

static enum flow go_on(struct play *play, struct set_up *set_up)
{
    const struct view *view = &play->view;
    bool scenery_is_down = !alkemy_next_piece(view);

    if (state_of(view)->component_count == SIDES * COMPONENTS)
        return ask_for_a_figure(play, set_up);
    if (!alkemy_has_room(view, set_up->seat)) {
        EMIT(play, relaid, scenery_is_down);
        alkemy_lay_ready_made(play);
        return finish(play, 0);
    }
    return scenery_is_down ? ASK(play, SET_UP_ANSWERED, set_up->seat, NOBODY, component, prompt, 0)
                           : ASK(play, SET_UP_ANSWERED, set_up->seat, NOBODY, scenery, prompt, 0);
}

static void obey(struct play *play, struct set_up *set_up)
{
    const struct deed *deed = deed_given(play);

    if (answer(play)->record.kind == VERB(site))
        site(play, set_up, deed);
    else if (answer(play)->record.kind == VERB(stock))
        stock(play, set_up, deed->way.place);
    else
        deploy(play, set_up, answer(play)->figure, deed->way.place);
}

enum flow alkemy_run_set_up(struct play *play, void *body)
{
    struct set_up *set_up = body;

    switch (step_of(play)) {
    case SET_UP_BEGUN:
        set_up->seat = set_up->starter = 1 + roll(play, SIDES);
        EMIT(play, chosen_to_site, set_up->starter);
        return go_to(play, SET_UP_READY);
    case SET_UP_READY:
        return go_on(play, set_up);
    default:
        obey(play, set_up);
        return go_to(play, SET_UP_READY);
    }
}
