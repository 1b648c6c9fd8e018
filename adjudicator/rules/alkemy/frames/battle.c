/* The whole game: the set-up, and then rounds of initiative, turns and an End phase. */
#include "rules/alkemy/frames/frames.h"

enum { BATTLE_BEGUN, BATTLE_NEW_ROUND, BATTLE_LED, BATTLE_TURNED };
const struct domain alkemy_battle_steps = WORDS("step", "begun", "new round", "led", "turned");

static void refill(struct play *play)
{
    FOR_EACH_MODEL (who, &play->view) {
        struct figure *figure = figure_in(play, who);

        figure->model.acted = figure->minded = false;
        figure->points = figure->model.fallen ? 0 : profile_of(&play->view, who)->ap;
    }
}

static enum flow judge(struct play *play)
{
    return declare(play, alkemy_leader(&play->view));
}

static enum flow end_round(struct play *play)
{
    const struct view *view = &play->view;
    bool over = view->round == scenario_of(view)->rounds;

    FOR_EACH_SEAT (seat, view) {
        for (int line = 0; line < LINE; line++) {
            if (alkemy_held_in_line(view, seat, line) == LINE)
                EMIT(play, scored, seat, line, ++state_in(play)->scores[seat - 1]);
        }
        over |= score_of(view, seat) >= WINNING_SCORE;
    }
    return over ? judge(play) : go_to(play, BATTLE_NEW_ROUND);
}

static enum flow lead_off(struct play *play, struct battle *battle)
{
    seat_id first = answer(play)->record.kind == VERB(lead) ? battle->seat : rival_of(battle->seat);

    EMIT(play, led, battle->seat, first);
    *battle = (struct battle){first};
    return CALL(play, BATTLE_TURNED, turn, first);
}

static enum flow take_turns(struct play *play, struct battle *battle)
{
    battle->passes = result_of(play) ? 0 : battle->passes + 1;
    battle->seat = rival_of(battle->seat);
    if (alkemy_is_wiped_out(&play->view))
        return judge(play);
    if (battle->passes == SIDES)
        return end_round(play);
    return CALL(play, BATTLE_TURNED, turn, battle->seat);
}

enum flow alkemy_run_battle(struct play *play, void *body)
{
    struct battle *battle = body;

    switch (step_of(play)) {
    case BATTLE_BEGUN:
        alkemy_muster(play);
        if (scenario_of(&play->view)->placement)
            return CALL(play, BATTLE_NEW_ROUND, set_up, 0);
        alkemy_lay_ready_made(play);
        return go_to(play, BATTLE_NEW_ROUND);
    case BATTLE_NEW_ROUND:
        begin_round(play);
        EMIT(play, began, play->view.round);
        refill(play);
        battle->seat = alkemy_match_minds(play, FOR_INITIATIVE);
        return ASK(play, BATTLE_LED, battle->seat, NOBODY, initiative, prompt, 0);
    case BATTLE_LED:
        return lead_off(play, battle);
    default:
        return take_turns(play, battle);
    }
}
