/* The Assault, and its traitor. */
#include "tests/rules/smog/street.h"

#define TO_THE_LAST .terms = {"wins_by: [wipe out]", "wins_by: [wipe out]"}
#define ASSAULT VARIANT(TO_THE_LAST, .scenario = "corners: 0")

/* 130 prestige against 100 + 30 + 40. */
#define TREACHERY(second)                                                                      \
    VARIANT(TO_THE_LAST, .leagues = {"Ticklenott, Honk", second}, .scenario = "traitor: true", \
            .characters = "{name: Abel, actions: 1, life: 5, inspiration: 6, prestige: 40}")

static void deploy_everyone(void)
{
    mail(1, "Honk: deploy at e10\nTicklenott: deploy");
    mail(2, "Jack: deploy\nPiotr: deploy at c1 facing west\nAbel: deploy at d1 facing east");
}

STORY(a_first_figure_on_a_corner_must_name_its_border)
{
    new_game(ASSAULT);
    assert_refused(1, "Honk: deploy at a10", "deploy at a10 on the south border");
    assert_refused(1, "Honk: deploy at a10 on the north border", "Leave the border out");
    mail(1, "Honk: deploy at a10 on the west border");
    assert_facing("Honk", "east");
    assert_refused(2, "Jack: deploy at e1", "the east border");
    mail(2, "Jack: deploy at l1");
    assert_facing("Jack", "west");
}

STORY(a_border_may_be_named_without_a_square)
{
    new_game(ASSAULT);
    mail(1, "Honk: deploy on the east border");
    assert_at("Honk", "l6");
}

STORY(only_the_last_league_on_the_board_wins)
{
    scene_with(ASSAULT, "");
    set_life("Jack", 0);
    finish_round();
    assert_false(street_view()->over);
    set_life("Piotr", 0);
    finish_round();
    assert_won_by(1);
}

STORY(an_empty_board_is_a_draw)
{
    scene_with(ASSAULT, "Ticklenott e5, Jack h5");
    set_life("Honk", 0);
    set_life("Piotr", 0);
    set_life("Ticklenott", 4);
    set_life("Jack", 3 + 1);
    deal(1, "Fire, range 3");
    deal(2, "High Attack");
    mail(1, "Ticklenott: fire at Jack");
    mail(2, "Jack: attack Ticklenott");
    assert_true(street_view()->over);
    assert_int_equal(street_view()->winners, 0);
    assert_has(story_of(1), "the game was drawn");
}

STORY(unless_told_the_two_cheapest_are_offered_and_the_dearer_of_them_defects_where_it_stands)
{
    new_game(TREACHERY("Jack, Piotr, Abel"));
    deploy_everyone();
    assert_int_equal(figure_of("Abel")->seat, 1);
    assert_at("Abel", "d1");
    assert_facing("Abel", "east");
    assert_initiative(5 + 5 + 1, 6 + 3);
    assert_has(story_of(1), "seat 2 named Piotr and Abel");
    assert_has(story_of(1), "Abel turned traitor, and went over from seat 2 to you.");
}

STORY(the_hand_bonus_is_fixed_after_the_defection_and_the_betrayed_discards_down)
{
    new_game(TREACHERY("Jack, Piotr, Abel"));
    assert_hand_limit(1, 6);
    deploy_everyone();
    assert_hand_limit(1, 6 + 6);
    assert_hand_limit(2, 6 + 2);
    assert_int_equal(cards_held(1), 6);
    assert_int_equal(cards_held(2), 8);
}

STORY(the_offer_and_the_pick_may_be_ordered_ahead)
{
    new_game(TREACHERY("Jack, Piotr, Abel"));
    mail(2, "offer Jack and Piotr");
    mail(1, "when I may pick a traitor: suborn Abel or suborn Piotr");
    deploy_everyone();
    assert_int_equal(figure_of("Piotr")->seat, 1);
}

STORY(either_player_may_ask_to_be_asked)
{
    new_game(TREACHERY("Jack, Piotr, Abel"));
    mail(2, "when I am betrayed: ask me");
    mail(1, "when I may pick a traitor: ask me");
    deploy_everyone();
    assert_has(request_of(2), "offer Piotr and Abel");
    assert_refused(2, "offer Jack and Jack", "two different");
    assert_refused(2, "offer Jack and Honk", "only for your own");
    mail(2, "offer Jack and Abel");
    assert_has(request_of(1), "suborn Jack\nsuborn Abel");
    assert_refused(1, "suborn Piotr", "Name Jack or Abel");
    mail(1, "suborn Jack");
    assert_int_equal(figure_of("Jack")->seat, 1);
    assert_refused(1, "suborn Abel", "no traitor");
}

STORY(equal_leagues_have_no_traitor)
{
    scene_with(TREACHERY("Jack, Piotr"), "");
    assert_initiative(5 + 5, 6 + 3);
}

STORY(a_set_up_may_name_the_traitor_of_its_recommended_leagues)
{
    new_game(TREACHERY("Jack, Piotr, Abel"));
    assert_has(goals_of(1), "seat 2 must offer two figures");

    new_game(TREACHERY("Jack, Piotr,traitor: true, Abel"));
    assert_has(goals_of(1), "Piotr is a traitor, and will go over to you");
    assert_has(goals_of(1), "you must kill Jack and Abel.");
    deploy_everyone();
    assert_int_equal(figure_of("Piotr")->seat, 1);
}

STORY(a_traitor_drops_the_orders_of_its_old_master_and_takes_the_new)
{
    new_game(TREACHERY("Jack, Piotr, Abel"));
    mail(1, "Honk: deploy at e10\nTicklenott: deploy");
    mail(2, "Jack: deploy\nPiotr: deploy\nAbel: deploy at c1, then move to c2");
    assert_string_equal(plan_of(2), "");
    assert_refused(2, "Abel: move to c2", "not yours");
    mail(1, "Abel: move to b1");
    assert_at("Abel", "b1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_figure_on_a_corner_must_name_its_border),
        cmocka_unit_test(a_border_may_be_named_without_a_square),
        cmocka_unit_test(only_the_last_league_on_the_board_wins),
        cmocka_unit_test(an_empty_board_is_a_draw),
        cmocka_unit_test(
            unless_told_the_two_cheapest_are_offered_and_the_dearer_of_them_defects_where_it_stands),
        cmocka_unit_test(
            the_hand_bonus_is_fixed_after_the_defection_and_the_betrayed_discards_down),
        cmocka_unit_test(the_offer_and_the_pick_may_be_ordered_ahead),
        cmocka_unit_test(either_player_may_ask_to_be_asked),
        cmocka_unit_test(equal_leagues_have_no_traitor),
        cmocka_unit_test(a_set_up_may_name_the_traitor_of_its_recommended_leagues),
        cmocka_unit_test(a_traitor_drops_the_orders_of_its_old_master_and_takes_the_new),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
