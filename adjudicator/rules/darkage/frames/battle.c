/* The whole game: deployment, and then rounds in which the seats take turns to activate a group. */
#include "rules/darkage/frames/frames.h"

enum { BATTLE_BEGUN, BATTLE_PREPARING, BATTLE_ACTIVATING };
const struct domain darkage_battle_steps = WORDS("step", "begun", "preparing", "activating");

static void muster(struct play *play)
{
    const struct view *view = &play->view;

    ((struct darkage *)play->state)->unit_count = scenario_of(view)->levy.count;
    FOR_EACH_MODEL (who, view) {
        const struct card *card = card_of(view, who);

        *unit_in(play, who) = (struct unit){
            model_for(recruit_of(view, who), radius_for(card->size)), .life = card->hp};
    }
}

/* The Preparation phase, with its Lingering Effects. */
static void prepare(struct play *play)
{
    FOR_EACH_MODEL (who, &play->view) {
        struct unit *unit = unit_in(play, who);

        unit->model.acted = false;
        unit->points = MAX(card_of(&play->view, who)->ap - unit->venom, 0);
        unit->venom = 0;
        darkage_regenerate(play, who);
    }
}

static enum flow judge(struct play *play)
{
    return declare(play, darkage_leader(&play->view));
}

/* Nobody may pass, and a seat with groups to spare activates them in a row. */
static enum flow activate_next(struct play *play, struct battle *battle)
{
    const struct view *view = &play->view;
    seat_id seat = battle->seat;

    if (darkage_is_wiped_out(view, 1) || darkage_is_wiped_out(view, 2))
        return judge(play);
    if (!first_model(view, seat, is_yet_to_act))
        seat = rival_of(seat);
    if (!first_model(view, seat, is_yet_to_act))
        return view->round < scenario_of(view)->rounds ? go_to(play, BATTLE_PREPARING)
                                                       : judge(play);
    battle->seat = rival_of(seat);
    return CALL(play, BATTLE_ACTIVATING, turn, seat);
}

enum flow darkage_run_battle(struct play *play, void *body)
{
    struct battle *battle = body;

    switch (step_of(play)) {
    case BATTLE_BEGUN:
        muster(play);
        return CALL(play, BATTLE_PREPARING, deployment, 0);
    case BATTLE_PREPARING:
        begin_round(play);
        EMIT(play, began, play->view.round);
        prepare(play);
        battle->seat = darkage_roll_off(play, FOR_INITIATIVE);
        return go_to(play, BATTLE_ACTIVATING);
    default:
        return activate_next(play, battle);
    }
}
