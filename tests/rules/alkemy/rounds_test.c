/* The round: initiative, turns, passing, staying on watch and acting again. */
#include "tests/rules/alkemy/square.h"

STORY(the_initiative_is_a_mind_roll_by_each_sides_wisest_and_its_winner_says_who_begins)
{
    square_open("");
    assert_has(story_of(1),
               "Garlan outthought Lee Ping (6 + 6 + Mind 7 = 19 against 1 + 1 + Mind 8 "
               "= 10). You chose to go first.");
    assert_waiting(1);

    fig("Garlan")->life = 1;
    mail(1, "when I win the initiative: go second");
    next_round();
    assert_has(story_of(2), "Priest outthought Lee Ping");
    assert_has(story_of(2), "Seat 1 chose to go second.");
    assert_waiting(2);
}

STORY(a_tie_goes_to_the_higher_stat_and_between_equals_is_rolled_again)
{
    square_open("");
    mail(1, "everyone: wait");
    act(2, "everyone: wait", 4, 4, 4, 3);
    assert_waiting(2);

    fig("Lee Ping")->life = 1;
    mail(2, "everyone: wait");
    act(1, "everyone: wait", 3, 3, 2, 4, 1, 2, 1, 1);
    assert_has(story_of(1), "Garlan and Alchemist were level, and rolled again");
    assert_waiting(1);
}

STORY(the_sides_take_turns_by_cards_and_a_cards_figures_act_together)
{
    square_open("");
    mail(1, "Recruit 1: walk 1 east\nGarlan: walk 1 east\nRecruit 2: walk 1 east");
    assert_stands("Recruit 2", "5,22.09");
    assert_stands("Garlan", "12,1.91");
    assert_waiting(2);
    mail(2, "Lee Ping: walk 1 north");
    assert_stands("Garlan", "13,1.91");
}

STORY(a_figure_left_out_of_its_cards_activation_may_act_later_at_no_extra_cost)
{
    square_open("");
    mail(1, "Recruit 1: walk 1 east");
    mail(2, "Lee Ping: walk 1 north");
    mail(1, "Recruit 2: run 5 east");
    assert_stands("Recruit 2", "9,22.09");
}

STORY(one_mail_from_each_seat_plays_a_round_after_which_all_have_their_points_again)
{
    square_open("");
    mail(1, "Garlan: take manhole 5\nPriest: concentrate\nRecruits: wait\nCrossbowmen: wait");
    assert_points("Garlan", 1);
    act(2, "everyone: walk 1 north", 6, 6, 1, 1);
    assert_int_equal(the_view()->round, 2);
    assert_points("Garlan", 4);
    assert_level("Priest", 1);
    assert_string_equal(plan_of(1), "");
}

STORY(to_wait_is_no_action_and_does_not_use_the_turn)
{
    square_open("");
    mail(1, "Garlan: wait");
    assert_waiting(1);
    mail(1, "Garlan: take manhole 5");
    assert_points("Garlan", 1);
}

STORY(a_pass_does_not_bar_acting_later_but_two_in_a_row_end_the_round)
{
    square_open("");
    mail(1, "pass");
    assert_has(story_of(2), "Seat 1 passed.");
    mail(2, "Lee Ping: walk 1 north");
    mail(1, "Garlan: walk 1 east");
    assert_stands("Garlan", "13,1.91");
    mail(2, "pass");
    assert_int_equal(the_view()->round, 1);
    mail(1, "pass");
    assert_int_equal(the_view()->round, 2);
}

STORY(a_pass_or_a_wait_that_was_not_needed_lapses_with_its_round)
{
    square_open("");
    mail(1, "pass\npass\nGarlan: take manhole 5 or wait\nround 2: Priest: wait");
    act(2, "pass", 1, 1, 6, 6);
    assert_string_equal(plan_of(1), "Priest: wait");
}

STORY(acting_again_costs_each_figure_that_does_one_more_point)
{
    square_open("");
    mail(1, "Garlan: walk 1 east, wait, walk 1 east, wait, walk 1 east");
    assert_points("Garlan", 3);
    mail(2, "Lee Ping: walk 1 north");
    assert_points("Garlan", 1);
    assert_has(story_of(2), "Garlan came off watch (1 AP), and walked");
    mail(2, "Alchemist: concentrate");
    assert_stands("Garlan", "14,1.91");
    assert_waiting(1);
}

STORY(a_seat_whose_figures_have_all_had_orders_passes_unless_it_asks_to_be_asked)
{
    square_open("");
    mail(1, "everyone: wait");
    assert_waiting(2);

    square_open("");
    mail(1, "everyone: wait\nwhen it is my turn: ask me");
    assert_waiting(1);
    assert_has(request_of(1), "One with AP left may act again.");
    mail(1, "pass");
    assert_waiting(2);
}

STORY(orders_are_read_as_players_write_them)
{
    static const char *const readings[][2] = {
        {"garlan takes 5 and keeps 1 AP", "Garlan: take manhole 5 keeping 1 AP"},
        {"Garlan: attack Lee Ping with a brutal attack", "Garlan: attack Lee Ping with brutal"},
        {"Garlan: shoot at the Spearmen or stay on watch", "Garlan: shoot Spearmen or wait"},
        {"end my turn", "read as: pass"},
        {"keep 1 action point for Garlan", "Garlan: keep 1 AP"},
        {"when shot at: dodge", "when anyone is shot at: dodge"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(readings); i++) {
        square_open("");
        mail(1, readings[i][0]);
        assert_has(echo_of(1), readings[i][1]);
    }

    assert_refused(1, "Priest: take manhole", "Say which.");
}

STORY(an_order_that_finds_no_points_left_waits_for_the_next_round)
{
    square_open("");
    mail(1, "Recruit 1: run to manhole 4, take manhole 4");
    assert_string_equal(plan_of(1), "Recruit 1: take manhole 4");
    mail(2, "everyone: wait");
    act(1, "pass", 6, 6, 1, 1);
    assert_holder(4, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_initiative_is_a_mind_roll_by_each_sides_wisest_and_its_winner_says_who_begins),
        cmocka_unit_test(a_tie_goes_to_the_higher_stat_and_between_equals_is_rolled_again),
        cmocka_unit_test(the_sides_take_turns_by_cards_and_a_cards_figures_act_together),
        cmocka_unit_test(a_figure_left_out_of_its_cards_activation_may_act_later_at_no_extra_cost),
        cmocka_unit_test(
            one_mail_from_each_seat_plays_a_round_after_which_all_have_their_points_again),
        cmocka_unit_test(to_wait_is_no_action_and_does_not_use_the_turn),
        cmocka_unit_test(a_pass_does_not_bar_acting_later_but_two_in_a_row_end_the_round),
        cmocka_unit_test(a_pass_or_a_wait_that_was_not_needed_lapses_with_its_round),
        cmocka_unit_test(acting_again_costs_each_figure_that_does_one_more_point),
        cmocka_unit_test(
            a_seat_whose_figures_have_all_had_orders_passes_unless_it_asks_to_be_asked),
        cmocka_unit_test(orders_are_read_as_players_write_them),
        cmocka_unit_test(an_order_that_finds_no_points_left_waits_for_the_next_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
