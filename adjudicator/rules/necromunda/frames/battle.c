/* The whole game: setting up, and then rounds in which the seats take turns to activate. */
#include "rules/necromunda/frames/frames.h"
#include "rules/necromunda/hive/hive.h"

enum { BATTLE_BEGUN, BATTLE_READYING, BATTLE_ACTIVATING };
const struct domain necro_battle_steps = WORDS("step", "begun", "readying", "activating");

/* A tie goes to whoever did not have it, and in the first round is rolled again. */
static void roll_for_priority(struct play *play)
{
    struct necromunda *state = state_in(play);
    int first = 0;
    int second = 0;

    do {
        first = necro_d6(play);
        second = necro_d6(play);
    } while (first == second && !state->priority && !play->blind);

    state->priority = first == second ? rival_of(state->priority) : first > second ? 1 : 2;
    EMIT(play, began, play->view.round, {first, second}, state->priority);
}

static bool has_somebody_ready(const struct view *view, seat_id seat)
{
    FOR_EACH_FIGURE (who, view) {
        if (is_ready(view, who) && seat_of(view, who) != rival_of(seat))
            return true;
    }
    return false;
}

static enum flow activate_next(struct play *play, struct battle *battle)
{
    const struct view *view = &play->view;
    seat_id seat = has_somebody_ready(view, battle->seat) ? battle->seat : rival_of(battle->seat);

    if (!has_somebody_ready(view, seat))
        return is_rehearsal(play) ? go_blind(play) : CALL(play, BATTLE_READYING, end_phase, 0);
    battle->seat = rival_of(seat);
    return CALL(play, BATTLE_ACTIVATING, turn, seat);
}

enum flow necro_run_battle(struct play *play, void *body)
{
    struct battle *battle = body;

    switch (step_of(play)) {
    case BATTLE_BEGUN:
        return CALL(play, BATTLE_READYING, muster, 0);
    case BATTLE_READYING:
        begin_round(play);
        roll_for_priority(play);
        FOR_EACH_FIGURE (who, &play->view)
            fighter_in(play, who)->model.acted = false;
        hive_despair(play);
        battle->seat = state_in(play)->priority;
        return go_to(play, BATTLE_ACTIVATING);
    default:
        return activate_next(play, battle);
    }
}
