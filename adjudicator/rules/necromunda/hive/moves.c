/* The ways in which a character moves. Each is one action, and goes no farther than its Move. */
#include "rules/necromunda/hive/hive.h"
#include "rules/necromunda/hive/urges.h"

enum { HAIR = INCH / 20 };

static bool go(const struct route *route, enum gait gait, figure_id toward, struct action *action)
{
    *action = (struct action){ACTION_MOVE, toward, .track = track_of(route), .gait = gait};
    return route->cost > 0;
}

/* The whole way to touch somebody, as if every door were open. */
static bool plan_way(const struct ken *ken, figure_id whom, bits manner, struct route *route)
{
    return necro_way_within(&ken->view, ken->who, manner | THROUGH_DOORS | THROUGH_LOCKS,
                            base_of(&ken->view, whom), 0, NO_WAY, route);
}

static struct point threshold_of(const struct route *route, struct outline door)
{
    hundredths along = 0;

    while (along < route->cost &&
           gap_between(disc(route_point(route, along + HAIR), BASE_RADIUS), door) > HAIR)
        along += HAIR;
    return route_point(route, along);
}

static bool try_door(const struct ken *ken, int door, struct action *action)
{
    const struct view *view = &ken->view;
    enum action_name name =
        necro_can_open(view, ken->who, door) ? ACTION_DOOR : necro_way_to_unlock(view, ken->who);

    *action = (struct action){name, .piece = door};
    return necro_can_afford(view, ken->who, name);
}

/* It crosses a hazard only if there is no other way. A shut door stops it, and is then opened. */
static bool make_for(const struct ken *ken, figure_id whom, bits manner, enum gait gait,
                     struct action *action)
{
    const struct view *view = &ken->view;
    struct outline goal = base_of(view, whom);
    struct course course;
    struct route route;
    bool dry = plan_way(ken, whom, manner | SHUNNING_HAZARDS, &route);
    bool wet = !dry && plan_way(ken, whom, manner, &route);
    int door = dry || wet ? necro_door_across(view, &route) : NO_PIECE;

    if (door != NO_PIECE && necro_can_reach(view, ken->who, door))
        return try_door(ken, door, action);
    if (door != NO_PIECE)
        goal = disc(threshold_of(&route, table_of(view)->terrain[door].outline), 0);
    necro_course(view, ken->who, wet ? manner : manner | SHUNNING_HAZARDS, &course);

    OWNED(scout) scout = scout_new(&course);
    route_toward(scout, goal, 0, necro_move(view, ken->who), &route);
    return go(&route, gait, whom, action);
}

bool hive_advance(const struct ken *ken, struct action *action)
{
    figure_id seen = hive_nearest_viable(ken, hive_sees_enemy);
    figure_id enemy = seen ? seen : hive_nearest_viable(ken, hive_is_enemy);

    return enemy && make_for(ken, enemy, CLOSING_IN, ADVANCED, action);
}

bool hive_regroup(const struct ken *ken, struct action *action)
{
    figure_id friend = hive_nearest(ken, hive_sees_friend);

    return friend && make_for(ken, friend, 0, REGROUPED, action);
}

struct dread {
    int count;
    struct point of[MAX_FIGURES];
};

static int summed_distance_at_most(struct outline patch, const void *aim)
{
    const struct dread *dread = aim;
    int sum = 0;

    for (int i = 0; i < dread->count; i++)
        sum += (hundredths)rounded_root(squared_reach(patch, dread->of[i]));
    return sum;
}

static int summed_distance(struct point place, const void *aim)
{
    return summed_distance_at_most(disc(place, 0), aim);
}

static void get_away(const struct ken *ken, const struct dread *dread, hundredths limit,
                     struct route *route)
{
    struct course course;

    necro_course(&ken->view, ken->who, SHUNNING_HAZARDS, &course);

    OWNED(scout) scout = scout_new(&course);
    struct quest quest = {disc(course.start, limit), GRID, summed_distance, dread,
                          summed_distance_at_most};
    best_route(scout, &quest, limit, route);
}

bool hive_withdraw(const struct ken *ken, struct action *action)
{
    struct dread dread = {0};
    struct route route;

    FOR_EACH_FIGURE (other, &ken->view) {
        if (hive_sees_enemy(ken, other))
            dread.of[dread.count++] = point_under(&ken->view, other);
    }
    get_away(ken, &dread, necro_move(&ken->view, ken->who), &route);
    return go(&route, WITHDREW, NOBODY, action);
}

struct track hive_flight(const struct ken *ken, figure_id enemy, hundredths limit)
{
    struct route route;

    get_away(ken, &(struct dread){1, {point_under(&ken->view, enemy)}}, limit, &route);
    return track_of(&route);
}

bool hive_take_cover(const struct ken *ken, struct action *action)
{
    struct route route;

    hive_refuge(&ken->view, ken->who, necro_move(&ken->view, ken->who), &route);
    return go(&route, TOOK_COVER, NOBODY, action);
}

bool hive_wander(const struct ken *ken, degrees bearing, struct action *action)
{
    struct course course;

    necro_course(&ken->view, ken->who, SHUNNING_HAZARDS, &course);

    struct point aim = point_on_bearing(course.start, bearing, necro_move(&ken->view, ken->who));
    struct point end = slide_toward(&course, aim).end;
    *action =
        (struct action){ACTION_MOVE, .track = track_between(course.start, end), .gait = WANDERED};
    return !same_point(end, course.start) && may_stand(&course, end);
}

bool hive_retreat(const struct ken *ken, struct action *action)
{
    *action = (struct action){ACTION_RETREAT};
    return is_engaged(&ken->view, ken->who) &&
           !necro_has_taken(&ken->view, ken->who, ACTION_RETREAT);
}
