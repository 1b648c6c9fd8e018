/* Orders for the set-up. A place is taken exactly; a heading gives the nearest that is allowed. */
#include "rules/alkemy/berths.h"
#include "rules/alkemy/verbs/settle.h"

static struct point wish_in(const struct way *way, struct point usual)
{
    if (way->place)
        return point_of(way->place);
    return way->heading ? point_of(way->heading) : usual;
}

static bool check_exact(const struct way *way, enum misplacing fault, struct point nearest,
                        struct refusal *refusal)
{
    return !way->place || !fault ||
           REFUSE(refusal, MISPLACED, .place = way->place, .thing = (int)fault,
                  .need = spot_at(nearest));
}

bool alkemy_settle_site(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = deed_in(command);
    struct layout layout = alkemy_layout(view);
    int piece = deed->piece ? deed->piece : alkemy_next_piece(view);
    struct point wish =
        wish_in(&deed->way, middle_of(ready_made_outline(&layout.quarter->scenery[piece - 1])));
    struct point extent = alkemy_extent(view, piece, deed->turned);
    struct point middle;

    if (scenery_piece(view, piece))
        return REFUSE(refusal, PLACED_ALREADY, .thing = piece);
    if (!alkemy_site_piece(&layout, extent, wish, &middle)) {
        if (deed->way.place || deed->turned)
            return REFUSE(refusal, NO_SITE, .thing = piece, .have = deed->turned);
        deed->turned = true;
        return alkemy_settle_site(choice, command, refusal);
    }
    if (!check_exact(&deed->way, alkemy_judge_piece(&layout, alkemy_piece_about(wish, extent)),
                     middle, refusal))
        return false;
    *deed = (struct deed){.way.place = spot_at(middle), .piece = piece, .turned = deed->turned};
    return true;
}

/* It is settled only once every piece is down, so they stand in the layout in their own order. */
bool alkemy_settle_stock(const struct choice *choice, struct command *command,
                         struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = deed_in(command);
    struct layout layout = alkemy_layout(view);
    seat_id seat = view->asked.seat;
    const spot_id *usual = ready_made_components(layout.quarter, seat);
    struct point wish =
        wish_in(&deed->way, deed->piece ? middle_of(layout.pieces[deed->piece - 1])
                                        : point_of(usual[alkemy_components_placed(view, seat)]));
    struct point point;

    if (!alkemy_site_component(&layout, seat, deed->piece ? BIT(deed->piece - 1) : ~(bits)0, wish,
                               &point))
        return REFUSE(refusal, NO_SITE, .thing = deed->piece);
    if (!check_exact(&deed->way, alkemy_judge_component(&layout, seat, wish), point, refusal))
        return false;
    *deed = (struct deed){.way.place = spot_at(point)};
    return true;
}

/* "Deploy north" is the figure's usual place, or the one across from it. */
static bool wish_for_edge(const struct view *view, figure_id who, enum direction edge,
                          struct point *wish)
{
    seat_id seat = seat_of(view, who);
    struct point middle = middle_of(table_outline(table_of(view)));
    struct point toward = seen_from(seat, point_on_bearing(middle, bearing_toward(edge), middle.x));
    struct point own = seen_from(seat, *wish);

    if ((own.y > middle.y) != (toward.y > middle.y))
        own.y = quarter_of(view)->side - own.y;
    *wish = seen_from(seat, own);
    return toward.x == middle.x;
}

static bool check_berth_at(const struct view *view, figure_id who, spot_id place, spot_id nearest,
                           struct refusal *refusal)
{
    int area = alkemy_area_at(view, who, point_of(place));

    if (area == NO_AREA)
        return REFUSE(refusal, OUTSIDE_AREAS, .who = who, .place = place, .need = nearest);
    if (alkemy_is_area_full(view, seat_of(view, who), area))
        return REFUSE(refusal, UNEVEN, .who = who, .place = place, .need = nearest);
    FOR_EACH_MODEL (other, view) {
        if (is_on_table(view, other) &&
            gap_between(base_of(view, other), base_put_at(view, who, point_of(place))) < 0)
            return REFUSE(refusal, TOO_CLOSE, .who = who, .whom = other, .place = place,
                          .need = nearest, .have = PLACING);
    }
    return true;
}

bool alkemy_settle_deploy(const struct choice *choice, struct command *command,
                          struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct way *way = &deed_in(command)->way;
    figure_id who = command->figure;
    struct point wish = wish_in(way, alkemy_usual_place(view, who));

    if (way->direction && !wish_for_edge(view, who, way->direction, &wish))
        return REFUSE(refusal, NO_SUCH_EDGE, .who = who);

    spot_id nearest = alkemy_berth_near(view, who, wish);
    int area = alkemy_area_at(view, who, wish);

    if (way->place && !check_berth_at(view, who, way->place, nearest, refusal))
        return false;
    if (way->direction && area != NO_AREA && alkemy_is_area_full(view, seat_of(view, who), area))
        return REFUSE(refusal, UNEVEN, .who = who, .place = spot_at(wish), .need = nearest);
    *way = (struct way){.place = nearest};
    return true;
}
