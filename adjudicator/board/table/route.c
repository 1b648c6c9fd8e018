/* Where a way may end. The scout is sent out only if a straight line will not do. */
#include "board/table/route.h"

#include "board/table/wedges.h"

static bool stay_put(const struct course *course, hundredths cost, struct route *route)
{
    route->cost = cost;
    route->count = 1;
    route->points[0] = course->start;
    return cost < NO_WAY;
}

static bool go_straight(const struct course *course, struct point end, struct route *route)
{
    route->cost = distance_between(course->start, end);
    route->count = 2;
    route->points[0] = course->start;
    route->points[1] = end;
    return true;
}

/* No way past one obstacle is shorter than that by a corner of a rectangle that is inside it. */
static hundredths least_cost_past(const struct course *course, int index, struct point end)
{
    struct point start = course->start;
    struct outline berth = course->berths[index];
    struct outline inside =
        box_about((struct outline){berth.low, berth.high, berth.radius * 2 / 3});
    hundredths toll = course->obstacles[index].toll;

    if (!line_meets(start, end, inside) || covers_point(berth, start))
        return 0;

    struct flanks flanks = flanks_of(offset_between(start, end), inside.low, inside.high);
    hundredths left = distance_between(start, flanks.left) + distance_between(flanks.left, end);
    hundredths right = distance_between(start, flanks.right) + distance_between(flanks.right, end);
    hundredths over = toll ? distance_between(start, end) + toll : NO_WAY;

    return MIN(over, MIN(left, right)) - 2 * TOUCH;
}

/* Most places that look to be in reach, and are not, are ruled out here with no search. */
static bool is_cut_off(const struct course *course, struct point end, hundredths limit)
{
    struct window window = window_on(rectangle(course->start, end));

    FOR_EACH_NEAR (i, course, window) {
        if (least_cost_past(course, i, end) > limit)
            return true;
    }
    return false;
}

/*
 * The corners that a scout has met on other errands might shave a hair from this way. So the way
 * is sought afresh, and an order that has been settled will always be found possible again.
 */
static bool go_round(struct scout *scout, struct point end, hundredths limit, struct route *route)
{
    const struct course *course = scout_course(scout);
    struct goal goal;

    goal.ring = disc(end, 0);
    goal.count = 0;
    add_porches(&goal, course, end);
    if (!scout_has_gone_far(scout)) {
        scout_forget(scout);
        return scout_seek(scout, &goal, limit, route);
    }
    if (!scout_seek(scout, &goal, limit, route))
        return false;

    OWNED(scout) fresh = scout_new(course);
    return scout_seek(fresh, &goal, limit, route);
}

bool route_to(struct scout *scout, struct point end, hundredths limit, struct route *route)
{
    const struct course *course = scout_course(scout);

    if (same_point(end, course->start))
        return stay_put(course, limit >= 0 ? 0 : NO_WAY, route);
    if (distance_between(course->start, end) > limit || !may_stand(course, end))
        return stay_put(course, NO_WAY, route);
    if (leg_tolls(course, course->start, end) == 0)
        return go_straight(course, end, route);
    return (!is_cut_off(course, end, limit) && go_round(scout, end, limit, route)) ||
           stay_put(course, NO_WAY, route);
}

bool route_within(struct scout *scout, struct outline target, hundredths gap, hundredths limit,
                  struct route *route)
{
    const struct course *course = scout_course(scout);
    struct outline ring = widened(target, course->radius + gap);
    hundredths straight = gap_between(disc(course->start, 0), ring);

    if (straight <= TOUCH || straight > limit + TOUCH)
        return stay_put(course, straight <= TOUCH && limit >= 0 ? 0 : NO_WAY, route);

    struct point end = edge_nearest(ring, course->start);
    if (distance_between(course->start, end) <= limit && may_stand(course, end) &&
        leg_tolls(course, course->start, end) == 0)
        return go_straight(course, end, route);

    struct goal goal;
    goal.ring = ring;
    goal.count = 0;
    return (add_wedges(&goal, course, limit) && scout_seek(scout, &goal, limit, route)) ||
           stay_put(course, NO_WAY, route);
}

struct point route_point(const struct route *route, hundredths distance)
{
    for (int i = 1; i < route->count; i++) {
        hundredths leg = distance_between(route->points[i - 1], route->points[i]);

        if (distance < leg)
            return point_toward(route->points[i - 1], route->points[i], distance);
        distance -= leg;
    }
    return route_end(route);
}
