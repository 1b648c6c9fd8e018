/* Ways over the table: a few worked by hand, and many against a search of every point in a mesh. */
#include "board/table/aim.h"
#include "board/table/approach.h"
#include "tests/formats/assertions.h"

#include <math.h>

#define AT(x, y) ((struct point){(hundredths)lround((x)*INCH), (hundredths)lround((y)*INCH)})

enum { BASE = 59, SIDE = 24 * INCH };

static struct course course;
static struct route route;

static void start_at(struct point start)
{
    course_begin(&course, rectangle((struct point){0}, (struct point){SIDE, SIDE}),
                 disc(start, BASE));
}

static void add(struct outline outline, hundredths margin, hundredths toll)
{
    course_add(&course, (struct obstacle){outline, margin, toll, course.count + 1});
}

/* Two tangents of 1.78 and 7.93, less the last 1.09, and an arc of 0.76. */
STORY(a_way_goes_round_a_toll_if_that_is_cheaper)
{
    start_at(AT(12, 1.91));
    add(disc(AT(12, 4), 50), 0, INCH);

    OWNED(scout) scout = scout_new(&course);
    assert_true(route_within(scout, disc(AT(12, 12), 50), 0, NO_WAY, &route));
    assert_in_range(route.cost, 937, 939);
    assert_false(route_within(scout, disc(AT(12, 12), 50), 0, 936, &route));
}

STORY(a_long_wall_is_crossed_for_its_toll_but_not_stopped_on)
{
    start_at(AT(12, 4));
    add(rectangle(AT(2, 6.5), AT(22, 7)), 0, 2 * INCH);

    OWNED(scout) scout = scout_new(&course);
    assert_true(route_to(scout, AT(12, 10), 8 * INCH, &route));
    assert_int_equal(route.cost, 8 * INCH);
    assert_false(route_to(scout, AT(12, 7.5), NO_WAY, &route));

    route_toward(scout, disc(AT(12, 10), 0), 0, 5 * INCH, &route);
    assert_in_range(route_end(&route).y, 650 - BASE - 1, 650 - BASE);
}

STORY(a_mover_inside_a_margin_may_leave_it_but_not_stop_in_it)
{
    start_at(AT(10, 10));
    add(disc(AT(11.18, 10), BASE), INCH + 1, 0);

    OWNED(scout) scout = scout_new(&course);
    assert_true(route_to(scout, AT(10, 10), 0, &route));
    assert_false(route_to(scout, AT(9, 10), NO_WAY, &route));
    assert_true(route_to(scout, AT(8, 10), 2 * INCH, &route));
}

STORY(a_charge_wedges_in_beside_a_friend)
{
    struct outline foe = disc(AT(12, 12), BASE);

    start_at(AT(12, 4));
    add(foe, 0, 0);
    add(disc(AT(12, 10.82), BASE), 0, 0);

    /* Three bases that touch make a triangle of equal sides. */
    OWNED(scout) scout = scout_new(&course);
    assert_true(route_within(scout, foe, 0, NO_WAY, &route));
    assert_true(in_contact(base_at(&course, route_end(&route)), foe));
    assert_in_range(route_end(&route).y, 1141, 1148);
    assert_in_range(route.cost, 750, 760);
}

/* Two tangents of 3.85 and an arc of 0.60 about the post, and the toll once. */
STORY(a_way_may_bend_while_it_crosses_a_barrier)
{
    start_at(AT(12, 8));
    add(rectangle(AT(0, 11.5), AT(24, 12.5)), 0, 2 * INCH);
    add(disc(AT(12, 12), 50), 0, 0);

    OWNED(scout) scout = scout_new(&course);
    assert_true(route_to(scout, AT(12, 16), NO_WAY, &route));
    assert_in_range(route.cost, 1030, 1033);
}

/* A base that touches both the wall and the friend is 1.18 to one side of him, and 5.41 ahead. */
STORY(a_way_to_a_wall_wedges_in_beside_one_who_is_there)
{
    struct outline wall = rectangle(AT(2, 10), AT(22, 11));

    start_at(AT(12, 4));
    add(wall, 0, 0);
    add(disc(AT(12, 9.41), BASE), 0, 0);

    OWNED(scout) scout = scout_new(&course);
    assert_true(route_within(scout, wall, 0, NO_WAY, &route));
    assert_true(in_contact(base_at(&course, route_end(&route)), wall));
    assert_in_range(route.cost, 553, 557);
}

STORY(a_walk_along_an_approach_pays_its_tolls_and_stops_short_of_a_barrier)
{
    struct route whole;

    start_at(AT(12, 4));
    add(rectangle(AT(0, 6.59), AT(24, 7)), 0, 2 * INCH);

    OWNED(scout) scout = scout_new(&course);
    assert_true(find_approach(scout, disc(AT(12, 20), 0), 0, &whole));
    cut_approach(&course, &whole, 9 * INCH, &route);
    assert_true(same_point(route_end(&route), AT(12, 11)));
    assert_int_equal(route.cost, 9 * INCH);
    cut_approach(&course, &whole, 5 * INCH, &route);
    assert_in_range(route_end(&route).y, 598, 600);
    assert_in_range(route.cost, 198, 200);
}

STORY(a_slide_stops_at_the_first_thing_that_it_meets)
{
    start_at(AT(12, 4));
    add(rectangle(AT(2, 15), AT(22, 16)), 0, 0);
    add(rectangle(AT(2, 9.59), AT(22, 10)), 0, 2 * INCH);

    struct slide slide = slide_toward(&course, AT(12, 20));
    assert_true(same_point(slide.end, AT(12, 9)));
    assert_int_equal(slide.met->tag, 2);

    slide = slide_toward(&course, AT(12, -3));
    assert_true(slide.stopped && !slide.met && same_point(slide.end, AT(12, 0.59)));
    assert_false(slide_toward(&course, AT(12, 9)).stopped);
}

STORY(the_nearest_that_would_work_is_found_for_a_wall_the_edge_and_too_far)
{
    struct point place;

    start_at(AT(12, 4));
    add(rectangle(AT(10, 6), AT(20, 9)), 0, 0);

    OWNED(scout) scout = scout_new(&course);
    nearest_route(scout, AT(13, 6.5), 4 * INCH, &route);
    assert_true(same_point(route_end(&route), AT(13, 5.4)));
    nearest_route(scout, AT(12, -2), 4 * INCH, &route);
    assert_true(same_point(route_end(&route), AT(12, 0.6)));
    nearest_route(scout, AT(2, 4), 4 * INCH, &route);
    assert_true(same_point(route_end(&route), AT(8, 4)));
    assert_true(nearest_place(&course, AT(13, 8.5), NULL, NULL, &place));
    assert_true(same_point(place, AT(13, 9.6)));
}

static int nearness(struct point place, const void *goal)
{
    return -distance_between(place, *(const struct point *)goal);
}

STORY(an_edge_place_touches_the_edge_whatever_the_size_of_the_base)
{
    struct point place;

    start_at(AT(12, 12));
    assert_true(best_edge_place(&course, INCH, nearness, &AT(20, 12.5), &place));
    assert_true(same_point(place, AT(23.41, 12.59)));
    add(rectangle(AT(20, 0), AT(24, 24)), 0, 0);
    assert_true(best_edge_place(&course, INCH, nearness, &AT(20, 12), &place));
    assert_true(same_point(place, AT(18.59, 0.59)));
    add(rectangle(AT(0, 0), AT(20, 24)), 0, 0);
    assert_false(best_edge_place(&course, INCH, nearness, &AT(20, 12), &place));
}

/* Random courses */

static struct point any_point(GRand *luck)
{
    hundredths x = g_rand_int_range(luck, BASE, SIDE - BASE);

    return (struct point){x, g_rand_int_range(luck, BASE, SIDE - BASE)};
}

static struct obstacle any_obstacle(GRand *luck)
{
    struct point at = any_point(luck);
    struct point size = any_point(luck);

    if (g_rand_boolean(luck))
        return (struct obstacle){disc(at, BASE), g_rand_boolean(luck) ? INCH + 1 : 0};
    return (struct obstacle){rectangle(at, (struct point){at.x + size.x / 4, at.y + size.y / 4})};
}

/* Half of the movers start in contact with something. */
static void lay_out(GRand *luck)
{
    struct outline neighbour = disc(any_point(luck), BASE);
    struct point start = edge_toward(widened(neighbour, BASE), g_rand_int_range(luck, 0, 360));

    start_at(core_nearest(rectangle(AT(0.59, 0.59), AT(23.41, 23.41)), start));
    if (g_rand_boolean(luck) && in_contact(base_at(&course, course.start), neighbour) &&
        same_point(start, course.start))
        add(neighbour, 0, 0);
    while (course.count < 16) {
        struct obstacle obstacle = any_obstacle(luck);

        if (gap_between(base_at(&course, course.start), obstacle.outline) >= obstacle.margin)
            course_add(&course, obstacle);
    }
}

/* In floating point, and with none of the code under test. */
static double clearance(double x, double y)
{
    double least = fmin(fmin(x, SIDE - x), fmin(y, SIDE - y)) - BASE;

    for (int i = 0; i < course.count; i++) {
        const struct obstacle *it = &course.obstacles[i];
        double east = fmax(0, fmax(it->outline.low.x - x, x - it->outline.high.x));
        double north = fmax(0, fmax(it->outline.low.y - y, y - it->outline.high.y));

        least =
            fmin(least, sqrt(east * east + north * north) - it->outline.radius - it->margin - BASE);
    }
    return least;
}

/* Nothing can be nearer than the clearance, so that is a safe stride. */
static bool keeps_clear(struct point from, struct point to, double least)
{
    double span = hypot(to.x - from.x, to.y - from.y);

    for (double along = 0;;) {
        double part = along < span ? along / span : 1;
        double room = clearance(from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part);

        if (room < least || along >= span)
            return room >= least;
        along += fmax(room - least, 1);
    }
}

static void assert_sound(hundredths limit)
{
    double walked = 0;

    assert_true(same_point(route.points[0], course.start));
    for (int i = 1; i < route.count; i++) {
        struct point from = route.points[i - 1];
        struct point to = route.points[i];

        assert_true(keeps_clear(from, to, -0.5));
        walked += hypot(to.x - from.x, to.y - from.y);
    }
    assert_true(fabs(walked - route.cost) <= 0.5 * route.count);
    assert_true(route.cost <= limit);
}

STORY(no_way_crosses_anything_or_ends_on_it_and_each_can_be_given_again)
{
    g_autoptr(GRand) luck = g_rand_new_with_seed(3);
    int charges = 0;

    for (int trial = 0; trial < 300; trial++) {
        lay_out(luck);

        OWNED(scout) scout = scout_new(&course);
        const struct obstacle *target = &course.obstacles[g_rand_int_range(luck, 0, course.count)];
        hundredths limit = g_rand_int_range(luck, 0, 12 * INCH);

        if (route_within(scout, target->outline, target->margin, NO_WAY, &route)) {
            assert_sound(NO_WAY);
            assert_in_range(gap_between(base_at(&course, route_end(&route)), target->outline),
                            target->margin, target->margin + TOUCH);
            charges++;
        }
        route_toward(scout, disc(any_point(luck), 0), 0, limit, &route);
        assert_sound(limit);

        OWNED(scout) afresh = scout_new(&course);
        assert_true(route_to(afresh, route_end(&route), limit, &route));
    }
    assert_true(charges > 200);
}

STORY(a_limit_rules_out_no_way_that_is_within_it)
{
    g_autoptr(GRand) luck = g_rand_new_with_seed(8);
    int bent = 0;

    for (int trial = 0; trial < 1000; trial++) {
        struct point end = any_point(luck);

        start_at(any_point(luck));
        while (course.count < 6) {
            struct obstacle obstacle = any_obstacle(luck);

            obstacle.toll = g_rand_boolean(luck) ? g_rand_int_range(luck, 1, 3 * INCH) : 0;
            course_add(&course, obstacle);
        }

        OWNED(scout) scout = scout_new(&course);
        if (!route_to(scout, end, NO_WAY, &route))
            continue;

        hundredths cost = route.cost;
        bent += route.count > 2;
        assert_true(route_to(scout, end, cost, &route));
        assert_false(route_to(scout, end, cost - 1, &route));
    }
    assert_true(bent > 200);
}

static int nearness_at_most(struct outline patch, const void *goal)
{
    return nearness(core_nearest(patch, *(const struct point *)goal), goal);
}

static int best_of_every_place(struct point goal, hundredths limit)
{
    OWNED(scout) scout = scout_new(&course);
    int best = nearness(course.start, &goal);

    for (hundredths y = 0; y <= SIDE; y += INCH / 2) {
        for (hundredths x = 0; x <= SIDE; x += INCH / 2) {
            struct point place = {x, y};

            if (nearness(place, &goal) > best && route_to(scout, place, limit, &route))
                best = nearness(place, &goal);
        }
    }
    return best;
}

/* Half of the tables have a wall right across, so that whole patches are out of reach. */
STORY(to_pass_over_patches_never_misses_the_best_place)
{
    g_autoptr(GRand) luck = g_rand_new_with_seed(5);

    for (int trial = 0; trial < 60; trial++) {
        lay_out(luck);
        if (trial % 2) {
            hundredths y = (course.start.y + SIDE / 4) % SIDE;

            add(rectangle((struct point){0, y}, (struct point){SIDE, y + 10}), 0, 0);
        }

        struct point goal = any_point(luck);
        hundredths limit = g_rand_int_range(luck, INCH, 20 * INCH);
        struct quest quest = {course.ground, INCH / 2, nearness, &goal, nearness_at_most};
        int best = best_of_every_place(goal, limit);
        OWNED(scout) scout = scout_new(&course);

        assert_true(best_route(scout, &quest, limit, &route));
        assert_sound(limit);
        assert_int_equal(nearness(route_end(&route), &goal), best);
    }
}

enum { MESH = 20, KNOTS = SIDE / MESH + 1, STRIDE = 5, BERTH = 3 };

static struct point knot(int index)
{
    return (struct point){index % KNOTS * MESH, index / KNOTS * MESH};
}

static void relax_round(int from, double *costs, const bool *done)
{
    for (int east = -STRIDE; east <= STRIDE; east++) {
        for (int north = -STRIDE; north <= STRIDE; north++) {
            int column = from % KNOTS + east;
            int to = from + east + north * KNOTS;
            double cost = costs[from] + MESH * sqrt(east * east + north * north);

            if (column >= 0 && column < KNOTS && to >= 0 && to < KNOTS * KNOTS && !done[to] &&
                cost < costs[to] && keeps_clear(knot(from), knot(to), BERTH))
                costs[to] = cost;
        }
    }
}

/* Dijkstra's search. No step is shorter than the mesh, so knots can be taken in bands that wide. */
static void search_mesh(double *costs)
{
    g_autofree bool *done = g_new0(bool, (gsize)KNOTS *KNOTS);

    for (int i = 0; i < KNOTS * KNOTS; i++) {
        double step = hypot(knot(i).x - course.start.x, knot(i).y - course.start.y);

        done[i] = clearance(knot(i).x, knot(i).y) < BERTH;
        costs[i] =
            !done[i] && step < INCH && keeps_clear(course.start, knot(i), -0.5) ? step : INFINITY;
    }
    for (int band = MESH; band < 3 * SIDE; band += MESH) {
        for (int i = 0; i < KNOTS * KNOTS; i++) {
            if (!done[i] && costs[i] < band) {
                done[i] = true;
                relax_round(i, costs, done);
            }
        }
    }
}

STORY(ways_are_within_two_per_cent_of_a_search_of_every_point)
{
    g_autoptr(GRand) luck = g_rand_new_with_seed(4);
    g_autofree double *costs = g_new(double, (gsize)KNOTS *KNOTS);
    int bent = 0;

    for (int trial = 0; trial < 12; trial++) {
        lay_out(luck);
        search_mesh(costs);

        OWNED(scout) scout = scout_new(&course);
        for (int i = trial; i < KNOTS * KNOTS; i += 37) {
            if (isinf(costs[i]))
                continue;
            assert_true(route_to(scout, knot(i), NO_WAY, &route));
            assert_sound(NO_WAY);
            if (route.cost > 1.02 * costs[i] + 0.5)
                fail_msg("course %d, knot %d: %d against %.1f", trial, i, route.cost, costs[i]);
            bent += route.count > 2;
        }
    }
    assert_true(bent > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_way_goes_round_a_toll_if_that_is_cheaper),
        cmocka_unit_test(a_long_wall_is_crossed_for_its_toll_but_not_stopped_on),
        cmocka_unit_test(a_mover_inside_a_margin_may_leave_it_but_not_stop_in_it),
        cmocka_unit_test(a_charge_wedges_in_beside_a_friend),
        cmocka_unit_test(a_slide_stops_at_the_first_thing_that_it_meets),
        cmocka_unit_test(the_nearest_that_would_work_is_found_for_a_wall_the_edge_and_too_far),
        cmocka_unit_test(an_edge_place_touches_the_edge_whatever_the_size_of_the_base),
        cmocka_unit_test(no_way_crosses_anything_or_ends_on_it_and_each_can_be_given_again),
        cmocka_unit_test(ways_are_within_two_per_cent_of_a_search_of_every_point),
        cmocka_unit_test(a_way_may_bend_while_it_crosses_a_barrier),
        cmocka_unit_test(a_way_to_a_wall_wedges_in_beside_one_who_is_there),
        cmocka_unit_test(a_walk_along_an_approach_pays_its_tolls_and_stops_short_of_a_barrier),
        cmocka_unit_test(a_limit_rules_out_no_way_that_is_within_it),
        cmocka_unit_test(to_pass_over_patches_never_misses_the_best_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
