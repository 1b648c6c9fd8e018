/* Packs laid over the house's, and their flaws. */
#include "tests/rules/darkage/waste.h"

static void assert_flaw(const char *changes, const char *words)
{
    g_autofree char *text = g_strconcat("extends: darkage\n", changes, NULL);
    g_autoptr(GBytes) pack = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;

    assert_null(game_start(&(struct game_terms){.rules = &darkage_rules,
                                                .pack = pack,
                                                .pack_name = "mine.yaml",
                                                .players = NAMES("a@example.org", "auto"),
                                                .player_count = 2},
                           &error));
    assert_error_has(&error, words);
}

#define CARD "units: [{name: Imp, ap: 3, df: 3, ar: 9, ps: 9, hp: 1, pv: 9, "
#define MINE(groups) \
    "forces: [{name: Mine, groups: [" groups "]}]\nscenarios: [{name: skirmish, north: Mine}]"

STORY(a_card_that_makes_no_sense_is_named)
{
    assert_flaw(CARD "mv: 0}]", "units[Imp].mv: a move is from 1 to 12 inches");
    assert_flaw(CARD "mv: 4, abilities: [Valut]}]", "Vault");
    assert_flaw(CARD "mv: 4, weapons: [{name: Paw, as: 1, pw: 1, latch_on: Jaw}]}]",
                "\"Jaw\" is not among the unit's weapons");
    assert_flaw(CARD "mv: 4, weapons: [{name: Paw, as: 1, pw: 1, latch_on: Paw}]}]",
                "the second may not latch on");
}

STORY(and_so_is_a_force)
{
    assert_flaw(MINE("{name: Enemy, unit: Bully}"), "a meaning of their own");
    assert_flaw(MINE("{name: Al, unit: Buly}"), "Did you mean \"Bully\"?");
    assert_flaw(MINE("{name: Al, unit: Bully, leader: Warchief}"), "only a squad has a leader");
    assert_flaw(MINE("{name: Als, unit: Bully, count: 2, leader: Lasher}"), "infiltrate alike");
    assert_flaw(MINE("{name: Als, unit: Bully, count: 9}, {name: Eds, unit: Bully, count: 8}"),
                "from 1 to 16 units, and this has 17");
    assert_flaw(MINE("{name: Als, unit: Warchief, count: 9}"), "this force costs 900");
    assert_flaw(MINE("{name: Hounds, unit: Bully}"), "two that are called \"Hounds\"");
}

#define FENCE "{kind: barrier, from: [1, 9], to: [2, 10]}, "
#define FOUR_FENCES FENCE FENCE FENCE FENCE

STORY(and_a_table_or_a_scenario)
{
    assert_flaw("tables: [{name: Pen, width: 24, depth: 24, terrain: [" FOUR_FENCES FOUR_FENCES
                    FOUR_FENCES FENCE "]}]",
                "at most 12 barriers, and this has 13");
    assert_flaw("tables: [{name: Big, width: 49, depth: 24}]", "at most 48 inches a side");
    assert_flaw("scenarios: [{name: skirmish, zone: 1}]", "have no room in a \"zone\" of 1 inch");
    assert_flaw("scenarios: [{name: skirmish, zone: 12}]", "zones would meet");
    assert_flaw("scenarios: [{name: skirmish, table: Moon}]", "\"Moon\" is not among the tables");
}

STORY(zones_that_hold_the_forces_only_in_perfect_rows_need_open_ground_between)
{
    assert_flaw("forces: [{name: A, groups: [{name: Als, unit: Bully, count: 9}]},\n"
                "         {name: B, groups: [{name: Eds, unit: Bully, count: 9}]}]\n"
                "tables: [{name: Pen, width: 6, depth: 6,\n"
                "          terrain: [{kind: solid, from: [0, 2.5], to: [6, 3.5]}]}]\n"
                "scenarios: [{name: pen, table: Pen, south: A, north: B, zone: 2.4, points: 900}]",
                "too little open ground to be sure of placing 18 figures");
}

STORY(the_forces_can_change_sides)
{
    lay_table(&darkage_rules, NULL, NAMES("south=Outcasts", "north=Brood"));
    assert_int_equal(model_named("Mandible")->seat, 2);
    assert_true(point_of(model_named("Mandible")->spot).y > table_of(the_view())->depth / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_that_makes_no_sense_is_named),
        cmocka_unit_test(and_so_is_a_force),
        cmocka_unit_test(and_a_table_or_a_scenario),
        cmocka_unit_test(zones_that_hold_the_forces_only_in_perfect_rows_need_open_ground_between),
        cmocka_unit_test(the_forces_can_change_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
