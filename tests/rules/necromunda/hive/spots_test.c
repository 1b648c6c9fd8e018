/* Where the Broken run, and where fighters are put down. */
#include "rules/necromunda/hive/hive.h"
#include "rules/necromunda/sight.h"
#include "tests/rules/necromunda/hive/warren.h"

#define AT_INCHES(x, y) spot_at((struct point){(hundredths)((x)*INCH), (hundredths)((y)*INCH)})

static struct outline refuge_within(hundredths limit)
{
    struct route route;

    hive_refuge(the_view(), figure_named("Al"), limit, &route);
    assert_in_range(route.cost, 0, limit);
    return disc(route_end(&route), BASE_RADIUS);
}

static enum cover cover_from_bob(struct outline base)
{
    return necro_cover(the_view(), base_of(the_view(), figure_named("Bob")), base);
}

static hundredths gap_from_bob(struct outline base)
{
    return gap_between(base_of(the_view(), figure_named("Bob")), base);
}

STORY(on_open_ground_the_broken_run_as_far_as_they_can_from_those_who_are_not_down)
{
    WARREN("Al 10,10; Bob 10,14; Ben 10,3");
    put_down("Ben");
    assert_spot(spot_at(refuge_within(4 * INCH).low), "10,6");
}

STORY(but_cover_is_better_than_distance_and_to_be_unseen_is_better_still)
{
    WARREN("Al 9,40; Bob 9,34");
    assert_int_equal(cover_from_bob(refuge_within(3 * INCH)), PARTIAL_COVER);
    stand("Al 22.5,30.5; Bob 22.5,20");
    assert_int_equal(cover_from_bob(refuge_within(3 * INCH)), NO_LINE);
}

STORY(and_to_be_over_three_inches_away_comes_before_all)
{
    /* The wall hides her from both, but to get clear of Bob she must let Ben see her. */
    WARREN("Al 21,31.5; Bob 21,29.4; Ben 10,29");
    assert_spot(spot_at(refuge_within(2 * INCH).low), "21,33.5");
    assert_int_equal(
        necro_cover(the_view(), base_of(the_view(), figure_named("Ben")), refuge_within(INCH)),
        NO_LINE);
}

STORY(they_keep_out_of_hazards)
{
    WARREN("Al 10,29; Bob 10,24");
    assert_true(gap_between(refuge_within(2 * INCH),
                            rectangle((struct point){800, 3000}, (struct point){1200, 3200})) >= 0);
}

static void open_fog(const char *places)
{
    WARREN(places, .blip = "[2, 25]");
}

static spot_id by_blip(const char *viewer, spot_id wish)
{
    return hive_spot_by_blip(the_view(), figure_named("Al"), figure_named("Blip 1"),
                             viewer ? figure_named(viewer) : NOBODY, wish);
}

STORY(one_that_leaves_a_blip_goes_where_it_is_wished_within_its_move_from_edge_to_edge)
{
    open_fog("Al off; Bob 20,20");
    stand("Blip 1 10,10");
    assert_spot(by_blip(NULL, AT_INCHES(12.25, 13.75)), "12.25,13.75");
    assert_spot(by_blip(NULL, AT_INCHES(10, 16)), "10,16");
    assert_spot(by_blip(NULL, AT_INCHES(10, 19)), "10,16");
    assert_spot(by_blip(NULL, NOWHERE), "10,9");
}

STORY(by_a_clear_path_and_over_an_inch_from_enemies)
{
    open_fog("Al off; Bob 35,4");
    stand("Blip 1 35,8");
    assert_spot(by_blip(NULL, AT_INCHES(35, 12)), "35,9.5");
    assert_true(gap_from_bob(disc(point_of(by_blip(NULL, AT_INCHES(35, 5.5))), BASE_RADIUS)) >
                INCH);
}

STORY(one_that_is_flushed_out_goes_nearest_the_viewer_and_in_its_sight)
{
    open_fog("Al off; Bob 10,20");
    stand("Blip 1 10,10");
    assert_spot(by_blip("Bob", NOWHERE), "10,16");

    /* Just across the wall would be nearer. */
    stand("Blip 1 16,27; Bob 18,31.5");
    assert_true(cover_from_bob(disc(point_of(by_blip("Bob", NOWHERE)), BASE_RADIUS)) < NO_LINE);
}

STORY(with_no_clear_path_it_takes_the_nearest_free_spot)
{
    open_fog("Al off; Bob 0.5,2.51; Ben 2.51,0.5");
    stand("Blip 1 0.5,0.5");

    spot_id spot = by_blip(NULL, NOWHERE);
    assert_true(gap_from_bob(disc(point_of(spot), BASE_RADIUS)) > INCH);
    assert_in_range(distance_between(point_of(spot), (struct point){50, 50}), 280, 300);
    assert_int_equal(by_blip(NULL, spot), spot);
}

static spot_id on_edge(bool by_enemy, spot_id wish)
{
    return hive_edge_spot(the_view(), figure_named("Al"), by_enemy, wish);
}

STORY(a_reinforcement_comes_on_at_an_edge_six_inches_from_enemies)
{
    WARREN("Al 10,10; Ann 10,4; Bob 30,0.5");
    stand("Al off");
    assert_spot(on_edge(false, AT_INCHES(23, 0.5)), "23,0.5");
    assert_spot(on_edge(false, AT_INCHES(0.5, 7.25)), "0.5,7.25");
    assert_spot(on_edge(false, AT_INCHES(24, 0.5)), "23,0.5");
    assert_spot(on_edge(false, AT_INCHES(3, 12)), "0.5,12");
}

STORY(its_owner_puts_it_nearest_the_leader_or_the_centre_and_the_enemy_farthest_from_friends)
{
    WARREN("Al 10,10; Ann 10,4");
    stand("Al off");
    assert_spot(on_edge(false, NOWHERE), "10,0.5");
    stand("Yan 47.5,0.5");
    assert_spot(on_edge(true, NOWHERE), "33,47.5");
    stand("Ann off");
    assert_spot(on_edge(false, NOWHERE), "24,0.5");
}

STORY(if_no_edge_is_clear_of_enemies_it_takes_the_spot_farthest_from_them)
{
    WARREN("Al 10,10; Bob 3,3");
    stand("Al off; Zed off; Yan off");

    /* The table shrinks, so that Bob is near all of it. */
    struct table *table = (struct table *)table_of(the_view());
    table->width = table->depth = 8 * INCH;
    assert_spot(on_edge(false, NOWHERE), "7.5,7.5");
    assert_spot(on_edge(true, AT_INCHES(0.5, 7.5)), "7.5,7.5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            on_open_ground_the_broken_run_as_far_as_they_can_from_those_who_are_not_down),
        cmocka_unit_test(but_cover_is_better_than_distance_and_to_be_unseen_is_better_still),
        cmocka_unit_test(and_to_be_over_three_inches_away_comes_before_all),
        cmocka_unit_test(they_keep_out_of_hazards),
        cmocka_unit_test(
            one_that_leaves_a_blip_goes_where_it_is_wished_within_its_move_from_edge_to_edge),
        cmocka_unit_test(by_a_clear_path_and_over_an_inch_from_enemies),
        cmocka_unit_test(one_that_is_flushed_out_goes_nearest_the_viewer_and_in_its_sight),
        cmocka_unit_test(with_no_clear_path_it_takes_the_nearest_free_spot),
        cmocka_unit_test(a_reinforcement_comes_on_at_an_edge_six_inches_from_enemies),
        cmocka_unit_test(
            its_owner_puts_it_nearest_the_leader_or_the_centre_and_the_enemy_farthest_from_friends),
        cmocka_unit_test(if_no_edge_is_clear_of_enemies_it_takes_the_spot_farthest_from_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
