#include "rules/necromunda/paths.h"

#include "rules/necromunda/odds.h"

static bool is_in_the_way(const struct view *view, figure_id who, const struct course *course,
                          int index, bits manner)
{
    const struct piece *piece = &table_of(view)->terrain[index];

    if (piece->kind == HAZARD)
        return (manner & SHUNNING_HAZARDS) &&
               gap_between(base_at(course, course->start), piece->outline) >= 0;
    return is_shut_door(view, index) &&
           !(manner & (necro_can_open(view, who, index) ? THROUGH_DOORS | THROUGH_LOCKS
                                                        : THROUGH_LOCKS));
}

void necro_course_from(const struct view *view, figure_id who, struct point start, bits manner,
                       struct course *course)
{
    const struct table *table = table_of(view);

    course_over(course, table, disc(start, BASE_RADIUS), 0);
    for (int i = 0; i < table->piece_count; i++) {
        if (is_in_the_way(view, who, course, i, manner))
            course_add(course, (struct obstacle){table->terrain[i].outline, .tag = -1 - i});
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

/* A point is to be stood on, and a base to be touched. */
static bool find_way(const struct view *view, figure_id who, bits manner, struct outline goal,
                     hundredths limit, struct route *route)
{
    struct course course;

    necro_course(view, who, manner, &course);

    OWNED(scout) scout = scout_new(&course);
    return goal.radius ? route_within(scout, goal, 0, limit, route)
                       : route_to(scout, goal.low, limit, route);
}

/* The first piece of a kind that a base meets on a straight leg, and that is no open door. */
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

static int piece_along(const struct view *view, enum terrain kind, const struct route *route)
{
    int piece = NO_PIECE;

    for (int i = 1; piece == NO_PIECE && i < route->count; i++)
        piece = piece_across(view, kind, route->points[i - 1], route->points[i]);
    return piece;
}

static bool find_driest_way(const struct view *view, figure_id who, bits manner,
                            struct outline goal, hundredths limit, struct route *route)
{
    struct route dry;
    bool found = find_way(view, who, manner, goal, limit, route);

    if (found && piece_along(view, HAZARD, route) != NO_PIECE &&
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

int necro_door_across(const struct view *view, const struct route *route)
{
    return piece_along(view, DOOR, route);
}

/* A track cuts its route's slighter bends, and must not be wetted by that. */
int necro_hazard_along(const struct view *view, const struct track *track)
{
    enum { CUT = INCH / 5 };
    const struct table *table = table_of(view);

    for (int piece = 0; piece < table->piece_count; piece++) {
        struct outline berth = widened(table->terrain[piece].outline, BASE_RADIUS);

        for (int i = 1; table->terrain[piece].kind == HAZARD && i < track->count; i++) {
            struct point from = point_of(track->spots[i - 1]);
            struct point to = point_of(track->spots[i]);

            if (covers_point(berth, from) || covers_point(berth, to) ||
                line_meets(from, to, widened(berth, -CUT)))
                return piece;
        }
    }
    return NO_PIECE;
}

bool necro_can_reach(const struct view *view, figure_id who, int piece)
{
    return gap_between(base_of(view, who), table_of(view)->terrain[piece].outline) <= ARMS_LENGTH;
}

bool necro_can_open(const struct view *view, figure_id who, int door)
{
    return state_of(view)->doors[door].state != DOOR_LOCKED || is_defender(view, seat_of(view, who));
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
