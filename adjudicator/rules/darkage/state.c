#include "rules/darkage/state.h"

static const struct shape unit_shape =
    SHAPE(struct unit, BY_ALL, FIELD(struct unit, model, .shape = &model_shape),
          FIELD(struct unit, life, .least = -MAX_NUMBER), FIELD(struct unit, points),
          FIELD(struct unit, venom), FIELD(struct unit, prone), FIELD(struct unit, astray),
          FIELD(struct unit, afraid), FIELD(struct unit, tested));

static const struct shape activation_shape = SHAPE(
    struct activation, BY_ALL, FIELD(struct activation, group, .domain = &figure_domain),
    FIELD(struct activation, who, .domain = &figure_domain), ARRAY(struct activation, uses),
    FIELD(struct activation, vaulted), FIELD(struct activation, latched, .domain = &figure_domain),
    FIELD(struct activation, latch, .most = MAX_WEAPONS));

const struct shape darkage_state_shape =
    SHAPE(struct darkage, BY_ALL, LIST(struct darkage, units, unit_count, .shape = &unit_shape),
          FIELD(struct darkage, active, .shape = &activation_shape));

static const struct table *the_table(const struct view *view)
{
    return &pack_of(view)->tables[scenario_of(view)->table_index];
}

static bool are_enemies(const struct view *view, figure_id one, figure_id other)
{
    return seat_of(view, one) != seat_of(view, other);
}

static void the_course(const struct view *view, figure_id mover, struct course *course)
{
    course_among(view, mover, 0, NOBODY, course);
}

static enum exposure exposure(const struct view *view, struct outline viewer, struct outline target)
{
    struct prospect prospect = table_prospect(the_table(view), viewer, target);

    if (prospect.hidden == ALL_LINES)
        return OUT_OF_SIGHT;
    return gives_cover(&prospect) ? IN_COVER : IN_THE_OPEN;
}

const struct skirmish darkage_skirmish = {the_table, MODEL_LIST(struct darkage, units, unit_count),
                                          are_enemies, the_course, exposure};

bool darkage_holds(const struct view *view, figure_id holder, figure_id who)
{
    return are_enemies(view, holder, who) && is_standing(view, holder) &&
           are_touching(view, holder, who);
}

/* It is asked for every blow that is weighed, so it first rules out those that are not near. */
int darkage_holders(const struct view *view, figure_id who)
{
    const struct darkage *state = state_of(view);
    int holders = 0;

    if (!is_on_table(view, who))
        return 0;

    struct outline base = base_of(view, who);
    for (const struct unit *it = state->units; it < state->units + state->unit_count; it++) {
        if (it->model.seat != unit_of(view, who)->model.seat &&
            in_contact(base, disc(point_of(it->model.spot), it->model.radius)))
            holders += darkage_holds(view, (figure_id)(it - state->units) + 1, who);
    }
    return holders;
}

bool darkage_is_engaged(const struct view *view, figure_id who)
{
    FOR_EACH_MODEL (other, view) {
        if (are_enemies(view, who, other) && is_fit(view, other) && are_touching(view, who, other))
            return true;
    }
    return false;
}

int darkage_score(const struct view *view, seat_id seat)
{
    int score = 0;

    FOR_EACH_MODEL (who, view) {
        if (seat_of(view, who) != seat && unit_of(view, who)->life <= 0)
            score += card_of(view, who)->pv;
    }
    return score;
}

bool darkage_is_wiped_out(const struct view *view, seat_id seat)
{
    return view->round > 0 && !first_model(view, seat, is_on_table);
}

bits darkage_leader(const struct view *view)
{
    int lead = darkage_is_wiped_out(view, 2) - darkage_is_wiped_out(view, 1);

    if (lead == 0)
        lead = darkage_score(view, 1) - darkage_score(view, 2);
    return lead == 0 ? 0 : BIT(lead > 0 ? 1 : 2);
}

static const char *unit_broken(const struct view *view, figure_id who)
{
    const struct unit *unit = unit_of(view, who);
    const struct card *card = card_of(view, who);

    if (unit->life > card->hp || unit->points < 0 || unit->points > card->ap)
        return "a unit's HP or AP are beyond its card";
    if (is_dying(view, who) && (!card->regeneration || !unit->prone || unit->life <= -card->hp))
        return "a unit is Dying that cannot be";
    if (unit->model.fallen ? unit->life > 0 : view->round > 0 && !is_on_table(view, who))
        return "a unit has left the table alive";
    return NULL;
}

const char *darkage_broken(const struct view *view)
{
    if (state_of(view)->unit_count != scenario_of(view)->levy.count)
        return "the units are not the scenario's";
    FOR_EACH_MODEL (who, view) {
        if (unit_broken(view, who))
            return unit_broken(view, who);
    }
    return skirmish_broken(view);
}
