/* Positions, the roll, the walk along a table, and desperation. */
#include "rules/necromunda/hive/hive.h"
#include "rules/necromunda/hive/ken.h"
#include "tests/rules/necromunda/hive/warren.h"

static bool holds(const char *name, enum position position)
{
    return hive_holds(&(struct ken){figure_named(name), *the_view()}, position);
}

static enum position range_with_ann_at(const char *place)
{
    stand(place);
    assert_int_equal(
        holds("Imp", IF_TOO_CLOSE) + holds("Imp", IF_WITHIN_THREAT) + holds("Imp", IF_TOO_FAR), 1);
    return holds("Imp", IF_TOO_CLOSE) ? IF_TOO_CLOSE
           : holds("Imp", IF_TOO_FAR) ? IF_TOO_FAR
                                      : IF_WITHIN_THREAT;
}

STORY(a_threat_range_includes_its_ends_and_is_measured_to_the_nearest_that_is_seen)
{
    WARREN("Imp 19,20; Ann 2,2; Bob 19,2");
    assert_int_equal(range_with_ann_at("Ann 14.01,20"), IF_TOO_CLOSE);
    assert_int_equal(range_with_ann_at("Ann 14,20"), IF_WITHIN_THREAT);
    assert_int_equal(range_with_ann_at("Ann 2,20"), IF_WITHIN_THREAT);
    assert_int_equal(range_with_ann_at("Ann 1.99,20"), IF_TOO_FAR);
    assert_int_equal(range_with_ann_at("Ann 19,32"), IF_TOO_FAR); /* behind the wall */
}

STORY(its_threat_range_is_that_of_the_loadout_that_it_was_given)
{
    WARREN("Scavenger 10,10; Ann 10,21");
    assert_true(holds("Scavenger", IF_WITHIN_THREAT));
    fighter_named("Scavenger")->loadout = 1;
    assert_true(holds("Scavenger", IF_TOO_FAR));
}

STORY(with_nobody_in_sight_it_is_too_far_and_hidden_but_not_in_the_open)
{
    WARREN("Imp 35,15; Ann 35,8");
    assert_true(holds("Imp", IF_TOO_FAR) && holds("Imp", IF_HIDDEN) && holds("Imp", IF_ANY));
    assert_false(holds("Imp", IF_OPEN));
}

STORY(it_sees_all_round_but_is_hidden_from_one_who_looks_away)
{
    WARREN("Imp 10,10; Ann 10,20");
    plight_named("Imp")->facing = 180;
    plight_named("Ann")->facing = 180;
    assert_true(holds("Imp", IF_WITHIN_THREAT));
    assert_false(holds("Imp", IF_HIDDEN));
    plight_named("Ann")->facing = 0;
    assert_true(holds("Imp", IF_HIDDEN));
}

STORY(it_is_in_the_open_if_it_has_no_cover_from_the_closest_who_is_not_down)
{
    WARREN("Imp 5,41.5; Ann 5,36; Bob 15,41.5");
    assert_false(holds("Imp", IF_OPEN));
    put_down("Ann");
    assert_true(holds("Imp", IF_OPEN));
}

STORY(only_a_melee_weapon_makes_it_at_home_in_a_fight)
{
    WARREN("Imp 10,10; Ann 10,12.01", .weapons = "stub gun");
    assert_false(holds("Imp", IF_ENGAGED));
    stand("Ann 10,12");
    assert_true(holds("Imp", IF_ENGAGED));
    WARREN("Imp 10,10; Ann 10,12", .weapons = "knife");
    assert_false(holds("Imp", IF_ENGAGED));
}

STORY(a_lost_wound_or_a_flesh_wound_bloodies_it)
{
    WARREN("Imp 10,10; Civilian 20,20");
    assert_false(holds("Imp", IF_BLOODIED) || holds("Civilian", IF_BLOODIED));
    plight_named("Imp")->wounds = 1;
    plight_named("Civilian")->flesh_wounds = 1;
    assert_true(holds("Imp", IF_BLOODIED) && holds("Civilian", IF_BLOODIED));
}

static const struct behaved *first_row_told(void)
{
    const GArray *events = the_game()->seats[1].papers->events;
    const struct record *event = (const struct record *)events->data;

    while (event->kind != EVENT(behaved))
        event++;
    return BODY(behaved, event);
}

/* How many of the 36 rolls lead first to each of the Raider's nine rows. */
static void assert_first_rows(bool desperate, const int *expected)
{
    int rolls[9] = {0};

    for (int sum = 2; sum <= 12; sum++) {
        WARREN("Scavenger 10,10; Ann 10,21");
        plight_named("Ann")->facing = 180;
        fighter_named("Scavenger")->desperate = desperate;
        mail_rolling(1, "activate", sum / 2, sum - sum / 2);
        rolls[first_row_told()->row] += 6 - abs(7 - sum);
    }
    assert_memory_equal(rolls, expected, sizeof rolls);
}

STORY(a_scavenger_in_the_open_ten_inches_from_a_foe_goes_up_its_table_or_if_desperate_down)
{
    assert_first_rows(false, (int[]){10, 0, 0, 0, 5, 20, 0, 0, 1});
    assert_first_rows(true, (int[]){1, 0, 0, 0, 14, 11, 0, 0, 10});
}

static const char ring[] = "{roll: 2-3, if: Bloodied, do: [Wander]},"
                           "{roll: 4-5, if: Any, do: [Retreat, Defensive]},"
                           "{roll: 6-9, if: Any, do: [Re-Group]},"
                           "{roll: 10-11, if: Any, do: [Attack]},"
                           "{roll: 12, if: Too Close, do: [Wander]}";

STORY(it_skips_the_impossible_and_goes_on_to_the_next_true_row_round_the_end)
{
    WARREN("Imp 10,10; Ann 10,20", .rows = ring, .weapons = "lasgun");
    activate("Imp", 3, 4, 1, 2);
    assert_deeds("behaved behaved moved behaved fired");
    assert_int_equal(first_row_told()->row, 2);
    assert_int_equal(LAST(1, behaved)->row, 3);
    assert_int_equal(LAST(1, behaved)->dice[0], 0);
}

STORY(a_desperate_one_goes_on_downward_and_is_calm_again_once_it_has_acted)
{
    WARREN("Imp 10,10; Ann 10,20", .rows = ring, .weapons = "lasgun");
    fighter_named("Imp")->desperate = true;
    activate("Imp", 3, 4, 1, 2);
    assert_deeds("behaved behaved fired behaved moved");
    assert_false(fighter_named("Imp")->desperate);
}

STORY(each_row_is_tried_once_and_actions_that_are_then_left_are_lost)
{
    WARREN("Imp 10,20; Ann 10,23", .urges = "Defensive");
    activate("Imp", 3, 4);
    assert_deeds("behaved moved");
    assert_waiting(2);
}

STORY(one_that_is_pinned_stands_first_and_one_that_is_down_does_nothing)
{
    WARREN("Imp 10,10; Ann 10,20", .urges = "Defensive, Defensive");
    plight_named("Imp")->posture = PINNED;
    activate("Imp", 3, 4);
    assert_deeds("stood behaved moved");

    WARREN("Imp 10,10; Ann 10,20");
    put_down("Imp");
    mail(1, "activate");
    assert_deeds("");
    assert_waiting(2);
}

STORY(one_that_is_broken_only_runs)
{
    WARREN("Imp 10,10; Ann 10,20", .urges = "Attack", .weapons = "lasgun");
    plight_named("Imp")->broken = true;
    activate("Imp", 1, 2);
    assert_deeds("moved");
    assert_stands("Imp", "10,7");
}

STORY(the_round_waits_for_a_character_and_a_seat_with_nobody_else_must_activate_it)
{
    WARREN("Imp 10,10", .urges = "Re-Group");
    model_named("Yan")->acted = model_named("Zed")->acted = true;
    assert_has(request_of(1), "activate");
    assert_int_equal(the_view()->round, 1);
    mail(1, "activate");
    assert_int_equal(the_view()->round, 2);
}

static bool despairs(const char *name)
{
    fighter_named(name)->desperate = false;
    hive_despair(the_game()->play);
    return fighter_named(name)->desperate;
}

STORY(two_civilians_are_calm_before_three_enemies_and_desperate_before_four)
{
    WARREN("Civilian 1 10,10; Civilian 2 12,10; Ann 5,20; Al 8,20; Bob 11,20; Scavenger 35,15");
    assert_false(despairs("Civilian 1") || despairs("Civilian 2"));
    stand("Scavenger 14,20");
    assert_true(despairs("Civilian 1") && despairs("Civilian 2"));
    put_down("Al");
    assert_false(despairs("Civilian 1"));
    put_down("Civilian 2");
    assert_true(despairs("Civilian 1"));
    assert_false(despairs("Civilian 2"));
}

STORY(body_mass_steadies_and_a_group_shares_what_any_of_it_sees)
{
    WARREN("Imp 10,10; Ann 5,20; Al 8,20; Bob 11,20; Ben 35,15");
    assert_false(despairs("Imp"));
    stand("Ben 14,20");
    assert_true(despairs("Imp"));

    /* The first sees no enemy, and the third does not see the first. */
    WARREN("Civilian 1 32,36; Civilian 2 32,25; Civilian 3 20,25; Ann 2,2; Al 4,2; Amy 6,2; "
           "Bob 9,2; Ben 11,2; Bea 35,15");
    assert_false(despairs("Civilian 1"));
    stand("Bea 13,2");
    assert_true(despairs("Civilian 1"));
}

STORY(desperation_comes_with_the_ready_markers)
{
    WARREN("Civilian 10,10; Ann 5,20; Al 8,20");
    FOR_EACH_FIGURE (who, the_view())
        fighter_in(the_game()->play, who)->model.acted = who != figure_named("Ann");
    mail(1, "Ann: wait");
    assert_int_equal(the_view()->round, 2);
    assert_true(fighter_named("Civilian")->desperate);
    assert_events(1, despaired, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_threat_range_includes_its_ends_and_is_measured_to_the_nearest_that_is_seen),
        cmocka_unit_test(its_threat_range_is_that_of_the_loadout_that_it_was_given),
        cmocka_unit_test(with_nobody_in_sight_it_is_too_far_and_hidden_but_not_in_the_open),
        cmocka_unit_test(it_sees_all_round_but_is_hidden_from_one_who_looks_away),
        cmocka_unit_test(it_is_in_the_open_if_it_has_no_cover_from_the_closest_who_is_not_down),
        cmocka_unit_test(only_a_melee_weapon_makes_it_at_home_in_a_fight),
        cmocka_unit_test(a_lost_wound_or_a_flesh_wound_bloodies_it),
        cmocka_unit_test(
            a_scavenger_in_the_open_ten_inches_from_a_foe_goes_up_its_table_or_if_desperate_down),
        cmocka_unit_test(it_skips_the_impossible_and_goes_on_to_the_next_true_row_round_the_end),
        cmocka_unit_test(a_desperate_one_goes_on_downward_and_is_calm_again_once_it_has_acted),
        cmocka_unit_test(each_row_is_tried_once_and_actions_that_are_then_left_are_lost),
        cmocka_unit_test(one_that_is_pinned_stands_first_and_one_that_is_down_does_nothing),
        cmocka_unit_test(one_that_is_broken_only_runs),
        cmocka_unit_test(
            the_round_waits_for_a_character_and_a_seat_with_nobody_else_must_activate_it),
        cmocka_unit_test(two_civilians_are_calm_before_three_enemies_and_desperate_before_four),
        cmocka_unit_test(body_mass_steadies_and_a_group_shares_what_any_of_it_sees),
        cmocka_unit_test(desperation_comes_with_the_ready_markers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
