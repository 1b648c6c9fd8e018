/* One plan lasts a round: what standing orders do when it fails or runs out, and when it lapses. */
#include "rules/necromunda/frames/frames.h"
#include "rules/necromunda/necromunda.h"
#include "tests/rules/skirmish/tabletop.h"

static const char pack[] =
    "ranks: [{name: Hand, stats: {m: 5, ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 1, cl: 7, int: "
    "7}}]\n"
    "weapons: [{name: rifle, range: [12, 24], s: 3, ammo: 4}]\n"
    "gangs:\n"
    "  - name: South\n"
    "    fighters:\n"
    "      - {name: Ann, rank: Hand, cost: 1, weapons: [rifle]}\n"
    "      - {name: Amy, rank: Hand, cost: 1, weapons: [rifle]}\n"
    "      - {name: Ada, rank: Hand, cost: 1, weapons: [rifle]}\n"
    "  - name: North\n"
    "    fighters:\n"
    "      - {name: Bob, rank: Hand, cost: 1}\n"
    "      - {name: Ben, rank: Hand, cost: 1}\n"
    "      - {name: Bud, rank: Hand, cost: 1}\n"
    "tables:\n"
    "  - {name: Yard, width: 36, depth: 36, terrain: [{kind: solid, from: [24, 17], to: [36, "
    "18]}]}\n"
    "scenarios:\n"
    "  - name: story\n"
    "    table: Yard\n"
    "    first: South\n"
    "    second: North\n"
    "    sides:\n"
    "      - {side: seat 1, crew: 3, places: [[4, 10], [12, 10], [20, 10]]}\n"
    "      - {side: seat 2, crew: 3, places: [[4, 20], [14, 20], [23, 20]]}\n";

/* Seat 1 has Priority. After that every die is a 2, so every shot misses and no gun runs dry. */
static void begin(void)
{
    weight_dice(2);
    load_dice(6, 1);
    lay_table_on((struct game_terms){.rules = &necromunda_rules}, pack);
}

static struct plight *plight_named(const char *name)
{
    return plight_in(the_game()->play, figure_named(name));
}

#define assert_last_shot(shooter, mark)                               \
    do {                                                              \
        assert_int_equal(LAST(1, fired)->who, figure_named(shooter)); \
        assert_int_equal(LAST(1, fired)->target, figure_named(mark)); \
    } while (0)

STORY(those_with_no_orders_shoot_the_nearest_and_nobody_is_mailed_again)
{
    begin();
    mail(1, "Amy: wait");
    mail(2, "Bob: wait");
    assert_int_equal(the_view()->round, 2);
    assert_events(1, fired, 2);
    assert_last_shot("Ada", "Bud");
    assert_has(firings_of(1), "has no orders");
}

STORY(but_a_round_is_never_begun_for_a_seat)
{
    begin();
    mail(1, "Amy: wait");
    mail(2, "Bob: wait");
    assert_waiting(2);
    mail(2, "Bob: wait");
    assert_waiting(1);
    assert_false(model_named("Ann")->acted);
}

STORY(nor_is_it_finished_for_one_that_has_only_said_auto)
{
    begin();
    mail(1, "auto");
    mail(2, "Bob: wait");
    assert_waiting(1);
    assert_int_equal(the_view()->round, 1);
}

STORY(one_that_is_pinned_stands_and_one_with_an_empty_gun_reloads)
{
    begin();
    plight_named("Ann")->posture = PINNED;
    plight_named("Ada")->empty[0] = true;
    mail(1, "Amy: wait");
    mail(2, "Bob: wait");
    assert_int_equal(plight_named("Ann")->posture, STANDING);
    assert_last_shot("Ann", "Bob");
    assert_int_equal(LAST(1, tested)->test, TEST_RELOAD);
    assert_events(1, tested, 2);
}

STORY(a_rule_of_the_seats_own_comes_first_and_so_does_its_figure)
{
    begin();
    mail(1, "Amy: wait\nwhen Ada has no orders: move 1 south or wait");
    mail(2, "Bob: wait\nBen: ask me");
    assert_stands("Ada", "20,8");
    assert_false(model_named("Ann")->acted);
}

STORY(a_seat_may_have_itself_asked_instead)
{
    begin();
    mail(1, "Amy: wait\nwhen anyone has no orders: ask me");
    mail(2, "Bob: wait");
    assert_waiting(1);
    assert_events(1, fired, 0);
}

static void plan_and_lose_bud(const char *orders)
{
    begin();
    mail(1, orders);
    mail(2, "Bud: move to 27,19.5\nBen: ask me");
}

STORY(a_target_that_has_gone_gives_way_to_the_nearest_and_the_plan_goes_on)
{
    plan_and_lose_bud("Amy: wait\nAda: shoot Bud, move 1 south");
    assert_last_shot("Ada", "Ben");
    assert_stands("Ada", "20,9");
    assert_has(echo_of(1), "Skipped: \"Ada: shoot Bud\"");
}

STORY(unless_the_order_has_a_fallback_of_its_own)
{
    plan_and_lose_bud("Amy: wait\nAda: shoot Bud or move 1 south");
    assert_events(1, fired, 0);
    assert_stands("Ada", "20,9");
}

STORY(or_a_standing_order_says_otherwise)
{
    plan_and_lose_bud("Amy: wait\nAda: shoot Bud\nwhen Ada has lost its target: move 2 west");
    assert_stands("Ada", "18,10");

    plan_and_lose_bud("Amy: wait\nAda: shoot Bud\nwhen anyone cannot follow an order: ask me");
    assert_waiting(1);
    assert_has(report_to(1), "Your plan stopped at \"Ada: shoot Bud\"");
}

STORY(a_planned_shot_with_an_empty_gun_becomes_a_reload)
{
    begin();
    plight_named("Ada")->empty[0] = true;
    mail(1, "Amy: wait\nAda: shoot Bud");
    mail_rolling(2, "Bob: wait\nBen: ask me", 4);
    assert_false(plight_named("Ada")->empty[0]);
    assert_events(1, fired, 0);
}

STORY(an_order_that_fails_at_once_is_a_mistake_and_nothing_stands_in_for_it)
{
    begin();
    stand("Bud 27,19.5");
    assert_refused(1, "Ada: shoot Bud", "Nothing was changed");
    assert_refused(1, "Ada: move 1 south, move 1 south, shoot", "Nothing was changed");
    assert_stands("Ada", "20,10");
}

STORY(an_action_too_many_is_skipped_and_is_not_kept_for_the_next_round)
{
    begin();
    mail(1, "Amy: wait\nAda: move 1 south, move 1 south, move 1 south");
    mail(2, "Bob: wait");
    assert_stands("Ada", "20,8");
    assert_string_equal(plan_of(1), "");
}

STORY(what_is_left_of_a_plan_lapses_with_the_round_unless_it_is_for_the_next)
{
    begin();
    mail(1, "Amy: wait, move 1 south\nnext round Ada: move 1 south");
    mail(2, "Bob: wait");
    assert_string_equal(plan_of(1), "Ada: move 1 inch south");
    mail(2, "Bob: wait\nBen: ask me");
    assert_stands("Ada", "20,9");
    assert_stands("Amy", "12,10");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(those_with_no_orders_shoot_the_nearest_and_nobody_is_mailed_again),
        cmocka_unit_test(but_a_round_is_never_begun_for_a_seat),
        cmocka_unit_test(nor_is_it_finished_for_one_that_has_only_said_auto),
        cmocka_unit_test(one_that_is_pinned_stands_and_one_with_an_empty_gun_reloads),
        cmocka_unit_test(a_rule_of_the_seats_own_comes_first_and_so_does_its_figure),
        cmocka_unit_test(a_seat_may_have_itself_asked_instead),
        cmocka_unit_test(a_target_that_has_gone_gives_way_to_the_nearest_and_the_plan_goes_on),
        cmocka_unit_test(unless_the_order_has_a_fallback_of_its_own),
        cmocka_unit_test(or_a_standing_order_says_otherwise),
        cmocka_unit_test(a_planned_shot_with_an_empty_gun_becomes_a_reload),
        cmocka_unit_test(an_order_that_fails_at_once_is_a_mistake_and_nothing_stands_in_for_it),
        cmocka_unit_test(an_action_too_many_is_skipped_and_is_not_kept_for_the_next_round),
        cmocka_unit_test(what_is_left_of_a_plan_lapses_with_the_round_unless_it_is_for_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
