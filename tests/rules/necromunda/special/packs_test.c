/* Scenarios that make no sense are refused, with the line and the cause. */
#include "tests/rules/necromunda/underhive.h"

#define SIDED "{rule: Attacker and Defender, by: Random}"
#define SEATS(first, second) "sides: [{side: seat 1, " first "}, {side: seat 2, " second "}]"
#define ROLES(first, second) "sides: [{side: attacker, " first "}, {side: defender, " second "}]"
#define SOUTH "crew: 1, places: [[12, 2]]"
#define NORTH "crew: 1, places: [[12, 22]]"
#define PLAIN_SEATS SEATS(SOUTH, NORTH)
#define PLAIN_ROLES ROLES(SOUTH, NORTH)

/* The flaw must be on the scenario's last line. */
static void assert_scenario_flaw(const char *scenario, const char *words)
{
    const char *text = underhive_pack(scenario);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autofree char *line = g_strdup_printf("line %u", g_strv_length(lines) - 1);
    g_autoptr(GBytes) pack = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;

    assert_null(game_start(&(struct game_terms){.rules = &necromunda_rules,
                                                .pack = pack,
                                                .pack_name = "mine.yaml",
                                                .players = NAMES("a@example.org", "auto"),
                                                .player_count = 2},
                           &error));
    assert_has(error->message, words);
    assert_has(error->message, line);
}

static void assert_flaw(const char *sound, const char *faulty, const char *words)
{
    g_autofree char *scenario = g_strdup_printf(
        "{name: mine, table: Market, first: Lamplighters, second: Sump Rats, %s,\n  %s}", sound,
        faulty);

    assert_scenario_flaw(scenario, words);
}

STORY(a_rule_with_the_wrong_terms)
{
    assert_flaw(PLAIN_SEATS, "rules: [{rule: Pitch Blak, x: 8}]", "Pitch Black");
    assert_flaw(PLAIN_SEATS, "rules: [{rule: Pitch Black}]", "needs its number");
    assert_flaw(PLAIN_SEATS, "rules: [{rule: Pitch Black, x: 1}]", "at least 2 inches");
    assert_flaw(PLAIN_SEATS, "rules: [{rule: Pitch Black, x: -8}]", "less than 0");
    assert_flaw(PLAIN_SEATS, "rules: [{rule: On The Clock, x: 28}]", "by round 27");
    assert_flaw(PLAIN_SEATS, "rules: [{rule: Something to Prove, x: 2}]", "no part of");
    assert_flaw(PLAIN_SEATS, "rules: [{rule: Pitch Black, x: 8, side: both}]", "no part of");
    assert_flaw(PLAIN_SEATS, "rules: [{rule: Fog of War, x: 1, by: Random}]", "no part of");
    assert_flaw(PLAIN_SEATS, "rules: [{rule: Fog of War, when: first loot}]", "no part of");
    assert_flaw(PLAIN_SEATS, "rules: [{rule: Fog of War, x: 1, owner_places: true}]", "no part of");
    assert_flaw(PLAIN_ROLES, "rules: [{rule: Attacker and Defender}]", "say who attacks");
}

STORY(a_rule_that_is_listed_twice)
{
    assert_flaw(PLAIN_SEATS, "rules: [{rule: Pitch Black, x: 8}, {rule: Pitch Black, x: 6}]",
                "Pitch Black is listed twice");
    assert_flaw(PLAIN_ROLES,
                "rules: [" SIDED ", {rule: Fog of War, x: 1, side: both}, "
                "{rule: Fog of War, x: 1, side: defender}]",
                "listed twice for defender");
    assert_flaw(SEATS(SOUTH ", to_come: 1", NORTH ", to_come: 1"),
                "rules: [{rule: Reinforcements, x: 1}, {rule: Reinforcements, x: 2, side: seat 2}]",
                "listed twice for seat 2");
}

STORY(an_attacker_or_a_defender_where_there_is_none)
{
    static const char none[] = "without the rule Attacker and Defender";

    assert_flaw(PLAIN_SEATS, "rules: [{rule: Home Turf}]", none);
    assert_flaw(PLAIN_SEATS, "rules: [{rule: Fog of War, x: 1, side: defender}]", none);
    assert_flaw(PLAIN_SEATS, "ties: defender", none);
    assert_flaw(PLAIN_SEATS, "scoring: [{each: enemy out, side: attacker}]", none);
    assert_flaw(PLAIN_SEATS, "npcs: [{character: Civilian, at: [12, 12], deployed_by: attacker}]",
                none);
    assert_flaw("rules: []", PLAIN_ROLES, none);
    assert_flaw("rules: [" SIDED "]", PLAIN_SEATS, "the sides are attacker and defender");
}

STORY(fog_that_does_not_fit_the_sides)
{
    assert_flaw(PLAIN_ROLES, "rules: [" SIDED ", {rule: Fog of War, x: 1}]", "needs a \"side\"");
    assert_flaw(PLAIN_SEATS, "rules: [{rule: Fog of War, x: 1, side: seat 1}]", "binds every gang");
    assert_flaw(PLAIN_SEATS, "rules: [{rule: Fog of War, x: 2}]", "2 blips need as many");
    assert_flaw(SEATS("crew: 1, places: [[2, 2], [4, 2], [6, 2], [8, 2], [10, 2]]",
                      "crew: 1, places: [[2, 22], [4, 22], [6, 22], [8, 22], [10, 22]]"),
                "rules: [{rule: Fog of War, x: 5}]", "9 blips between them");
}

STORY(reinforcements_that_could_never_come)
{
    static const char waiting[] = SEATS(SOUTH ", to_come: 1", NORTH ", to_come: 1");

    assert_flaw(PLAIN_SEATS, "rules: [{rule: Reinforcements, x: 1}]", "has nobody \"to_come\"");
    assert_flaw("rules: []", waiting, "need the rule Reinforcements");
    assert_flaw(waiting, "rules: [{rule: Reinforcements}]", "needs its number");
    assert_flaw(waiting, "rules: [{rule: Reinforcements, when: first loot}]", "has no \"loot\"");
    assert_flaw(waiting, "rules: [{rule: Reinforcements, x: 4}, {rule: On The Clock, x: 1}]",
                "round 4 is the last");
    assert_flaw(waiting, "rounds: 1, rules: [{rule: Reinforcements, when: first casualty}]",
                "round 1 is the last");
    assert_flaw("rules: [{rule: Fog of War, x: 1}, {rule: Reinforcements, x: 1, side: seat 1}]",
                SEATS("crew: 6, to_come: 1, places: [[12, 2]]", NORTH), "has nobody to come");
}

STORY(two_lengths_for_one_battle)
{
    assert_flaw(PLAIN_SEATS ", rules: [{rule: On The Clock, x: 4}]", "rounds: 5",
                "On The Clock says how long");
}

STORY(sides_and_crews_that_cannot_be)
{
    assert_flaw("rules: []", "sides: [{side: seat 1, " SOUTH "}]", "has two sides");
    assert_flaw("rules: []", "sides: [{side: seat 1, " SOUTH "}, {side: seat 1, " NORTH "}]",
                "an entry of its own");
    assert_flaw("rules: []", SEATS("crew: 0, places: [[12, 2]]", NORTH), "less than 1");
    assert_flaw("rules: []", SEATS("crew: 2, places: [[12, 2]]", NORTH), "2 fighters need as many");
    assert_flaw("rules: [{rule: Attacker and Defender, by: Crew Rating}]",
                ROLES("crew: 2, places: [[12, 2], [14, 2]]", NORTH), "the same for both sides");
    assert_flaw(PLAIN_SEATS, "ties: both", "name one side");
}

STORY(places_where_nobody_could_stand)
{
    assert_flaw("rules: []", SEATS("crew: 1, places: [[24, 2]]", NORTH), "off the table");
    assert_flaw("rules: []", SEATS("crew: 1, places: [[4, 6.5]]", NORTH), "on terrain");
    assert_flaw("rules: []", SEATS("crew: 1, places: [[12, 9.5]]", NORTH), "on terrain");
    assert_flaw("rules: []", SEATS("crew: 2, places: [[2, 2], [2.5, 2]]", NORTH), "on another");
    assert_flaw("rules: []", SEATS(SOUTH, "crew: 1, places: [[14, 2]]"), "an inch of an enemy");
    assert_flaw(PLAIN_SEATS, "npcs: [{character: Civilian, at: [12, 4]}]", "an inch of an enemy");
    assert_flaw(PLAIN_SEATS, "loot: [{name: the box, at: [4, 6.5]}]", "on terrain");
}

STORY(names_that_mean_nothing_or_two_things)
{
    assert_flaw(PLAIN_SEATS, "npcs: [{character: Civillian, at: [12, 12]}]", "\"Civilian\"?");
    assert_flaw(PLAIN_SEATS, "locked: [the hut]", "is not a door");
    assert_flaw(PLAIN_SEATS, "locked: [the moon]", "is not among");
    assert_flaw(PLAIN_SEATS, "loot: [{name: The Hut, at: [12, 12]}]", "could not tell this from");
}

STORY(a_table_or_a_gang_that_is_not_there_or_is_there_twice)
{
    assert_scenario_flaw("{name: mine, first: Lamplighters, second: Sump Rats, " PLAIN_SEATS
                         ",\n  table: Moon}",
                         "\"Moon\" is not among the tables");
    assert_scenario_flaw("{name: mine, table: Market, first: Lamplighters, " PLAIN_SEATS
                         ",\n  second: Sump Cats}",
                         "Did you mean \"Sump Rats\"?");
    assert_scenario_flaw("{name: mine, table: Market, first: Lamplighters, " PLAIN_SEATS
                         ",\n  second: Lamplighters}",
                         "two that are called \"Vesna\"");
}

STORY(more_of_one_kind_of_character_than_can_be_numbered)
{
    g_autoptr(GString) crowd = g_string_new("npcs: [");

    for (int x = 2; x <= 20; x += 2)
        g_string_append_printf(crowd, "{character: Civilian, at: [%d, 16]}, ", x);
    g_string_append_c(crowd, ']');
    assert_flaw(PLAIN_SEATS, crowd->str, "at most 9 of one kind");
}

STORY(more_figures_than_a_game_holds)
{
    g_autoptr(GString) scenario = g_string_new(
        "{table: Market, first: Lamplighters, second: Sump Rats, rules: [{rule: Fog of War, x: 2}],"
        " " SEATS("crew: 1, places: [[2, 2], [4, 2]]",
                  "crew: 1, places: [[2, 22], [4, 22]]") ", npcs: [");

    for (int i = 0; i < 15; i++)
        g_string_append_printf(scenario, "{character: %s, at: [%d, 16]}, ",
                               i < 8 ? "Civilian" : "Scavenger", 1 + i);
    g_string_append(scenario, "],\n  name: mine}");
    assert_scenario_flaw(scenario->str, "33 figures, and the most is 32");
}

STORY(points_that_nobody_could_earn)
{
    assert_flaw(PLAIN_SEATS, "scoring: [{each: loot}]", "has no \"loot\"");
    assert_flaw(PLAIN_SEATS, "scoring: [{each: holding}]", "what is to be held");
    assert_flaw(PLAIN_SEATS, "scoring: [{each: holding, of: the south door}]", "nobody can stand");
    assert_flaw(PLAIN_SEATS, "scoring: [{each: escorted}]", "who is to be escorted");
    assert_flaw(PLAIN_SEATS, "scoring: [{each: escorted, of: Civilian}]", "there is no Civilian");
    assert_flaw(PLAIN_SEATS, "scoring: [{each: enemy out, of: Civilian}]", "not \"of\" anything");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rule_with_the_wrong_terms),
        cmocka_unit_test(a_rule_that_is_listed_twice),
        cmocka_unit_test(an_attacker_or_a_defender_where_there_is_none),
        cmocka_unit_test(fog_that_does_not_fit_the_sides),
        cmocka_unit_test(reinforcements_that_could_never_come),
        cmocka_unit_test(two_lengths_for_one_battle),
        cmocka_unit_test(sides_and_crews_that_cannot_be),
        cmocka_unit_test(places_where_nobody_could_stand),
        cmocka_unit_test(names_that_mean_nothing_or_two_things),
        cmocka_unit_test(a_table_or_a_gang_that_is_not_there_or_is_there_twice),
        cmocka_unit_test(more_of_one_kind_of_character_than_can_be_numbered),
        cmocka_unit_test(more_figures_than_a_game_holds),
        cmocka_unit_test(points_that_nobody_could_earn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
