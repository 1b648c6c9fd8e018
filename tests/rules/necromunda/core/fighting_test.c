/* Charges, Fights, reaction attacks, Retreats and the Coup de Grace. A Ganger hits on 4+. */
#include "tests/rules/necromunda/underhive.h"

enum { MISS = 1, ONE_HIT = 2, NO_WOUND = 1, PUTS_DOWN = 3 };

/* Each weapon's dice: "Ann: 2 knife at Bob on 4+". */
static const char *blows_seen(void)
{
    const struct view *view = the_view();
    const GArray *events = the_game()->seats[1].papers->events;
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < events->len; i++) {
        const struct record *event = &g_array_index(events, struct record, i);
        const struct struck *it = BODY(struck, event);

        if (event->kind == EVENT(struck))
            g_string_append_printf(
                text, "%s%s: %d %s at %s on %d+", text->len ? "; " : "", figure_name(view, it->who),
                it->count, necro_weapon(view, it->weapon)->name, figure_name(view, it->target),
                it->skill - necro_sum(&it->modifiers));
    }
    return g_intern_string(text->str);
}

static const char *misses_after(const char *orders)
{
    weight_dice(MISS);
    mail(1, orders);
    return blows_seen();
}

#define assert_blows(text) assert_string_equal(blows_seen(), text)

STORY(the_engaged_can_only_fight_or_retreat_and_nobody_else_can)
{
    BATTLE("Ann 10,10; Bob 10,12; Amos 2,2");
    plight_named("Ann")->empty[0] = true;
    assert_refused(1, "Ann: move 2 east", "is Engaged");
    assert_refused(1, "Ann: reload", "is Engaged");
    assert_refused(1, "Amos: fight Bob", "not Engaged");
    assert_refused(1, "Amos: disengage", "not Engaged");
}

STORY(a_charge_goes_m_and_half_a_die_rounded_up)
{
    for (int face = 1; face <= D6; face++) {
        static const char *const farthest[] = {"Bob 10,9", "Bob 10,10", "Bob 10,11"};

        BATTLE("Ann 10,2; Bob 10,20");
        stand(farthest[(face - 1) / 2]);
        act("Ann: charge Bob", face, MISS, MISS, MISS);
        assert_touching("Ann", "Bob");
        assert_blows("Ann: 2 bare hands at Bob on 4+; Bob: 1 bare hands at Ann on 4+");
    }
}

STORY(one_that_falls_short_stops_outside_an_inch)
{
    BATTLE("Ann 10,2; Bob 10,9.1");
    act("Ann: charge Bob", 2);
    assert_in_range(gap_named("Ann", "Bob"), INCH + 1, INCH + 1 + TOUCH);
    BATTLE("Ann 10,2; Bob 10,11");
    act("Ann: charge Bob", 1);
    assert_stands("Ann", "10,8");
}

STORY(its_target_must_be_in_sight_and_a_barricade_slows_it)
{
    BATTLE("Ann 23,29; Bob 23,32; Amos 6,27; Bea 6,33");
    assert_refused(1, "Ann: charge Bob", "cannot see");
    act("Amos: charge Bea", 2);
    assert_state("Amos", "active");
    BATTLE("Amos 6,27; Bea 6,33");
    act("Amos: charge Bea", 3, MISS, MISS, MISS);
    assert_touching("Amos", "Bea");
}

STORY(the_pinned_stand_at_once_when_they_are_engaged)
{
    BATTLE("Ann 10,2; Bob 10,6");
    plight_named("Bob")->posture = PINNED;
    act("Ann: charge Bob", 1, 4, MISS, NO_WOUND, MISS);
    assert_state("Bob", "engaged");
}

STORY(a_charge_at_one_who_is_down_ends_in_a_coup_de_grace)
{
    BATTLE("Ann 10,2; Bob 10,6");
    put_down("Bob");
    act("Ann: charge Bob", 1);
    assert_state("Bob", "out");
}

STORY(a_coup_de_grace_is_a_simple_action_on_the_down_within_an_inch)
{
    BATTLE("Ann 10,10; Bob 10,12; Bea 10,8; Ben 16,10; Bud 7.99,10");
    put_down("Bob");
    put_down("Bea");
    put_down("Bud");
    assert_refused(1, "Ann: finish Bud", "Down within an inch");
    assert_refused(1, "Ann: finish Ben", "Down within an inch");
    stand("Bud 2,2");
    act("Ann: finish Bob, finish Bea", 6, 6); /* Bea's nerve */
    assert_state("Bob", "out");
    assert_state("Bea", "out");
}

STORY(and_is_not_for_one_who_is_engaged)
{
    BATTLE("Ann 10,10; Bob 10,11; Bea 10,9");
    put_down("Bob");
    assert_refused(1, "Ann: finish Bob", "is Engaged");
}

STORY(a_fight_has_a_dice_and_one_more_each_for_charging_and_for_two_weapons)
{
    BATTLE("Vesna 10,2; Creel 10,6");
    assert_string_equal(misses_after("Vesna: charge Creel"),
                        "Vesna: 3 power sword at Creel on 3+; Vesna: 1 stub gun at Creel on 3+; "
                        "Creel: 1 bare hands at Vesna on 4+");
    BATTLE("Ann 10,2 {weapons: [knife, knife]}; Bob 10,3 {weapons: [knife, lasgun]}");
    assert_string_equal(misses_after("Ann: fight"),
                        "Ann: 2 knife at Bob on 4+; Bob: 1 knife at Ann on 4+");
}

STORY(a_sidearm_takes_one_die_at_most_and_the_rest_are_unarmed)
{
    BATTLE("Ann 10,2 {weapons: [stub gun, stub gun], stats: {a: 2}}; Bob 10,3");
    assert_has(misses_after("Ann: fight"), "Ann: 1 bare hands at Bob on 4+; Ann: 1 stub gun at Bob "
                                           "on 4+; Ann: 1 stub gun at Bob on 4+; Bob:");
}

STORY(it_rolls_firepower_and_once_empty_is_no_weapon)
{
    BATTLE("Wick 10,2; Bob 10,3");
    act("Wick: fight", MISS, MISS, 1, 3, MISS);
    assert_true(plight_named("Wick")->empty[0]);
    act("Bob: fight", MISS, MISS);
    assert_has(blows_seen(), "Wick: 1 knife at Bob on 5+");
}

STORY(a_fight_is_a_basic_action)
{
    BATTLE("Ann 10,2; Bob 10,3");
    act("Ann: fight, ask me", 3, 3);
    assert_events(1, wounded, 0);
    assert_refused(1, "Ann: fight", "only once");
}

STORY(to_turn_costs_one)
{
    BATTLE("Ann 10,4; Bob 10,3");
    assert_string_equal(misses_after("Ann: fight"),
                        "Ann: 1 bare hands at Bob on 5+; Bob: 1 bare hands at Ann on 5+");
    assert_int_equal(plight_named("Ann")->facing, 180);
}

STORY(each_friend_engaged_with_the_target_alone_helps_and_hinders_its_reply)
{
    BATTLE("Ann 10,9; Bob 10,10; Amos 9,10; Ada 11,10");
    assert_string_equal(misses_after("Ann: fight"),
                        "Ann: 1 bare hands at Bob on 2+; Bob: 1 bare hands at Ann on 6+");
    BATTLE("Ann 10,9; Bob 10,10; Amos 9,10; Ada 11,10; Bea 12.5,10");
    assert_string_equal(misses_after("Ann: fight"),
                        "Ann: 1 bare hands at Bob on 3+; Bob: 1 bare hands at Ann on 5+");
}

STORY(a_natural_one_misses_whatever_the_help)
{
    BATTLE("Ann 10,9 {stats: {ws: 2}}; Bob 10,10; Amos 9,10");
    act("Ann: fight", 1, MISS);
    assert_events(1, wounded, 0);
}

STORY(dice_may_be_shared_out_and_every_opponent_replies)
{
    BATTLE("Ann 10,9 {weapons: [knife], stats: {a: 3}}; Bob 9.4,10; Bea 10.6,10");
    assert_string_equal(misses_after("Ann: fight Bob splitting with Bea"),
                        "Ann: 2 knife at Bob on 5+; Ann: 1 knife at Bea on 5+; "
                        "Bob: 1 bare hands at Ann on 3+; Bea: 1 bare hands at Ann on 3+");
}

STORY(melee_weapons_are_resolved_before_a_sidearm)
{
    BATTLE("Wick 10,2; Bob 10,3");
    act("Wick: fight", 5, 5, ONE_HIT, 4, 1, 2, MISS);
    assert_string_equal(necro_weapon(the_view(), LAST(1, wounded)->weapon)->name, "stub gun");
    assert_int_equal(LAST(1, wounded)->need, 3);
}

STORY(reaction_attacks_draw_no_reply_and_no_free_coup_de_grace)
{
    BATTLE("Ann 10,2; Bob 10,3");
    act("Ann: fight", MISS, 4, 4, PUTS_DOWN);
    assert_state("Ann", "down");
}

STORY(one_who_is_put_down_makes_none_and_is_finished_for_nothing)
{
    BATTLE("Ann 10,2; Bob 10,3");
    act("Ann: fight, move 2 east", 4, 4, PUTS_DOWN);
    assert_state("Bob", "out");
    assert_stands("Ann", "12,2");
}

STORY(but_not_while_another_opponent_stands)
{
    BATTLE("Ann 10,9; Bob 10,10; Bea 10,8");
    act("Ann: fight Bob", 5, 4, PUTS_DOWN, 6, 6, MISS);
    assert_state("Bob", "down");
}

STORY(a_retreat_is_an_initiative_test_and_then_a_die_of_inches)
{
    BATTLE("Ann 10,10; Bob 10,11");
    act("Ann: disengage toward 10,2", 4, 3, 3);
    assert_tests(1, TEST_CATCH, "Bob failed");
    assert_stands("Ann", "10,7");
    assert_state("Ann", "active");
}

STORY(an_opponent_that_passes_its_own_strikes_first)
{
    BATTLE("Ann 10,10; Bob 10,11; Bea 11,10");
    act("Ann: disengage toward 10,2", 4, 3, 4, MISS, 6);
    assert_tests(1, TEST_CATCH, "Bob failed, Bea passed");
    assert_stands("Ann", "10,4");
    BATTLE("Ann 10,10; Bob 10,11");
    act("Ann: disengage", 4, 4, 4, 4, PUTS_DOWN);
    assert_state("Ann", "down");
    assert_stands("Ann", "10,10");
}

STORY(and_does_so_though_the_retreat_fails_which_is_tried_once)
{
    BATTLE("Ann 10,10; Bob 10,11");
    act("Ann: disengage, ask me", 3, 4, MISS);
    assert_blows("Bob: 1 bare hands at Ann on 4+");
    assert_stands("Ann", "10,10");
    assert_refused(1, "Ann: disengage", "only once");
}

STORY(one_inch_is_not_enough_to_get_clear_of_a_base_that_touches)
{
    BATTLE("Ann 10,10; Bob 10,11");
    act("Ann: disengage", 4, 3, 1);
    assert_state("Ann", "engaged");
    BATTLE("Ann 10,10; Bob 10,11");
    act("Ann: disengage", 4, 3, 2);
    assert_stands("Ann", "10,8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engaged_can_only_fight_or_retreat_and_nobody_else_can),
        cmocka_unit_test(a_charge_goes_m_and_half_a_die_rounded_up),
        cmocka_unit_test(one_that_falls_short_stops_outside_an_inch),
        cmocka_unit_test(its_target_must_be_in_sight_and_a_barricade_slows_it),
        cmocka_unit_test(the_pinned_stand_at_once_when_they_are_engaged),
        cmocka_unit_test(a_charge_at_one_who_is_down_ends_in_a_coup_de_grace),
        cmocka_unit_test(a_coup_de_grace_is_a_simple_action_on_the_down_within_an_inch),
        cmocka_unit_test(and_is_not_for_one_who_is_engaged),
        cmocka_unit_test(a_fight_has_a_dice_and_one_more_each_for_charging_and_for_two_weapons),
        cmocka_unit_test(a_sidearm_takes_one_die_at_most_and_the_rest_are_unarmed),
        cmocka_unit_test(it_rolls_firepower_and_once_empty_is_no_weapon),
        cmocka_unit_test(a_fight_is_a_basic_action),
        cmocka_unit_test(to_turn_costs_one),
        cmocka_unit_test(each_friend_engaged_with_the_target_alone_helps_and_hinders_its_reply),
        cmocka_unit_test(a_natural_one_misses_whatever_the_help),
        cmocka_unit_test(dice_may_be_shared_out_and_every_opponent_replies),
        cmocka_unit_test(melee_weapons_are_resolved_before_a_sidearm),
        cmocka_unit_test(reaction_attacks_draw_no_reply_and_no_free_coup_de_grace),
        cmocka_unit_test(one_who_is_put_down_makes_none_and_is_finished_for_nothing),
        cmocka_unit_test(but_not_while_another_opponent_stands),
        cmocka_unit_test(a_retreat_is_an_initiative_test_and_then_a_die_of_inches),
        cmocka_unit_test(an_opponent_that_passes_its_own_strikes_first),
        cmocka_unit_test(and_does_so_though_the_retreat_fails_which_is_tried_once),
        cmocka_unit_test(one_inch_is_not_enough_to_get_clear_of_a_base_that_touches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
