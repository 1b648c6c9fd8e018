/* Shots, sight, cover and the reactions to a shot. */
#include "rules/alkemy/ground.h"
#include "tests/rules/alkemy/square.h"

#define SHOT "Crossbowman 1: shoot Spearman 1 once"

static enum exposure exposure_to_bolts(const char *name)
{
    return exposure_of(the_view(), figure_named("Crossbowman 1"), figure_named(name));
}

STORY(a_shot_costs_a_point_and_does_a_column_more_within_charge_distance)
{
    square_open("Crossbowman 1 6,10; Spearman 1 13.19,10");
    act(1, SHOT, 4, 4);
    assert_life("Spearman 1", 7 - 3);
    assert_points("Crossbowman 1", 1);

    square_open("Crossbowman 1 6,10; Spearman 1 13.18,10");
    act(1, SHOT, 4, 4);
    assert_life("Spearman 1", 7 - 4);
}

STORY(an_aim_that_has_run_its_course_is_not_called_an_order_that_was_skipped)
{
    square_open("Crossbowman 1 6,10; Spearman 1 13.19,10");
    weight_dice(1);
    mail(1, "Crossbowman 1: shoot Spearman 1");
    assert_has(echo_of(1), "once\nThat was all. Crossbowman 1 has no AP left");
    assert_lacks(echo_of(1), "if possible");
}

STORY(a_shooter_needs_a_weapon_range_and_sight_and_must_be_free)
{
    square_open("Crossbowman 1 16,4; Spearman 1 16,12; Crossbowman 2 22.09,18.82");
    assert_refused(1, SHOT, "Crossbowman 1 cannot see Spearman 1.");
    assert_refused(1, "Crossbowman 2: shoot Alchemist",
                   "Crossbowman 2 is in contact with Archer 2.");
    assert_refused(1, "Garlan: shoot Lee Ping", "Garlan has nothing to shoot with.");
    assert_refused(1, "Crossbowman 1: shoot Priest", "Priest is on your own side.");
    stand("Crossbowman 1 23,1");
    assert_refused(1, "Crossbowman 1: shoot Archer 1", "and the range is 20.");
}

STORY(only_scenery_larger_than_the_target_hides_it_and_one_clear_line_is_enough)
{
    square_open_with(NAMES("yellow=Oddities"), "Crossbowman 1 16,4; Imp 1 16,12; Giant 16,14");
    assert_int_equal(exposure_to_bolts("Imp 1"), OUT_OF_SIGHT);
    assert_int_equal(exposure_to_bolts("Giant"), IN_COVER);
    stand("Crossbowman 1 17.4,4; Imp 1 17.4,12");
    assert_int_equal(exposure_to_bolts("Imp 1"), IN_COVER);
    stand("Crossbowman 1 11,4; Imp 1 6,4");
    assert_int_equal(exposure_to_bolts("Imp 1"), IN_COVER);
    stand("Crossbowman 1 10.09,4");
    assert_int_equal(exposure_to_bolts("Imp 1"), IN_THE_OPEN);
}

STORY(cover_stops_a_hit_on_six_eight_or_ten_by_the_targets_size)
{
    static const struct {
        const char *force, *place, *order;
        int need;
    } cases[] = {
        {"yellow=Oddities", "Imp 1 6,4", "Crossbowman 1: shoot Imp 1 once", 6},
        {"yellow=Jade Triad", "Spearman 1 6,4", SHOT, 8},
        {"yellow=Oddities", "Giant 6,4", "Crossbowman 1: shoot Giant once", 10},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (int total = cases[i].need - 1; total <= cases[i].need; total++) {
            square_open_with(NAMES(cases[i].force), cases[i].place);
            stand("Crossbowman 1 16,4");
            act(1, cases[i].order, 4, 4, 4, total - 4);
            assert_events(1, hurt, total < cases[i].need);
        }
    }
}

STORY(a_miss_needs_no_roll_for_cover)
{
    square_open("Crossbowman 1 16,4; Spearman 1 6,4");
    act(1, SHOT, 1, 1);
    assert_events(1, covered, 0);
}

STORY(a_figure_that_is_the_cover_takes_the_damage_and_it_is_the_one_nearest_the_target)
{
    square_open("Crossbowman 1 6,10; Garlan 8,10; Lee Ping 12,10; Spearman 1 14,10");
    act(1, SHOT, 4, 4, 4, 4);
    assert_life("Lee Ping", 10 - 3);
    assert_life("Spearman 1", 7);
    assert_has(story_of(1), "But it struck Lee Ping instead (cover rolled 4 + 4, needing 8).");
}

STORY(a_target_in_a_combat_has_the_shooters_friend_for_cover_and_cannot_react)
{
    square_open("Crossbowman 1 6,10; Archer 1 14,10; Garlan 14,11.18");
    act(1, "Crossbowman 1: shoot Archer 1 once", 4, 4, 4, 4);
    assert_life("Garlan", 11 - 3);
    assert_points("Archer 1", 2);
}

static void duelling(void)
{
    square_open("Crossbowman 1 6,10; Archer 1 14,10");
}

STORY(the_target_shoots_back_after_each_shot_and_nobody_reacts_to_that)
{
    duelling();
    mail(1, "when anyone is shot at: ask me");
    act(1, "Crossbowman 1: shoot Archer 1", 1, 1, 4, 4, 1, 1, 1, 1);
    assert_life("Crossbowman 1", 7 - 3);
    assert_points("Archer 1", 0);
    assert_waiting(2);
}

STORY(or_it_walks_but_never_runs)
{
    square_open("Crossbowman 1 6,10; Archer 1 18,10.5");
    mail(2, "when Archer 1 is shot at: run 5 north\nwhen Archer 1 is shot at: take cover");
    act(1, "Crossbowman 1: shoot Archer 1", 1, 1);
    assert_has(firings_of(2), "A figure that is shot at may walk, but not run.");
    assert_int_equal(exposure_to_bolts("Archer 1"), OUT_OF_SIGHT);
    assert_points("Archer 1", 1);
    assert_points("Crossbowman 1", 1);
}

STORY(a_reaction_spares_what_the_plan_needs)
{
    square_open("Crossbowman 1 6,10; Archer 1 14,10");
    mail(2, "Archer 1: take manhole 5");
    act(1, "Crossbowman 1: shoot Archer 1", 1, 1, 1, 1);
    assert_holder(5, 2);
}

STORY(a_shooter_that_is_told_to_attack_shoots_unless_it_is_given_a_card)
{
    square_open("Crossbowman 1 6,10; Spearman 1 10,10");
    weight_dice(1);
    mail(1, "Crossbowman 1: attack Spearman 1 keeping 1 AP, attack Spearman 1 with parry");
    assert_int_equal(LAST(1, showed)->attack, PARRY);
    assert_has(story_of(1), "Crossbowman 1 shot at Spearman 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_costs_a_point_and_does_a_column_more_within_charge_distance),
        cmocka_unit_test(an_aim_that_has_run_its_course_is_not_called_an_order_that_was_skipped),
        cmocka_unit_test(a_shooter_needs_a_weapon_range_and_sight_and_must_be_free),
        cmocka_unit_test(only_scenery_larger_than_the_target_hides_it_and_one_clear_line_is_enough),
        cmocka_unit_test(cover_stops_a_hit_on_six_eight_or_ten_by_the_targets_size),
        cmocka_unit_test(a_miss_needs_no_roll_for_cover),
        cmocka_unit_test(
            a_figure_that_is_the_cover_takes_the_damage_and_it_is_the_one_nearest_the_target),
        cmocka_unit_test(a_target_in_a_combat_has_the_shooters_friend_for_cover_and_cannot_react),
        cmocka_unit_test(the_target_shoots_back_after_each_shot_and_nobody_reacts_to_that),
        cmocka_unit_test(or_it_walks_but_never_runs),
        cmocka_unit_test(a_reaction_spares_what_the_plan_needs),
        cmocka_unit_test(a_shooter_that_is_told_to_attack_shoots_unless_it_is_given_a_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
