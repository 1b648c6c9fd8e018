/* What a seat may know of the hidden, and of its rival's pool. */
#include "rules/necromunda/frames/frames.h"
#include "tests/rules/dossier.h"
#include "tests/rules/necromunda/special/ambush.h"

#define DARK "{rule: Pitch Black, x: 8}"

static void bob_lurks(const char *cast, const char *orders)
{
    BATTLE(cast, .rules = DARK, SEAT_2_FIRST);
    act_without_dice(orders);
}

static const struct view *view_of(int viewer)
{
    static struct play *known;

    play_free(known);
    known = play_as_seen(the_game()->play, viewer);
    return &known->view;
}

static bool is_lost_to(int viewer, const char *name)
{
    return is_lost(view_of(viewer), figure_named(name));
}

STORY(a_rival_and_the_public_keep_only_the_last_known_place_and_round)
{
    bob_lurks("Ann 10,2; Bob 10,20", "Bob: move 4 west");
    end_round(1, 6);
    act_without_dice("Bob: move 4 south");
    for (int viewer = THE_PUBLIC; viewer <= 1; viewer++) {
        const struct memory *memory = memory_of(view_of(viewer), figure_named("Bob"));

        assert_true(memory->lost);
        assert_spot(memory->spot, "10,20");
        assert_int_equal(memory->round, 1);
    }
    assert_figure(LAST(1, activated)->who, "Bob");
    assert_events(1, moved, 0);
    assert_events(2, moved, 1);
}

STORY(sight_is_tested_again_after_each_action)
{
    bob_lurks("Ann 10,2; Bob 10,10", "Bob: move 4 south, move 4 north");
    assert_events(1, sighted, 1);
    assert_true(is_lost_to(1, "Bob"));
    assert_spot(memory_of(view_of(1), figure_named("Bob"))->spot, "10,6");
}

STORY(what_one_hidden_fighter_sees_of_another_is_not_public)
{
    bob_lurks("Ann 10,6; Bob 10,14", "Bob: face north");
    act_without_dice("Ann: move 4 north");
    assert_false(is_lost_to(1, "Bob"));
    assert_true(is_lost_to(THE_PUBLIC, "Bob"));
    assert_true(is_lost_to(2, "Ann"));
}

STORY(other_fighters_and_doors_are_known_even_out_of_sight)
{
    bob_lurks("Ann 10,2; Bob 35,22; Bea 35,15", "Bob: open the gate");
    assert_true(is_present(view_of(1), figure_named("Bea")));
    assert_int_equal(LAST(1, handled)->how, OPENED);
    assert_int_equal(LAST(1, handled)->who, NOBODY);
}

STORY(a_move_that_meets_the_unseen_stops_outside_an_inch)
{
    bob_lurks("Ann 10,10; Bob 14,10", "Bob: wait");
    act_without_dice("Ann: move to 14,10");
    assert_true(LAST(1, moved)->stopped);
    assert_in_range(gap_named("Ann", "Bob"), INCH + 1, INCH + 10);
    assert_false(is_lost_to(1, "Bob"));
}

STORY(one_who_arrives_where_the_unseen_stands_is_put_beside_it)
{
    BATTLE("Vesna 10,9; Ann later; Bob 10,0.5", SEAT_2_FIRST,
           .rules = DARK ", {rule: Reinforcements, side: seat 1, x: 1}");
    act_without_dice("Bob: wait");
    end_round(1, 6, 6, 1);
    assert_in_range(gap_named("Ann", "Bob"), INCH + 1, INCH + 10);
}

STORY(a_blast_hits_the_unseen_and_the_firer_does_not_hear_of_it)
{
    bob_lurks("Ann 10,2 {weapons: [launcher]}; Bob 10,10", "Bob: wait");
    act("Ann: shoot at 10,9.5", 6, 2, 4, 1);
    assert_state("Bob", "pinned, 1 flesh, hidden");
    assert_events(1, wounded, 0);
    assert_int_equal(plight_of(view_of(1), figure_named("Bob"))->flesh_wounds, 0);
}

STORY(so_does_a_template)
{
    bob_lurks("Orrin 10,2; Bob 10,8; Bea 10,10", "Bob: wait");
    act("Orrin: shoot Bea with flamer", 2, 4, 1, 1, 1);
    assert_state("Bob", "pinned, hidden");
    assert_tests(1, TEST_TEMPLATE, "Bea failed");
}

STORY(an_unseen_enemy_is_not_the_closer_target)
{
    bob_lurks("Ann 10,2; Bob 10,8; Bea 11,10", "Bob: wait");
    act("Ann: shoot Bea", 1, 2);
    assert_tests(1, TEST_TARGET, "");

    bob_lurks("Ann 10,2; Bob 10,8; Bea 11,10", "Bob: wait");
    act("Ann: shoot", 1, 2);
    assert_figure(LAST(1, fired)->target, "Bea");
}

static struct dossier *after_bob_has(const char *orders, int viewer)
{
    bob_lurks("Ann 10,2; Gull 14,2; Bob 10,12", orders);
    return dossier_of(viewer, viewer == 1
                                  ? NAMES("Ann: shoot Bob", "Ann: charge Bob", "Ann: face Bob",
                                          "Ann: move toward Bob", "Ann: move to 10,6",
                                          "Ann: advance", "Gull: scan Bob", "Ann: attack")
                                  : NULL);
}

STORY(no_letter_or_answer_says_where_the_unseen_went)
{
    for (int viewer = THE_PUBLIC; viewer <= SIDES; viewer++) {
        OWNED(dossier) one = after_bob_has("Bob: move 4 south", viewer);
        OWNED(dossier) other = after_bob_has("Bob: move 4 north, move 4 east", viewer);

        (viewer == 2 ? assert_dossiers_differ : assert_same_dossier)(one, other);
    }
}

STORY(a_pool_and_a_blips_stats_are_their_owners_secret)
{
    BATTLE("Ann 10,2; Bob pool; Bea home", ONE_BLIP);
    assert_int_equal(necro_move(view_of(2), figure_named("Blip 1")), 5 * INCH);
    for (int viewer = THE_PUBLIC; viewer <= 1; viewer++) {
        const struct view *view = view_of(viewer);

        assert_int_equal(fighter_of(view, figure_named("Bob"))->whereabouts, UNTOLD);
        assert_int_equal(fighter_of(view, figure_named("Bea"))->whereabouts, UNTOLD);
        assert_int_equal(necro_move(view, figure_named("Blip 1")), 0);
        assert_spot(model_of(view, figure_named("Blip 1"))->spot, "10,20");
    }
}

static struct dossier *with_hanger_on_rolling(int die, int viewer)
{
    BATTLE("Ann 10,2; Bob pool; Fenn home", .rules = FOG(1) ", {rule: Home Turf}",
           .blips[1] = "[10, 20]", .gangs[1] = "card: Borrowed Plate", .dice = {die, 6, 1});
    return dossier_of(viewer,
                      viewer == 1 ? NAMES("Ann: shoot Fenn", "Ann: move toward Fenn") : NULL);
}

STORY(so_is_whether_a_hanger_on_has_joined_it)
{
    for (int viewer = THE_PUBLIC; viewer <= SIDES; viewer++) {
        OWNED(dossier) one = with_hanger_on_rolling(1, viewer);
        OWNED(dossier) other = with_hanger_on_rolling(6, viewer);

        (viewer == 2 ? assert_dossiers_differ : assert_same_dossier)(one, other);
    }
}

static struct dossier *with_the_draw(int die, int viewer)
{
    BATTLE("Amos home; Abe home; Bob pool; Nit later; Marrow later", .blips[1] = "[10, 20]",
           .rules = FOG(1) ", {rule: Reinforcements, x: 1, side: defender}");
    end_round(1, die, 6, 1);
    return dossier_of(viewer, NULL);
}

STORY(and_which_reinforcement_has)
{
    for (int viewer = THE_PUBLIC; viewer <= SIDES; viewer++) {
        OWNED(dossier) one = with_the_draw(1, viewer);
        OWNED(dossier) other = with_the_draw(2, viewer);

        (viewer == 2 ? assert_dossiers_differ : assert_same_dossier)(one, other);
    }
}

static struct dossier *with_the_plan(const char *plan, int viewer)
{
    BATTLE("Ann 10,2; Bob 10,20; Bea 14,20", SEAT_2_FIRST);
    mail(2, plan);
    return dossier_of(viewer, NULL);
}

STORY(plans_and_standing_orders_are_private)
{
    for (int viewer = THE_PUBLIC; viewer <= SIDES; viewer++) {
        OWNED(dossier) one = with_the_plan("Bob: wait\nBea: shoot Ann", viewer);
        OWNED(dossier) other = with_the_plan("Bob: wait\nwhen Bob is attacked: refrain", viewer);

        (viewer == 2 ? assert_dossiers_differ : assert_same_dossier)(one, other);
    }
}

/* Ann's gang may roll more dice or fewer in secret, by where it is hiding. */
static int64_t bobs_secret_dice_after(int anns)
{
    int64_t faces = 0;

    BATTLE("Ann 10,2; Bob 10,20");
    load_faces(NULL, 0);
    weight_dice(0);

    struct play *play = the_game()->play;
    for (int i = 0; i < anns; i++) {
        necro_roll_for(play, figure_named("Ann"), BIT(1), D6);
        necro_roll_for_gang(play, 1, BIT(1), D6);
    }
    for (int i = 0; i < 4; i++) {
        faces = 10 * faces + necro_roll_for(play, figure_named("Bob"), BIT(2), D6);
        faces = 10 * faces + necro_roll_for_gang(play, 2, BIT(2), D6);
        faces = 10 * faces + necro_d6(play);
    }
    return faces;
}

STORY(one_gangs_secret_dice_change_neither_the_others_nor_those_that_all_see)
{
    assert_int_equal(bobs_secret_dice_after(0), bobs_secret_dice_after(3));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rival_and_the_public_keep_only_the_last_known_place_and_round),
        cmocka_unit_test(sight_is_tested_again_after_each_action),
        cmocka_unit_test(what_one_hidden_fighter_sees_of_another_is_not_public),
        cmocka_unit_test(other_fighters_and_doors_are_known_even_out_of_sight),
        cmocka_unit_test(a_move_that_meets_the_unseen_stops_outside_an_inch),
        cmocka_unit_test(one_who_arrives_where_the_unseen_stands_is_put_beside_it),
        cmocka_unit_test(a_blast_hits_the_unseen_and_the_firer_does_not_hear_of_it),
        cmocka_unit_test(so_does_a_template),
        cmocka_unit_test(an_unseen_enemy_is_not_the_closer_target),
        cmocka_unit_test(no_letter_or_answer_says_where_the_unseen_went),
        cmocka_unit_test(a_pool_and_a_blips_stats_are_their_owners_secret),
        cmocka_unit_test(so_is_whether_a_hanger_on_has_joined_it),
        cmocka_unit_test(and_which_reinforcement_has),
        cmocka_unit_test(plans_and_standing_orders_are_private),
        cmocka_unit_test(one_gangs_secret_dice_change_neither_the_others_nor_those_that_all_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
