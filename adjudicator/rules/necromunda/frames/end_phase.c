/*
 * The End phase: bottle, flee, recover, rally; then smoke, victory, the clock and reinforcements.
 */
#include "rules/necromunda/frames/frames.h"
#include "rules/necromunda/score.h"

enum { END_BOTTLING, END_RESOLVED, END_RECOVERING, END_TENDED, END_OVER };
const struct domain necro_end_phase_steps =
    WORDS("step", "bottling", "resolved", "recovering", "tended", "over");

/* The least that a die must show. */
enum { SMOKE_STAYS_ON = 5, CLOCK_RUNS_ON = 4 };

/* Priority first, and the characters, who have no seat, last. */
static seat_id seat_in_order(const struct view *view, int place)
{
    seat_id first = state_of(view)->priority;

    return place == 0 ? first : place == 1 ? rival_of(first) : NOBODY;
}

static enum flow bottle_next(struct play *play, struct end_phase *it)
{
    const struct view *view = &play->view;

    for (; it->seats_done < SIDES; it->seats_done++) {
        seat_id seat = seat_in_order(view, it->seats_done);

        if (!crew_of(view, seat)->bottled && necro_losses(view, seat) > 0)
            return ASK(play, END_RESOLVED, seat, NOBODY, bottle, prompt, 0);
    }
    for (int place = 0; place < SIDES; place++)
        necro_flee(play, seat_in_order(view, place));
    necro_keep_watch(play);
    it->seats_done = 0;
    return go_to(play, END_RECOVERING);
}

static bool could_help(const struct view *view, figure_id who, figure_id whom)
{
    return necro_are_friends(view, who, whom) && is_down(view, whom) &&
           necro_are_within(view, who, whom, ARMS_LENGTH) && necro_is_active(view, who);
}

/* How many of those who recover after `whom` it could help instead. */
static int later_calls_on(const struct view *view, figure_id who, figure_id whom)
{
    int calls = 0;

    FOR_EACH_FIGURE (other, view)
        calls += other > whom && could_help(view, who, other);
    return calls;
}

/* It is the one whom the others can best spare. */
static figure_id find_helper(const struct view *view, struct end_phase *it)
{
    figure_id best = NOBODY;

    FOR_EACH_FIGURE (other, view) {
        if (!it->helped[other - 1] && could_help(view, other, it->who) &&
            (!best || later_calls_on(view, other, it->who) < later_calls_on(view, best, it->who)))
            best = other;
    }
    if (best)
        it->helped[best - 1] = true;
    return best;
}

static enum flow recover(struct play *play, struct end_phase *it, bool tended)
{
    necro_recover(play, it->who, tended ? find_helper(&play->view, it) : NOBODY);
    return CALL(play, END_RECOVERING, nerve, NOBODY);
}

static void thin_smoke(struct play *play)
{
    struct necromunda *state = state_in(play);
    int kept = 0;

    for (int i = 0; i < state->cloud_count; i++) {
        int die = necro_d6(play);

        EMIT(play, thinned, state->clouds[i], die, .cleared = die < SMOKE_STAYS_ON);
        if (die >= SMOKE_STAYS_ON)
            state->clouds[kept++] = state->clouds[i];
    }
    state->cloud_count = kept;
    necro_keep_watch(play);
}

static bool is_time_up(struct play *play)
{
    const struct scenario *scenario = scenario_of(&play->view);
    bool last = play->view.round == scenario->last_round;

    if (!last && (!scenario->clock || play->view.round < scenario->clock))
        return false;

    int die = last ? 0 : necro_d6(play);
    EMIT(play, ticked, die, .stopped = die < CLOCK_RUNS_ON);
    return die < CLOCK_RUNS_ON;
}

static enum flow close_round(struct play *play)
{
    const struct view *view = &play->view;

    for (int place = 0; place <= SIDES; place++)
        necro_rally(play, seat_in_order(view, place));
    thin_smoke(play);
    if (!necro_is_beaten(view, 1) && !necro_is_beaten(view, 2) && !is_time_up(play))
        return CALL(play, END_OVER, arrivals, state_of(view)->priority);

    EMIT(play, ended, {necro_score(view, 1), necro_score(view, 2)},
         {necro_is_beaten(view, 1), necro_is_beaten(view, 2)});
    return declare(play, necro_leader(view));
}

/* A seat is asked whether or not anybody could help, for the helper may be hidden. */
static enum flow recover_next(struct play *play, struct end_phase *it)
{
    const struct view *view = &play->view;

    for (; it->seats_done <= SIDES; it->seats_done++, it->who = NOBODY) {
        seat_id seat = seat_in_order(view, it->seats_done);

        while (model_of(view, it->who + 1)) {
            if (seat_of(view, ++it->who) == seat && is_down(view, it->who))
                return seat ? ASK(play, END_TENDED, seat, it->who, aid, prompt, 0)
                            : recover(play, it, true);
        }
    }
    return close_round(play);
}

enum flow necro_run_end_phase(struct play *play, void *body)
{
    struct end_phase *it = body;

    switch (step_of(play)) {
    case END_BOTTLING:
        return bottle_next(play, it);
    case END_RESOLVED:
        necro_test_bottle(play, seat_in_order(&play->view, it->seats_done++),
                          verb_given(play) == VERB(bottle_out));
        return go_to(play, END_BOTTLING);
    case END_RECOVERING:
        return recover_next(play, it);
    case END_TENDED:
        return recover(play, it, verb_given(play) == VERB(tend));
    default:
        return finish(play, 0);
    }
}
