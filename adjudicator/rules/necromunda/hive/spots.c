/* Where a fighter is put on the table: beside a blip, or at an edge as a reinforcement. */
#include "rules/necromunda/hive/hive.h"
#include "rules/necromunda/sight.h"

enum { ARRIVAL_GAP = 6 * INCH, FAR = 2 * MAX_TABLE_SIDE };

struct emergence {
    const struct view *view;
    struct outline blip;
    struct point goal;
    figure_id viewer;
};

static int fitness_to_emerge(struct point place, const void *aim)
{
    const struct emergence *it = aim;
    struct outline base = disc(place, BASE_RADIUS);

    if (gap_between(base, it->blip) < 0)
        return USELESS;
    return FAR * (it->viewer && necro_could_see_spot(it->view, it->viewer, base)) -
           distance_between(place, it->goal);
}

static int fitness_to_emerge_at_most(struct outline patch, const void *aim)
{
    const struct emergence *it = aim;

    return (it->viewer ? FAR : 0) - distance_between(core_nearest(patch, it->goal), it->goal);
}

/* The way out starts under the blip, which therefore is not in it. */
static void course_from_blip(const struct view *view, figure_id who, figure_id blip,
                             struct course *course)
{
    struct necromunda state = *state_of(view);
    struct view lifted = *view;

    lifted.state = &state;
    state.fighters[index_for(blip)].model.spot = NOWHERE;
    state.fighters[index_for(who)].model.spot = NOWHERE;
    necro_course_from(&lifted, who, point_under(view, blip), 0, course);
}

spot_id hive_spot_by_blip(const struct view *view, figure_id who, figure_id blip, figure_id viewer,
                          spot_id wish)
{
    struct point centre = point_under(view, blip);
    struct emergence emergence = {view, base_of(view, blip), wish ? point_of(wish) : centre};
    hundredths limit = necro_move(view, who) + 2 * BASE_RADIUS; /* from edge to edge */
    struct quest quest = {disc(centre, limit), GRID, fitness_to_emerge, &emergence,
                          fitness_to_emerge_at_most};
    struct course course;
    struct route route;

    course_from_blip(view, who, blip, &course);

    OWNED(scout) scout = scout_new(&course);
    if (wish && fitness_to_emerge(point_of(wish), &emergence) != USELESS &&
        route_to(scout, point_of(wish), limit, &route))
        return wish;
    if (viewer && !wish) {
        emergence.viewer = viewer;
        emergence.goal = point_under(view, viewer);
    }
    if (best_route(scout, &quest, limit, &route))
        return spot_at(route_end(&route));
    return necro_free_spot(view, who, centre);
}

struct company {
    int count;
    struct outline bases[MAX_FIGURES];
};

struct arrival {
    bool stranded; /* it is to be far from its friends, and not near the goal */
    struct point goal;
    struct company friends, enemies;
};

static void gather(struct arrival *arrival, const struct view *view, figure_id who)
{
    FOR_EACH_FIGURE (other, view) {
        if (!is_on_table(view, other))
            continue;
        if (necro_are_friends(view, who, other))
            arrival->friends.bases[arrival->friends.count++] = base_of(view, other);
        else if (necro_are_enemies(view, who, other))
            arrival->enemies.bases[arrival->enemies.count++] = base_of(view, other);
    }
}

static hundredths gap_to_nearest(const struct company *company, struct point place)
{
    hundredths least = FAR;

    for (int i = 0; i < company->count; i++) {
        hundredths gap = gap_between(disc(place, BASE_RADIUS), company->bases[i]);

        least = MIN(least, gap);
    }
    return least;
}

/* Any spot that is clear of enemies beats all that are not, of which the farthest is best. */
static int fitness_to_arrive(struct point place, const void *aim)
{
    const struct arrival *arrival = aim;
    hundredths clearance = gap_to_nearest(&arrival->enemies, place);

    if (clearance < ARRIVAL_GAP)
        return clearance;
    if (arrival->stranded)
        return FAR + gap_to_nearest(&arrival->friends, place);
    return 4 * FAR - distance_between(place, arrival->goal);
}

static struct point rallying_point(const struct view *view, figure_id who)
{
    FOR_EACH_FIGURE (other, view) {
        if (is_present(view, other) && necro_are_friends(view, who, other) &&
            necro_role(view, other) == ROLE_LEADER)
            return point_under(view, other);
    }
    return middle_of(table_outline(table_of(view)));
}

spot_id hive_edge_spot(const struct view *view, figure_id who, bool by_enemy, spot_id wish)
{
    struct arrival arrival = {by_enemy && !wish, wish ? point_of(wish) : rallying_point(view, who)};
    struct course course;
    struct point place;

    gather(&arrival, view, who);
    necro_course_from(view, who, arrival.goal, 0, &course);
    if (wish && touches_edge(&course, arrival.goal) && may_stand(&course, arrival.goal) &&
        gap_to_nearest(&arrival.enemies, arrival.goal) >= ARRIVAL_GAP)
        return wish;
    if (best_edge_place(&course, GRID, fitness_to_arrive, &arrival, &place))
        return spot_at(place);
    return necro_free_spot(view, who, (struct point){0});
}
