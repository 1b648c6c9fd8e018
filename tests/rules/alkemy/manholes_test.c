/* The scenario: taking manholes, scoring lines, and how a game ends. */
#include "tests/rules/alkemy/square.h"

static int price_paid(seat_id seat, const char *name, const char *order)
{
    g_autofree char *line = g_strconcat(name, ": ", order, NULL);
    int before = fig(name)->points;

    mail(seat, line);
    return before - fig(name)->points;
}

STORY(nine_neutral_manholes_lie_one_and_nine_inches_from_the_areas)
{
    square_open("");
    FOR_EACH_MANHOLE (manhole) {
        struct outline it = landmark_of(the_view(), manhole)->outline;

        assert_holder(manhole, NOBODY);
        assert_int_equal(it.low.x, 400 + 800 * ((manhole - 1) % 3));
        assert_int_equal(it.low.y, 2000 - 800 * ((manhole - 1) / 3));
        FOR_EACH_SEAT (seat, the_view()) {
            hundredths gap = MIN(gap_between(it, alkemy_area(quarter_of(the_view()), seat, 0)),
                                 gap_between(it, alkemy_area(quarter_of(the_view()), seat, 1)));

            assert_int_equal(gap, is_midway(seat, manhole) ? 900 : 100);
        }
    }
}

STORY(each_manhole_costs_two_but_for_the_three_midway_between_a_sides_areas)
{
    static const char *const prices[] = {[1] = "222111222", [2] = "212212212"};

    for (seat_id seat = 1; seat <= SIDES; seat++) {
        FOR_EACH_MANHOLE (manhole) {
            const char *hero = seat == 1 ? "Garlan" : "Lee Ping";

            square_open("");
            if (seat == 2)
                mail(1, "pass");

            struct point at = landmark_of(the_view(), manhole)->outline.low;
            model_named(hero)->spot = spot_at((struct point){at.x + 77, at.y + 77});
            assert_int_equal(price_paid(seat, hero, "take it"), prices[seat][manhole - 1] - '0');
            assert_holder(manhole, seat);
        }
    }
}

STORY(an_enemys_manhole_is_made_neutral_and_then_taken_each_at_its_price)
{
    static const struct {
        const char *name, *place;
        int level, manhole, price;
    } cases[] = {
        {"Garlan", "Garlan 5.09,20", 0, 1, 4},
        {"Garlan", "Garlan 5.09,12", 0, 4, 2},
        {"Priest", "Priest 5.09,20", 1, 1, 2},
        {"Priest", "Priest 5.09,12", 1, 4, 2},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        square_open(cases[i].place);
        hand_over(2, "14");
        fig(cases[i].name)->level = cases[i].level;
        assert_int_equal(price_paid(1, cases[i].name, "take it"), cases[i].price);
        assert_holder(cases[i].manhole, 1);
        assert_level(cases[i].name, cases[i].level);
    }
}

STORY(each_of_the_two_is_paid_in_full_so_a_recruit_needs_two_rounds)
{
    square_open("Recruit 1 5.09,4");
    hand_over(2, "7");
    mail(1, "Recruit 1: take manhole 7");
    assert_holder(7, NOBODY);

    square_open("");
    assert_refused(1, "Recruit 1: take manhole 7",
                   "Recruit 1 needs at least 3 AP to reach manhole 7 and work there, and has 2. "
                   "\"move to manhole 7\" would set out.");
}

STORY(neutralise_does_no_more_and_neither_order_is_for_ones_own)
{
    square_open("");
    hand_over(2, "5");
    hand_over(1, "8");
    assert_refused(1, "Garlan: take manhole 8", "You hold manhole 8 already.");
    assert_refused(1, "Garlan: neutralise 7", "Manhole 7 is neutral already.");
    assert_int_equal(price_paid(1, "Garlan", "neutralise manhole 5"), 3);
    assert_holder(5, NOBODY);
}

STORY(a_manhole_can_be_worked_in_the_middle_of_a_fight)
{
    square_open("Garlan 12,10.91; Lee Ping 12,9.73");
    assert_int_equal(price_paid(1, "Garlan", "take manhole 5"), 1);
}

STORY(an_alchemist_walks_rather_than_lose_the_level_that_makes_it_cheap)
{
    square_open("Priest 18,21");
    fig("Priest")->level = 1;
    assert_int_equal(price_paid(1, "Priest", "take manhole 2"), 3);
    assert_level("Priest", 1);
    assert_holder(2, 1);
}

STORY(garlan_runs_round_one_manhole_to_take_the_next)
{
    square_open("");

    struct course course;
    alkemy_skirmish.course(the_view(), figure_named("Garlan"), &course);
    assert_int_equal(900 + leg_tolls(&course, course.start, (struct point){1200, 1091}), 1000);

    assert_int_equal(price_paid(1, "Garlan", "take manhole 5"), 3);
    assert_in_range(LAST(1, moved)->track.cost, 937, 937 * 101 / 100);
    assert_int_equal(LAST(1, moved)->gait, RAN);
}

static int gain_from(seat_id seat, int score, const char *manholes)
{
    square_open("");
    state_in(the_game()->play)->scores[seat - 1] = score;
    hand_over(seat, manholes);
    next_round();
    return score_of(the_view(), seat) - score;
}

STORY(each_line_between_a_sides_own_edges_scores_and_no_other)
{
    assert_int_equal(gain_from(1, 1, "147258"), 2);
    assert_won_by(1);
    assert_int_equal(gain_from(1, 1, "456"), 0);
    assert_int_equal(gain_from(1, 1, "159"), 0);
    assert_int_equal(gain_from(2, 0, "456"), 1);
    assert_false(the_view()->over);
    assert_int_equal(gain_from(2, 0, "147"), 0);
}

STORY(a_game_that_is_stopped_goes_to_points_and_then_manholes)
{
    square_open("");
    assert_leading(0);
    hand_over(2, "159");
    assert_leading(BIT(2));
    gain_from(1, 1, "");
    hand_over(2, "159");
    assert_leading(BIT(1));
}

STORY(a_winner_has_at_most_four_points)
{
    assert_int_equal(gain_from(1, 1, "123456789"), 3);
    assert_int_equal(score_of(the_view(), 1), 4);
}

STORY(a_line_needs_no_guard_and_scores_again_to_win)
{
    gain_from(2, 0, "123");
    assert_has(story_of(1), "As the round ended, seat 2 held the line 1-2-3, and went to 1 VP.");
    assert_has(position_of(1), "The line 1-2-3 is whole");
    next_round();
    assert_won_by(2);
}

static bool has_a_line(seat_id seat)
{
    for (int line = 0; line < LINE; line++) {
        if (alkemy_held_in_line(the_view(), seat, line) == LINE)
            return true;
    }
    return false;
}

STORY(no_position_gives_both_sides_a_line)
{
    square_open("");
    for (bits green = 0; green < BIT(MANHOLES); green++) {
        FOR_EACH_MANHOLE (manhole)
            state_in(the_game()->play)->holders[manhole - 1] = green & BIT(manhole - 1) ? 1 : 2;
        assert_false(has_a_line(1) && has_a_line(2));
    }
}

static bits winners_at_the_bell(const char *green, const char *yellow, int yellows_score)
{
    square_open_with(NAMES("rounds=1"), "");
    hand_over(1, green);
    hand_over(2, yellow);
    state_in(the_game()->play)->scores[1] = yellows_score;

    bits leader = alkemy_leader(the_view());
    next_round();
    assert_true(the_view()->over);
    assert_int_equal(the_view()->winners, leader);
    return the_view()->winners;
}

STORY(after_the_last_round_points_count_and_then_manholes)
{
    assert_int_equal(winners_at_the_bell("1245", "9", 1), BIT(2));
    assert_int_equal(winners_at_the_bell("12", "9", 0), BIT(1));
    assert_int_equal(winners_at_the_bell("12", "89", 0), 0);
}

STORY(to_kill_the_last_enemy_is_a_draw_at_once_and_reports_warn_of_it)
{
    square_open_with(NAMES("yellow=Champion"), "Garlan 12,8; Lee Ping 12,9.18");
    hand_over(1, "147258");
    fig("Lee Ping")->life = 1;
    fig("Lee Ping")->points = 0;
    assert_has(goals_of(1), "To kill the last enemy is only a draw.");
    assert_has(request_of(1), "if Lee Ping falls, a side is wiped out and the game is a draw");
    assert_refused(1, "Garlan: attack", "I never pick the last enemy");

    act(1, "Garlan: attack Lee Ping", 6, 6, 6);
    assert_true(the_view()->over);
    assert_int_equal(the_view()->winners, 0);
    assert_has(report_to(2), "With one side wiped out, the game is a draw.");
}

STORY(the_defaults_do_not_strike_the_last_enemy)
{
    square_open_with(NAMES("yellow=Champion"), "Garlan 12,8; Lee Ping 12,9.18");
    mail(1, "pass");
    weight_dice(1);
    mail(2, "Lee Ping: attack Garlan once, ask me");
    assert_int_equal(LAST(2, showed)->defence, PARRY);
    act(2, "Lee Ping: walk 2 west", 1, 1, 6, 6);
    assert_events(2, struck, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nine_neutral_manholes_lie_one_and_nine_inches_from_the_areas),
        cmocka_unit_test(each_manhole_costs_two_but_for_the_three_midway_between_a_sides_areas),
        cmocka_unit_test(an_enemys_manhole_is_made_neutral_and_then_taken_each_at_its_price),
        cmocka_unit_test(each_of_the_two_is_paid_in_full_so_a_recruit_needs_two_rounds),
        cmocka_unit_test(neutralise_does_no_more_and_neither_order_is_for_ones_own),
        cmocka_unit_test(a_manhole_can_be_worked_in_the_middle_of_a_fight),
        cmocka_unit_test(an_alchemist_walks_rather_than_lose_the_level_that_makes_it_cheap),
        cmocka_unit_test(garlan_runs_round_one_manhole_to_take_the_next),
        cmocka_unit_test(each_line_between_a_sides_own_edges_scores_and_no_other),
        cmocka_unit_test(a_game_that_is_stopped_goes_to_points_and_then_manholes),
        cmocka_unit_test(a_winner_has_at_most_four_points),
        cmocka_unit_test(a_line_needs_no_guard_and_scores_again_to_win),
        cmocka_unit_test(no_position_gives_both_sides_a_line),
        cmocka_unit_test(after_the_last_round_points_count_and_then_manholes),
        cmocka_unit_test(to_kill_the_last_enemy_is_a_draw_at_once_and_reports_warn_of_it),
        cmocka_unit_test(the_defaults_do_not_strike_the_last_enemy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
