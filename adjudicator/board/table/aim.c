#include "board/table/aim.h"

#include <glib.h>

enum { COARSE = INCH / 2, FINE = INCH / 10, BACK_STEP = 2 };

struct candidate {
    struct point place;
    int worth;
    hundredths distance; /* from the start, if that matters */
};

static int by_merit(const void *one, const void *other)
{
    const struct candidate *a = one;
    const struct candidate *b = other;

    return a->worth != b->worth ? (a->worth < b->worth) - (a->worth > b->worth)
                                : a->distance - b->distance;
}

static void consider(GArray *candidates, const struct quest *quest, struct point place,
                     hundredths distance)
{
    struct candidate candidate = {place, quest->appraise(place, quest->aim), distance};

    if (candidate.worth != USELESS)
        g_array_append_val(candidates, candidate);
}

static hundredths first_multiple(hundredths least, hundredths step)
{
    return (MAX(least, 0) + step - 1) / step * step;
}

/* Best first. With a limit of NO_WAY, the base is not walking there. */
static GArray *candidates_for(const struct course *course, const struct quest *quest,
                              hundredths limit)
{
    GArray *candidates = g_array_new(false, false, sizeof(struct candidate));
    struct outline area = quest->area;
    hundredths east = MIN(area.high.x + area.radius, course->ground.high.x);
    hundredths north = MIN(area.high.y + area.radius, course->ground.high.y);
    struct point place;

    if (limit < NO_WAY)
        consider(candidates, quest, course->start, 0);
    for (place.y = first_multiple(area.low.y - area.radius, quest->step); place.y <= north;
         place.y += quest->step) {
        for (place.x = first_multiple(area.low.x - area.radius, quest->step); place.x <= east;
             place.x += quest->step) {
            hundredths distance = limit < NO_WAY ? distance_between(course->start, place) : 0;

            if (distance <= limit && covers_point(widened(area, 1), place) &&
                may_stand(course, place))
                consider(candidates, quest, place, distance);
        }
    }
    g_array_sort(candidates, by_merit);
    return candidates;
}

bool best_place(const struct course *course, const struct quest *quest, struct point *place)
{
    g_autoptr(GArray) candidates = candidates_for(course, quest, NO_WAY);

    if (candidates->len > 0)
        *place = g_array_index(candidates, struct candidate, 0).place;
    return candidates->len > 0;
}

/* Where the base's centre may be. */
static struct outline inner_ground(const struct course *course)
{
    struct outline ground = course->ground;
    hundredths radius = course->radius;

    return (struct outline){{ground.low.x + radius, ground.low.y + radius},
                            {ground.high.x - radius, ground.high.y - radius}};
}

bool touches_edge(const struct course *course, struct point centre)
{
    struct outline inner = inner_ground(course);

    return MIN(MIN(centre.x - inner.low.x, inner.high.x - centre.x),
               MIN(centre.y - inner.low.y, inner.high.y - centre.y)) <= TOUCH;
}

/* A step that would pass the end stops there first. */
static hundredths step_on(hundredths at, hundredths step, hundredths end)
{
    return at < end ? MIN(at + step, end) : end + 1;
}

bool best_edge_place(const struct course *course, hundredths step, appraisal *appraise,
                     const void *aim, struct point *place)
{
    struct outline inner = inner_ground(course);
    struct point at;
    int best = USELESS;

    for (at.y = inner.low.y; at.y <= inner.high.y; at.y = step_on(at.y, step, inner.high.y)) {
        for (at.x = inner.low.x; at.x <= inner.high.x; at.x = step_on(at.x, step, inner.high.x)) {
            int worth =
                touches_edge(course, at) && may_stand(course, at) ? appraise(at, aim) : USELESS;

            if (worth > best) {
                best = worth;
                *place = at;
            }
        }
    }
    return best != USELESS;
}

bool best_route(struct scout *scout, const struct quest *quest, hundredths limit,
                struct route *route)
{
    g_autoptr(GArray) candidates = candidates_for(scout_course(scout), quest, limit);
    const struct candidate *best = NULL;
    struct route trial;

    for (guint i = 0; i < candidates->len; i++) {
        const struct candidate *candidate = &g_array_index(candidates, struct candidate, i);

        if (best && (candidate->worth < best->worth || candidate->distance >= route->cost))
            break;
        if (route_to(scout, candidate->place, best ? route->cost - 1 : limit, &trial)) {
            best = candidate;
            *route = trial;
        }
    }
    return best != NULL;
}

struct longing {
    struct outline wanted;
    appraisal *allows;
    const void *aim;
};

static int nearness(struct point place, const void *aim)
{
    const struct longing *longing = aim;
    struct point core = core_nearest(longing->wanted, place);

    if (longing->allows && longing->allows(place, longing->aim) == USELESS)
        return USELESS;
    return -(int)MIN(squared_distance(place, core), INT_MAX);
}

bool nearest_place(const struct course *course, struct point wanted, appraisal *allows,
                   const void *aim, struct point *place)
{
    struct longing longing = {disc(wanted, 0), allows, aim};
    struct quest quest = {course->ground, COARSE, nearness, &longing};

    if (!best_place(course, &quest, place))
        return false;
    quest = (struct quest){disc(*place, 2 * COARSE), FINE, nearness, &longing};
    return best_place(course, &quest, place);
}

static void route_near(struct scout *scout, struct outline wanted, hundredths limit,
                       struct route *route)
{
    struct longing longing = {wanted};
    struct quest quest = {disc(scout_course(scout)->start, limit), COARSE, nearness, &longing};

    best_route(scout, &quest, limit, route);
    quest = (struct quest){disc(route_end(route), 2 * COARSE), FINE, nearness, &longing};
    best_route(scout, &quest, limit, route);
}

void nearest_route(struct scout *scout, struct point wanted, hundredths limit, struct route *route)
{
    route_near(scout, disc(wanted, 0), limit, route);
}

/* A point is to be stood on, and anything larger is to be stood beside. */
static bool route_all_the_way(struct scout *scout, struct outline target, hundredths gap,
                              struct route *route)
{
    if (gap == 0 && target.radius == 0 && same_point(target.low, target.high))
        return route_to(scout, target.low, NO_WAY, route);
    return route_within(scout, target, gap, NO_WAY, route);
}

/* What is hemmed in is made for as if it were larger, so that the way still rounds the walls. */
void route_toward(struct scout *scout, struct outline target, hundredths gap, hundredths limit,
                  struct route *route)
{
    struct route whole;
    bool found = route_all_the_way(scout, target, gap, &whole);

    for (hundredths wider = COARSE; !found && wider <= 4 * INCH; wider *= 2)
        found = route_within(scout, target, gap + wider, NO_WAY, &whole);
    if (!found) {
        route_near(scout, target, limit, route);
        return;
    }

    /* It backs off whatever it may not stop on. At worst it comes back to the start. */
    hundredths along = MIN(limit, whole.cost);
    while (!route_to(scout, route_point(&whole, MAX(along, 0)), limit, route))
        along -= BACK_STEP;
}
