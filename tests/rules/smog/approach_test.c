/* Setting up: who deploys when and where, and the cards that each figure brings. */
#include "tests/rules/smog/street.h"

#include "rules/smog/smog.h"

STORY(the_house_pack_sets_the_recommended_leagues_against_each_other_on_equal_terms)
{
    struct game_terms terms = {.rules = &smog_rules,
                               .player_count = 2,
                               .players = NAMES("one@example.org", "two@example.org")};
    OWNED(game) game = game_start(&terms, NULL);
    const struct view *view = &game->play->view;
    const char *const names[] = {"Ticklenott", "Honk", "Jack", "Piotr"};

    assert_int_equal(smog_state(view)->figure_count, 4);
    FOR_EACH_FIGURE (figure, view) {
        assert_string_equal(figure_name(view, figure), names[figure - 1]);
        assert_int_equal(smog_seat_of(view, figure), figure <= 2 ? 1 : 2);
    }
    assert_int_equal(smog_prestige(view, 1), smog_prestige(view, 2));
    assert_int_equal(smog_pile(view, COMBAT)->left, 36);
    assert_int_equal(smog_pile(view, MARKSMANSHIP)->left, 26);
    assert_int_equal(smog_pile(view, ETHER)->left, 26);
}

STORY(the_right_to_deploy_follows_the_initiative_that_is_left)
{
    new_game(VARIANT(0));
    assert_initiative(5 + 5, 6 + 3);
    mail(1, "Honk: deploy at e10");
    assert_waiting(2);
    mail(2, "Piotr: deploy at e1");
    assert_initiative(5, 6);
    mail(2, "Jack: deploy at f1");
    assert_int_equal(street_view()->round, 0);
    mail(1, "Ticklenott: deploy at f10");
    assert_int_equal(street_view()->round, 1);
    assert_initiative(10, 9);
    assert_waiting(1);
}

STORY(a_figure_brings_as_many_cards_as_its_inspiration_from_the_decks_named)
{
    new_game(VARIANT(0));
    assert_refused(1, "Honk: deploy drawing 2 combat", "exactly 3");
    assert_refused(1, "Honk: deploy drawing 2 combat, 2 ether", "exactly 3");
    mail(1, "Honk: deploy drawing 2 combat, 1 ether");
    assert_held(1, 2, 0, 1);
}

STORY(a_player_may_see_a_figures_cards_before_placing_it)
{
    new_game(VARIANT(0));
    mail(1, "Honk: prepare drawing 3 marksmanship");
    assert_held(1, 0, 3, 0);
    assert_at("Honk", "nowhere");
    assert_waiting(1);
    assert_refused(1, "Honk: deploy at e10 drawing 3 combat", "drawn already");
    mail(1, "Honk: deploy at e10");
    assert_held(1, 0, 3, 0);
    assert_at("Honk", "e10");
}

STORY(a_figure_faces_into_the_map_unless_it_is_told_otherwise)
{
    new_game(VARIANT(0));
    mail(1, "Honk: deploy at a5");
    mail(2, "Jack: deploy at l5 facing south");
    assert_facing("Honk", "east");
    assert_facing("Jack", "south");
}

STORY(nobody_deploys_inland_or_within_two_squares_of_a_corner)
{
    new_game(VARIANT(0));
    assert_refused(1, "Honk: deploy at e9", "must be on a border");
    assert_refused(1, "Honk: deploy at a10", "must be on a border");
    assert_refused(1, "Honk: deploy at b10", "deploy at c10");
    assert_refused(1, "Honk: deploy at k10", "deploy at j10");
    assert_refused(1, "Honk: deploy at a2", "deploy at a3");
    mail(1, "Honk: deploy at c10");
    assert_at("Honk", "c10");
}

STORY(the_first_figure_fixes_its_border_and_leaves_the_enemy_the_opposite)
{
    new_game(VARIANT(0));
    mail(1, "Honk: deploy at a5");
    assert_refused(2, "Jack: deploy at e1", "the east border");
    assert_refused(2, "Jack: deploy at a6", "the east border");
    mail(2, "Jack: deploy at l3");
    assert_refused(1, "Ticklenott: deploy at e10", "the west border");
}

STORY(a_figure_is_deployed_once_and_on_a_free_square)
{
    new_game(VARIANT(0));
    mail(1, "Honk: deploy at e10");
    mail(2, "Jack: deploy");
    assert_refused(1, "Ticklenott: deploy at e10", "Honk is standing on e10");
    assert_refused(1, "Honk: deploy at f10", "on the map already");
}

STORY(the_first_round_is_played_with_the_cards_of_the_approach)
{
    new_game(VARIANT(0));
    mail(2, "Jack: deploy drawing 3 ether\nPiotr: deploy drawing 3 ether\ndiscard 3 ether");
    mail(1, "Honk: deploy drawing 3 combat\nTicklenott: deploy drawing 3 marksmanship");
    assert_int_equal(street_view()->round, 1);
    assert_held(1, 3, 3, 0);
    assert_held(2, 0, 0, 6);
    assert_string_equal(discards_of(ETHER), "");
}

STORY(the_approach_stops_drawing_at_thirteen_cards)
{
    new_game(VARIANT(.leagues = {"Abel, Bess"},
                     .characters =
                         "{name: Abel, actions: 1, life: 1, inspiration: 9, prestige: 65},"
                         "{name: Bess, actions: 1, life: 1, inspiration: 9, "
                         "prestige: 65}"));
    mail(2, "Jack: deploy\nPiotr: deploy");
    mail(1, "Abel: deploy drawing 9 combat");
    assert_refused(1, "Bess: deploy drawing 9 ether", "exactly 4");
    mail(1, "Bess: deploy drawing 4 ether");
    assert_held(1, 9, 0, 4);
}

STORY(the_cheaper_leagues_bonus_adds_no_cards_to_the_approach)
{
    new_game(VARIANT(.leagues = {"Honk"}));
    mail(2, "Jack: deploy\nPiotr: deploy");
    mail(1, "Honk: deploy");
    assert_hand_limit(1, 3 + 2);
    assert_int_equal(cards_held(1), 3);
}

STORY(seat_one_is_the_elder_at_the_first_deployment_and_the_first_activation)
{
    new_game(VARIANT(.leagues = {"Ticklenott", "Honk"}));
    assert_waiting(1);
    mail(1, "Ticklenott: deploy");
    mail(2, "Honk: deploy");
    assert_initiative(5, 5);
    assert_waiting(1);
}

STORY(a_character_in_both_leagues_is_known_by_its_seat)
{
    scene_with(VARIANT(.leagues = {"Honk", "Honk"}), "Honk 1 e5, Honk 2 g5");
    deal(1, "High Attack");
    mail(1, "Honk 1: attack Honk 2");
    assert_life("Honk 1", 9);
    assert_life("Honk 2", 9 - 3);
}

STORY(a_figure_that_is_given_no_square_goes_to_the_middle_of_its_border)
{
    new_game(VARIANT(0));
    mail(1, "Honk: deploy at a3\nTicklenott: deploy");
    mail(2, "Jack: deploy");
    assert_at("Jack", "l6");
    assert_at("Ticklenott", "a6");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_house_pack_sets_the_recommended_leagues_against_each_other_on_equal_terms),
        cmocka_unit_test(the_right_to_deploy_follows_the_initiative_that_is_left),
        cmocka_unit_test(a_figure_brings_as_many_cards_as_its_inspiration_from_the_decks_named),
        cmocka_unit_test(a_player_may_see_a_figures_cards_before_placing_it),
        cmocka_unit_test(a_figure_faces_into_the_map_unless_it_is_told_otherwise),
        cmocka_unit_test(nobody_deploys_inland_or_within_two_squares_of_a_corner),
        cmocka_unit_test(the_first_figure_fixes_its_border_and_leaves_the_enemy_the_opposite),
        cmocka_unit_test(a_figure_is_deployed_once_and_on_a_free_square),
        cmocka_unit_test(the_first_round_is_played_with_the_cards_of_the_approach),
        cmocka_unit_test(the_approach_stops_drawing_at_thirteen_cards),
        cmocka_unit_test(the_cheaper_leagues_bonus_adds_no_cards_to_the_approach),
        cmocka_unit_test(seat_one_is_the_elder_at_the_first_deployment_and_the_first_activation),
        cmocka_unit_test(a_character_in_both_leagues_is_known_by_its_seat),
        cmocka_unit_test(a_figure_that_is_given_no_square_goes_to_the_middle_of_its_border),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
