/*
 * Branch and bound: a patch is halved, the likelier half first, while it could hold a better place.
 */
#include "board/table/quest.h"

enum { PATIENCE = 12 }; /* places found out of reach, before whole patches are asked about */

/* How good a place is; or the best that could be hoped of a patch. Each breaks ties in the last. */
struct merit {
    int worth;
    hundredths cost, distance; /* from the start, if the base is to walk there */
    struct point place;
};

struct search {
    const struct course *course;
    const struct quest *quest;
    struct merit best;

    /* If the base is to walk. */
    struct scout *scout;
    hundredths limit;
    struct route *route;
    int failures;
};

static bool is_better(const struct merit *one, const struct merit *other)
{
    if (one->worth != other->worth)
        return one->worth > other->worth;
    if (one->cost != other->cost)
        return one->cost < other->cost;
    if (one->distance != other->distance)
        return one->distance < other->distance;
    return one->place.y != other->place.y ? one->place.y < other->place.y
                                          : one->place.x < other->place.x;
}

static bool would_lead(const struct search *search, const struct merit *merit)
{
    return merit->worth != USELESS && is_better(merit, &search->best);
}

static void try_place(struct search *search, struct merit merit)
{
    const struct quest *quest = search->quest;
    struct route route;

    if (quest->to_match) {
        merit.worth = search->best.worth;
        *quest->to_match = merit.worth + !is_better(&merit, &search->best);
    }
    merit.worth = quest->appraise(merit.place, quest->aim);
    if (!would_lead(search, &merit))
        return;
    if (search->scout) {
        hundredths limit = merit.worth > search->best.worth ? search->limit : search->best.cost;

        if (!route_to(search->scout, merit.place, limit, &route)) {
            search->failures++;
            return;
        }
        merit.cost = route.cost;
        if (!would_lead(search, &merit))
            return;
        *search->route = route;
    }
    search->best = merit;
}

static struct merit promise_of(const struct search *search, struct outline patch)
{
    const struct quest *quest = search->quest;
    struct point start = search->course->start;
    hundredths distance = search->scout ? distance_between(start, core_nearest(patch, start)) : 0;

    if (distance > search->limit || !are_within(quest->area, patch, 0))
        return (struct merit){USELESS};
    return (struct merit){quest->at_most ? quest->at_most(patch, quest->aim) : INT_MAX, distance,
                          distance, patch.low};
}

/* A way into a patch could stop at its edge, unless something there can be crossed. */
static bool is_out_of_reach(const struct search *search, struct outline patch)
{
    enum { RIM = 2 * TOUCH, DOUBT = 10 };
    const struct course *course = search->course;
    struct window window = window_on(widened(patch, RIM));
    struct route route;

    FOR_EACH_NEAR (i, course, window) {
        if (course->obstacles[i].toll || course->berths[i].radius < preserve_of(course, i).radius)
            return false;
    }
    return !route_within(search->scout, patch, RIM - course->radius,
                         MIN(search->limit + DOUBT, NO_WAY), &route);
}

static void search_patch(struct search *search, struct outline patch, const struct merit *promise)
{
    hundredths step = search->quest->step;
    struct point size = offset_between(patch.low, patch.high);
    struct outline halves[2] = {patch, patch};

    if (!would_lead(search, promise))
        return;
    if (size.x == 0 && size.y == 0) {
        if (may_stand(search->course, patch.low))
            try_place(search, *promise);
        return;
    }
    if (search->failures > PATIENCE && MIN(size.x, size.y) > step && is_out_of_reach(search, patch))
        return;
    if (size.x > size.y) {
        halves[0].high.x = patch.low.x + size.x / (2 * step) * step;
        halves[1].low.x = halves[0].high.x + step;
    } else {
        halves[0].high.y = patch.low.y + size.y / (2 * step) * step;
        halves[1].low.y = halves[0].high.y + step;
    }

    struct merit promises[2] = {promise_of(search, halves[0]), promise_of(search, halves[1])};
    int first = is_better(&promises[1], &promises[0]);

    search_patch(search, halves[first], &promises[first]);
    search_patch(search, halves[!first], &promises[!first]);
}

static hundredths multiple_from(hundredths least, hundredths step)
{
    return (MAX(least, 0) + step - 1) / step * step;
}

static hundredths multiple_up_to(hundredths most, hundredths step)
{
    return most < 0 ? -step : most / step * step;
}

static bool search_area(struct search *search)
{
    const struct quest *quest = search->quest;
    struct outline box = box_about(quest->area);
    struct outline ground = inner_ground(search->course);
    struct outline patch = {{multiple_from(MAX(box.low.x, ground.low.x), quest->step),
                             multiple_from(MAX(box.low.y, ground.low.y), quest->step)},
                            {multiple_up_to(MIN(box.high.x, ground.high.x), quest->step),
                             multiple_up_to(MIN(box.high.y, ground.high.y), quest->step)}};

    if (search->scout)
        try_place(search, (struct merit){.place = search->course->start});
    if (patch.low.x <= patch.high.x && patch.low.y <= patch.high.y) {
        struct merit promise = promise_of(search, patch);

        search_patch(search, patch, &promise);
    }
    return search->best.worth != USELESS;
}

struct quest quest_within(const struct course *course, hundredths limit, appraisal *appraise,
                          const void *aim)
{
    return (struct quest){disc(course->start, limit), limit > 6 * INCH ? INCH : INCH / 2, appraise,
                          aim};
}

bool best_place(const struct course *course, const struct quest *quest, struct point *place)
{
    struct search search = {course, quest, {USELESS}};

    if (!search_area(&search))
        return false;
    *place = search.best.place;
    return true;
}

bool best_route(struct scout *scout, const struct quest *quest, hundredths limit,
                struct route *route)
{
    return search_area(
        &(struct search){scout_course(scout), quest, {USELESS}, scout, limit, route});
}

bool touches_edge(const struct course *course, struct point centre)
{
    return depth_in(inner_ground(course), centre) <= TOUCH;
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
        bool is_a_side = MIN(at.y - inner.low.y, inner.high.y - at.y) <= TOUCH;
        hundredths stride = is_a_side ? step : inner.high.x - inner.low.x;

        for (at.x = inner.low.x; at.x <= inner.high.x; at.x = step_on(at.x, stride, inner.high.x)) {
            int worth = appraise(at, aim);

            if (worth > best && may_stand(course, at)) {
                best = worth;
                *place = at;
            }
        }
    }
    return best != USELESS;
}
