/* What is done for a seat that has not said, and how it says otherwise. */
#include "tests/rules/necromunda/underhive.h"

enum { MISS = 1, ONE_HIT = 2, PUTS_DOWN = 3 };

STORY(reaction_attacks_are_always_made_with_the_best_weapons_and_all_at_the_attacker)
{
    BATTLE("Amos 9,3; Ann 10,2; Bob 10,3 {weapons: [knife, power sword]}");
    act("Ann: fight", MISS, MISS, MISS);
    assert_figure(LAST(1, struck)->target, "Ann");
    assert_int_equal(LAST(1, struck)->count, 2);
    assert_string_equal(necro_weapon(the_view(), LAST(1, struck)->weapon)->name, "power sword");
}

STORY(a_standing_order_may_pick_the_weapon_and_the_target_or_refrain)
{
    const char *cast = "Amos 9,3; Ann 10,2; Bob 10,3 {weapons: [knife, power sword]}";

    BATTLE(cast);
    mail(2, "when Bob is attacked: strike back at Amos with knife");
    act("Ann: fight", MISS, MISS);
    assert_figure(LAST(1, struck)->target, "Amos");
    assert_string_equal(necro_weapon(the_view(), LAST(1, struck)->weapon)->name, "knife");
    BATTLE(cast);
    mail(2, "when Bob is attacked: refrain");
    act("Ann: fight", MISS);
}

STORY(a_free_coup_de_grace_is_not_taken_on_a_civilian_or_against_orders)
{
    BATTLE("Ann 10,2; Civilian 10,3; Bob 20,20");
    act("Ann: fight Civilian", 4, 4, PUTS_DOWN);
    assert_state("Civilian", "down");
    BATTLE("Ann 10,2; Bob 10,3");
    mail(1, "when anyone has put an enemy down: refrain");
    act("Ann: fight", 4, 4, PUTS_DOWN);
    assert_state("Bob", "down");
}

STORY(help_in_recovery_may_be_refused)
{
    BATTLE("Ann 2,2; Amos 4,2; Bob 10,20");
    put_down("Ann");
    mail(1, "when Ann is recovering: refrain");
    end_round(1, PUTS_DOWN, 6, 1);
    assert_state("Ann", "down, 1 flesh");
}

static const char *activations_seen(void)
{
    const GArray *events = the_game()->seats[1].papers->events;
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < events->len; i++) {
        const struct record *event = &g_array_index(events, struct record, i);

        if (event->kind == EVENT(activated))
            g_string_append_printf(text, "%s%s", text->len ? " " : "",
                                   figure_name(the_view(), BODY(activated, event)->who));
    }
    return g_intern_string(text->str);
}

STORY(figures_act_in_the_order_of_the_plan_then_of_the_roster_and_characters_last)
{
    BATTLE("Ann 2,2; Amos 4,2; Ada 6,2; Alf 8,2; Civilian 44,2; Bob 32,15; Bea 34,15; Ben 36,15",
           .alone = true);
    mail(1, "Alf: wait\nAmos: wait");
    mail(2, "Ben: wait");
    assert_string_equal(activations_seen(), "Alf Ben Amos Bob Ann Bea Ada Civilian");
}

STORY(one_whose_target_has_gone_shoots_the_nearest)
{
    BATTLE("Ann 10,2; Bob 10,8; Bea 10,20; Ben 14,14");
    mail(2, "when anyone has no orders: ask me");
    mail(1, "Yan: wait\nAnn: shoot Bob");
    put_out("Bob");
    act("Zed: wait", MISS, ONE_HIT);
    assert_figure(LAST(1, fired)->target, "Ben");
}

STORY(one_whose_gun_is_empty_reloads)
{
    BATTLE("Ann 10,2; Bob 10,8");
    mail(2, "when anyone has no orders: ask me");
    mail(1, "Yan: wait\nAnn: shoot Bob");
    plight_named("Ann")->empty[0] = true;
    act("Zed: wait", 2);
    assert_tests(1, TEST_RELOAD, "Ann passed");
}

static void leave_ann_without_orders(const char *cast, enum posture posture)
{
    BATTLE(cast);
    plight_named("Ann")->posture = posture;
    mail(2, "when anyone has no orders: ask me");
    mail(1, "Yan: wait");
}

STORY(one_with_no_orders_stands_up_and_shoots_the_nearest)
{
    leave_ann_without_orders("Ann 10,10; Bob 10,20; Bea 10,2", PINNED);
    act("Zed: wait", MISS, ONE_HIT);
    assert_state("Ann", "active");
    assert_figure(LAST(1, fired)->target, "Bea");
}

STORY(or_fights)
{
    leave_ann_without_orders("Ann 10,10; Bob 10,11", STANDING);
    act("Zed: wait", MISS, MISS);
    assert_events(1, struck, 2);
}

STORY(or_else_stays)
{
    leave_ann_without_orders("Ann 10,10; Bob 35,15", STANDING);
    act_without_dice("Zed: wait");
    assert_stands("Ann", "10,10");
    assert_false(is_ready(the_view(), figure_named("Ann")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            reaction_attacks_are_always_made_with_the_best_weapons_and_all_at_the_attacker),
        cmocka_unit_test(a_standing_order_may_pick_the_weapon_and_the_target_or_refrain),
        cmocka_unit_test(a_free_coup_de_grace_is_not_taken_on_a_civilian_or_against_orders),
        cmocka_unit_test(help_in_recovery_may_be_refused),
        cmocka_unit_test(
            figures_act_in_the_order_of_the_plan_then_of_the_roster_and_characters_last),
        cmocka_unit_test(one_whose_target_has_gone_shoots_the_nearest),
        cmocka_unit_test(one_whose_gun_is_empty_reloads),
        cmocka_unit_test(one_with_no_orders_stands_up_and_shoots_the_nearest),
        cmocka_unit_test(or_fights),
        cmocka_unit_test(or_else_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
