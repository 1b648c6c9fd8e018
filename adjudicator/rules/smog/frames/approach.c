/* Setting up: the Leagues are mustered and deployed, and then rounds follow until one wins. */
#include "rules/smog/berths.h"
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"

enum { SESSION_MUSTER, SESSION_APPROACH, SESSION_LED, SESSION_ROUNDS };
const struct domain smog_session_steps = WORDS("step", "muster", "approach", "led", "rounds");

enum flow smog_run_session(struct play *play, void *body)
{
    struct session *session = body;
    struct smog *smog = smog_in(play);

    switch (step_of(play)) {
    case SESSION_MUSTER:
        FOR_EACH_SEAT (seat, &play->view)
            smog->leagues[smog->league_count++].seat = seat;
        smog_stack_decks(play);
        return CALL(play, SESSION_APPROACH, muster, .chooser = NOBODY);
    case SESSION_APPROACH:
        if (session->deployed < smog->figure_count)
            return CALL(play, SESSION_LED, handover, .eldest = NOBODY);
        smog->lead = NOBODY; /* so that seniority settles a tie in the first round too */
        return CALL(play, SESSION_ROUNDS, treachery, .betrayed = NOBODY);
    case SESSION_LED:
        session->deployed++;
        return CALL(play, SESSION_APPROACH, deployment, .seat = smog->lead);
    default:
        return CALL(play, SESSION_ROUNDS, whole_round, .drawn = 0);
    }
}

/* The first figure on a border makes it its League's, and leaves a rival the opposite. */
static void claim_border(struct play *play, const struct deployment *deployment)
{
    const struct view *view = &play->view;
    enum direction border =
        deployment->border ? deployment->border : smog_border_of(view, deployment->place);

    if (!smog_keeps_to_a_border(view, deployment->seat) ||
        smog_league(view, deployment->seat)->border)
        return;
    FOR_EACH_SEAT (seat, view) {
        if (smog_keeps_to_a_border(view, seat))
            smog_league_in(play, seat)->border =
                seat == deployment->seat ? border : opposite(border);
    }
}

static void note_berth(struct deployment *deployment, const struct deed *deed)
{
    deployment->place = deed->place;
    deployment->facing = deed->facing;
    deployment->border = deed->border;
}

static void place(struct play *play, const struct deployment *deployment)
{
    struct figure *figure = smog_figure_in(play, deployment->who);

    claim_border(play, deployment);
    figure->square = deployment->place;
    figure->facing = deployment->facing;
    figure->acted = true;
    EMIT(play, deployed, .who = deployment->who, .square = figure->square,
         .facing = figure->facing);
}

enum { DEPLOYMENT_BEGUN, DEPLOYMENT_NAMED, DEPLOYMENT_DRAWN, DEPLOYMENT_PLACED };
const struct domain smog_deployment_steps = WORDS("step", "begun", "named", "drawn", "placed");

/* A figure is named, its cards are drawn, and it is placed. */
enum flow smog_run_deployment(struct play *play, void *body)
{
    struct deployment *deployment = body;
    const struct deed *deed = deed_given(play);

    switch (step_of(play)) {
    case DEPLOYMENT_BEGUN:
        return ASK(play, DEPLOYMENT_NAMED, deployment->seat, NOBODY, approach, chore, 0);
    case DEPLOYMENT_NAMED:
        deployment->who = answer(play)->figure;
        note_berth(deployment, deed);
        if (smog_total(deed->mix) == 0)
            return CALL(play, DEPLOYMENT_DRAWN, drawing, .seat = deployment->seat,
                        .who = deployment->who, .cause = FOR_APPROACH,
                        .count = smog_cards_to_deploy(&play->view, deployment->who));
        smog_draw(play, deployment->seat, deployment->who, FOR_APPROACH, deed->mix);
        return go_to(play, DEPLOYMENT_DRAWN);
    case DEPLOYMENT_DRAWN:
        if (deployment->place == NOWHERE)
            return ASK(play, DEPLOYMENT_PLACED, deployment->seat, deployment->who, placement, chore,
                       0);
        break;
    default:
        note_berth(deployment, deed);
    }
    place(play, deployment);
    return finish(play, 0);
}
