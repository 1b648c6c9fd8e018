/* Walking, running, charging, engaging and leaving a fight. */
#include "tests/rules/alkemy/square.h"

STORY(a_walk_costs_one_point_and_a_run_two_and_move_takes_the_cheaper)
{
    square_open("Garlan 12,8");
    assert_refused(1, "Garlan: walk to 7.5,8",
                   "The way to 7.5,8 is 4.5 inches, and Garlan can go 4.");
    assert_refused(1, "Garlan: run to 1,6", "Garlan can go 10.");
    mail(1, "Garlan: move to 8,8, ask me");
    assert_points("Garlan", 3);
    mail(1, "Garlan: move to 12.5,8, ask me");
    assert_points("Garlan", 1);
    assert_refused(1, "Garlan: run 1 north", "Garlan needs 2 AP for that, and has 1.");
}

STORY(an_open_ended_move_leaves_a_point_for_the_next_order_or_to_keep)
{
    square_open("Recruit 1 6,10");
    mail(1, "Recruit 1: move east, move north");
    assert_stands("Recruit 1", "10,14");

    square_open("Recruit 1 6,10");
    mail(1, "keep 1 AP\nRecruit 1: move east");
    assert_points("Recruit 1", 1);
}

STORY(no_move_passes_through_a_figure_or_scenery_or_ends_on_a_manhole_or_an_enemy)
{
    square_open("Garlan 8,8; Recruit 1 10,8; Lee Ping 8,11; Priest 14.8,20");
    assert_refused(1, "Garlan: walk to 12,8", "The way to 12,8 is 4.7");
    assert_refused(1, "Priest: walk to 17.2,20", "The way to 17.2,20 is");
    assert_refused(1, "Garlan: run to 12,11.5", "Garlan's base would be on manhole 5");
    assert_refused(1, "Garlan: walk to 8,9.82", "Garlan would be in contact with Lee Ping");
    mail(1, "Garlan: walk toward Lee Ping");
    assert_int_equal(gap_named("Garlan", "Lee Ping"), 2);
}

STORY(a_manhole_takes_an_inch_to_cross_and_hides_nobody)
{
    square_open("Garlan 12,7.8; Lee Ping 12,14.5");
    assert_int_equal(exposure_of(the_view(), figure_named("Garlan"), figure_named("Lee Ping")),
                     IN_THE_OPEN);
    assert_refused(1, "Garlan: charge Lee Ping keeping 3 AP", "no way into contact");

    square_open("Garlan 12,8.4; Lee Ping 12,14.5");
    fig("Lee Ping")->points = 0;
    weight_dice(1);
    mail(1, "Garlan: charge Lee Ping");
    assert_int_equal(LAST(1, moved)->track.cost, 492 + 100);
}

STORY(a_charge_pays_for_its_combat_gives_a_die_and_ends_the_figures_moving)
{
    square_open("Garlan 6,10; Spearman 1 13,10");
    mail(2, "always play normal");
    act(1, "Garlan: charge Spearman 1 with normal, ask me", 6, 6, 1, 1, 1, 1, 1, 1, 1);
    assert_touching("Garlan", "Spearman 1");
    assert_points("Garlan", 3);
    assert_has(story_of(1), "1S + 1S + Combat 6 = 8 (dropping 1S)");
    assert_refused(1, "Garlan: retreat", "Garlan has charged, and moves no more");
    assert_refused(1, "Garlan: attack Lee Ping", "Garlan is in contact with Spearman 1.");
}

STORY(a_figure_may_move_again_in_the_activation_after_its_charge)
{
    square_open("Garlan 6,10; Spearman 1 13,10");
    fig("Spearman 1")->points = 0;
    act(1, "Garlan: charge Spearman 1 brutal, wait, walk 1 west", 6, 6, 6, 6);
    mail(2, "pass");
    assert_stands("Garlan", "10.82,10");
}

STORY(one_that_cannot_be_seen_cannot_be_charged_but_can_be_engaged_with_no_bonus)
{
    square_open("Garlan 13.9,7.6; Spearman 1 16,5.9");
    mail(2, "always play normal");
    assert_refused(1, "Garlan: charge Spearman 1 keeping 3 AP", "at an enemy in sight");
    act(1, "Garlan: attack Spearman 1 once with normal", 6, 6, 1, 1, 1, 1, 1, 1);
    assert_int_equal(LAST(1, moved)->gait, ENGAGED);
    assert_touching("Garlan", "Spearman 1");
    assert_points("Garlan", 3);
}

STORY(an_attack_from_afar_runs_before_it_charges)
{
    square_open("Garlan 6,10; Spearman 1 21,10.5");
    weight_dice(1);
    mail(1, "Garlan: attack Spearman 1 once");
    assert_touching("Garlan", "Spearman 1");
    assert_points("Garlan", 1);
}

static void hemmed_in(void)
{
    square_open("Recruit 1 10,10; Spearman 1 10,11.18; Lee Ping 10,8.82");
}

STORY(leaving_a_fight_is_a_roll_against_the_quickest_enemy_in_contact)
{
    hemmed_in();
    act(1, "Recruit 1: walk 3 west", 5, 5, 3, 3);
    assert_has(story_of(1),
               "Recruit 1 slipped away from Lee Ping (5 + 5 + Reflexes 2 = 12 against 3 "
               "+ 3 + Reflexes 5 = 11)");
    assert_stands("Recruit 1", "7,10");
}

STORY(one_that_is_caught_takes_a_free_quick_strike_from_each_and_then_goes)
{
    hemmed_in();
    act(1, "Recruit 1: walk 3 west", 1, 1, 3, 3, 4, 4, 5, 5);
    assert_life("Recruit 1", 7 - 3 - 3);
    assert_points("Lee Ping", 4);
    assert_points("Recruit 1", 1);
    assert_stands("Recruit 1", "7,10");
}

STORY(the_free_strike_may_be_forgone_or_may_kill)
{
    hemmed_in();
    fig("Recruit 1")->life = 2;
    mail(2, "when an enemy breaks away from Lee Ping: let them go");
    act(1, "Recruit 1: walk 3 west", 1, 1, 3, 3, 5, 5);
    assert_int_equal(LAST(1, struck)->toss.who, figure_named("Spearman 1"));
    assert_stands("Recruit 1", "off");
    assert_waiting(2);
}

STORY(a_plan_does_not_walk_out_of_a_fight_that_began_after_it_was_written)
{
    square_open("Garlan 6,10; Spearman 1 13,10");
    mail(2, "Spearman 1: walk 2 east");
    weight_dice(1);
    mail(1, "Garlan: charge Spearman 1 quick");
    assert_has(report_to(2), "Spearman 1 has been engaged since you wrote that.");
    assert_stands("Spearman 1", "13,10");
}

STORY(a_figure_runs_for_cover_that_no_walk_reaches_though_it_has_more_orders)
{
    square_open("Crossbowman 1 1.5,17.5; Archer 1 1.5,20");
    assert_refused(1, "Crossbowman 1: walk to cover from Archer 1", "no cover");
    mail(1, "Crossbowman 1: take cover from Archer 1, ask me");
    assert_has(echo_of(1), "Done as: run to");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_costs_one_point_and_a_run_two_and_move_takes_the_cheaper),
        cmocka_unit_test(an_open_ended_move_leaves_a_point_for_the_next_order_or_to_keep),
        cmocka_unit_test(
            no_move_passes_through_a_figure_or_scenery_or_ends_on_a_manhole_or_an_enemy),
        cmocka_unit_test(a_manhole_takes_an_inch_to_cross_and_hides_nobody),
        cmocka_unit_test(a_charge_pays_for_its_combat_gives_a_die_and_ends_the_figures_moving),
        cmocka_unit_test(a_figure_may_move_again_in_the_activation_after_its_charge),
        cmocka_unit_test(
            one_that_cannot_be_seen_cannot_be_charged_but_can_be_engaged_with_no_bonus),
        cmocka_unit_test(an_attack_from_afar_runs_before_it_charges),
        cmocka_unit_test(leaving_a_fight_is_a_roll_against_the_quickest_enemy_in_contact),
        cmocka_unit_test(one_that_is_caught_takes_a_free_quick_strike_from_each_and_then_goes),
        cmocka_unit_test(the_free_strike_may_be_forgone_or_may_kill),
        cmocka_unit_test(a_plan_does_not_walk_out_of_a_fight_that_began_after_it_was_written),
        cmocka_unit_test(a_figure_runs_for_cover_that_no_walk_reaches_though_it_has_more_orders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
