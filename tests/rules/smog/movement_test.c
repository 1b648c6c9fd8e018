/* Steps, terrain and facing. */
#include "tests/rules/smog/street.h"

/* Honk can step from one square to the next, or must go round. */
#define assert_step(places, to, possible) assert_int_equal(takes_one_step(places, to), possible)

static bool takes_one_step(const char *places, const char *to)
{
    g_autofree char *orders = g_strdup_printf("Honk: move to %s quietly or done", to);

    scene(places);
    lay_on("Honk", "Opiate Torpor", 5 - 1);
    deal(1, "High Attack");
    mail(1, orders);
    return figure_of("Honk")->square == square_named(to);
}

STORY(a_step_costs_one_action_and_no_card_straight_or_diagonal)
{
    scene("Honk b5");
    mail(1, "Honk: move to c5, then move to e7, then ask me");
    assert_at("Honk", "e7");
    assert_profile(actions_left, "Honk", 5 - 1 - 2);
}

STORY(a_figure_walks_as_far_as_its_actions_and_no_further)
{
    scene("Honk a5");
    assert_refused(1, "Honk: move to g5", "6 steps away");
    mail(1, "Honk: move to f5");
    assert_at("Honk", "f5");
}

STORY(a_walk_may_be_given_as_a_direction_or_square_by_square)
{
    scene("Honk b5");
    mail(1, "Honk: move 2 north, then move to c3 by c4, then move south-east, then ask me");
    assert_at("Honk", "d4");
    assert_profile(actions_left, "Honk", 5 - 2 - 2 - 1);
}

STORY(nobody_steps_off_the_map_or_onto_a_figure)
{
    scene("Honk a5, Ticklenott b5");
    assert_refused(1, "Honk: move west", "off the map");
    assert_refused(1, "Honk: move to m5", "off the map");
    assert_refused(1, "Honk: move to b5", "Ticklenott is standing on b5");
}

STORY(a_step_crosses_a_door_but_not_a_wall_or_a_window)
{
    assert_step("Honk i4", "j4", false);
    assert_step("Honk i5", "j5", true);
    assert_step("Honk i6", "j6", false);
}

STORY(a_door_is_crossed_by_a_straight_step_only)
{
    assert_step("Honk i4", "j5", false);
    assert_step("Honk i5", "j6", false);
}

STORY(a_walk_goes_round_by_the_door)
{
    scene("Honk i4");
    mail(1, "Honk: move to j4, then ask me");
    assert_profile(actions_left, "Honk", 5 - 3);
}

STORY(a_diagonal_step_rounds_the_outside_of_a_corner_but_does_not_pierce_it)
{
    assert_step("Honk i4", "j3", true);
    assert_step("Honk i3", "j4", false);
}

STORY(a_diagonal_step_passes_between_two_friends)
{
    scene_with(VARIANT(.leagues = {"Ticklenott, Honk, Piotr", "Jack"}),
               "Honk e5, Ticklenott f5, Piotr e6");
    mail(1, "Honk: move to f6, then ask me");
    assert_profile(actions_left, "Honk", 5 - 1);
}

STORY(a_diagonal_step_passes_between_a_friend_and_a_wall_or_an_enemy)
{
    assert_step("Honk i4, Ticklenott i3", "j3", true);
    assert_step("Honk e5, Ticklenott f5, Jack e6", "f6", true);
}

STORY(a_diagonal_step_does_not_pass_between_an_enemy_and_a_wall_or_another_enemy)
{
    assert_step("Honk i4, Jack i3", "j3", false);
    assert_step("Honk e5, Piotr f5, Jack e6", "f6", false);
}

STORY(a_friend_in_a_doorway_bars_the_way)
{
    scene("Honk h5, Ticklenott j5");
    assert_refused(1, "Honk: move to k5", "no way to k5");
}

STORY(a_figure_that_is_hemmed_in_cannot_move)
{
    scene("Honk a1, Jack b1, Piotr a2");
    deal(1, "4 High Attack");
    assert_refused(1, "Honk: sneak to b2", "cannot break away");
}

STORY(a_figure_ends_a_walk_facing_as_it_likes_for_nothing)
{
    scene("Honk a5");
    mail(1, "Honk: move to c5 facing west, then ask me");
    assert_facing("Honk", "west");
    mail(1, "Honk: move to f5, then face south");
    assert_facing("Honk", "south");
}

STORY(a_figure_that_is_not_told_faces_the_nearest_enemy)
{
    scene("Honk e5, Jack f9");
    mail(1, "Honk: move to f5");
    assert_facing("Honk", "south");
}

STORY(turning_on_the_spot_costs_an_action)
{
    scene("Honk e5, Jack a5");
    mail(1, "Honk: face Jack, then ask me");
    assert_facing("Honk", "west");
    assert_profile(actions_left, "Honk", 5 - 1);
}

STORY(turning_after_a_shot_costs_an_action_though_a_step_came_before)
{
    scene("Ticklenott d5, Jack h5");
    deal(1, "Fire, range 3");
    mail(1, "Ticklenott: move to e5, then fire at Jack, then face north, then ask me");
    assert_profile(actions_left, "Ticklenott", 5 - 3);
}

STORY(moving_toward_an_enemy_stops_short_of_a_fight)
{
    scene("Honk a5, Jack h5");
    mail(1, "Honk: move toward Jack");
    assert_int_equal(column_of(figure_of("Honk")->square), column_of(square_named("f5")));

    scene("Honk e4, Jack h5");
    mail(1, "Honk: move toward Jack");
    assert_at("Honk", "g4");
    assert_int_equal(figure_of("Honk")->foe_count, 0);
}

STORY(moving_toward_a_landmark_enters_it_by_the_door)
{
    scene("Honk f5");
    mail(1, "Honk: move toward the Hut");
    assert_at("Honk", "j5");
}

STORY(moving_toward_a_target_saves_an_action_for_the_shot_that_follows)
{
    scene("Ticklenott a9, Jack h9");
    deal(1, "Fire, range 3");
    mail(1, "Ticklenott: move toward Jack, then fire at Jack");
    assert_life("Jack", 9 - 3);
}

STORY(moving_toward_an_enemy_wastes_no_step_that_the_attack_after_it_needs)
{
    scene("Honk a5, Jack f5");
    deal(1, "High Attack");
    mail(1, "Honk: move toward Jack, then attack Jack");
    assert_at("Honk", "e5");
    assert_life("Jack", 9 - 3);
}

STORY(a_retreat_spends_every_action_on_distance)
{
    scene("Ticklenott f8, Jack h8");
    mail(1, "Ticklenott: retreat from Jack");
    assert_int_equal(square_distance(figure_of("Ticklenott")->square, figure_of("Jack")->square),
                     2 + 5);
}

STORY(a_move_to_the_square_that_a_figure_is_on_only_turns_it)
{
    scene("Honk e5");
    mail(1, "Honk: move to e5 facing north, then ask me");
    assert_facing("Honk", "north");
    assert_profile(actions_left, "Honk", 5 - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_costs_one_action_and_no_card_straight_or_diagonal),
        cmocka_unit_test(a_figure_walks_as_far_as_its_actions_and_no_further),
        cmocka_unit_test(a_walk_may_be_given_as_a_direction_or_square_by_square),
        cmocka_unit_test(nobody_steps_off_the_map_or_onto_a_figure),
        cmocka_unit_test(a_step_crosses_a_door_but_not_a_wall_or_a_window),
        cmocka_unit_test(a_door_is_crossed_by_a_straight_step_only),
        cmocka_unit_test(a_walk_goes_round_by_the_door),
        cmocka_unit_test(a_diagonal_step_rounds_the_outside_of_a_corner_but_does_not_pierce_it),
        cmocka_unit_test(a_diagonal_step_passes_between_two_friends),
        cmocka_unit_test(a_diagonal_step_passes_between_a_friend_and_a_wall_or_an_enemy),
        cmocka_unit_test(
            a_diagonal_step_does_not_pass_between_an_enemy_and_a_wall_or_another_enemy),
        cmocka_unit_test(a_friend_in_a_doorway_bars_the_way),
        cmocka_unit_test(a_figure_that_is_hemmed_in_cannot_move),
        cmocka_unit_test(a_figure_ends_a_walk_facing_as_it_likes_for_nothing),
        cmocka_unit_test(a_figure_that_is_not_told_faces_the_nearest_enemy),
        cmocka_unit_test(turning_on_the_spot_costs_an_action),
        cmocka_unit_test(turning_after_a_shot_costs_an_action_though_a_step_came_before),
        cmocka_unit_test(moving_toward_an_enemy_stops_short_of_a_fight),
        cmocka_unit_test(moving_toward_a_landmark_enters_it_by_the_door),
        cmocka_unit_test(moving_toward_a_target_saves_an_action_for_the_shot_that_follows),
        cmocka_unit_test(moving_toward_an_enemy_wastes_no_step_that_the_attack_after_it_needs),
        cmocka_unit_test(a_retreat_spends_every_action_on_distance),
        cmocka_unit_test(a_move_to_the_square_that_a_figure_is_on_only_turns_it),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
