/* Setting up: the Leagues are mustered and deployed, and then rounds follow until one wins. */
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"
#include "rules/smog/frames/initiative.h"
#include "rules/smog/sight.h"

/* Where rival Leagues field the same character, each is known by its seat: "Jack 2". */
static void name_figure(struct play *play, figure_id id)
{
    const struct view *view = &play->view;
    struct figure *figure = smog_figure_in(play, id);
    const char *name = smog_character(view, id)->name;
    int namesakes = 0;

    FOR_EACH_FIGURE (other, view)
        namesakes += smog_figure(view, other)->character == figure->character;
    if (namesakes > 1)
        g_snprintf(figure->name, sizeof figure->name, "%s %d", name, figure->seat);
    else
        g_strlcpy(figure->name, name, sizeof figure->name);
}

static void muster(struct play *play)
{
    const struct view *view = &play->view;
    struct smog *smog = smog_in(play);

    FOR_EACH_SEAT (seat, view) {
        const struct roster *roster = &smog_scenario(view)->leagues[seat - 1];

        smog->leagues[smog->league_count++].seat = seat;
        for (int i = 0; i < roster->member_count; i++) {
            int character = roster->members[i].character;

            smog->figures[smog->figure_count++] =
                (struct figure){.seat = seat,
                                .character = character,
                                .recruit = i,
                                .life = smog_pack(view)->characters[character].life};
        }
    }
    FOR_EACH_FIGURE (figure, view)
        name_figure(play, figure);
    FOR_EACH_SEAT (seat, view)
        smog_league_in(play, seat)->hand_limit = smog_hand_limit(view, seat);
    smog_stack_decks(play);
}

enum { SESSION_MUSTER, SESSION_APPROACH, SESSION_ROUNDS };
const struct domain smog_session_steps = WORDS("step", "muster", "approach", "rounds");

enum flow smog_session(struct play *play, void *body)
{
    struct session *session = body;
    struct smog *smog = smog_in(play);

    switch (step_of(play)) {
    case SESSION_MUSTER:
        muster(play);
        return go_to(play, SESSION_APPROACH);
    case SESSION_APPROACH:
        if (session->deployed == smog->figure_count) {
            smog->lead = NOBODY; /* so that seniority settles a tie in the first round too */
            return go_to(play, SESSION_ROUNDS);
        }
        session->deployed++;
        smog->lead = smog_next_lead(&play->view);
        return CALL(play, SESSION_APPROACH, deployment, .seat = smog->lead);
    default:
        return CALL(play, SESSION_ROUNDS, whole_round, .drawn = 0);
    }
}

/* The first figure on the board fixes its League's border, and leaves its rival the opposite. */
static void place(struct play *play, const struct deployment *deployment)
{
    const struct view *view = &play->view;
    struct figure *figure = smog_figure_in(play, deployment->who);
    enum direction border = smog_border_of(view, deployment->place);

    FOR_EACH_SEAT (seat, view)
        smog_league_in(play, seat)->border = seat == deployment->seat ? border : opposite(border);
    figure->square = deployment->place;
    figure->facing = deployment->facing;
    figure->acted = true;
    EMIT(play, deployed, .who = deployment->who, .square = figure->square,
         .facing = figure->facing);
}

enum { DEPLOYMENT_BEGUN, DEPLOYMENT_NAMED, DEPLOYMENT_DRAWN, DEPLOYMENT_PLACED };
const struct domain smog_deployment_steps = WORDS("step", "begun", "named", "drawn", "placed");

/* A figure is named, its cards are drawn, and it is placed. */
enum flow smog_deployment(struct play *play, void *body)
{
    struct deployment *deployment = body;
    const struct deed *deed = deed_given(play);

    switch (step_of(play)) {
    case DEPLOYMENT_BEGUN:
        return ASK(play, DEPLOYMENT_NAMED, deployment->seat, NOBODY, approach, chore, 0);
    case DEPLOYMENT_NAMED:
        deployment->who = answer(play)->figure;
        deployment->place = deed->place;
        deployment->facing = deed->facing;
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
        deployment->place = deed->place;
        deployment->facing = deed->facing;
    }
    place(play, deployment);
    return finish(play, 0);
}
