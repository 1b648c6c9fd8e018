/* The five ways in which a character moves, and the hazards and doors that it meets. */
#include "tests/rules/dossier.h"
#include "tests/rules/necromunda/hive/warren.h"

#define toward(bearing) ((bearing) + 1) /* the scatter die's face */

static struct point imp(void)
{
    return point_of(model_named("Imp")->spot);
}

STORY(an_aggressive_move_closes_on_the_nearest_that_it_sees_and_is_not_down)
{
    WARREN("Imp 19,29; Ann 19,32; Al 22,29; Bob 19,19", .urges = "Aggressive");
    put_down("Al");
    activate("Imp", 3, 4);
    assert_stands("Imp", "19,24");
}

STORY(it_may_touch_and_then_fights_as_if_it_had_charged_but_not_for_nothing)
{
    WARREN("Imp 10,10; Ann 10,15", .urges = "Aggressive");
    activate("Imp", 3, 4);
    assert_touching("Imp", "Ann");
    assert_deeds("behaved moved");

    WARREN("Imp 10,10; Ben 10,15", .urges = "Aggressive, Attack");
    plight_named("Ben")->ablaze = true; /* so that he does not strike back */
    activate("Imp", 3, 4, 1, 1);
    assert_true(LAST(1, struck)->charging);
    assert_int_equal(LAST(1, struck)->count, 2);
}

STORY(seeing_none_it_goes_for_the_nearest_enemy_by_the_fastest_way)
{
    WARREN("Imp 20,29.5; Ann 20,32", .urges = "Aggressive");
    activate("Imp", 3, 4);
    assert_true(imp().x > 21 * INCH && imp().y > 31 * INCH);
}

STORY(it_goes_round_a_hazard_unless_there_is_no_other_way)
{
    WARREN("Imp 10.5,29; Ann 10.5,36", .urges = "Aggressive, Aggressive");
    activate("Imp", 3, 4);
    assert_touching("Imp", "Ann");
    assert_deeds("behaved moved moved");

    WARREN("Imp 32,26; Ann 32,36", .urges = "Aggressive");
    activate("Imp", 3, 4, 4);
    assert_stands("Imp", "32,31");
    assert_int_equal(LAST(1, tested)->test, TEST_HAZARD);
}

STORY(it_halts_at_a_shut_door_and_spends_its_next_move_opening_it)
{
    WARREN("Imp 35,6; Ann 35,18", .urges = "Aggressive, Aggressive");
    activate("Imp", 3, 4);
    assert_int_equal(imp().x, 35 * INCH);
    assert_in_range(imp().y, 850, 950);
    assert_deeds("behaved moved handled");
    assert_int_equal(LAST(1, handled)->how, OPENED);
}

STORY(a_locked_one_it_hacks_or_forces_whichever_it_is_better_at)
{
    /* Int 7+ at -2 is 10 chances in 36. S 3 has 6, and S 4 has 12. */
    WARREN("Imp 35,9; Ann 35,18", .urges = "Aggressive, Aggressive",
           .scenario = "locked: [the hatch]");
    activate("Imp", 3, 4, 4, 4);
    assert_deeds("behaved tested");
    assert_int_equal(LAST(1, tested)->test, TEST_HACK);

    WARREN("Imp 35,9; Ann 35,18", .urges = "Aggressive, Aggressive", .strength = 4,
           .scenario = "locked: [the hatch]");
    activate("Imp", 3, 4, 5);
    assert_int_equal(LAST(1, handled)->how, FORCED);
    assert_stands("Imp", "35,14");
}

STORY(a_defensive_move_goes_farthest_from_all_that_it_sees)
{
    WARREN("Imp 10,10; Ann 6,14; Bob 14,14; Ben 35,15", .urges = "Defensive");
    activate("Imp", 3, 4);
    assert_stands("Imp", "10,5");

    WARREN("Imp 35,15; Ann 35,8", .urges = "Defensive");
    activate("Imp", 3, 4);
    assert_deeds("behaved");
}

STORY(to_take_cover_is_one_move_as_if_it_were_broken)
{
    WARREN("Imp 23,29; Ann 19,20", .urges = "Take-Cover");
    activate("Imp", 3, 4);
    assert_int_equal(exposure_of(the_view(), figure_named("Ann"), figure_named("Imp")),
                     OUT_OF_SIGHT);
    assert_in_range(LAST(1, moved)->track.cost, 1, 5 * INCH);
}

STORY(it_wanders_its_move_as_the_die_points_but_stops_at_walls_hazards_and_enemies)
{
    WARREN("Imp 10,10");
    activate("Imp", 3, 4, toward(90));
    assert_stands("Imp", "15,10");

    WARREN("Imp 19,27");
    activate("Imp", 3, 4, toward(0));
    assert_stands("Imp", "19,29.5");

    WARREN("Imp 10,27");
    activate("Imp", 3, 4, toward(0));
    assert_in_range(imp().y, 2900, 2950);

    WARREN("Imp 10,10; Ann 10,5");
    activate("Imp", 3, 4, toward(180));
    assert_stands("Imp", "10,7.01");
}

STORY(it_regroups_on_the_nearest_of_its_kind_that_it_sees_and_with_none_cannot)
{
    WARREN("Imp 1 19,29; Imp 2 19,32; Imp 3 19,24; Civilian 24,29", .urges = "Re-Group");
    activate("Imp 1", 3, 4);
    assert_touching("Imp 1", "Imp 3");

    WARREN("Imp 1 19,29; Imp 2 19,32; Civilian 24,29", .urges = "Re-Group");
    activate("Imp 1", 3, 4);
    assert_deeds("behaved");
}

STORY(in_a_fight_it_moves_only_by_retreating)
{
    WARREN("Imp 10,10; Ann 10,11.5", .urges = "Wander, Defensive, Take-Cover, Aggressive");
    activate("Imp", 3, 4);
    assert_deeds("behaved");

    WARREN("Imp 10,10; Ann 10,11.5", .urges = "Retreat");
    activate("Imp", 3, 4, 4, 1, 3);
    assert_stands("Imp", "10,7");
}

/* Al has slipped away in the dark, and seat 2 is to act. */
static void lose_al(const char *urges, const char *place)
{
    WARREN("Imp 10,10; Al 20,20; Bob 10,20; Ben 2,2", .urges = urges,
           .rules = "{rule: Pitch Black, x: 8}");
    mail(1, "Al: wait");
    stand(place);
}

static struct dossier *dossier_with_al_at(const char *place, const char *urges, bool broken)
{
    lose_al(urges, place);
    plight_named("Al")->facing = 90;
    plight_named("Imp")->broken = broken;
    mail_rolling(2, "activate", 1, 2);
    return dossier_of(2, NULL);
}

STORY(nothing_that_it_does_gives_away_a_hidden_fighter_whom_it_does_not_see)
{
    const char *const urges[] = {"Aggressive", "Take-Cover", "Wander"};

    for (size_t i = 0; i < G_N_ELEMENTS(urges); i++) {
        bool broken = g_str_equal(urges[i], "Wander");
        OWNED(dossier) near = dossier_with_al_at("Al 4,13", urges[i], broken);
        OWNED(dossier) far = dossier_with_al_at("Al 24,24", urges[i], broken);

        assert_events(2, moved, 1);
        assert_same_dossier(near, far);
    }
}

STORY(but_it_stops_short_of_one_whom_it_walks_into)
{
    lose_al("Wander, Wander", "Al 15.5,10");
    mail_rolling(2, "activate", 3, 4, toward(90), toward(90));
    assert_true(gap_named("Imp", "Al") > INCH);
    assert_in_range(imp().x, 1340, 1349);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_aggressive_move_closes_on_the_nearest_that_it_sees_and_is_not_down),
        cmocka_unit_test(it_may_touch_and_then_fights_as_if_it_had_charged_but_not_for_nothing),
        cmocka_unit_test(seeing_none_it_goes_for_the_nearest_enemy_by_the_fastest_way),
        cmocka_unit_test(it_goes_round_a_hazard_unless_there_is_no_other_way),
        cmocka_unit_test(it_halts_at_a_shut_door_and_spends_its_next_move_opening_it),
        cmocka_unit_test(a_locked_one_it_hacks_or_forces_whichever_it_is_better_at),
        cmocka_unit_test(a_defensive_move_goes_farthest_from_all_that_it_sees),
        cmocka_unit_test(to_take_cover_is_one_move_as_if_it_were_broken),
        cmocka_unit_test(
            it_wanders_its_move_as_the_die_points_but_stops_at_walls_hazards_and_enemies),
        cmocka_unit_test(it_regroups_on_the_nearest_of_its_kind_that_it_sees_and_with_none_cannot),
        cmocka_unit_test(in_a_fight_it_moves_only_by_retreating),
        cmocka_unit_test(nothing_that_it_does_gives_away_a_hidden_fighter_whom_it_does_not_see),
        cmocka_unit_test(but_it_stops_short_of_one_whom_it_walks_into),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
