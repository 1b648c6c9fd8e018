/* Packs laid over the tests' own, and their flaws. */
#include "tests/rules/alkemy/square.h"

static void assert_flaw(const char *old, const char *new, const char *words)
{
    g_autoptr(GString) text = g_string_new(square_pack());
    g_autoptr(GError) error = NULL;

    assert_int_equal(g_string_replace(text, old, new, 1), 1);

    g_autoptr(GBytes) pack = g_bytes_new(text->str, text->len);
    assert_null(game_start(&(struct game_terms){.rules = &alkemy_rules,
                                                .pack = pack,
                                                .pack_name = "mine.yaml",
                                                .players = NAMES("a@example.org", "auto"),
                                                .player_count = 2},
                           &error));
    assert_has(error->message, "mine.yaml, line ");
    assert_error_has(&error, words);
}

STORY(a_die_has_six_faces_that_are_not_all_alike)
{
    assert_flaw("5M 6M", "5M", "line 4, dice.white: a die has six faces");
    assert_flaw("5M 6M", "5M 6X", "a die has six faces");
    assert_flaw("5M 6M", "5M 6M 6M", "a die has six faces");
    assert_flaw("1S 2A 3S 4A 5M 6M", "3s, 3a, 3s, 3a, 3m, 3m", "a tie could never be broken");
}

STORY(a_formula_helps_or_hurts)
{
    assert_flaw("heals: 3", "heals: 3, harms: 1", "formulas[0].name: a formula either helps");
    assert_flaw("heals: 3", "heals: 0", "a formula either helps");
    assert_flaw("heals: 3", "haels: 3", "heals");
    assert_flaw("level: 1", "level: 4", "formulas[0].level");
    assert_flaw("[Mend, Brambles]", "[Mned]", "Did you mean \"Mend\"?");
}

STORY(a_profile_that_makes_no_sense_is_named)
{
    assert_flaw("life: [3, 4, 4]", "life: [3, 4]", "profiles[0].life");
    assert_flaw("[3, 3, 4, 5, 6, 8]", "[3, 3]", "a damage row has six numbers");
    assert_flaw("range: 20, ", "", "a shooter needs both");
    assert_flaw("[2, 3, 3, 3, 4, 5]", "[2]", "shot_damage");
    assert_flaw("points: 50", "points: 50, run: 40", "a move is from 1 to 16 inches");
    assert_flaw("points: 50", "points: 50, run: 3", "a run is no shorter than a walk");
}

STORY(a_force_has_one_hero_and_keeps_within_its_points)
{
    assert_flaw("name: Garlan, hero: true", "name: Garlan", "exactly one hero, and this has 0");
    assert_flaw("name: Priest, points", "name: Priest, hero: true, points", "and this has 2");
    assert_flaw("points: 50", "points: 91",
                "this force costs 181, and the scenario's \"points\" allow 180");
    assert_flaw("Recruit, count: 2", "Recruit, count: 9", "at most 12 figures, and this has 13");
    assert_flaw("{name: Priest, at", "{name: Priest, count: 4, at", "at most 3 alchemists");
    assert_flaw("{name: Imp, count: 2}", "{name: Imp, count: 6, profile: Dervish}",
                "at most 36 AP in all, and this has 40");
    assert_flaw("Recruit, count: 2", "Recruit, count: 1", "more places here than");
    assert_flaw("yellow: Jade Triad", "yellow: Avalon", "two that are called \"Garlan\"");
}

STORY(a_ready_made_set_up_keeps_the_rules_for_placing)
{
    assert_flaw("from: [7.5, 3]", "from: [7.5, 2]", "scenery[2].from: a piece keeps 3 inches");
    assert_flaw("to: [8.5, 5.25]", "to: [8.5, 3.2]", "at least half an inch");
    assert_flaw("[20, 16], [15, 7]]", "[20, 16]]", "each side has 3 components");
    assert_flaw("[20, 16], [15, 7]]", "[16, 20], [15, 7]]", "at least one component in each half");
    assert_flaw("[20, 16], [15, 7]]", "[12, 12], [15, 7]]", "goes on a piece of scenery");
    assert_flaw("the hedge", "the manhole", "could not tell this from a manhole");
    assert_flaw("    scenery:", "    side: 72\n    scenery:", "from 24 to 36 inches a side");
    assert_flaw("    scenery:", "    inset: 9\n    scenery:", "from 3 to 4.5 inches in");
}

STORY(a_formula_whose_name_begins_like_a_card_does_not_take_the_cards_place)
{
    lay_table(&alkemy_rules,
              "extends: alkemy\n"
              "formulas: [{name: Quicksand, level: 1, stones: 1, difficulty: 9, drains: true}]\n",
              NULL);
    mail(1, "when anyone is attacked: parry 1 in 2, else quick");
    assert_string_equal(standing_of(1), "when anyone is attacked: parry 1 in 2, else play quick");
}

STORY(a_pack_can_change_the_dice_and_add_a_formula_with_two_effects)
{
    load_dice(6, 6, 1, 1);
    lay_table_on((struct game_terms){.rules = &alkemy_rules},
                 "extends: alkemy\n"
                 "dice: {white: 1M 1M 1M 9M 9M 9M}\n"
                 "formulas: [{name: Second Wind, level: 1, stones: 0, difficulty: 18, heals: 1, "
                 "hastens: true}]\n"
                 "profiles: [{name: Priest, formulas: [Second Wind]}]\n");
    stand("Priest 12,16");
    fig("Priest")->life--;
    act(1, "Priest: second wind 1 east", 4, 4);
    assert_stands("Priest", "13,16");
    assert_events(1, healed, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_die_has_six_faces_that_are_not_all_alike),
        cmocka_unit_test(a_formula_helps_or_hurts),
        cmocka_unit_test(a_profile_that_makes_no_sense_is_named),
        cmocka_unit_test(a_force_has_one_hero_and_keeps_within_its_points),
        cmocka_unit_test(a_ready_made_set_up_keeps_the_rules_for_placing),
        cmocka_unit_test(a_formula_whose_name_begins_like_a_card_does_not_take_the_cards_place),
        cmocka_unit_test(a_pack_can_change_the_dice_and_add_a_formula_with_two_effects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
