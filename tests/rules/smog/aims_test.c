/* Orders that give an aim, and find the squares and the target when they come due. */
#include "tests/rules/smog/street.h"

static int distance(const char *one, const char *other)
{
    return square_distance(figure_of(one)->square, figure_of(other)->square);
}

STORY(an_order_marked_if_possible_is_passed_over_and_the_plan_goes_on)
{
    scene("Ticklenott a8, Jack l1, Piotr k1");
    deal(1, "Fire, range 3");
    assert_refused(1, "Ticklenott: fire at Jack, then move to a9", "Jack");

    mail(1, "Ticklenott: fire at Jack or fire at Piotr if possible, then move to a9");
    assert_at("Ticklenott", "a9");
    assert_has(echo_of(1), "Skipped: \"Ticklenott: fire at Jack or fire at Piotr if possible\".");
}

STORY(it_is_not_kept_for_the_next_round_when_the_actions_run_out)
{
    scene("Honk a5, Jack g5");
    deal(1, "High Attack");
    mail(1, "Honk: move to a10, then attack Jack if possible");
    assert_string_equal(plan_of(1), "");
}

STORY(move_and_fire_walks_until_one_card_will_carry)
{
    scene("Ticklenott a8, Jack h8");
    deal(1, "Fire, range 5", "Fire, range 3");
    mail(1, "Ticklenott: move and fire at Jack");
    assert_int_equal(distance("Ticklenott", "Jack"), 5);
    assert_life("Jack", 9 - 3);
    assert_hand(1, "Fire, range 3");
}

STORY(it_adds_a_second_card_if_it_must_but_never_a_third)
{
    scene("Ticklenott a8, Jack k8, Piotr l1");
    deal(1, "3 Fire, range 3");
    assert_refused(1, "Ticklenott: move and fire at Piotr", "Piotr");

    mail(1, "Ticklenott: move and fire at Jack");
    assert_int_equal(distance("Ticklenott", "Jack"), 3 + 3);
    assert_life("Jack", 9 - 3);
}

STORY(it_breaks_off_a_fight_to_shoot)
{
    scene("Ticklenott e8, Jack f8");
    set_fighting("Ticklenott", "Jack");
    deal(1, "Fire, range 3", "High Attack");
    mail(1, "Ticklenott: move and fire at Jack");
    assert_life("Jack", 9 - 3);
    assert_hand(1, "");
}

STORY(a_gunner_that_halts_at_an_ambush_walks_no_farther)
{
    scene("Ticklenott a8, Jack g8, Piotr l1");
    lay_on("Jack", "Queen of Hearts' Ring", 1);
    deal(1, "Fire, range 3");
    deal(2, "Ambushed Fire");
    mail(1, "Ticklenott: move and fire at Jack\nwhen anyone has been ambushed: halt");
    assert_int_equal(distance("Ticklenott", "Jack"), 5);
    assert_life("Jack", 9);
    assert_string_equal(plan_of(1), "");
}

STORY(move_and_cast_walks_round_a_wall)
{
    scene("Honk l4, Piotr j7");
    set_lead(2);
    set_acted("Ticklenott");
    set_acted("Honk");
    deal(2, "Deadly Curls of Smog");
    assert_refused(2, "Piotr: cast Deadly Curls on Honk", "Honk");

    mail(2, "Piotr: move and cast Deadly Curls on Honk");
    assert_life("Honk", 9 - 2);
}

STORY(go_for_strikes_its_quarry_or_else_whoever_is_in_reach)
{
    scene("Honk e5, Jack h5, Piotr e3");
    deal(1, "High Attack");
    mail(1, "Honk: go for Jack");
    assert_life("Jack", 9 - 3);

    scene("Honk e5, Jack l1, Piotr e3");
    deal(1, "High Attack");
    mail(1, "Honk: go for Jack");
    assert_life("Piotr", 6 - 3);
}

STORY(with_nobody_in_reach_it_closes_in)
{
    scene("Honk a9, Jack l9, Piotr l1");
    deal(1, "High Attack");
    mail(1, "Honk: go for Jack");
    assert_int_equal(distance("Honk", "Jack"), 11 - 5);
}

STORY(a_figure_set_upon_since_its_plan_was_written_stands_and_fights)
{
    scene("Honk e5, Jack h5, Ticklenott c8, Piotr l1");
    deal(1, "Low Attack");
    deal(2, "High Attack");
    mail(1, "Honk: done\nTicklenott: take cover, then go for Piotr");
    mail(2, "Jack: attack Ticklenott from d8");
    assert_at("Ticklenott", "c8");
    assert_life("Jack", 9 - 2);
}

STORY(take_cover_goes_beyond_a_charge)
{
    scene("Ticklenott f8, Jack i8, Piotr l1");
    mail(1, "Ticklenott: take cover");
    assert_true(distance("Ticklenott", "Jack") > 6);
}

STORY(near_an_enemy_it_stays_within_a_walk_and_two_squares)
{
    scene("Ticklenott a9, Jack l9, Piotr l1");
    mail(1, "Ticklenott: take cover near Jack");
    assert_int_equal(distance("Ticklenott", "Jack"), 5 + 2);
}

STORY(a_runner_breaks_off_and_reaches_the_border)
{
    scene("Honk e6, Jack e7");
    set_fighting("Honk", "Jack");
    deal(1, "High Attack");
    mail(1, "Honk: make for the north border");
    assert_int_equal(row_of(figure_of("Honk")->square), 0);
    assert_hand(1, "");
}

STORY(it_pays_to_slip_past_an_enemy_that_bars_the_way)
{
    scene("Honk j5, Jack i4, Piotr l1");
    deal(1, "High Attack");
    mail(1, "Honk: make for the west border");
    assert_int_equal(column_of(figure_of("Honk")->square), 9 - 5);
    assert_hand(1, "");
}

STORY(head_off_stands_between_a_figure_and_the_far_border)
{
    scene("Honk b7, Jack f2, Piotr l1");
    mail(1, "Honk: head off Jack");
    assert_int_equal(row_of(figure_of("Honk")->square), row_of(figure_of("Jack")->square) + 3);
    assert_int_equal(distance("Honk", "Jack"), 3);
}

STORY(a_figure_that_dies_in_its_turn_does_not_hold_up_the_rest_of_the_plan)
{
    scene("Honk e5, Piotr f5, Jack l1");
    set_acted("Honk");
    set_acted("Ticklenott");
    set_lead(2);
    set_life("Piotr", 1);
    deal(1, "High Riposte");
    deal(2, "High Attack");
    mail(2, "Jack: done\nPiotr: attack Honk\nJack: act again, then move to l2");
    assert_true(figure_of("Piotr")->fallen);
    assert_at("Jack", "l2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_order_marked_if_possible_is_passed_over_and_the_plan_goes_on),
        cmocka_unit_test(it_is_not_kept_for_the_next_round_when_the_actions_run_out),
        cmocka_unit_test(move_and_fire_walks_until_one_card_will_carry),
        cmocka_unit_test(it_adds_a_second_card_if_it_must_but_never_a_third),
        cmocka_unit_test(it_breaks_off_a_fight_to_shoot),
        cmocka_unit_test(a_gunner_that_halts_at_an_ambush_walks_no_farther),
        cmocka_unit_test(move_and_cast_walks_round_a_wall),
        cmocka_unit_test(go_for_strikes_its_quarry_or_else_whoever_is_in_reach),
        cmocka_unit_test(with_nobody_in_reach_it_closes_in),
        cmocka_unit_test(a_figure_set_upon_since_its_plan_was_written_stands_and_fights),
        cmocka_unit_test(take_cover_goes_beyond_a_charge),
        cmocka_unit_test(near_an_enemy_it_stays_within_a_walk_and_two_squares),
        cmocka_unit_test(a_runner_breaks_off_and_reaches_the_border),
        cmocka_unit_test(it_pays_to_slip_past_an_enemy_that_bars_the_way),
        cmocka_unit_test(head_off_stands_between_a_figure_and_the_far_border),
        cmocka_unit_test(a_figure_that_dies_in_its_turn_does_not_hold_up_the_rest_of_the_plan),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
