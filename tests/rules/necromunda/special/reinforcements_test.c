/* Reinforcements: when they come, who places them and where, and the tactics card. */
#include "tests/rules/necromunda/special/ambush.h"

#define TO_SEAT_1(terms) .rules = "{rule: Reinforcements, side: seat 1, " terms "}"
#define INTO_FOG                                \
    "Amos home; Abe home; Bob pool; Bea later", \
        .rules = FOG(1) ", {rule: Reinforcements, x: 1, side: defender}", .blips[1] = "[10, 20]"
#define PLATE .gangs[0] = "card: Borrowed Plate"

static const char *arrivals(void)
{
    const GArray *events = the_game()->seats[1].papers->events;
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < events->len; i++) {
        const struct record *event = &g_array_index(events, struct record, i);

        if (event->kind == EVENT(placed) && BODY(placed, event)->entrance == REINFORCED)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   figure_name(the_view(), BODY(placed, event)->who));
    }
    return g_intern_string(names->str);
}

STORY(from_the_round_named_d3_are_drawn_at_random)
{
    BATTLE("Ann later; Amos later; Abe later", TO_SEAT_1("x: 2"));
    end_round(6, 1);
    assert_string_equal(arrivals(), "");
    end_round(2, 3, 6, 6, 1);
    assert_string_equal(arrivals(), "Abe");
    assert_true(is_ready(the_view(), figure_named("Abe")));
    end_round(5, 6, 6, 6, 1);
    assert_string_equal(arrivals(), "Ann, Amos");
    end_round(6, 1);
}

STORY(a_condition_can_bring_them_sooner)
{
    BATTLE("Ann later; Bob 10,20; Bea 14,20", TO_SEAT_1("x: 5, when: first casualty"));
    end_round(6, 1);
    put_out("Bob");
    end_round(1, 1, 6, 6, 1);
    assert_state("Ann", "active");
}

STORY(one_who_was_down_and_has_got_up_is_still_a_casualty)
{
    BATTLE("Amos 10,2; Ann later; Bob 10,12", TO_SEAT_1("when: first casualty"));
    act("Amos: shoot Bob", 6, 2, 6, 3);
    end_round(1, 1, 1, 6, 6, 1);
    assert_state("Bob", "pinned, 1 flesh");
    assert_state("Ann", "active");
}

STORY(the_condition_may_be_a_loss_of_their_own_or_the_first_loot)
{
    BATTLE("Amos 10,2; Ann later; Bob 10,20", TO_SEAT_1("when: own casualty"));
    put_out("Bob");
    end_round(1, 6, 1);
    put_out("Amos");
    end_round(1, 1, 1, 6, 6, 1);
    assert_state("Ann", "active");

    BATTLE("Amos 10,2; Ann later", TO_SEAT_1("when: first loot"),
           .scenario = "loot: [{name: the box, at: [10, 3]}]");
    end_round(6, 1);
    act_without_dice("Amos: grab");
    end_round(1, 6, 6, 1);
    assert_state("Ann", "active");
}

STORY(on_three_or_more_its_owner_places_it_at_the_edge_nearest_the_leader)
{
    BATTLE("Vesna 10,4; Ann later", TO_SEAT_1("x: 1"));
    end_round(1, 3, 6, 1);
    assert_int_equal(LAST(1, placed)->by, 1);
    assert_stands("Ann", "10,0.5");
}

STORY(on_less_the_enemy_places_it_far_from_its_friends)
{
    BATTLE("Vesna 10,4; Ann later; Bob 30,4", TO_SEAT_1("x: 1"), .alone = true);
    act_without_dice("Vesna: wait");
    end_round(1, 2, 6, 1);
    assert_int_equal(LAST(1, placed)->by, 2);
    assert_stands("Ann", "47.5,47.5");
}

STORY(a_scenario_may_leave_the_placing_to_the_owner)
{
    BATTLE("Vesna 10,4; Ann later", TO_SEAT_1("x: 1, owner_places: true"));
    end_round(1, 6, 1);
    assert_stands("Ann", "10,0.5");
}

STORY(no_wish_brings_it_within_six_inches_of_an_enemy)
{
    BATTLE("Amos 20,20; Ann later; Bob 10,0.5", TO_SEAT_1("x: 1"));
    act_without_dice("when my reinforcements arrive: place them near 12,0.5\nAmos: wait");
    end_round(1, 6, 6, 1);
    assert_stands("Ann", "17,0.5");
}

STORY(the_gangs_place_theirs_by_turns_from_priority)
{
    BATTLE("Ann later; Amos later; Bob later; Bea later; Ben later",
           .rules = "{rule: Reinforcements, x: 1, owner_places: true}", SEAT_2_FIRST);
    end_round(6, 6, 6, 1);
    assert_string_equal(arrivals(), "Bob, Ann, Bea, Amos, Ben");
}

STORY(a_bottle_test_counts_those_deployed_so_far)
{
    BATTLE("Amos 10,2; Ann later; Abe later", TO_SEAT_1("x: 1"));
    put_out("Amos");
    end_round(1, 1, 1, 6, 6, 1);
    assert_int_equal(LAST(1, wavered)->crew, 2);
    end_round(2, 1, 6, 6, 1);
    assert_int_equal(LAST(1, wavered)->crew, 3);
    assert_false(crew_of(the_view(), 1)->bottled);
}

STORY(while_there_is_a_blip_they_join_the_pool_with_no_die_for_placing)
{
    BATTLE(INTO_FOG);
    end_round(1, 6, 1);
    assert_state("Bea", "pool");
    assert_int_equal(crew_of(the_view(), 2)->deployed, 2);
}

STORY(unless_their_owner_would_have_them_take_the_field)
{
    BATTLE(INTO_FOG, SEAT_2_FIRST);
    act_without_dice("when my reinforcements arrive: take the field\nBlip 1: wait");
    end_round(1, 6, 6, 1);
    assert_state("Bea", "active");
}

STORY(the_pool_counts_for_bottling_and_leaves_with_all_who_were_to_come)
{
    BATTLE("Amos home; Abe home; Al home; Bob pool; Bea pool; Ben later",
           .rules = FOG(1) ", {rule: Reinforcements, x: 1, side: defender}",
           .blips[1] = "[10, 20]");
    put_out("Bob");
    end_round(2);
    assert_int_equal(LAST(2, wavered)->crew, 2);
    assert_state("Bea", "home");
    assert_state("Ben", "home");
    assert_state("Blip 1", "lifted");
    assert_won_by(1);
}

STORY(a_gang_that_has_bottled_gets_no_more)
{
    BATTLE("Amos 10,2; Ann later", TO_SEAT_1("x: 1"));
    put_out("Amos");
    end_round(2, 6, 6, 6, 1);
    assert_state("Yan", "active");
    assert_state("Ann", "home");
}

STORY(the_card_goes_at_the_start_to_the_dearest_without_mesh)
{
    BATTLE("Vesna 10,2; Wick 12,2; Orrin 14,2", PLATE);
    assert_figure(LAST(1, carded)->who, "Orrin");
    assert_int_equal(necro_gear(the_view(), figure_named("Orrin"), GEAR_ARMOUR)->save, 5);
}

STORY(or_is_played_on_one_arrival_instead)
{
    BATTLE("Vesna 10,2; Ann later; Amos later; Bob 10,20", TO_SEAT_1("x: 1, owner_places: true"),
           PLATE, .alone = true);
    act_without_dice("Vesna: wait");
    end_round(6, 6, 1);
    assert_true(fighter_named("Ann")->carded);
    assert_false(fighter_named("Amos")->carded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_the_round_named_d3_are_drawn_at_random),
        cmocka_unit_test(a_condition_can_bring_them_sooner),
        cmocka_unit_test(one_who_was_down_and_has_got_up_is_still_a_casualty),
        cmocka_unit_test(the_condition_may_be_a_loss_of_their_own_or_the_first_loot),
        cmocka_unit_test(on_three_or_more_its_owner_places_it_at_the_edge_nearest_the_leader),
        cmocka_unit_test(on_less_the_enemy_places_it_far_from_its_friends),
        cmocka_unit_test(a_scenario_may_leave_the_placing_to_the_owner),
        cmocka_unit_test(no_wish_brings_it_within_six_inches_of_an_enemy),
        cmocka_unit_test(the_gangs_place_theirs_by_turns_from_priority),
        cmocka_unit_test(a_bottle_test_counts_those_deployed_so_far),
        cmocka_unit_test(while_there_is_a_blip_they_join_the_pool_with_no_die_for_placing),
        cmocka_unit_test(unless_their_owner_would_have_them_take_the_field),
        cmocka_unit_test(the_pool_counts_for_bottling_and_leaves_with_all_who_were_to_come),
        cmocka_unit_test(a_gang_that_has_bottled_gets_no_more),
        cmocka_unit_test(the_card_goes_at_the_start_to_the_dearest_without_mesh),
        cmocka_unit_test(or_is_played_on_one_arrival_instead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
