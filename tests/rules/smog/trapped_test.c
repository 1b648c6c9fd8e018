/* Trapped by the Spirits: Ticklenott and Honk are surrounded. */
#include "tests/rules/smog/street.h"

#define TRAPPED(...)                                                                          \
    VARIANT(.terms = {"deploys: inland, deploys_first: true, wins_by: [survival, wipe out], " \
                      "survives: 4",                                                          \
                      "deploys: any border, wins_by: [wipe out]"},                            \
            __VA_ARGS__)
#define THE_TRAP TRAPPED(.scenario = "corners: 0, spacing: 3, cover: true")

STORY(the_surrounded_deploy_with_three_squares_between_them_and_every_border)
{
    new_game(THE_TRAP);
    assert_refused(1, "Honk: deploy at c5", "deploy at d5");
    assert_refused(1, "Honk: deploy at e3", "deploy at e4");
    assert_refused(1, "Honk: deploy at e8", "deploy at e7");
    assert_refused(1, "Honk: deploy at j7", "deploy at i7");
    mail(1, "Honk: deploy at d4\nTicklenott: deploy at i7");
    assert_waiting(2);
}

STORY(the_others_deploy_on_any_borders)
{
    new_game(TRAPPED(.scenario = "corners: 0"));
    mail(1, "Honk: deploy\nTicklenott: deploy");
    assert_refused(2, "Jack: deploy at b2", "on a border");
    mail(2, "Jack: deploy at a1\nPiotr: deploy at l7");
    assert_int_equal(street_view()->round, 1);
}

STORY(nobody_deploys_in_an_enemys_line_of_fire)
{
    new_game(THE_TRAP);
    mail(1, "Honk: deploy at d5\nTicklenott: deploy at e5");
    assert_refused(2, "Jack: deploy at a5", "line of fire");
    mail(2, "Jack: deploy at l5");
    assert_at("Jack", "l5");
}

/* The Hut shelters l5 from i5, at a distance of 3. */
STORY(nobody_deploys_nearer_an_enemy_than_the_spacing)
{
    new_game(TRAPPED(.scenario = "spacing: 4"));
    mail(1, "Honk: deploy at i5\nTicklenott: deploy at e5");
    assert_refused(2, "Jack: deploy at l5", "at least 4 squares");
    mail(2, "Jack: deploy at a5");

    new_game(THE_TRAP);
    mail(1, "Honk: deploy at i5\nTicklenott: deploy at e5");
    mail(2, "Jack: deploy at l5");
}

#define ROW ". . . . . . . .\n\n"
#define OPEN_GROUND ROW ROW ROW ROW ROW ROW ROW ". . . . . . . .\n"

STORY(where_no_square_will_do_cover_is_waived_first_and_then_spacing)
{
    new_game(TRAPPED(.map = OPEN_GROUND, .scenario = "corners: 0, spacing: 4, cover: true"));
    mail(1, "Honk: deploy at d4\nTicklenott: deploy at d5");
    assert_refused(2, "Jack: deploy at a4", "at least 4 squares");
    mail(2, "Jack: deploy at h4");

    new_game(TRAPPED(.map = OPEN_GROUND, .scenario = "corners: 0, spacing: 5, cover: true"));
    mail(1, "Honk: deploy at d4\nTicklenott: deploy at d5");
    assert_refused(2, "Jack: deploy at b4", "on a border");
    mail(2, "Jack: deploy at a4");
}

STORY(a_league_whose_area_is_full_of_enemies_deploys_elsewhere)
{
    new_game(VARIANT(.terms = {"areas: [{from: a1, to: b1}], deploys_first: true",
                               "areas: [{from: b1, to: c1}]"}));
    mail(1, "Honk: deploy\nTicklenott: deploy");
    assert_refused(2, "Jack: deploy at e5", "from b1 to c1");
    mail(2, "Jack: deploy at c1");
    mail(2, "Piotr: deploy at e5");
    assert_int_equal(street_view()->round, 1);
}

STORY(one_survivor_wins_when_the_fourth_round_ends_and_no_sooner)
{
    scene_with(THE_TRAP, "");
    set_life("Honk", 0);
    assert_has(goals_of(1), "you must have Ticklenott alive when round 4 ends");
    for (int round = 1; round <= 4; round++) {
        assert_false(street_view()->over);
        finish_round();
    }
    assert_won_by(1);
    assert_int_equal(street_view()->round, 4);
}

static void wipe_out(const char *one, const char *other, seat_id survivor)
{
    scene_with(THE_TRAP, "");
    set_life(one, 0);
    set_life(other, 0);
    set_lead(survivor);
    finish_round();
}

STORY(either_side_wins_by_wiping_out_the_other)
{
    wipe_out("Honk", "Ticklenott", 2);
    assert_won_by(2);
    wipe_out("Jack", "Piotr", 1);
    assert_won_by(1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_surrounded_deploy_with_three_squares_between_them_and_every_border),
        cmocka_unit_test(the_others_deploy_on_any_borders),
        cmocka_unit_test(nobody_deploys_in_an_enemys_line_of_fire),
        cmocka_unit_test(nobody_deploys_nearer_an_enemy_than_the_spacing),
        cmocka_unit_test(where_no_square_will_do_cover_is_waived_first_and_then_spacing),
        cmocka_unit_test(a_league_whose_area_is_full_of_enemies_deploys_elsewhere),
        cmocka_unit_test(one_survivor_wins_when_the_fourth_round_ends_and_no_sooner),
        cmocka_unit_test(either_side_wins_by_wiping_out_the_other),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
