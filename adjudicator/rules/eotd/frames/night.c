/* The whole game: setting the table, and then rounds of four phases until dawn. */
#include "rules/eotd/berths.h"
#include "rules/eotd/frames/frames.h"

enum { NIGHT_FALLEN, NIGHT_PLACING, NIGHT_PLACED, NIGHT_PASSING };
const struct domain eotd_night_steps = WORDS("step", "fallen", "placing", "placed", "passing");

static void put_down(struct play *play, figure_id who, spot_id spot)
{
    eotd_figure_in(play, who)->model.spot = spot;
    if (who == eotd_ripper(&play->view))
        eotd_in(play)->edge = eotd_nearest_edge(&play->view, point_of(spot));
}

static void muster(struct play *play)
{
    const struct view *view = &play->view;
    const struct scenario *scenario = eotd_scenario(view);

    eotd_in(play)->figure_count = scenario->part_count;
    FOR_EACH_SEAT (seat, view)
        eotd_in(play)->influence[seat - 1] = scenario->influence;
    FOR_EACH_MODEL (id, view) {
        const struct part *part = eotd_part(view, id);
        struct figure *figure = eotd_figure_in(play, id);

        g_strlcpy(figure->model.name, part->name, sizeof figure->model.name);
        figure->model.seat = part->role < PEELER ? eotd_side(view, id) : NOBODY;
        figure->model.radius = eotd_profile(view, id)->base / 2;
        figure->wounds = eotd_profile(view, id)->wounds;
        if (!scenario->placement)
            put_down(play, id, part->at);
    }
}

static enum flow ask_for_a_place(struct play *play, struct night *night)
{
    const struct view *view = &play->view;
    figure_id next = eotd_next_to_place(view);

    if (!next)
        return go_to(play, NIGHT_PASSING);
    night->placer = model_of(view, next)->seat;
    if (night->placer)
        return ASK(play, NIGHT_PLACED, night->placer, NOBODY, deployment, agenda, 0);
    night->placer = eotd_placer(view, eotd_part(view, next)->role);
    return ASK(play, NIGHT_PLACED, night->placer, NOBODY, placement, agenda, 0);
}

static void place(struct play *play, seat_id seat, const struct command *command)
{
    const struct deed *deed = eotd_deed(command);
    figure_id who = command->figure ? command->figure : deed->target;

    put_down(play, who, deed->way.place);
    EMIT(play, placed, .who = who, .spot = deed->way.place, .seat = seat);
}

enum flow eotd_conclude(struct play *play, enum triumph triumph)
{
    EMIT(play, won, .triumph = triumph);
    return declare(play, BIT(triumph == BY_HARVEST ? RIPPERS_SEAT : DETECTIVES_SEAT));
}

enum flow eotd_run_night(struct play *play, void *body)
{
    struct night *night = body;

    switch (step_of(play)) {
    case NIGHT_FALLEN:
        muster(play);
        return go_to(play, NIGHT_PLACING);
    case NIGHT_PLACING:
        return ask_for_a_place(play, night);
    case NIGHT_PLACED:
        place(play, night->placer, answer(play));
        return go_to(play, NIGHT_PLACING);
    default:
        if (play->view.round == eotd_scenario(&play->view)->rounds)
            return eotd_conclude(play, BY_DAWN);
        return CALL(play, NIGHT_PASSING, round, NOBODY);
    }
}

enum {
    ROUND_BEGUN,
    ROUND_RECOVERED,
    ROUND_INVOKED,
    ROUND_MAINTAINED,
    ROUND_ROLLED,
    ROUND_HALF_PLAYED,
    ROUND_PLAYED,
    ROUND_FOUGHT,
};
const struct domain eotd_round_steps = WORDS("step", "begun", "recovered", "invoked", "maintained",
                                             "rolled", "half played", "played", "fought");

static void open_round(struct play *play)
{
    const struct view *view = &play->view;

    begin_round(play);
    EMIT(play, round_began, .round = view->round);
    FOR_EACH_MODEL (id, view) {
        struct figure *figure = eotd_figure_in(play, id);

        figure->model.acted = figure->moved = figure->charged = figure->entranced = false;
        figure->sighted = exposure_of(view, id, eotd_ripper(view)) != OUT_OF_SIGHT;
        if (figure->health == DAZED)
            figure->health = FIT;
        if (eotd_is_hunter(view, id))
            figure->model.seat = DETECTIVES_SEAT;
    }
}

static enum flow take_initiative(struct play *play, struct round *round, seat_id seat)
{
    round->first = eotd_in(play)->initiative = seat;
    FOR_EACH_MODEL (figure, &play->view) {
        if (eotd_is_on_beat(&play->view, figure))
            eotd_figure_in(play, figure)->model.seat = seat;
    }
    return CALL(play, ROUND_HALF_PLAYED, action, .seat = seat);
}

enum flow eotd_run_round(struct play *play, void *body)
{
    struct round *round = body;
    const struct scenario *scenario = eotd_scenario(&play->view);

    switch (step_of(play)) {
    case ROUND_BEGUN:
        open_round(play);
        return CALL(play, ROUND_RECOVERED, recovery, NOBODY);
    case ROUND_RECOVERED:
        return CALL(play, ROUND_INVOKED, occurrences, 0);
    case ROUND_INVOKED:
        return CALL(play, ROUND_MAINTAINED, wandering, NOBODY);
    case ROUND_MAINTAINED:
        if (play->view.round == 1)
            return take_initiative(play, round, RIPPERS_SEAT);
        return eotd_toss(
            play, ROUND_ROLLED,
            (struct toss){FOR_INITIATIVE, scenario->ripper, scenario->sleuth, {{1}, {1}}});
    case ROUND_ROLLED:
        return take_initiative(play, round, result_of(play));
    case ROUND_HALF_PLAYED:
        return CALL(play, ROUND_PLAYED, action, .seat = rival_of(round->first));
    case ROUND_PLAYED:
        return CALL(play, ROUND_FOUGHT, combat, {0});
    default:
        return finish(play, 0);
    }
}
