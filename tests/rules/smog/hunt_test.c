/* The Thrill of the Hunt: Piotr runs from Ticklenott and Honk. */
#include "tests/rules/smog/street.h"

#define HUNT(...)                                                                       \
    VARIANT(.leagues = {"Piotr", "Ticklenott, Honk"},                                   \
            .terms = {"hunted: true, deploys_first: true, wins_by: [escape, wipe out]", \
                      "wins_by: [capture]"},                                            \
            __VA_ARGS__)
#define THE_HUNT HUNT(.scenario = "corners: 0")

/* He started in the south, and the hunters have the lead. */
static void run_piotr_down(int life)
{
    scene_with(THE_HUNT, "Piotr e5, Honk f5, Ticklenott e2");
    set_life("Piotr", life);
}

static void honk_strikes(void)
{
    deal(1, NULL);
    deal(2, "High Attack");
    mail(2, "Honk: attack Piotr");
}

STORY(the_hunted_deploys_first_on_a_short_border_and_the_hunters_opposite)
{
    new_game(HUNT(.scenario = "corners: 0, short_borders: true"));
    assert_initiative(3, 10);
    assert_waiting(1);
    assert_refused(1, "Piotr: deploy at e10", "a short border");
    mail(1, "Piotr: deploy at a1");
    assert_facing("Piotr", "east");
    assert_refused(2, "Honk: deploy at a5", "the east border");
    mail(2, "Honk: deploy at l10\nTicklenott: deploy at l1");
    assert_int_equal(street_view()->round, 1);
    assert_waiting(2);
}

STORY(every_kind_of_damage_costs_the_hunted_one_life)
{
    run_piotr_down(6);
    deal(2, "Fire, range 3", "High Attack");
    mail(2, "Ticklenott: fire at Piotr\nHonk: attack Piotr");
    assert_life("Piotr", 6 - 1 - 1);
    finish_round();
    assert_life("Piotr", 6 - 1 - 1 - 1);
}

STORY(an_aegis_takes_the_damage_after_it_is_cut)
{
    run_piotr_down(6);
    lay_on("Piotr", "Aegis of Absinthe", 2);
    honk_strikes();
    assert_life("Piotr", 6);
    assert_profile(aegis, "Piotr", 2 - 1);
}

STORY(a_standing_order_sees_the_damage_as_it_is_cut)
{
    run_piotr_down(2);
    deal(1, "High Parry");
    deal(2, "High Attack");
    mail(1, "when Piotr is attacked for 1 and Piotr would not die: take the hit");
    mail(2, "Honk: attack Piotr");
    assert_life("Piotr", 1);
}

STORY(at_its_last_life_the_hunted_loses_actions_and_then_is_captured_at_once)
{
    run_piotr_down(1);
    for (int actions = 2; actions >= 0; actions--) {
        honk_strikes();
        assert_has(story_of(2), "lost an action for good");
        finish_round();
        assert_life("Piotr", 1);
        assert_profile(actions, "Piotr", actions);
    }
    lay_on("Piotr", "Chimaera's Vivacity", 2);
    honk_strikes();
    assert_won_by(2);
    assert_false(figure_of("Ticklenott")->acted);
    assert_has(story_of(1), "was captured at e5");
}

/* Piotr has three actions until he is shot, at his first step within Ticklenott's range. */
static void ambush_piotr(const char *places, const char *orders)
{
    scene_with(THE_HUNT, places);
    set_life("Piotr", 1);
    set_lead(1);
    deal(1, "High Attack");
    deal(2, "Ambushed Fire");
    mail(1, orders);
    assert_profile(actions, "Piotr", 3 - 1);
}

STORY(an_action_lost_to_an_ambush_cuts_a_walk_short)
{
    ambush_piotr("Piotr e5, Ticklenott e3, Honk a1", "Piotr: move to h5 by f5 g5");
    assert_at("Piotr", "g5");

    ambush_piotr("Piotr e5, Ticklenott e3, Honk h5", "Piotr: attack Honk from g5 by f5");
    assert_at("Piotr", "f5");
    assert_false(smog_is_engaged(street_view(), figure_named("Piotr")));
}

STORY(a_figure_lamed_as_it_enters_a_fight_does_not_strike_and_may_stop)
{
    const char *const orders[] = {"Piotr: attack Honk from c8 by b8",
                                  "Piotr: move to c8 by b8 engaging Honk"};

    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        ambush_piotr("Piotr a8, Ticklenott h8, Honk c9", orders[i]);
        assert_true(smog_is_engaged(street_view(), figure_named("Piotr")));
        assert_hand(1, "High Attack");
        assert_true(figure_of("Piotr")->acted);
    }
}

STORY(torpor_does_not_hasten_a_capture)
{
    run_piotr_down(1);
    lay_on("Piotr", "Opiate Torpor", 3);
    honk_strikes();
    assert_false(street_view()->over);
    assert_profile(sound_actions, "Piotr", 3 - 1);
}

STORY(the_hunted_pays_off_a_corrosion_that_would_cost_an_action)
{
    run_piotr_down(2);
    deal(1, "Distortion");
    deal(2, "Fire, range 3");
    mail(2, "Ticklenott: fire at Piotr");
    mail(1, "draw nothing");
    finish_round();
    assert_profile(actions, "Piotr", 3);
    assert_has(discards_of(ETHER), "Distortion");
}

STORY(the_hunted_escapes_by_ending_a_round_on_the_far_border_even_in_a_fight)
{
    scene_with(THE_HUNT, "Piotr a1, Honk b1, Ticklenott e5");
    set_fighting("Honk", "Piotr");
    assert_false(street_view()->over);
    finish_round();
    assert_won_by(1);
    assert_has(story_of(1), "the north border");
}

STORY(no_other_border_is_an_escape)
{
    scene_with(THE_HUNT, "Piotr a2");
    finish_round();
    put("Piotr e10");
    finish_round();
    assert_false(street_view()->over);
}

STORY(the_hunted_wins_by_killing_every_hunter_and_not_by_killing_half)
{
    run_piotr_down(6);
    set_life("Honk", 0);
    finish_round();
    assert_false(street_view()->over);
    set_life("Ticklenott", 0);
    set_lead(1);
    finish_round();
    assert_won_by(1);
}

STORY(the_goals_name_the_figures_and_the_border)
{
    run_piotr_down(6);
    assert_has(goals_of(1), "To win, you must have Piotr on the north border when a round ends, or "
                            "kill Ticklenott and Honk.");
    assert_has(goals_of(2), "To win, you must capture Piotr.");
}

STORY(a_runner_at_bay_is_not_advised_against_the_blow_that_is_suggested)
{
    scene_with(THE_HUNT, "Piotr a10, Honk b10, Ticklenott a9");
    set_fighting("Piotr", "Honk");
    set_fighting("Piotr", "Ticklenott");
    set_acted("Honk");
    set_acted("Ticklenott");
    set_lead(1);
    deal(1, "High Attack");
    deal(2, "3 High Riposte", "3 Low Riposte");
    assert_has(request_of(1), "Piotr: attack an enemy");
    assert_lacks(request_of(1), "I would not have");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hunted_deploys_first_on_a_short_border_and_the_hunters_opposite),
        cmocka_unit_test(every_kind_of_damage_costs_the_hunted_one_life),
        cmocka_unit_test(an_aegis_takes_the_damage_after_it_is_cut),
        cmocka_unit_test(a_standing_order_sees_the_damage_as_it_is_cut),
        cmocka_unit_test(at_its_last_life_the_hunted_loses_actions_and_then_is_captured_at_once),
        cmocka_unit_test(an_action_lost_to_an_ambush_cuts_a_walk_short),
        cmocka_unit_test(a_figure_lamed_as_it_enters_a_fight_does_not_strike_and_may_stop),
        cmocka_unit_test(torpor_does_not_hasten_a_capture),
        cmocka_unit_test(the_hunted_pays_off_a_corrosion_that_would_cost_an_action),
        cmocka_unit_test(the_hunted_escapes_by_ending_a_round_on_the_far_border_even_in_a_fight),
        cmocka_unit_test(no_other_border_is_an_escape),
        cmocka_unit_test(the_hunted_wins_by_killing_every_hunter_and_not_by_killing_half),
        cmocka_unit_test(the_goals_name_the_figures_and_the_border),
        cmocka_unit_test(a_runner_at_bay_is_not_advised_against_the_blow_that_is_suggested),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
