/* Arcs, lines of sight and cover. The wall's east end is at x 24, and the fence is at y 30. */
#include "tests/rules/necromunda/underhive.h"

static bool ann_sees_bob(const char *places)
{
    stand(places);
    return necro_sees(the_view(), figure_named("Ann"), figure_named("Bob"));
}

static enum cover cover_of_bob(const char *places)
{
    stand(places);
    return necro_cover(the_view(), base_of(the_view(), figure_named("Ann")),
                       base_of(the_view(), figure_named("Bob")));
}

STORY(one_who_stands_sees_an_arc_of_ninety_degrees_which_tests_the_centre)
{
    BATTLE("Ann 12,2; Bob 12,20");
    assert_true(ann_sees_bob("Bob 22,12"));
    assert_true(ann_sees_bob("Bob 2,12"));
    assert_false(ann_sees_bob("Bob 22.2,12"));
    assert_false(ann_sees_bob("Bob 1.8,12"));
    plight_named("Ann")->facing = 359;
    assert_true(ann_sees_bob("Bob 1.8,12"));
    assert_false(ann_sees_bob("Bob 22,12"));
}

STORY(the_pinned_see_all_round_and_the_down_nothing)
{
    BATTLE("Ann 12,12; Bob 12,2");
    assert_false(ann_sees_bob("Bob 12,2"));
    plight_named("Ann")->posture = PINNED;
    assert_true(ann_sees_bob("Bob 12,2"));
    put_down("Ann");
    assert_false(ann_sees_bob("Bob 12,14"));
}

STORY(one_line_blocked_is_partial_cover_two_full_and_three_hide)
{
    BATTLE("Ann 12,2; Bob 12,20");
    assert_int_equal(cover_of_bob("Ann 24.5,20; Bob 24.5,35"), NO_COVER);
    assert_int_equal(cover_of_bob("Ann 24.2,20; Bob 24.2,35"), PARTIAL_COVER);
    assert_int_equal(cover_of_bob("Ann 23.9,20; Bob 23.9,35"), FULL_COVER);
    assert_true(ann_sees_bob("Ann 23.9,20; Bob 23.9,35"));
    assert_false(ann_sees_bob("Ann 23.5,20; Bob 23.5,35"));
}

STORY(the_lines_start_at_the_viewers_centre_so_sight_need_not_be_mutual)
{
    BATTLE("Ann 23.7,20; Bob 23.7,31.5");
    assert_int_equal(cover_of_bob("Bob 23.7,31.5"), FULL_COVER);
    assert_int_equal(cover_of_bob("Ann 23.7,31.5; Bob 23.7,20"), NO_LINE);
}

STORY(a_barricade_is_cover_if_the_middle_line_crosses_it_over_an_inch_from_the_shooter)
{
    BATTLE("Ann 12,2; Bob 12,20");
    assert_int_equal(cover_of_bob("Ann 6,28.49; Bob 6,38"), PARTIAL_COVER);
    assert_int_equal(cover_of_bob("Ann 6,28.5; Bob 6,38"), NO_COVER);
    assert_int_equal(cover_of_bob("Ann 12.1,20; Bob 12.1,32"), NO_COVER);
    assert_int_equal(cover_of_bob("Ann 11.9,20; Bob 11.9,32"), PARTIAL_COVER);
}

STORY(figures_and_sludge_block_nothing)
{
    BATTLE("Ann 38,24; Amos 38,26; Bea 38,34; Bob 38,36");
    assert_int_equal(cover_of_bob("Bob 38,36"), NO_COVER);
}

STORY(smoke_blocks_sight_into_out_of_and_through_it)
{
    BATTLE("Dace 20,10; Ann 12,2; Bob 12,20");
    act("Dace: throw smoke at 12,10", 4, 4);
    assert_false(ann_sees_bob("Ann 12,2; Bob 12,20"));
    assert_false(ann_sees_bob("Ann 12,2; Bob 12,8"));
    assert_false(ann_sees_bob("Ann 12,12.4; Bob 12,20"));
    assert_true(ann_sees_bob("Ann 12,12.6; Bob 12,20"));
    assert_int_equal(cover_of_bob("Ann 14.8,2; Bob 14.8,18"), NO_COVER);
    assert_int_equal(cover_of_bob("Ann 14.6,2; Bob 14.6,18"), PARTIAL_COVER);
    assert_int_equal(cover_of_bob("Ann 14.4,2; Bob 14.4,18"), FULL_COVER);
}

STORY(distances_run_from_edge_to_edge_and_within_includes_the_limit)
{
    BATTLE("Ann 10,10; Bob 11.2,11.6");
    assert_int_equal(gap_named("Ann", "Bob"), INCH);
    assert_state("Ann", "engaged");
    stand("Bob 11.21,11.61");
    assert_state("Ann", "active");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_who_stands_sees_an_arc_of_ninety_degrees_which_tests_the_centre),
        cmocka_unit_test(the_pinned_see_all_round_and_the_down_nothing),
        cmocka_unit_test(one_line_blocked_is_partial_cover_two_full_and_three_hide),
        cmocka_unit_test(the_lines_start_at_the_viewers_centre_so_sight_need_not_be_mutual),
        cmocka_unit_test(
            a_barricade_is_cover_if_the_middle_line_crosses_it_over_an_inch_from_the_shooter),
        cmocka_unit_test(figures_and_sludge_block_nothing),
        cmocka_unit_test(smoke_blocks_sight_into_out_of_and_through_it),
        cmocka_unit_test(distances_run_from_edge_to_edge_and_within_includes_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
