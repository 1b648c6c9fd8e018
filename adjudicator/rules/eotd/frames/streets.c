/* Moving figures, and what the Peelers notice. */
#include "rules/eotd/frames/frames.h"

/* A Peeler looks about him this often as he goes. */
enum { GLANCE = INCH / 4 };

void eotd_raise_alarm(struct play *play, figure_id peeler, enum alarum cause)
{
    if (eotd_in(play)->alarm || eotd_part(&play->view, peeler)->role != PEELER)
        return;
    eotd_in(play)->alarm = play->view.round;
    EMIT(play, alarm, .peeler = peeler, .cause = cause);
}

void eotd_risk_alarm(struct play *play, struct outline thing, enum alarum cause)
{
    const struct view *view = &play->view;

    FOR_EACH_MODEL (figure, view) {
        if (is_on_table(view, figure) && eotd_notices(view, base_of(view, figure), thing))
            eotd_raise_alarm(play, figure, cause);
    }
}

static bool passes_a_body(const struct view *view, figure_id who, const struct route *route)
{
    FOR_EACH_MODEL (victim, view) {
        spot_id body = eotd_figure(view, victim)->body;

        for (hundredths along = 0; body && along < route->cost + GLANCE; along += GLANCE) {
            struct outline base = base_put_at(view, who, route_point(route, along));

            if (eotd_notices(view, base, disc(point_of(body), 0)))
                return true;
        }
    }
    return false;
}

void eotd_travel(struct play *play, figure_id who, enum gait gait, const struct route *route,
                 figure_id engaging)
{
    const struct view *view = &play->view;
    struct figure *figure = eotd_figure_in(play, who);

    figure->model.spot = spot_at(route_end(route));
    figure->moved = true;
    EMIT(play, moved, .who = who, .gait = gait, .track = track_of(route), .engaging = engaging);
    if (engaging) {
        eotd_figure_in(play, who == eotd_ripper(view) ? engaging : who)->engaged = true;
        eotd_figure_in(play, gait == ENTRANCED ? who : engaging)->model.fights++;
    }
    if (eotd_is_on_beat(view, who) && passes_a_body(view, who, route))
        eotd_raise_alarm(play, who, FOUND_A_BODY);
}

void eotd_go_to(struct play *play, figure_id who, enum gait gait, spot_id place)
{
    struct route route;

    route_for(&play->view, who, place, &route);
    eotd_travel(play, who, gait, &route, NOBODY);
}

static const struct piece *nearest_cover(const struct table *table, struct outline base)
{
    const struct piece *nearest = NULL;

    FOR_EACH_PIECE (piece, table) {
        if (piece->kind != GROUND &&
            (!nearest || gap_between(base, piece->outline) < gap_between(base, nearest->outline)))
            nearest = piece;
    }
    return nearest;
}

/* It does nothing unless the figure is Down, and in no fight. */
void eotd_crawl(struct play *play, figure_id who)
{
    const struct view *view = &play->view;
    struct course course;
    struct route route;

    if (eotd_figure(view, who)->health != DOWN || eotd_is_engaged(view, who))
        return;

    const struct piece *cover = nearest_cover(table_of(view), base_of(view, who));
    if (!cover)
        return;
    eotd_skirmish.course(view, who, &course);

    OWNED(scout) scout = scout_new(&course);
    route_toward(scout, cover->outline, 0, STAGGER, &route);
    if (route.cost > 0)
        eotd_travel(play, who, CRAWLING, &route, NOBODY);
}
