/* Orders to move, crawl, turn and get out of a fight. */
#include "rules/necromunda/verbs/settle.h"

hundredths necro_pace(const struct view *view, figure_id who, enum action_name action)
{
    return necro_move(view, who) / (action == ACTION_CRAWL ? 2 : 1);
}

/* Any hazard may bend a way toward something, but one that flees meets only those in its reach. */
static bool minds_hazards(const struct view *view, figure_id who, hundredths limit,
                          const struct way *way)
{
    bool flees = way->away || way->retreat || way->cover;

    FOR_EACH_PIECE (piece, table_of(view)) {
        if (piece->kind == HAZARD &&
            (!flees || gap_between(base_of(view, who), piece->outline) <= limit + INCH))
            return true;
    }
    return false;
}

/* A way that was found round hazards is sought again by the plain course, as the move will be. */
bool necro_settle_way(const struct view *view, figure_id who, hundredths limit, struct way *way,
                      struct refusal *refusal)
{
    if (!way_is_exact(way) && is_on_table(view, who) && minds_hazards(view, who, limit, way)) {
        struct way dry = *way;
        struct course course;

        necro_course(view, who, SHUNNING_HAZARDS, &course);
        if (settle_way_over(view, who, &course, limit, &dry, refusal) &&
            settle_way(view, who, limit, &dry, refusal)) {
            *way = dry;
            return true;
        }
    }
    return settle_way(view, who, limit, way, refusal);
}

static bool makes_for_something(const struct view *view, const struct way *way)
{
    return !way->away && !way->retreat && !way->cover && !way->place && necro_wish_of(view, way);
}

static bool has_shut_door(const struct view *view)
{
    for (int i = 0; i < state_of(view)->door_count; i++) {
        if (is_shut_door(view, i))
            return true;
    }
    return false;
}

static bool find_way(const struct bid *bid, bits manner, hundredths limit, struct route *route)
{
    const struct way *way = &bid->deed.way;

    return necro_way_within(bid->view, bid->who, manner, goal_of(bid->view, way),
                            MAX(way->range, CLEAR), limit, route);
}

/* The door that is worth an action to open, since the way round it is over a move longer. */
static int door_on_the_way(const struct bid *bid)
{
    const struct view *view = bid->view;
    struct route through;
    struct route round;

    if (!makes_for_something(view, &bid->deed.way) || !has_shut_door(view) ||
        !find_way(bid, THROUGH_DOORS, NO_WAY, &through))
        return NO_PIECE;

    int door = necro_door_across(view, &through);
    return door == NO_PIECE || find_way(bid, 0, through.cost + necro_move(view, bid->who), &round)
               ? NO_PIECE
               : door;
}

bool necro_move_order(const struct bid *bid)
{
    const struct view *view = bid->view;
    struct way way = bid->deed.way;

    if (is_down(view, bid->who))
        return necro_crawl_order(bid);
    if (is_engaged(view, bid->who) && (way.away || way.retreat))
        return necro_check_able(bid, ACTION_RETREAT) && GRANT(bid, disengage, 0);
    if (!necro_check_able(bid, ACTION_MOVE))
        return false;

    int door = door_on_the_way(bid);
    if (door != NO_PIECE && necro_can_reach(view, bid->who, door))
        return GRANT(bid, open, .way.landmark = door + 1);
    if (door != NO_PIECE)
        way = (struct way){.landmark = door + 1, .range = ARMS_LENGTH, .distance = way.distance};
    return necro_settle_way(view, bid->who, necro_move(view, bid->who), &way, bid->refusal) &&
           GRANT(bid, move, way);
}

bool necro_crawl_order(const struct bid *bid)
{
    struct way way = bid->deed.way;

    if (!is_prone(bid->view, bid->who))
        return DENY(bid, NOT_PRONE, .thing = ACTION_CRAWL);
    return necro_check_able(bid, ACTION_CRAWL) &&
           necro_settle_way(bid->view, bid->who, necro_pace(bid->view, bid->who, ACTION_CRAWL),
                            &way, bid->refusal) &&
           GRANT(bid, crawl, way);
}

static bool is_worth_seeking(const struct bid *bid, figure_id whom)
{
    const struct view *view = bid->view;

    return necro_are_enemies(view, bid->who, whom) && !is_down(view, whom) &&
           !necro_is_bystander(view, whom);
}

/* The nearest place where an enemy was last seen, or else the middle of the table. */
static spot_id trail_for(const struct bid *bid)
{
    const struct view *view = bid->view;
    struct point here = point_under(view, bid->who);
    spot_id nearest = NOWHERE;

    FOR_EACH_FIGURE (whom, view) {
        spot_id spot = memory_of(view, whom)->spot;

        if (is_lost(view, whom) && is_worth_seeking(bid, whom) &&
            (!nearest ||
             squared_distance(here, point_of(spot)) < squared_distance(here, point_of(nearest))))
            nearest = spot;
    }
    return nearest ? nearest : spot_at(middle_of(table_outline(table_of(view))));
}

bool necro_advance_order(const struct bid *bid)
{
    struct bid move = *bid;
    figure_id whom = necro_nearest(bid, is_worth_seeking);

    move.deed.way = (struct way){.whom = whom, .heading = whom ? NOWHERE : trail_for(bid)};
    return necro_move_order(&move);
}

bool necro_face_order(const struct bid *bid)
{
    const struct view *view = bid->view;
    const struct activation *active = active_in(view);
    const struct way *way = &bid->deed.way;
    bool may_turn = active->who != bid->who ||
                    (!active->turned && (active->actions > 0 || active->last == ACTION_MOVE));

    if (is_engaged(view, bid->who))
        return DENY(bid, ENGAGED, .thing = ACTION_MOVE);
    if (!necro_is_active(view, bid->who) || !may_turn)
        return DENY(bid, NO_TURNING, .thing = ACTION_MOVE);
    if (way->direction)
        return GRANT(bid, face, .way.direction = way->direction);
    return necro_wish_of(view, way) ? GRANT(bid, face, .way.heading = necro_wish_of(view, way))
                                    : DENY(bid, NOT_ON_THE_TABLE, .whom = way->whom);
}

bool necro_disengage_order(const struct bid *bid)
{
    return necro_check_able(bid, ACTION_RETREAT) &&
           GRANT(bid, disengage, .way.heading = necro_wish_of(bid->view, &bid->deed.way));
}
