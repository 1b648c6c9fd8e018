#include "rules/eotd/berths.h"

figure_id eotd_next_to_place(const struct view *view)
{
    static const enum role order[] = {PASSER_BY, PEELER, RIPPER, SLEUTH, COMPANION};

    for (size_t i = 0; view->round == 0 && i < G_N_ELEMENTS(order); i++) {
        FOR_EACH_MODEL (figure, view) {
            if (eotd_part(view, figure)->role == order[i] && !is_on_table(view, figure))
                return figure;
        }
    }
    return NOBODY;
}

seat_id eotd_placer(const struct view *view, enum role role)
{
    int placed = 0;

    FOR_EACH_MODEL (figure, view)
        placed += eotd_part(view, figure)->role == role && is_on_table(view, figure);
    return placed % 2 == 0 ? RIPPERS_SEAT : DETECTIVES_SEAT;
}

struct point eotd_middle_of_edge(const struct view *view, degrees edge)
{
    struct outline ground = table_outline(table_of(view));

    return core_nearest(ground, point_on_bearing(middle_of(ground), edge, MAX_TABLE_SIDE));
}

degrees eotd_nearest_edge(const struct view *view, struct point point)
{
    degrees nearest = 0;

    for (degrees edge = 90; edge < 360; edge += 90) {
        if (distance_between(point, eotd_middle_of_edge(view, edge)) <
            distance_between(point, eotd_middle_of_edge(view, nearest)))
            nearest = edge;
    }
    return nearest;
}

static bool is_in_the_crowd(const struct view *view, enum role role, struct outline base)
{
    if (gap_between(base, disc(middle_of(table_outline(table_of(view))), 0)) > HEART)
        return false;
    FOR_EACH_MODEL (other, view) {
        if (eotd_part(view, other)->role == role && is_on_table(view, other) &&
            gap_between(base, base_of(view, other)) <
                (role == PEELER ? PEELER_SPACING : PUBLIC_SPACING))
            return false;
    }
    return true;
}

static bool may_begin_on(const struct view *view, enum role role, struct outline base)
{
    struct outline ground = table_outline(table_of(view));
    degrees edge = eotd_state(view)->edge;

    if (role == PEELER || role == PASSER_BY)
        return is_in_the_crowd(view, role, base);
    if (role == RIPPER) {
        edge = eotd_nearest_edge(view, base.low);
        return gap_between(base, disc(eotd_middle_of_edge(view, edge), 0)) <= VERGE;
    }

    struct point far = core_nearest(ground, point_on_bearing(base.low, edge + 180, MAX_TABLE_SIDE));
    return gap_between(base, disc(far, 0)) <= VERGE;
}

int eotd_berth_at(struct point place, const void *newcomer)
{
    const struct newcomer *it = newcomer;
    struct outline base = base_put_at(it->view, it->who, place);

    return may_begin_on(it->view, eotd_part(it->view, it->who)->role, base) ? 0 : USELESS;
}

int eotd_rumour_at(struct point place, const void *newcomer)
{
    const struct newcomer *it = newcomer;

    return distance_between(point_under(it->view, it->who), place) <= RUMOUR_RANGE ? 0 : USELESS;
}
