/* Orders that are not yet due wait, run once, and stop when they should. */
#include "tests/rules/smog/street.h"

/* Seat 1 has 10 initiative and seat 2 has 9, so the turns go 1, 2, 1, 2. */
static void four_abreast(void)
{
    scene("Honk e5, Jack h5, Ticklenott c8, Piotr c4");
}

static const char *halt_of(seat_id seat)
{
    const char *halt = street_game()->seats[seat].papers->halt;

    return halt ? halt : "";
}

STORY(one_mail_from_each_seat_plays_a_whole_round)
{
    four_abreast();
    deal(1, "High Attack", "Fire, range 5");
    mail(1, "Honk: attack Jack\nTicklenott: fire at Piotr, move to c9");
    assert_string_equal(plan_of(1), "Ticklenott: fire at Piotr\nTicklenott: move to c9");
    assert_life("Piotr", 6);

    mail(2, "Jack: done\nPiotr: move to c3");
    assert_int_equal(street_view()->round, 2);
    assert_at("Ticklenott", "c9");
    assert_at("Piotr", "c3");
    assert_string_equal(plan_of(1), "");
    assert_has(echo_of(1),
               "\"Ticklenott: fire at Piotr\" was in your plan.\nDone as: fire at Piotr with");
}

STORY(figures_act_in_the_order_that_they_were_written)
{
    four_abreast();
    mail(1, "Ticklenott: move to c9\nHonk: move to e6\nTicklenott: move to c10");
    assert_at("Ticklenott", "c10");
    assert_at("Honk", "e5");
}

STORY(in_a_run_of_odds_the_word_that_differs_is_enough)
{
    four_abreast();
    mail(2, "Jack: attack Honk high 1 in 2, low 1 in 4, else straight, move to h4");
    assert_string_equal(plan_of(2), "Jack: attack Honk high 1 in 2, attack Honk low 1 in 4, "
                                    "else attack Honk straight\nJack: move to h4");
}

STORY(a_plan_spans_the_deployment_and_the_first_round)
{
    new_game(VARIANT(0));
    mail(1, "Honk: deploy at g10, move to g8\nTicklenott: deploy at c10");
    mail(2, "Jack: deploy at g1\nPiotr: deploy at c1");
    assert_at("Ticklenott", "c10");
    assert_at("Honk", "g8");
    assert_waiting(2);
}

STORY(a_figure_that_was_only_deployed_does_not_lose_its_first_turn)
{
    new_game(VARIANT(0));
    mail(1, "Honk: deploy\nTicklenott: deploy");
    mail(2, "Jack: deploy\nPiotr: deploy");
    assert_waiting(1);
    assert_false(figure_of("Honk")->acted || figure_of("Ticklenott")->acted);
}

STORY(an_order_for_a_later_round_waits_for_it)
{
    four_abreast();
    mail(1, "Honk: move to e6\nnext round\nHonk: move to e7\nround 3: Honk: move to e8");
    assert_at("Honk", "e6");
    assert_string_equal(plan_of(1), "round 2: Honk: move to e7\nround 3: Honk: move to e8");

    mail(2, "Jack: done\nPiotr: done");
    mail(1, "Ticklenott: done");
    assert_at("Honk", "e7");
    assert_refused(1, "round 1: Honk: done", "Round 1 is over");
}

STORY(what_does_not_fit_in_an_activation_is_kept_for_the_next)
{
    four_abreast();
    deal(1, "2 High Attack");
    mail(1, "Honk: attack Jack, attack Jack or retreat");
    assert_life("Jack", 9 - 3);
    assert_has(echo_of(1), "Kept for the next activation: \"Honk: attack Jack or retreat\"");

    mail(2, "Jack: done\nPiotr: done\nwhen Jack is attacked: take the hit");
    mail(1, "Ticklenott: done");
    assert_life("Jack", 9 - 3 - 3);
}

STORY(a_condition_is_tested_when_its_line_comes_due_and_only_then)
{
    four_abreast();
    mail(1,
         "Honk: done\nTicklenott: if Jack is at h6: move to c9, then move to d9, else move to b8");
    mail(2, "Jack: move to h6");
    assert_at("Ticklenott", "d9");

    four_abreast();
    mail(1,
         "Honk: done\nTicklenott: if Jack is at h6: move to c9, then move to d9, else move to b8");
    mail(2, "Jack: done");
    assert_at("Ticklenott", "b8");
}

STORY(a_figure_whose_orders_are_all_skipped_does_nothing)
{
    four_abreast();
    mail(1, "Honk: if Jack is dead: move to e6");
    assert_true(figure_of("Honk")->acted);
    assert_has(echo_of(1), "Skipped: the condition did not hold.");
}

STORY(a_fallback_is_taken_only_if_the_first_choice_cannot_be)
{
    four_abreast();
    mail(1, "Honk: attack Jack or move toward Jack");
    assert_life("Jack", 9);
    assert_int_equal(square_distance(figure_of("Honk")->square, figure_of("Jack")->square), 1);
    assert_int_equal(figure_of("Honk")->foe_count, 0);
}

STORY(a_description_means_whoever_fits_it_when_the_order_is_due)
{
    four_abreast();
    deal(1, "Fire, range 5");
    mail(1, "Honk: done\nTicklenott: fire at nearest enemy");
    mail(2, "Jack: move to f8");
    assert_life("Jack", 9 - 3);

    four_abreast();
    deal(1, "Fire, range 5");
    set_life("Jack", 5);
    mail(1, "Ticklenott: fire at weakest enemy");
    assert_life("Jack", 5 - 3);
}

STORY(any_enemy_is_the_nearest_that_can_be_reached)
{
    scene("Ticklenott i4, Jack j4, Piotr f4");
    deal(1, "Fire, range 5");
    mail(1, "Ticklenott: fire at any enemy");
    assert_life("Piotr", 6 - 3);
}

STORY(an_enemy_found_by_a_condition_is_the_one_that_the_order_means)
{
    four_abreast();
    deal(1, "Fire, range 5");
    set_life("Jack", 4);
    mail(1, "Ticklenott: if an enemy's life is 4 or less: move to d8, then fire at them");
    assert_life("Jack", 4 - 3);
}

STORY(that_enemy_is_the_same_one_in_a_proviso)
{
    four_abreast();
    set_life("Jack", 4);
    mail(1,
         "Honk: if an enemy's life is 4 or less: move to e6 if that enemy is at c4 or move to e4");
    assert_at("Honk", "e4");
}

STORY(unless_an_enemy_is_near_means_that_none_is)
{
    four_abreast();
    mail(1,
         "Honk: unless an enemy is within 2 of him: move to e6\n"
         "if no enemy is within 2 of him: move to e7\nif no enemy is within 1 of him: move to e4");
    assert_at("Honk", "e4");
    assert_lacks(story_of(1), "e6");
}

STORY(a_plan_that_has_become_illegal_stops_and_asks)
{
    four_abreast();
    mail(1, "Honk: done\nTicklenott: move to d8, move to d9");
    mail(2, "Jack: move to d8 quietly or move to e8, face west\nPiotr: done");
    assert_waiting(1);
    assert_at("Ticklenott", "c8");
    assert_has(halt_of(1), "Your plan stopped at \"Ticklenott: move to d8\"");
    assert_string_equal(plan_of(1), "");

    mail(1, "Ticklenott: move to b8");
    assert_at("Ticklenott", "b8");
    assert_string_equal(halt_of(1), "");
}

STORY(a_stopped_plan_does_not_go_on_with_another_figure)
{
    four_abreast();
    mail(1, "Honk: done\nTicklenott: done\nnext round\nTicklenott: move to e8\nHonk: move to e4");
    mail(2, "Jack: move to e8\nPiotr: done");
    mail(2, "say Well?");
    mail(1, "say One moment");
    assert_waiting(1);
    assert_at("Honk", "e5");
    assert_string_equal(plan_of(1), "Honk: move to e4");
}

STORY(ask_me_in_a_plan_holds_the_activation_open)
{
    four_abreast();
    mail(1, "Honk: move to e6, then ask me\nTicklenott: done");
    assert_waiting(1);
    assert_profile(actions_left, "Honk", 5 - 1);

    mail(1, "move to e7");
    assert_at("Honk", "e7");
    assert_waiting(2);
}

static void jack_engages_ticklenott_who_meant_to(const char *orders)
{
    g_autofree char *plan = g_strconcat("Honk: done\nTicklenott: ", orders, NULL);

    four_abreast();
    deal(1, "Low Attack");
    deal(2, "High Attack");
    mail(1, plan);
    mail(2, "Jack: attack Ticklenott from d8");
}

STORY(a_plan_does_not_walk_away_from_a_fight_begun_since_it_was_written)
{
    jack_engages_ticklenott_who_meant_to("move to a8");
    assert_at("Ticklenott", "c8");
    assert_has(halt_of(1), "anyway");

    mail(1, "Ticklenott: move to a8");
    assert_at("Ticklenott", "a8");
}

STORY(a_plan_marked_anyway_does)
{
    jack_engages_ticklenott_who_meant_to("move to a8 anyway");
    assert_at("Ticklenott", "a8");
    assert_hand(1, "");
}

STORY(new_orders_replace_that_figures_plan_and_no_others)
{
    four_abreast();
    mail(2, "Jack: move to h6, move to h7\nPiotr: move to c3");
    mail(2, "Jack: move to h4");
    assert_string_equal(plan_of(2), "Jack: move to h4\nPiotr: move to c3");

    mail(2, "Jack: parry");
    assert_string_equal(plan_of(2), "Jack: parry\nJack: move to h4\nPiotr: move to c3");
    mail(2, "cancel plan");
    assert_string_equal(plan_of(2), "");
}

STORY(a_single_reaction_is_used_once_before_the_standing_orders)
{
    four_abreast();
    deal(1, "High Attack");
    deal(2, "High Parry");
    mail(2, "Jack: take the hit");
    mail(1, "Honk: attack Jack");
    assert_life("Jack", 9 - 3);
    assert_string_equal(plan_of(2), "");
}

STORY(moving_toward_leaves_an_action_for_the_shot_that_follows)
{
    scene("Ticklenott a10, Piotr h3");
    deal(1, "Fire, range 3");
    mail(1, "Ticklenott: move toward Piotr, fire at Piotr");
    assert_at("Ticklenott", "e6");
    assert_life("Piotr", 6 - 3);
}

STORY(a_bare_answer_is_for_the_figure_that_is_asked_about)
{
    four_abreast();
    mail(2, "when Jack may act again: ask me\nJack: done\nPiotr: done");
    mail(1, "Honk: done\nTicklenott: done");
    assert_waiting(2);
    mail(2, "pass");
    assert_int_equal(street_view()->round, 2);
}

STORY(auto_plays_until_another_seat_is_waited_for)
{
    four_abreast();
    deal(1, "High Attack", "Fire, range 5");
    mail(1, "auto");
    assert_waiting(2);
    assert_has(echo_of(1), "I played for you: ");

    mail(2, "Jack: done");
    assert_waiting(1);
}

STORY(auto_stops_when_the_round_ends)
{
    four_abreast();
    mail(2, "Jack: done\nPiotr: done");
    mail(1, "Ticklenott: move to c9\nauto");
    assert_at("Ticklenott", "c9");
    assert_int_equal(street_view()->round, 2);
    assert_false(figure_of("Honk")->acted || figure_of("Ticklenott")->acted);
}

STORY(a_rival_is_told_only_when_something_public_has_changed)
{
    four_abreast();
    assert_int_equal(mail(2, "Jack: done\nwhen Jack is attacked: parry").told, BIT(2));
    assert_int_equal(mail(2, "say Good luck").told, BIT(1) | BIT(2));
    assert_int_equal(mail(1, "Honk: move to e6").told, BIT(1) | BIT(2));
}

STORY(status_and_help_make_no_turn)
{
    four_abreast();

    int turn = game_turn(street_game());
    struct receipt receipt = mail(2, "status\nhelp");

    assert_false(receipt.played);
    assert_true(receipt.help);
    assert_int_equal(receipt.told, BIT(2));
    assert_int_equal(game_turn(street_game()), turn);
}

STORY(to_resign_is_to_lose_and_then_no_orders_are_taken)
{
    four_abreast();
    assert_int_equal(mail(2, "I resign.").told, BIT(1) | BIT(2));
    assert_true(street_view()->over);
    assert_int_equal(street_view()->winners, BIT(1));
    assert_refused(1, "Honk: done", "The game is over");
    assert_false(mail(1, "status").played);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_mail_from_each_seat_plays_a_whole_round),
        cmocka_unit_test(figures_act_in_the_order_that_they_were_written),
        cmocka_unit_test(in_a_run_of_odds_the_word_that_differs_is_enough),
        cmocka_unit_test(a_plan_spans_the_deployment_and_the_first_round),
        cmocka_unit_test(a_figure_that_was_only_deployed_does_not_lose_its_first_turn),
        cmocka_unit_test(an_order_for_a_later_round_waits_for_it),
        cmocka_unit_test(what_does_not_fit_in_an_activation_is_kept_for_the_next),
        cmocka_unit_test(a_condition_is_tested_when_its_line_comes_due_and_only_then),
        cmocka_unit_test(a_figure_whose_orders_are_all_skipped_does_nothing),
        cmocka_unit_test(a_fallback_is_taken_only_if_the_first_choice_cannot_be),
        cmocka_unit_test(a_description_means_whoever_fits_it_when_the_order_is_due),
        cmocka_unit_test(any_enemy_is_the_nearest_that_can_be_reached),
        cmocka_unit_test(an_enemy_found_by_a_condition_is_the_one_that_the_order_means),
        cmocka_unit_test(that_enemy_is_the_same_one_in_a_proviso),
        cmocka_unit_test(unless_an_enemy_is_near_means_that_none_is),
        cmocka_unit_test(a_plan_that_has_become_illegal_stops_and_asks),
        cmocka_unit_test(a_stopped_plan_does_not_go_on_with_another_figure),
        cmocka_unit_test(ask_me_in_a_plan_holds_the_activation_open),
        cmocka_unit_test(a_plan_does_not_walk_away_from_a_fight_begun_since_it_was_written),
        cmocka_unit_test(a_plan_marked_anyway_does),
        cmocka_unit_test(new_orders_replace_that_figures_plan_and_no_others),
        cmocka_unit_test(a_single_reaction_is_used_once_before_the_standing_orders),
        cmocka_unit_test(moving_toward_leaves_an_action_for_the_shot_that_follows),
        cmocka_unit_test(a_bare_answer_is_for_the_figure_that_is_asked_about),
        cmocka_unit_test(auto_plays_until_another_seat_is_waited_for),
        cmocka_unit_test(auto_stops_when_the_round_ends),
        cmocka_unit_test(a_rival_is_told_only_when_something_public_has_changed),
        cmocka_unit_test(status_and_help_make_no_turn),
        cmocka_unit_test(to_resign_is_to_lose_and_then_no_orders_are_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
