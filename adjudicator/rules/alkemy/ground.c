#include "rules/alkemy/ground.h"

#include "board/table/aim.h"

enum { CHARGE_STEP = 3 }; /* degrees between the places tried about a target */

static void course_keeping(const struct view *view, figure_id mover, hundredths margin,
                           struct course *course)
{
    course_among(view, mover, margin, NOBODY, course);
    FOR_EACH_MANHOLE (manhole)
        course_add(course, (struct obstacle){landmark_of(view, manhole)->outline,
                                             .toll = MANHOLE_TOLL, .tag = -manhole});
}

void alkemy_course(const struct view *view, figure_id mover, struct course *course)
{
    course_keeping(view, mover, TOUCH + 1, course);
}

static bool way_over(const struct course *course, struct outline thing, hundredths limit,
                     struct route *route)
{
    OWNED(scout) scout = scout_new(course);

    return route_within(scout, thing, 0, limit, route);
}

bool alkemy_way_to_touch(const struct view *view, figure_id who, struct outline thing,
                         hundredths limit, struct route *route)
{
    struct course course;

    alkemy_course(view, who, &course);
    return way_over(&course, thing, limit, route);
}

bool alkemy_way_to_engage(const struct view *view, figure_id who, figure_id foe,
                          struct route *route)
{
    struct course course;

    course_keeping(view, who, 0, &course);
    return way_over(&course, base_of(view, foe), profile_of(view, who)->walk, route);
}

spot_id alkemy_step_toward(const struct view *view, figure_id who, struct outline thing,
                           hundredths gap, hundredths limit)
{
    struct course course;
    struct route route;

    alkemy_course(view, who, &course);

    OWNED(scout) scout = scout_new(&course);
    route_toward(scout, thing, gap, limit, &route);
    return route.cost > 0 ? spot_at(route_end(&route)) : NOWHERE;
}

static void try_charge(const struct course *course, struct point end, struct route *route)
{
    hundredths cost = distance_between(course->start, end);

    if (cost >= route->cost || !may_stand(course, end))
        return;
    cost += leg_tolls(course, course->start, end);
    if (cost < route->cost) {
        route->cost = cost;
        route->points[1] = end;
    }
}

bool alkemy_way_to_charge(const struct view *view, figure_id who, figure_id foe,
                          struct route *route)
{
    struct outline ring = widened(base_of(view, foe), BASE_RADIUS);
    hundredths gap = gap_of(view, who, foe), limit = profile_of(view, who)->charge;
    struct course course;

    if (gap > limit || alkemy_cover(view, who, foe).exposure == OUT_OF_SIGHT)
        return false;
    course_keeping(view, who, 0, &course);
    route->cost = limit + 1;
    route->count = 2;
    route->points[0] = course.start;
    try_charge(&course, edge_nearest(ring, course.start), route);
    for (degrees heading = 0; route->cost > gap + TOUCH && heading < 360; heading += CHARGE_STEP)
        try_charge(&course, edge_toward(ring, heading), route);
    return route->cost <= limit;
}

/* Two bases, and who stands on them, or would. */
struct shot_line {
    figure_id viewer, target;
    struct outline from, to;
};

/* Of those on the middle line, and the shooter's friends in contact, the nearest to the target. */
static figure_id shield_of(const struct view *view, const struct shot_line *line)
{
    figure_id shield = NOBODY;
    hundredths least = NO_WAY;

    FOR_EACH_MODEL (other, view) {
        if (other == line->viewer || other == line->target || !is_on_table(view, other))
            continue;

        struct outline base = base_of(view, other);
        hundredths gap = gap_between(base, line->to);
        bool fighting =
            gap <= TOUCH && line->viewer && seat_of(view, other) == seat_of(view, line->viewer);

        if (gap < least && (fighting || line_meets(line->from.low, line->to.low, base))) {
            shield = other;
            least = gap;
        }
    }
    return shield;
}

static struct cover cover_along(const struct view *view, const struct shot_line *line)
{
    struct sightlines lines = sightlines_between(line->from.low, line->to);
    int size = line->target ? profile_of(view, line->target)->size : USUAL_SIZE;
    unsigned hidden = 0;
    int screen = 0;

    FOR_EACH_SCENERY (number) {
        const struct piece *piece = scenery_piece(view, number);
        unsigned met = piece ? lines_meeting(&lines, piece->outline) : 0;

        if (quarter_of(view)->scenery[number - 1].size > size)
            hidden |= met;
        if (met && gap_between(line->from, piece->outline) > INCH)
            screen = number;
    }
    if (hidden == ALL_LINES)
        return (struct cover){OUT_OF_SIGHT};

    figure_id shield = shield_of(view, line);
    return (struct cover){shield || screen ? IN_COVER : IN_THE_OPEN, shield, shield ? 0 : screen};
}

struct cover alkemy_cover(const struct view *view, figure_id viewer, figure_id target)
{
    return cover_along(
        view, &(struct shot_line){viewer, target, base_of(view, viewer), base_of(view, target)});
}

static figure_id figure_on(const struct view *view, struct outline base)
{
    spot_id spot = spot_at(base.low);

    FOR_EACH_MODEL (who, view) {
        if (figure_of(view, who)->model.spot == spot)
            return who;
    }
    return view->asked.figure;
}

enum exposure alkemy_exposure(const struct view *view, struct outline viewer, struct outline target)
{
    struct shot_line line = {figure_on(view, viewer), figure_on(view, target), viewer, target};

    return cover_along(view, &line).exposure;
}

bool alkemy_reaches(const struct view *view, figure_id who, figure_id target, hundredths range)
{
    return is_on_table(view, who) && is_on_table(view, target) &&
           (who == target || (gap_of(view, who, target) <= range &&
                              alkemy_cover(view, who, target).exposure != OUT_OF_SIGHT));
}

int alkemy_fare(const struct profile *profile, hundredths distance)
{
    int fare = walking_fare(profile, distance);

    for (int runs = 1; runs * RUN_POINTS < fare; runs++)
        fare = MIN(fare, runs * RUN_POINTS + walking_fare(profile, distance - runs * profile->run));
    return fare;
}
