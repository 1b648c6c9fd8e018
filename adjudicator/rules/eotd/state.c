#include "rules/eotd/state.h"

#include "rules/eotd/berths.h"
#include "rules/eotd/decisions.h"

const struct domain eotd_healths = WORDS("health", "fit", "discombobulated", "down", "removed");

static const struct shape figure_shape =
    SHAPE(struct figure, BY_ALL, FIELD(struct figure, model, .shape = &model_shape),
          FIELD(struct figure, wounds, .most = MAX_RATING),
          FIELD(struct figure, health, .domain = &eotd_healths), FIELD(struct figure, engaged),
          FIELD(struct figure, shot), FIELD(struct figure, body, .domain = &spot_domain),
          FIELD(struct figure, sighted), FIELD(struct figure, moved), FIELD(struct figure, charged),
          FIELD(struct figure, entranced));

static const struct shape activation_shape =
    SHAPE(struct activation, BY_ALL, FIELD(struct activation, who, .domain = &figure_domain),
          FIELD(struct activation, stepped), FIELD(struct activation, walked),
          FIELD(struct activation, spent));

const struct shape eotd_state_shape =
    SHAPE(struct eotd, BY_ALL, LIST(struct eotd, figures, figure_count, .shape = &figure_shape),
          ARRAY(struct eotd, influence), FIELD(struct eotd, initiative, .domain = &seat_domain),
          FIELD(struct eotd, edge, .most = 359), FIELD(struct eotd, alarm),
          FIELD(struct eotd, harvests), FIELD(struct eotd, slain), FIELD(struct eotd, deducing),
          FIELD(struct eotd, active, .shape = &activation_shape));

const struct figure *eotd_figure(const struct view *view, figure_id figure)
{
    static const struct figure nobody;
    const struct eotd *state = eotd_state(view);

    return figure >= 1 && figure <= state->figure_count ? &state->figures[figure - 1] : &nobody;
}

seat_id eotd_side(const struct view *view, figure_id figure)
{
    return figure == eotd_ripper(view) ? RIPPERS_SEAT : DETECTIVES_SEAT;
}

int eotd_influence(const struct view *view, seat_id seat)
{
    return eotd_state(view)->influence[side_index(seat)];
}

int eotd_count_opponents(const struct view *view)
{
    int count = 0;

    FOR_EACH_MODEL (figure, view)
        count += eotd_figure(view, figure)->engaged;
    return count;
}

bool eotd_is_engaged(const struct view *view, figure_id figure)
{
    return figure == eotd_ripper(view) ? eotd_count_opponents(view) > 0
                                       : eotd_figure(view, figure)->engaged;
}

bool eotd_is_free(const struct view *view, figure_id figure)
{
    return is_on_table(view, figure) && eotd_figure(view, figure)->health < DOWN &&
           !eotd_is_engaged(view, figure);
}

bool eotd_is_on_beat(const struct view *view, figure_id figure)
{
    int alarm = eotd_state(view)->alarm;

    return eotd_part(view, figure)->role == PEELER && (alarm == 0 || alarm == view->round);
}

bool eotd_is_hunter(const struct view *view, figure_id figure)
{
    enum role role = eotd_part(view, figure)->role;

    return is_on_table(view, figure) && role != RIPPER && role != PASSER_BY &&
           !eotd_is_on_beat(view, figure);
}

bool eotd_is_prey(const struct view *view, figure_id figure)
{
    return is_on_table(view, figure) && eotd_part(view, figure)->role == PASSER_BY &&
           !eotd_figure(view, figure)->shot;
}

bool eotd_is_ready(const struct view *view, seat_id seat, figure_id figure)
{
    const struct model *model = &eotd_figure(view, figure)->model;

    return model->seat == seat && !model->acted && eotd_is_free(view, figure);
}

bool eotd_may_begin(const struct view *view, seat_id seat, figure_id figure)
{
    if (!eotd_is_ready(view, seat, figure))
        return false;
    if (!eotd_is_on_beat(view, figure))
        return true;
    FOR_EACH_MODEL (other, view) {
        if (eotd_is_ready(view, seat, other) && !eotd_is_on_beat(view, other))
            return false;
    }
    return true;
}

figure_id eotd_invoker(const struct view *view, seat_id seat)
{
    figure_id who = seat == RIPPERS_SEAT ? eotd_ripper(view) : eotd_scenario(view)->sleuth;

    return eotd_is_free(view, who) && eotd_influence(view, seat) >= OCCURRENCE_COST ? who : NOBODY;
}

bits eotd_leader(const struct view *view)
{
    const struct scenario *scenario = eotd_scenario(view);
    int rounds_gone = MAX(view->round - 1, 0);
    int lead = eotd_state(view)->harvests * scenario->rounds - rounds_gone * scenario->harvests;

    return lead == 0 ? 0 : BIT(lead > 0 ? RIPPERS_SEAT : DETECTIVES_SEAT);
}

static const char *broken_in(const struct view *view, figure_id id)
{
    const struct figure *figure = eotd_figure(view, id);

    if (figure->model.fallen != (figure->health == REMOVED))
        return "a figure is both in play and out of it";
    if (figure->health != FIT && figure->wounds > 0)
        return "a figure is hurt before its last wound has gone";
    if (figure->engaged && !view->over && !are_touching(view, id, eotd_ripper(view)))
        return "a figure is in a fight, but does not touch the Ripper";
    return NULL;
}

static bool asks_for_a_place(const struct view *view)
{
    int decision = view->asked.decision.kind;

    return is_asked(view) && (decision == DECISION(placement) || decision == DECISION(deployment));
}

const char *eotd_broken(const struct view *view)
{
    const struct eotd *state = eotd_state(view);
    int victims = 0;

    if (state->figure_count != eotd_scenario(view)->part_count)
        return "the figures are not the scenario's cast";
    FOR_EACH_MODEL (figure, view) {
        if (broken_in(view, figure))
            return broken_in(view, figure);
        victims += eotd_part(view, figure)->role == PASSER_BY && model_of(view, figure)->fallen;
    }
    if (asks_for_a_place(view) && !eotd_next_to_place(view))
        return "a place is asked for, and nobody is left to put there";
    if (state->harvests + state->slain > victims)
        return "there are more harvests than victims";
    return skirmish_broken(view);
}
