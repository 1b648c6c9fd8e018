/*
 * Lengths, bearings and outlines, against Pythagoras and against the machine's own floating point.
 */
#include "board/table/bounds.h"
#include "board/table/sight.h"
#include "tests/formats/assertions.h"

#include <math.h>

#define AT(x, y) ((struct point){(hundredths)lround((x)*INCH), (hundredths)lround((y)*INCH)})

static struct point any_point(GRand *luck)
{
    hundredths x = g_rand_int_range(luck, 0, MAX_TABLE_SIDE);

    return (struct point){x, g_rand_int_range(luck, 0, MAX_TABLE_SIDE)};
}

STORY(distances_and_bearings_are_rounded_to_the_nearest)
{
    g_autoptr(GRand) luck = g_rand_new_with_seed(1);

    assert_int_equal(distance_between(AT(1, 1), AT(4, 5)), 5 * INCH);
    assert_int_equal(distance_between(AT(1, 1), AT(1, 1)), 0);
    for (int i = 0; i < 20000; i++) {
        struct point from = any_point(luck);
        struct point to = any_point(luck);
        double east = to.x - from.x;
        double north = to.y - from.y;

        assert_int_equal(distance_between(from, to), lround(hypot(east, north)));
        assert_true(fabs(remainder(bearing_of(from, to) - atan2(east, north) * 180 / G_PI, 360)) <
                    0.51);
    }
}

STORY(a_step_on_any_bearing_has_that_bearing_and_length)
{
    for (degrees heading = -360; heading < 720; heading++) {
        struct point end = point_on_bearing(AT(24, 24), heading, 10 * INCH);

        assert_int_equal(bearing_of(AT(24, 24), end), (heading + 360) % 360);
        assert_in_range(distance_between(AT(24, 24), end), 10 * INCH - 1, 10 * INCH + 1);
    }
    assert_true(same_point(point_on_bearing(AT(24, 20), 180, 4 * INCH), AT(24, 16)));
    assert_true(same_point(point_toward(AT(0, 0), AT(0.03, 0.04), 10 * INCH), AT(6, 8)));
}

STORY(an_arc_includes_its_sides)
{
    assert_true(is_in_arc(AT(5, 5), 90, 90, AT(8, 8)));
    assert_false(is_in_arc(AT(5, 5), 90, 90, AT(8, 8.01)));
    assert_false(is_in_arc(AT(5, 5), 90, 90, AT(2, 5)));
    assert_true(is_in_arc(AT(5, 5), 90, 180, AT(5, 1)));
}

STORY(gaps_run_from_edge_to_edge)
{
    struct outline wall = rectangle(AT(10, 12), AT(4, 8));

    assert_int_equal(gap_between(disc(AT(0, 0), 59), disc(AT(3, 4), 59)), 500 - 118);
    assert_int_equal(gap_between(disc(AT(6, 5), 50), wall), 250);
    assert_int_equal(gap_between(wall, disc(AT(13, 16), 50)), 450);
    assert_int_equal(gap_between(wall, rectangle(AT(0, 14), AT(20, 15))), 200);
    assert_true(in_contact(disc(AT(0, 0), 59), disc(AT(1.19, 0), 59)));
    assert_false(in_contact(disc(AT(0, 0), 59), disc(AT(1.2, 0), 59)));
}

static struct outline any_outline(GRand *luck)
{
    struct point corner = any_point(luck);
    struct point size = any_point(luck);
    hundredths radius = g_rand_int_range(luck, 1, 6 * INCH);

    if (g_rand_boolean(luck))
        return disc(corner, radius);
    return widened(rectangle(corner, (struct point){corner.x + size.x / 4, corner.y + size.y / 4}),
                   g_rand_boolean(luck) ? radius : 0);
}

/* Found by walking the line a hundredth at a time. */
static hundredths least_gap(struct point from, struct point to, struct outline outline)
{
    hundredths least = gap_between(disc(to, 0), outline);

    for (hundredths along = distance_between(from, to); along-- > 0;)
        least = MIN(least, gap_between(disc(point_toward(from, to, along), 0), outline));
    return least;
}

STORY(a_line_meets_what_a_walk_along_it_meets_from_either_end)
{
    g_autoptr(GRand) luck = g_rand_new_with_seed(2);
    int met = 0;

    for (int i = 0; i < 1000; i++) {
        struct point one = any_point(luck);
        struct point other = any_point(luck);
        struct outline outline = any_outline(luck);
        hundredths gap = least_gap(one, other, outline);
        bool meets = line_meets(one, other, outline);

        assert_int_equal(meets, line_meets(other, one, outline));
        assert_true(meets ? gap <= 1 : gap >= (outline.radius > 0 ? -1 : 0));
        met += meets;
    }
    assert_in_range(met, 50, 950);
}

STORY(sight_does_not_leak_between_walls_that_meet)
{
    assert_true(line_meets(AT(5, 0), AT(5, 9), rectangle(AT(1, 4), AT(5, 5))));
    assert_false(line_meets(AT(5.01, 0), AT(5.01, 9), rectangle(AT(1, 4), AT(5, 5))));
}

STORY(a_corner_hides_one_side_of_a_base)
{
    struct sightlines lines = sightlines_between(AT(5, 0), disc(AT(5, 10), 50));

    assert_int_equal(lines_meeting(&lines, rectangle(AT(0, 8), AT(4.9, 9))), LEFT_LINE);
    assert_int_equal(lines_meeting(&lines, rectangle(AT(4.9, 8), AT(9, 9))),
                     MIDDLE_LINE | RIGHT_LINE);
    assert_int_equal(lines_meeting(&lines, rectangle(AT(0, 11), AT(9, 12))), 0);
}

static struct point any_near(GRand *luck)
{
    hundredths x = g_rand_int_range(luck, -INCH, 6 * INCH);

    return (struct point){x, g_rand_int_range(luck, -INCH, 6 * INCH)};
}

STORY(the_quick_tests_agree_with_the_lines_themselves)
{
    g_autoptr(GRand) luck = g_rand_new_with_seed(6);
    int ruled_out = 0;
    int ruled_in = 0;

    for (int trial = 0; trial < 100000; trial++) {
        struct point from = any_near(luck);
        struct point to = any_near(luck);
        struct point corner = any_near(luck);
        struct outline screen = rectangle(corner, trial % 2 ? corner : any_near(luck));
        struct sightlines lines = sightlines_between(from, disc(to, 59));

        screen.radius = g_rand_int_range(luck, 0, INCH) * (trial % 3 > 0);
        ruled_in += stands_across(&lines, &screen);
        assert_int_equal(lines_meeting(&lines, screen), lines_meeting_close(&lines, &screen));
        if (!shows_in(bounds_about(screen), window_on(rectangle(from, to)))) {
            assert_false(line_meets(from, to, screen));
            ruled_out += are_clear_of(&lines, &screen);
        }
    }
    assert_true(ruled_out > 10000 && ruled_in > 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_and_bearings_are_rounded_to_the_nearest),
        cmocka_unit_test(a_step_on_any_bearing_has_that_bearing_and_length),
        cmocka_unit_test(an_arc_includes_its_sides),
        cmocka_unit_test(gaps_run_from_edge_to_edge),
        cmocka_unit_test(a_line_meets_what_a_walk_along_it_meets_from_either_end),
        cmocka_unit_test(sight_does_not_leak_between_walls_that_meet),
        cmocka_unit_test(a_corner_hides_one_side_of_a_base),
        cmocka_unit_test(the_quick_tests_agree_with_the_lines_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
