/* A round: the Draw Phase, an activation for every figure, lasting effects, and victory. */
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"
#include "rules/smog/initiative.h"
#include "rules/smog/victory.h"

enum {
    ROUND_BEGUN,
    ROUND_RESET,
    ROUND_TRIMMING,
    ROUND_DRAWING,
    ROUND_ACTING,
    ROUND_LED,
    ROUND_ENCORES,
    ROUND_ENCORE_ANSWERED,
    ROUND_RESOLVED,
};
const struct domain smog_whole_round_steps =
    WORDS("step", "begun", "reset", "trimming", "drawing", "acting", "led", "encores",
          "encore answered", "resolved");

/* Every hand is cut to its new limit before anybody draws. The first round has no draw. */
static enum flow trim_hands(struct play *play)
{
    const struct view *view = &play->view;

    FOR_EACH_SEAT (seat, view) {
        if (smog_surplus(view, seat) > 0)
            return CALL(play, ROUND_TRIMMING, shedding, .seat = seat, .cause = FOR_SURPLUS,
                        .count = smog_surplus(view, seat));
    }
    return go_to(play, view->round == 1 ? ROUND_ACTING : ROUND_DRAWING);
}

/* It is asked even of a figure too weak to pay, so that a plan to act again does not linger. */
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

enum flow smog_conclude(struct play *play, struct won won)
{
    emit(play, EVERYONE, record_of(EVENT(won), &won, sizeof won));
    return declare(play, won.seat ? BIT(won.seat) : 0);
}

static enum flow claim_victory(struct play *play)
{
    struct won won;

    return smog_judge(&play->view, &won) ? smog_conclude(play, won) : finish(play, 0);
}

enum flow smog_run_whole_round(struct play *play, void *body)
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
        return go_to(play, ROUND_TRIMMING);
    case ROUND_TRIMMING:
        return trim_hands(play);
    case ROUND_DRAWING:
        if (round->drawn >= view->seat_count)
            return go_to(play, ROUND_ACTING);
        return CALL(play, ROUND_DRAWING, renewal, .seat = smog_nth_to_draw(view, round->drawn++));
    case ROUND_ACTING:
        if (!smog_contenders(view))
            return go_to(play, ROUND_ENCORES);
        return CALL(play, ROUND_LED, handover, .eldest = NOBODY);
    case ROUND_LED:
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
