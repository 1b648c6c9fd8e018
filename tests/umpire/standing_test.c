/* Standing orders answer for a seat that is away. */
#include "tests/rules/smog/street.h"

/* Honk strikes Jack high, for 3. */
static void honk_meets_jack_holding(const char *const *cards, const char *orders)
{
    scene("Honk e5, Jack h5, Ticklenott c8, Piotr c4");
    deal(1, "High Attack");
    deal_cards(2, cards);
    if (orders)
        mail(2, orders);
    mail(1, "Honk: attack Jack");
}

#define JACK_HOLDS(orders, ...) honk_meets_jack_holding(NAMES(__VA_ARGS__), orders)

STORY(the_first_rule_that_matches_and_can_be_carried_out_wins)
{
    JACK_HOLDS(
        "standing orders\nwhen Jack is attacked low: take the hit\nwhen Jack is attacked: riposte\n"
        "when Jack is attacked: counter-attack\nwhen Jack is attacked: parry",
        "High Parry", "Low Counter-attack");
    assert_life("Honk", 9 - 4);
    assert_hand(2, "High Parry");
    assert_has(
        firings_of(2),
        "Rule 2, \"when Jack is attacked: riposte\", matched (blow 1 on Jack), but could not");
    assert_has(firings_of(2),
               "Rule 3, \"when Jack is attacked: counter-attack\", fired (blow 1 on Jack): "
               "counter-attack with Straight Attack / Low Counter-attack");
    assert_lacks(firings_of(2), "Rule 1");
    assert_string_equal(firings_of(1), "");
}

STORY(the_defaults_lie_beneath_a_seats_own_rules)
{
    JACK_HOLDS("standing orders\nwhen Jack is attacked: riposte", "High Parry");
    assert_life("Jack", 9);
    assert_has(firings_of(2), "The default \"when anyone is attacked: riposte or parry");
}

STORY(a_rule_may_decline_or_name_a_card)
{
    JACK_HOLDS("when Jack is attacked for 3 or less: take the hit", "High Parry");
    assert_life("Jack", 9 - 3);
    JACK_HOLDS("when Jack is attacked for 2 or less: take the hit", "High Parry");
    assert_life("Jack", 9);
    JACK_HOLDS("when Jack is attacked: play Perfect Parry", "High Parry", "Perfect Parry");
    assert_has(firings_of(2), "parry with Perfect Attack / Perfect Parry");
}

STORY(a_story_reads_the_same_whether_a_rival_could_not_react_or_would_not)
{
    JACK_HOLDS("when Jack is attacked: take the hit", "High Parry");

    const char *would_not = story_of(1);
    JACK_HOLDS("when Jack is attacked: parry", "Low Parry");
    assert_string_equal(story_of(1), would_not);
}

STORY(a_rule_that_fires_twice_running_is_quoted_once)
{
    scene("Honk e5, Jack h5");
    deal(1, "High Attack", "High Riposte");
    deal(2, "High Riposte", "High Parry");
    mail(2, "when Jack is attacked: riposte or parry");
    mail(1, "Honk: attack Jack high");
    assert_has(firings_of(2), "Rule 1, \"when Jack is attacked: riposte or parry\", fired (blow 1");
    assert_has(firings_of(2), "\nIt fired (blow 5 on Jack): parry");
    assert_lacks(firings_of(2), "\nRule 1");
}

STORY(standing_orders_serve_the_attacker_too)
{
    scene("Honk e5, Jack h5");
    deal(1, "High Attack", "High Parry");
    deal(2, "High Riposte");
    mail(1, "Honk: attack Jack high\nwhen Honk is attacked and the enemy holds no combat cards: "
            "take the hit");
    assert_life("Honk", 9 - 4);
    assert_has(firings_of(1), "fired (blow 3 on Honk): take the hit");
}

STORY(a_reaction_spares_the_cards_that_the_plan_needs_unless_told_otherwise)
{
    JACK_HOLDS("Jack: attack Honk", "High Parry");
    assert_life("Jack", 9 - 3);
    assert_life("Honk", 9 - 4);

    JACK_HOLDS("Jack: attack Honk", "High Parry", "Low Attack");
    assert_life("Jack", 9);
    assert_life("Honk", 9 - 4);

    JACK_HOLDS("Jack: attack Honk\nwhen Jack is attacked: parry anyway", "High Parry");
    assert_life("Jack", 9);
    assert_life("Honk", 9);

    JACK_HOLDS("next round: Jack: attack Honk", "High Parry");
    assert_life("Jack", 9);
}

STORY(keep_holds_cards_back_from_every_rule)
{
    JACK_HOLDS("standing orders\nwhen Jack is attacked: parry\nkeep 1 combat", "High Parry");
    assert_life("Jack", 9 - 3);
    JACK_HOLDS("keep 1 combat", "High Parry", "Low Attack");
    assert_life("Jack", 9);
    JACK_HOLDS("keep Perfect Parry", "Perfect Parry", "Low Attack");
    assert_life("Jack", 9 - 3);
    JACK_HOLDS("when Piotr is dead: keep 1 combat", "High Parry");
    assert_life("Jack", 9);
}

STORY(the_defaults_spend_a_kept_card_to_save_a_life)
{
    scene("Honk e5, Jack h5");
    deal(1, "High Attack");
    deal(2, "High Parry");
    set_life("Jack", 3);
    mail(2, "keep 1 combat");
    mail(1, "Honk: attack Jack");
    assert_life("Jack", 3);
}

STORY(odds_are_drawn_in_their_stated_shares)
{
    enum { GAMES = 240 };
    int parried = 0;
    int countered = 0;

    for (int i = 0; i < GAMES; i++) {
        g_autofree char *seed = g_strdup_printf("odds %d", i);

        scene_with(VARIANT(.seed = seed), "Honk e5, Jack h5");
        deal(1, "High Attack");
        deal(2, "High Parry", "Low Counter-attack");
        mail(2, "when Jack is attacked: parry 2 in 4, counter-attack 1 in 4, else take the hit");
        mail(1, "Honk: attack Jack");
        countered += figure_of("Honk")->life < 9;
        parried += figure_of("Honk")->life == 9 && figure_of("Jack")->life == 9;
    }

    /* Three standard deviations either way. */
    assert_in_range(parried, GAMES / 2 - 23, GAMES / 2 + 23);
    assert_in_range(countered, GAMES / 4 - 20, GAMES / 4 + 20);
}

STORY(rules_are_replaced_added_dropped_and_reset)
{
    scene("Honk e5");
    mail(2, "standing orders\nwhen Jack is attacked: parry\nwhen Jack is shot at: dodge");
    mail(2, "standing orders add\nkeep 1 ether");
    mail(2, "when Piotr is attacked: riposte");
    assert_string_equal(standing_of(2),
                        "when Jack is attacked: parry\nwhen Jack is shot at: dodge\n"
                        "keep 1 ether\nwhen Piotr is attacked: riposte");

    mail(2, "standing orders drop 1\nstanding orders\ndrop 3\nadd refill to 6 combat");
    assert_string_equal(
        standing_of(2),
        "when Jack is shot at: dodge\nwhen Piotr is attacked: riposte\nrefill to 6 combat");

    mail(2, "standing orders\ndiscard 1 ether\nJack: done");
    assert_string_equal(standing_of(2), "discard 1 ether");
    assert_string_equal(plan_of(2), "Jack: done");

    mail(2, "standing orders reset");
    assert_string_equal(standing_of(2), "");
}

STORY(to_drop_one_rule_and_write_another_keeps_the_rest)
{
    scene("Honk e5, Jack h5");
    mail(2, "when Jack is attacked: parry\nwhen Jack is shot at: dodge\nkeep 1 ether");
    mail(2, "standing orders drop 1\nwhen Jack is attacked: riposte");
    assert_string_equal(
        standing_of(2),
        "when Jack is shot at: dodge\nkeep 1 ether\nwhen Jack is attacked: riposte");

    assert_refused(2, "standing orders drop 1-3", "For example: standing orders drop 1, 2 and 3");
    assert_refused(2, "standing orders drop 1.2", "For example: standing orders drop 1, 2 and 3");
    mail(2, "standing orders drop 1 3, please");
    assert_string_equal(standing_of(2), "keep 1 ether");
}

STORY(a_rule_that_can_never_fire_is_kept_with_a_warning)
{
    scene("Honk e5");
    mail(1, "standing orders\n"
            "when Jack is attacked: parry\n"
            "when Honk is shot at: parry\n"
            "when Honk is attacked and Honk is shot at: take the hit\n"
            "when Honk is attacked: attack Jack\n"
            "when anyone is attacked: parry or take the hit\n"
            "when Honk is attacked high and his life is 3: riposte\n"
            "when Honk is shot at or Jack is shot at: dodge\n"
            "when an enemy moves: ambush\n"
            "when Jack moves: ambush");
    assert_string_equal(
        warnings_of(1),
        "Rule 1 can never fire: it needs a figure of yours where it names Jack.\n"
        "Rule 2 can never fire: what it does is no answer to what it waits for.\n"
        "Rule 3 can never fire: the parts of its condition cannot happen at the same moment.\n"
        "Rule 4 can never fire: it gives an order for a figure's own turn, which belongs in a "
        "plan, with \"if\".\n"
        "Rule 6 can never fire: rule 5 always answers first.\n"
        "Rule 9 can never fire: rule 8 tries the same first.");
}

STORY(ask_me_is_tried_first_and_waits_whatever_the_hand_holds)
{
    const char *rules =
        "standing orders\nwhen Jack is attacked: parry\nwhen Jack is attacked: ask me";

    JACK_HOLDS(rules, "Low Attack");
    assert_waiting(2);
    assert_life("Jack", 9);
    assert_refused(2, "parry", "Line 1, column 1: parry");
    mail(2, "take the hit");
    assert_life("Jack", 9 - 3);

    JACK_HOLDS(rules, "High Parry");
    assert_waiting(2);
    assert_hand(2, "High Parry");
}

STORY(the_answer_to_ask_me_leaves_the_plan_alone_and_the_rivals_goes_on)
{
    scene("Honk e5, Jack h5");
    deal(1, "High Attack", "Low Attack");
    deal(2, "High Parry");
    mail(2, "Jack: face Honk\nwhen Jack is attacked: ask me");
    mail(1, "Honk: attack Jack high, disengage to f5");
    assert_at("Honk", "g5");

    mail(2, "Jack: pass");
    assert_life("Jack", 9 - 3);
    assert_at("Honk", "f5");
    assert_true(figure_of("Jack")->acted);
}

STORY(auto_lets_ask_me_fall_to_the_next_rule)
{
    JACK_HOLDS("when Jack is attacked: ask me", "High Parry");
    mail(2, "say Thinking");
    assert_waiting(2);
    mail(2, "auto");
    assert_has(story_of(2), "parried");
}

STORY(ask_me_may_not_depend_on_a_hand)
{
    scene("Honk e5");
    assert_refused(1, "when Honk is attacked: parry or ask me",
                   "cannot be one choice among others");
    assert_refused(1, "Honk: parry or ask me", "cannot be one choice among others");
    assert_refused(1, "when Honk is attacked: ask me 1 in 2", "cannot be one choice among others");
    assert_refused(1, "when Honk is attacked and I hold Low Parry: ask me",
                   "\"I hold Low Parry\" depends on a secret");
    assert_refused(1, "when an enemy moves: ask me if Ticklenott can fire at them",
                   "depends on a secret");
    mail(1, "when Honk is attacked and I hold 2 or more combat cards: ask me");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_rule_that_matches_and_can_be_carried_out_wins),
        cmocka_unit_test(the_defaults_lie_beneath_a_seats_own_rules),
        cmocka_unit_test(a_rule_may_decline_or_name_a_card),
        cmocka_unit_test(a_story_reads_the_same_whether_a_rival_could_not_react_or_would_not),
        cmocka_unit_test(a_rule_that_fires_twice_running_is_quoted_once),
        cmocka_unit_test(standing_orders_serve_the_attacker_too),
        cmocka_unit_test(a_reaction_spares_the_cards_that_the_plan_needs_unless_told_otherwise),
        cmocka_unit_test(keep_holds_cards_back_from_every_rule),
        cmocka_unit_test(the_defaults_spend_a_kept_card_to_save_a_life),
        cmocka_unit_test(odds_are_drawn_in_their_stated_shares),
        cmocka_unit_test(rules_are_replaced_added_dropped_and_reset),
        cmocka_unit_test(to_drop_one_rule_and_write_another_keeps_the_rest),
        cmocka_unit_test(a_rule_that_can_never_fire_is_kept_with_a_warning),
        cmocka_unit_test(ask_me_is_tried_first_and_waits_whatever_the_hand_holds),
        cmocka_unit_test(the_answer_to_ask_me_leaves_the_plan_alone_and_the_rivals_goes_on),
        cmocka_unit_test(auto_lets_ask_me_fall_to_the_next_rule),
        cmocka_unit_test(ask_me_may_not_depend_on_a_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
