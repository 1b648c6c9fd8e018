#include "rules/necromunda/paths.h"

#include "rules/necromunda/odds.h"

/* More than a track ever cuts from its route's bends, so that a dry route makes a dry track. */
enum { DRY_MARGIN = 35 };

static bool is_in_the_way(const struct view *view, figure_id who, const struct course *course,
                          int index, bits manner)
{
    const struct piece *piece = &table_of(view)->terrain[index];

    if (piece->kind == HAZARD)
        return (manner & SHUNNING_HAZARDS) &&
               gap_between(base_at(course, course->start), piece->outline) >= 0;
    return is_shut_door(view, index) &&
           !(manner &
             (necro_can_open(view, who, index) ? THROUGH_DOORS | THROUGH_LOCKS : THROUGH_LOCKS));
}

void necro_course_from(const struct view *view, figure_id who, struct point start, bits manner,
                       struct course *course)
{
    const struct table *table = table_of(view);

    course_over(course, table, disc(start, BASE_RADIUS), 0);
    for (int i = 0; i < table->piece_count; i++) {
        const struct piece *piece = &table->terrain[i];

        if (is_in_the_way(view, who, course, i, manner))
            course_add(course,
                       (struct obstacle){piece->outline, piece->kind == HAZARD ? DRY_MARGIN : 0,
                                         .tag = -1 - i});
    }
    FOR_EACH_FIGURE (other, view) {
        if (other == who || !fighter_of(view, other)->model.spot)
            continue;

        bool shunned =
            !(manner & CLOSING_IN) && necro_are_enemies(view, who, other) && !is_down(view, other);
        course_add(course,
                   (struct obstacle){base_of(view, other), shunned ? CLEAR : 0, .tag = other});
    }
}

void necro_course(const struct view *view, figure_id who, bits manner, struct course *course)
{
    struct point start =
        is_on_table(view, who) ? point_under(view, who) : middle_of(table_outline(table_of(view)));

    necro_course_from(view, who, start, manner, course);
}

static bool find_footing(const struct view *view, figure_id who, bits manner, struct point *place)
{
    struct course course;

    necro_course_from(view, who, *place, manner, &course);
    return may_stand(&course, *place) || nearest_place(&course, course.start, NULL, NULL, place);
}

spot_id necro_free_spot(const struct view *view, figure_id who, struct point wanted)
{
    if (!find_footing(view, who, 0, &wanted))
        find_footing(view, who, CLOSING_IN, &wanted);
    return spot_at(wanted);
}

bool necro_way_within(const struct view *view, figure_id who, bits manner, struct outline target,
                      hundredths gap, hundredths limit, struct route *route)
{
    struct course course;

    necro_course(view, who, manner, &course);

    OWNED(scout) scout = scout_new(&course);
    return route_within(scout, target, gap, limit, route);
}

/* A point is to be stood on, and a base to be touched. */
static bool find_way(const struct view *view, figure_id who, bits manner, struct outline goal,
                     hundredths limit, struct route *route)
{
    struct course course;

    if (goal.radius)
        return necro_way_within(view, who, manner, goal, 0, limit, route);
    necro_course(view, who, manner, &course);

    OWNED(scout) scout = scout_new(&course);
    return route_to(scout, goal.low, limit, route);
}

static bool is_wet(const struct view *view, const struct route *route)
{
    struct track track = track_of(route);

    return necro_hazard_along(view, &track) != NO_PIECE;
}

static bool find_driest_way(const struct view *view, figure_id who, bits manner,
                            struct outline goal, hundredths limit, struct route *route)
{
    struct route dry;
    bool found = find_way(view, who, manner, goal, limit, route);

    if (found && is_wet(view, route) &&
        find_way(view, who, manner | SHUNNING_HAZARDS, goal, limit, &dry))
        *route = dry;
    return found;
}

bool necro_route(const struct view *view, figure_id who, struct point end, hundredths limit,
                 struct route *route)
{
    return find_driest_way(view, who, 0, disc(end, 0), limit, route);
}

bool necro_charge_route(const struct view *view, figure_id who, figure_id target, hundredths limit,
                        struct route *route)
{
    return find_driest_way(view, who, CLOSING_IN, base_of(view, target), limit, route);
}

bool necro_can_charge(const struct view *view, figure_id who, figure_id target, hundredths limit)
{
    struct route route;

    return gap_of(view, who, target) <= limit + TOUCH && necro_could_see(view, who, target) &&
           find_way(view, who, CLOSING_IN, base_of(view, target), limit, &route);
}

/* The nearest shut door or hazard that a base meets on a straight leg. */
static int piece_across(const struct view *view, enum terrain kind, struct point from,
                        struct point to)
{
    const struct table *table = table_of(view);
    int first = NO_PIECE;
    hundredths least = NO_WAY;

    for (int i = 0; i < table->piece_count; i++) {
        struct outline outline = table->terrain[i].outline;

        if (table->terrain[i].kind == kind && (kind != DOOR || is_shut_door(view, i)) &&
            line_meets(from, to, widened(outline, BASE_RADIUS)) &&
            gap_between(disc(from, 0), outline) < least) {
            first = i;
            least = gap_between(disc(from, 0), outline);
        }
    }
    return first;
}

int necro_door_across(const struct view *view, const struct route *route)
{
    int door = NO_PIECE;

    for (int i = 1; door == NO_PIECE && i < route->count; i++)
        door = piece_across(view, DOOR, route->points[i - 1], route->points[i]);
    return door;
}

int necro_hazard_along(const struct view *view, const struct track *track)
{
    int hazard = NO_PIECE;

    for (int i = 1; hazard == NO_PIECE && i < track->count; i++)
        hazard =
            piece_across(view, HAZARD, point_of(track->spots[i - 1]), point_of(track->spots[i]));
    return hazard;
}

bool necro_can_reach(const struct view *view, figure_id who, int piece)
{
    return gap_between(base_of(view, who), table_of(view)->terrain[piece].outline) <= ARMS_LENGTH;
}

bool necro_can_open(const struct view *view, figure_id who, int door)
{
    return state_of(view)->doors[door].state != DOOR_LOCKED ||
           is_defender(view, seat_of(view, who));
}

figure_id necro_in_doorway(const struct view *view, int door)
{
    FOR_EACH_FIGURE (who, view) {
        if (is_on_table(view, who) &&
            gap_between(base_of(view, who), table_of(view)->terrain[door].outline) < 0)
            return who;
    }
    return NOBODY;
}

enum action_name necro_way_to_unlock(const struct view *view, figure_id who)
{
    struct stats stats = necro_stats(view, who);
    int hacks = 0;
    int forces = 0;

    for (int one = 1; one <= D6; one++) {
        for (int other = 1; other <= D6; other++) {
            hacks += one + other + HACKING >= stats.intelligence;
            forces += one + stats.s >= FORCING;
        }
    }
    return hacks >= forces ? ACTION_HACK : ACTION_FORCE;
}
