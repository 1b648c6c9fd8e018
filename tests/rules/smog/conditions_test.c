/* Every term that a condition can use, where it holds and where it does not. */
#include "tests/rules/smog/street.h"

#include "rules/smog/decisions.h"

/* Each condition is tested in a game of its own, which `position` sets up. */
#define assert_tells(test, position, holds, fails) \
    do {                                           \
        position();                                \
        assert_true(test(holds));                  \
        position();                                \
        assert_false(test(fails));                 \
    } while (0)

static bool holds_at_a_turn(const char *condition)
{
    g_autofree char *orders =
        g_strdup_printf("Ticklenott: if %s: move to e7, else done", condition);

    mail(1, orders);
    return figure_of("Ticklenott")->square == square_named("e7");
}

static void a_brawl(void)
{
    scene_with(VARIANT(.characters = "{name: Ticklenott, actions: 5, combat: 2, marksmanship: 3, "
                                     "ether: 1, life: 6, inspiration: 3, prestige: 60}"),
               "Ticklenott e6, Honk j4, Jack j5, Piotr h6 east");
    set_fighting("Honk", "Jack");
    set_life("Honk", 5);
    set_acted("Jack");
    lay_on("Honk", "Malfunction", 0);
    lay_on("Jack", "Empty!", 0);
    lay_on("Piotr", "Elixir of the Faeries", 1);
    deal(1, "High Attack", "Fire, range 3", "Deadly Curls of Smog");
    deal(2, "2 Dodge");
}

#define AT_A_TURN(holds, fails) assert_tells(holds_at_a_turn, a_brawl, holds, fails)

STORY(a_condition_can_ask_how_a_figure_is)
{
    AT_A_TURN("Honk's life is 5", "Honk has 6 or more life");
    AT_A_TURN("Honk has lost 4 life", "Jack has lost 1 or more life");
    AT_A_TURN("Honk is wounded", "Jack is wounded");
    AT_A_TURN("Piotr is alive", "Piotr is dead");
    AT_A_TURN("Piotr is not dead", "Piotr is not alive");
    AT_A_TURN("Honk is engaged", "Piotr is engaged");
    AT_A_TURN("Honk is engaged with Jack", "Honk is engaged with Piotr");
    AT_A_TURN("Jack has acted", "Piotr has acted");
    AT_A_TURN("Piotr has 3 actions", "Jack has 1 or more actions");
    AT_A_TURN("Honk is jammed", "Jack is jammed");
    AT_A_TURN("Jack is out of ammunition", "Honk is out of ammunition");
    AT_A_TURN("Piotr bears Elixir", "Piotr bears Ring");
}

STORY(a_condition_can_ask_where_a_figure_is)
{
    AT_A_TURN("Jack is at j5", "Jack is at j4");
    AT_A_TURN("Jack is in the Hut", "Piotr is in the Hut");
    AT_A_TURN("Piotr is 3 squares from Ticklenott", "Piotr is 3 or more squares from j4");
    AT_A_TURN("an enemy is within 3 of Ticklenott", "an enemy is within 2 of Ticklenott");
    AT_A_TURN("Jack is beside Honk", "Piotr is beside Honk");
    AT_A_TURN("Ticklenott has a line of fire to Piotr", "Ticklenott has a line of fire to Jack");
    AT_A_TURN("Ticklenott can see Jack", "Piotr can see Ticklenott");
}

STORY(a_condition_can_ask_what_the_cards_allow)
{
    AT_A_TURN("Ticklenott can attack Piotr", "Honk can attack Piotr");
    AT_A_TURN("Ticklenott can fire at Piotr", "Ticklenott can fire at Jack");
    AT_A_TURN("Ticklenott can cast Deadly Curls on Jack", "Ticklenott can cast Distortion on Jack");
    AT_A_TURN("I hold 3 cards", "I hold 2 or more combat cards");
    AT_A_TURN("the enemy holds no combat cards", "the enemy holds no marksmanship cards");
    AT_A_TURN("I hold Deadly Curls", "I hold Dodge");
    AT_A_TURN("it is round 1", "it is round 2 or more");
}

static void a_shot_at_piotr_that_corrodes(void)
{
    scene("Ticklenott e6, Piotr h6");
    deal(1, "Fire, range 3");
    mail(1, "Ticklenott: fire at Piotr, then ask me");
}

STORY(a_condition_can_ask_who_is_corroding)
{
    assert_tells(holds_at_a_turn, a_shot_at_piotr_that_corrodes, "Piotr is corroding",
                 "Jack is corroding");
}

/* The orders that seat 1 sends once seat 2 has given its rule. */
static const char *assault;

static bool stops_to_ask(const char *condition)
{
    g_autofree char *rule = g_strdup_printf("when %s: ask me", condition);

    mail(2, rule);
    mail(1, assault);

    const struct question *asked = play_question(street_game()->play, 2);
    return asked && asked->decision.kind != DECISION(action);
}

static void a_high_blow_for_three(void)
{
    scene("Honk e5, Jack f5");
    set_life("Jack", 3);
    deal(1, "High Attack");
    deal(2, "Low Parry");
    assault = "Honk: attack Jack";
}

#define AT_A_BLOW(holds, fails) assert_tells(stops_to_ask, a_high_blow_for_three, holds, fails)

STORY(a_rule_can_ask_about_a_blow)
{
    AT_A_BLOW("Jack is attacked", "Piotr is attacked");
    AT_A_BLOW("Jack is attacked high by Honk", "Jack is attacked by Ticklenott");
    AT_A_BLOW("anyone is attacked for 3 or more", "anyone is attacked for 2 or less");
    AT_A_BLOW("Honk attacks Jack", "Honk attacks low");
    AT_A_BLOW("Jack would die", "Piotr would die");
    AT_A_BLOW("Jack is about to be hurt", "Jack is shot at");
    AT_A_BLOW("the damage is 3", "the damage is 4 or more");
    AT_A_BLOW("the blow is high", "the blow is low");
    AT_A_BLOW("the blow is not perfect", "the blow is perfect");
    AT_A_BLOW("the chain is 1 deep", "the chain is 2 or more deep");
}

static void a_step_and_a_shot_for_three(void)
{
    scene("Ticklenott d5, Jack h5");
    lay_on("Jack", "Queen of Hearts' Ring", 1);
    deal(1, "Fire, range 3");
    deal(2, "Fire, range 5");
    assault = "Ticklenott: move to e5, then fire at Jack";
}

#define AT_A_SHOT(holds, fails) \
    assert_tells(stops_to_ask, a_step_and_a_shot_for_three, holds, fails)

STORY(a_rule_can_ask_about_a_step_or_a_shot)
{
    AT_A_SHOT("Ticklenott moves", "Honk moves");
    AT_A_SHOT("Jack is shot at by Ticklenott", "Piotr is shot at");
    AT_A_SHOT("Jack is shot at for 3", "Jack is shot at for 2 or less");
    AT_A_SHOT("Ticklenott shoots at Jack", "Honk shoots");
    AT_A_SHOT("Jack is about to be hurt", "Jack would die");
}

/* Honk has no ether, so the counterspell costs 3 cards. */
static bool counters(const char *rule)
{
    mail(1, rule);
    mail(1, "when an enemy casts: allow it");
    mail(2, "Piotr: cast Deadly Curls on Honk");
    return figure_of("Honk")->life == 9;
}

static void a_curse(void)
{
    scene("Honk e5, Piotr h5");
    deal(1, "3 Objection");
    deal(2, "Deadly Curls of Smog");
    set_lead(2);
}

#define AT_A_SPELL(holds, fails) assert_tells(counters, a_curse, holds, fails)

STORY(a_rule_can_ask_about_a_spell_and_what_it_costs_to_counter)
{
    AT_A_SPELL("when Piotr casts on Honk: counterspell", "when Piotr casts on Jack: counterspell");
    AT_A_SPELL("when an enemy casts Deadly Curls: play Objection",
               "when an enemy casts Distortion: play Objection");
    AT_A_SPELL("when an enemy casts: counterspell if it costs 3 cards or fewer",
               "when an enemy casts: counterspell if it costs 2 cards or fewer");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_condition_can_ask_how_a_figure_is),
        cmocka_unit_test(a_condition_can_ask_where_a_figure_is),
        cmocka_unit_test(a_condition_can_ask_what_the_cards_allow),
        cmocka_unit_test(a_condition_can_ask_who_is_corroding),
        cmocka_unit_test(a_rule_can_ask_about_a_blow),
        cmocka_unit_test(a_rule_can_ask_about_a_step_or_a_shot),
        cmocka_unit_test(a_rule_can_ask_about_a_spell_and_what_it_costs_to_counter),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
