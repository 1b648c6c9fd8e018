/* A round: the Draw Phase, an activation for every figure, lasting effects, and victory. */
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"
#include "rules/smog/frames/initiative.h"

enum {
    ROUND_BEGUN,
    ROUND_RESET,
    ROUND_DRAWING,
    ROUND_ACTING,
    ROUND_ENCORES,
    ROUND_ENCORE_ANSWERED,
    ROUND_RESOLVED,
};
const struct domain smog_whole_round_steps =
    WORDS("step", "begun", "reset", "drawing", "acting", "encores", "encore answered", "resolved");

static enum flow offer_encore(struct play *play, struct whole_round *round)
{
    const struct view *view = &play->view;

    FOR_EACH_FIGURE (figure, view) {
        if (figure > round->encore && smog_is_on_board(view, figure) &&
            smog_knack(view, figure, CLOCKWORK)) {
            round->encore = figure;
            return ASK(play, ROUND_ENCORE_ANSWERED, smog_seat_of(view, figure), figure, encore,
                       chore, 0);
        }
    }
    EMIT(play, round_ended, .round = view->round);
    return CALL(play, ROUND_RESOLVED, resolution, .seats_done = 0);
}

/* The life that it costs is paid, not suffered: no aegis takes it. */
static enum flow act_again(struct play *play, figure_id who)
{
    struct figure *figure = smog_figure_in(play, who);
    int cost = smog_knack(&play->view, who, CLOCKWORK);

    EMIT(play, wounded, .who = who, .by = who, .injury = BY_CLOCKWORK, .before = figure->life,
         .power = cost, .after = figure->life - cost);
    figure->life -= cost;
    smog_in(play)->lead = figure->seat;
    return CALL(play, ROUND_ENCORES, activity, .seat = figure->seat, .who = who);
}

/* Of the seats that qualify, the one with most prestige left wins, and failing that the eldest. */
static enum flow claim_victory(struct play *play)
{
    const struct view *view = &play->view;
    seat_id winner = NOBODY;
    enum margin margin = SOLE_CLAIM;

    FOR_EACH_SEAT (seat, view) {
        if (!smog_qualifies(view, seat))
            continue;

        int lead = winner ? smog_prestige_left(view, seat) - smog_prestige_left(view, winner) : 1;
        if (winner)
            margin = lead == 0 ? SENIORITY : MORE_PRESTIGE;
        if (lead > 0)
            winner = seat;
    }
    if (!winner)
        return finish(play, 0);
    EMIT(play, won, .seat = winner, .margin = margin);
    return declare(play, BIT(winner));
}

enum flow smog_whole_round(struct play *play, void *body)
{
    struct whole_round *round = body;
    const struct view *view = &play->view;

    switch (step_of(play)) {
    case ROUND_BEGUN:
        begin_round(play);
        EMIT(play, round_began, .round = view->round);
        FOR_EACH_FIGURE (figure, view)
            smog_figure_in(play, figure)->acted = false;
        return CALL(play, ROUND_RESET, offer, .bearer = NOBODY);
    case ROUND_RESET:
        FOR_EACH_SEAT (seat, view)
            smog_league_in(play, seat)->hand_limit = smog_hand_limit(view, seat);
        return go_to(play, view->round == 1 ? ROUND_ACTING : ROUND_DRAWING);
    case ROUND_DRAWING:
        if (round->drawn >= view->seat_count)
            return go_to(play, ROUND_ACTING);
        return CALL(play, ROUND_DRAWING, renewal, .seat = smog_nth_to_draw(view, round->drawn++));
    case ROUND_ACTING:
        if (smog_next_lead(view) == NOBODY)
            return go_to(play, ROUND_ENCORES);
        smog_in(play)->lead = smog_next_lead(view);
        return CALL(play, ROUND_ACTING, activity, .seat = smog_in(play)->lead);
    case ROUND_ENCORES:
        return offer_encore(play, round);
    case ROUND_ENCORE_ANSWERED:
        if (answered_with(play, VERB(again)))
            return act_again(play, round->encore);
        return go_to(play, ROUND_ENCORES);
    default:
        return claim_victory(play);
    }
}
