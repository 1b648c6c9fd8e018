/* Special actions, and the Hive Civilian. */
#include "tests/rules/necromunda/hive/warren.h"

STORY(a_calm_civilian_flees_its_move_from_the_nearest_enemy_and_is_then_pinned)
{
    WARREN("Civilian 10,10; Ann 10,14; Bob 2,10");
    activate("Civilian", 1, 1);
    assert_deeds("behaved performed moved");
    assert_stands("Civilian", "10,5");
    assert_int_equal(plight_named("Civilian")->posture, PINNED);
}

STORY(to_flee_takes_both_actions_and_cannot_be_done_from_a_fight)
{
    WARREN("Imp 10,10; Ann 10,14", .urges = "Defensive, Special", .specials = "{does: Flee}");
    activate("Imp", 3, 4);
    assert_deeds("behaved moved");

    WARREN("Imp 10,10; Ann 10,12", .urges = "Special", .specials = "{does: Flee}");
    activate("Imp", 3, 4);
    assert_deeds("behaved");
}

STORY(a_desperate_one_screams_through_walls_at_all_within_six_but_the_engaged)
{
    WARREN("Civilian 1 19,29; Civilian 2 17,29; Ann 19,36; Al 26.01,29; Amy 19,25; Bob 19,23.5");
    fighter_named("Civilian 1")->desperate = true;
    activate("Civilian 1", 1, 1, 1, 3, 3, 3, 91);
    assert_deeds("behaved performed tested tested moved");
    assert_int_equal(plight_named("Ann")->posture, PINNED);
    assert_int_equal(plight_named("Civilian 2")->posture, PINNED);
    assert_int_equal(plight_named("Civilian 1")->posture, STANDING);
}

STORY(a_scream_pins_a_ganger_five_times_in_twelve)
{
    int pinned = 0;

    for (int sum = 2; sum <= 12; sum++) {
        WARREN("Civilian 10,10; Al 10,15");
        fighter_named("Civilian")->desperate = true;
        mail_rolling(1, "activate", 1, 1, sum / 2, sum - sum / 2);
        pinned += (plight_named("Al")->posture == PINNED) * (6 - abs(7 - sum));
    }
    assert_int_equal(pinned * 12, 36 * 5);
}

STORY(a_scavenger_patches_up_one_flesh_wound_with_both_actions)
{
    WARREN("Scavenger 10,10; Ann 10,20");
    plight_named("Scavenger")->flesh_wounds = 2;
    activate("Scavenger", 1, 2);
    assert_deeds("behaved performed");
    assert_int_equal(plight_named("Scavenger")->flesh_wounds, 1);
}

STORY(a_pack_gives_the_numbers_and_the_first_that_is_possible_is_taken)
{
    const char specials[] = "{does: Patch Up, heals: 3, actions: 1},"
                            "{name: Bolt, does: Flee, range: 8, actions: 1}";

    WARREN("Imp 10,10; Ann 10,14", .urges = "Special, Special", .specials = specials);
    plight_named("Imp")->flesh_wounds = 2;
    activate("Imp", 3, 4);
    assert_int_equal(plight_named("Imp")->flesh_wounds, 0);
    assert_stands("Imp", "10,2");
    assert_has(story_of(2), "Bolt");
}

STORY(one_that_a_quick_flight_has_pinned_does_not_go_on_from_the_floor)
{
    WARREN("Imp 10,10; Ann 10,14", .urges = "Special, Attack", .weapons = "lasgun",
           .specials = "{does: Flee, actions: 1}");
    activate("Imp", 3, 4);
    assert_deeds("behaved performed moved");
}

STORY(a_gang_that_kills_civilians_has_one_outlaw_subplot)
{
    WARREN("Civilian 1 10,10; Civilian 2 20,10; Ann 10,12; Al 20,12");
    put_down("Civilian 1");
    put_down("Civilian 2");
    mail(1, "Ann: finish Civilian 1\nAl: finish Civilian 2");
    assert_int_equal(crew_of(the_view(), 1)->subplot, 2);
    mail(2, "Zed: wait");
    assert_int_equal(fighter_named("Civilian 2")->whereabouts, OUT_OF_ACTION);
    assert_int_equal(crew_of(the_view(), 1)->subplot, 2);
    assert_events(1, outlawed, 1);
}

STORY(but_not_if_another_was_the_last_to_harm_it)
{
    WARREN("Civilian 10,10; Imp 10,12; Ann 20,20", .urges = "Attack");
    put_down("Civilian");
    fighter_named("Civilian")->harmed_by = figure_named("Ann");
    activate("Imp", 3, 4);
    assert_int_equal(fighter_named("Civilian")->whereabouts, OUT_OF_ACTION);
    assert_int_equal(crew_of(the_view(), 1)->subplot, 0);
}

STORY(a_civilian_is_never_the_closer_target)
{
    WARREN("Ann 10,2; Civilian 11,8; Bob 10,16");
    mail_rolling(1, "Ann: shoot Bob", 1, 2);
    assert_no_more_dice();
}

STORY(characters_test_their_nerve_recover_and_rally_but_never_bottle)
{
    WARREN("Civilian 1 10,10; Civilian 2 12,10; Ann 10,20");
    FOR_EACH_FIGURE (who, the_view())
        fighter_in(the_game()->play, who)->model.acted = who != figure_named("Ann");

    /* A hit, a wound and an injury; nerve and a run; recovery, rally and Priority. */
    mail_rolling(1, "Ann: shoot Civilian 1", 6, 2, 6, 3, 1, 1, 1, 1, 1, 6, 6, 6, 1);
    assert_no_more_dice();
    assert_events(1, broke, 1);
    assert_events(1, revived, 1);
    assert_events(1, rallied, 1);
    assert_events(1, wavered, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_calm_civilian_flees_its_move_from_the_nearest_enemy_and_is_then_pinned),
        cmocka_unit_test(to_flee_takes_both_actions_and_cannot_be_done_from_a_fight),
        cmocka_unit_test(a_desperate_one_screams_through_walls_at_all_within_six_but_the_engaged),
        cmocka_unit_test(a_scream_pins_a_ganger_five_times_in_twelve),
        cmocka_unit_test(a_scavenger_patches_up_one_flesh_wound_with_both_actions),
        cmocka_unit_test(a_pack_gives_the_numbers_and_the_first_that_is_possible_is_taken),
        cmocka_unit_test(one_that_a_quick_flight_has_pinned_does_not_go_on_from_the_floor),
        cmocka_unit_test(a_gang_that_kills_civilians_has_one_outlaw_subplot),
        cmocka_unit_test(but_not_if_another_was_the_last_to_harm_it),
        cmocka_unit_test(a_civilian_is_never_the_closer_target),
        cmocka_unit_test(characters_test_their_nerve_recover_and_rally_but_never_bottle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
