#include "rules/alkemy/state.h"

#include "rules/alkemy/ground.h"

static const struct shape figure_shape =
    SHAPE(struct figure, BY_ALL, FIELD(struct figure, model, .shape = &model_shape),
          FIELD(struct figure, life), FIELD(struct figure, points),
          FIELD(struct figure, level, .most = TOP_LEVEL), FIELD(struct figure, stones),
          FIELD(struct figure, minded), FIELD(struct figure, done));

static const struct shape component_shape =
    SHAPE(struct component, BY_ALL, FIELD(struct component, spot, .domain = &spot_domain),
          FIELD(struct component, seat, .domain = &seat_domain));

static const struct shape activation_shape =
    SHAPE(struct activation, BY_ALL, FIELD(struct activation, troop, .domain = &figure_domain),
          FIELD(struct activation, who, .domain = &figure_domain), FIELD(struct activation, halted),
          FIELD(struct activation, attacked));

const struct shape alkemy_state_shape =
    SHAPE(struct alkemy, BY_ALL, LIST(struct alkemy, figures, figure_count, .shape = &figure_shape),
          LIST(struct alkemy, components, component_count, .shape = &component_shape),
          ARRAY(struct alkemy, holders, .domain = &seat_domain), ARRAY(struct alkemy, scores),
          FIELD(struct alkemy, active, .shape = &activation_shape),
          FIELD(struct alkemy, table, .shape = &laid_table_shape));

static const struct table *the_table(const struct view *view)
{
    return &state_of(view)->table;
}

static bool are_enemies(const struct view *view, figure_id one, figure_id other)
{
    return seat_of(view, one) != seat_of(view, other);
}

const struct skirmish alkemy_skirmish = {.table = the_table,
                                         .models = MODEL_LIST(struct alkemy, figures, figure_count),
                                         .are_enemies = are_enemies,
                                         .course = alkemy_course,
                                         .exposure = alkemy_exposure};

bool alkemy_may_begin(const struct view *view, figure_id who)
{
    figure_id troop = active_in(view)->troop;

    return is_on_table(view, who) && points_to_act(view, who) > 0 && !figure_of(view, who)->done &&
           (!troop || troop == first_of(view, who));
}

bool alkemy_is_free(const struct view *view, figure_id who)
{
    FOR_EACH_MODEL (other, view) {
        if (are_enemies(view, who, other) && are_touching(view, who, other))
            return false;
    }
    return is_on_table(view, who);
}

bool alkemy_is_last(const struct view *view, figure_id who)
{
    FOR_EACH_MODEL (other, view) {
        if (other != who && !are_enemies(view, who, other) && !is_fallen(view, other))
            return false;
    }
    return !is_fallen(view, who);
}

enum wound_colour alkemy_colour(const struct view *view, figure_id who)
{
    const int *boxes = profile_of(view, who)->life;
    int life = figure_of(view, who)->life;

    if (life <= boxes[RED_DICE])
        return RED_DICE;
    return life <= boxes[RED_DICE] + boxes[YELLOW_DICE] ? YELLOW_DICE : WHITE_DICE;
}

int alkemy_held_in_line(const struct view *view, seat_id seat, int line)
{
    int held = 0;

    for (int step = 0; step < LINE; step++)
        held += holder_of(view, manhole_in_line(seat, line, step)) == seat;
    return held;
}

int alkemy_manholes_held(const struct view *view, seat_id seat)
{
    int held = 0;

    FOR_EACH_MANHOLE (manhole)
        held += holder_of(view, manhole) == seat;
    return held;
}

static bool is_alive(const struct view *view, figure_id who)
{
    return !is_fallen(view, who);
}

bool alkemy_is_wiped_out(const struct view *view)
{
    return !first_model(view, 1, is_alive) || !first_model(view, 2, is_alive);
}

bits alkemy_leader(const struct view *view)
{
    int lead = score_of(view, 1) - score_of(view, 2);

    if (lead == 0)
        lead = alkemy_manholes_held(view, 1) - alkemy_manholes_held(view, 2);
    if (lead == 0 || alkemy_is_wiped_out(view))
        return 0;
    return BIT(lead > 0 ? 1 : 2);
}

int alkemy_component_on(const struct view *view, int piece, seat_id seat)
{
    const struct alkemy *state = state_of(view);
    int best = 0;

    for (int i = 0; scenery_piece(view, piece) && i < state->component_count; i++) {
        const struct component *it = &state->components[i];

        if (it->spot && (!best || it->seat == seat) &&
            lies_within(disc(point_of(it->spot), 0), scenery_piece(view, piece)->outline))
            best = i + 1;
    }
    return best;
}

static const char *figure_broken(const struct view *view, figure_id who)
{
    const struct figure *figure = figure_of(view, who);
    const struct profile *profile = profile_of(view, who);

    if (figure->life > profile->boxes || figure->points < 0 || figure->points > profile->ap)
        return "a figure's life or AP are beyond its profile";
    if (figure->stones < 0 || (!is_alchemist(view, who) && figure->level + figure->stones > 0))
        return "a figure has stones or concentration that it cannot";
    if (figure->model.fallen != (figure->life == 0) ||
        (view->round > 0 && figure->life > 0 && !is_on_table(view, who)))
        return "a figure has left the table alive, or stayed on it dead";
    FOR_EACH_MANHOLE (manhole) {
        if (is_on_table(view, who) &&
            gap_between(base_of(view, who), landmark_of(view, manhole)->outline) < 0)
            return "a base is on a manhole";
    }
    return NULL;
}

const char *alkemy_broken(const struct view *view)
{
    if (state_of(view)->figure_count != scenario_of(view)->levy.count ||
        state_of(view)->table.piece_count != MANHOLES + SCENERY)
        return "the figures or the table are not the scenario's";
    FOR_EACH_MANHOLE (manhole) {
        if (!landmark_of(view, manhole))
            return "a manhole has no name";
    }
    FOR_EACH_SCENERY (piece) {
        if (!scenery_piece(view, piece) && view->round > 0)
            return "a piece of scenery is not on the table";
    }
    if (MIN(score_of(view, 1), score_of(view, 2)) >= WINNING_SCORE)
        return "both sides have won, though every row crosses every column";
    FOR_EACH_MODEL (who, view) {
        if (figure_broken(view, who))
            return figure_broken(view, who);
    }
    return skirmish_broken(view);
}
