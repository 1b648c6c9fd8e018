/* The Combat phase: the Ripper fights each of his opponents in turn. */
#include "rules/eotd/frames/frames.h"

enum { COMBAT_BEGUN, COMBAT_NEXT, COMBAT_CHOSEN };
const struct domain eotd_combat_steps = WORDS("step", "begun", "next", "chosen");

static enum flow take_up(struct play *play, struct agenda *agenda, figure_id opponent)
{
    agenda->fights &= ~BIT(opponent);
    return CALL(play, COMBAT_NEXT, fight, opponent);
}

enum flow eotd_run_combat(struct play *play, void *body)
{
    struct agenda *agenda = &((struct combat *)body)->agenda;
    const struct view *view = &play->view;
    figure_id first = g_bit_nth_lsf(agenda->fights, 0);

    switch (step_of(play)) {
    case COMBAT_BEGUN:
        FOR_EACH_MODEL (figure, view)
            agenda->fights |= eotd_figure(view, figure)->engaged ? BIT(figure) : 0;
        return go_to(play, COMBAT_NEXT);
    case COMBAT_NEXT:
        if (!agenda->fights)
            return finish(play, 0);
        if (agenda->fights == BIT(first))
            return take_up(play, agenda, first);
        return ASK(play, COMBAT_CHOSEN, eotd_state(view)->initiative, NOBODY, precedence, agenda,
                   agenda->fights);
    default:
        return take_up(play, agenda, eotd_deed(answer(play))->target);
    }
}

enum { FIGHT_JOINED, FIGHT_ROLLED, FIGHT_OVER };
const struct domain eotd_fight_steps = WORDS("step", "joined", "rolled", "over");

static enum flow press_home(struct play *play, figure_id winner, figure_id loser)
{
    const struct view *view = &play->view;
    const struct figure *victor = eotd_figure(view, winner);
    bool helpless = eotd_figure(view, loser)->health == DOWN;

    if (victor->entranced || (victor->health == DAZED && !helpless)) {
        EMIT(play, spared, .by = winner, .whom = loser, .entranced = victor->entranced);
        return finish(play, 0);
    }
    if (helpless)
        return CALL(play, FIGHT_OVER, fall, .who = loser, .finished_by = winner);
    return CALL(play, FIGHT_OVER, wounding, .by = winner, .whom = loser,
                .strength = eotd_profile(view, winner)->strength,
                .rolls = eotd_profile(view, winner)->attacks);
}

static enum flow join(struct play *play, figure_id ripper, figure_id opponent)
{
    const struct view *view = &play->view;
    bool he_is_down = eotd_figure(view, ripper)->health == DOWN;
    bool they_are_down = eotd_figure(view, opponent)->health == DOWN;

    if (he_is_down && they_are_down)
        return finish(play, 0);
    eotd_risk_alarm(play, base_of(view, ripper), SAW_A_FIGHT);
    eotd_risk_alarm(play, base_of(view, opponent), SAW_A_FIGHT);
    if (he_is_down)
        return press_home(play, opponent, ripper);
    if (they_are_down)
        return press_home(play, ripper, opponent);
    return eotd_toss(play, FIGHT_ROLLED, eotd_fight_toss(view, opponent, NOBODY));
}

enum flow eotd_run_fight(struct play *play, void *body)
{
    figure_id opponent = ((const struct fight *)body)->opponent;
    figure_id ripper = eotd_ripper(&play->view);
    figure_id winner = result_of(play);

    if (step_of(play) == FIGHT_JOINED)
        return join(play, ripper, opponent);
    if (step_of(play) == FIGHT_OVER || !winner)
        return finish(play, 0);
    return press_home(play, winner, winner == ripper ? opponent : ripper);
}
