/* Ranks, wargear, gangs and tables that make no sense are refused with the cause. */
#include "tests/rules/necromunda/underhive.h"

static void assert_flaw(const char *changes, const char *words)
{
    g_autofree char *text = g_strconcat("extends: necromunda\n", changes, NULL);
    g_autoptr(GBytes) pack = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;

    assert_null(game_start(&(struct game_terms){.rules = &necromunda_rules,
                                                .pack = pack,
                                                .pack_name = "mine.yaml",
                                                .players = NAMES("a@example.org", "auto"),
                                                .player_count = 2},
                           &error));
    assert_has(error->message, words);
    assert_has(error->message, "mine.yaml, line 2");
}

#define WEAPON(fields) "weapons: [{name: harpoon, " fields "}]"
#define GEAR(fields) "gear: [{name: cloak, " fields "}]"
#define FIGHTER(fields) "gangs: [{name: Mine, fighters: [{name: Al, cost: 1, " fields "}]}]"

STORY(a_weapon_that_could_not_be_used)
{
    assert_flaw(WEAPON("traits: [Melee, Blast]"), "both Melee and Blast");
    assert_flaw(WEAPON("traits: [Power]"), "must be Melee as well");
    assert_flaw(WEAPON("traits: [Melee], ap: 1"), "AP is 0 or below");
    assert_flaw(WEAPON("traits: [Melee], range: [1, 2]"), "has no range");
    assert_flaw(WEAPON("range: [12, 6]"), "a short and a long");
    assert_flaw(WEAPON("range: [6, 12], s: 3"), "give its \"ammo\"");
    assert_flaw(WEAPON("range: [6, 12], ammo: 4"), "give its strength");
}

STORY(gear_with_the_wrong_numbers)
{
    assert_flaw(GEAR("kind: armour"), "need a \"save\"");
    assert_flaw(GEAR("kind: refractor, save: 5, blast_save: 4"), "only armour");
    assert_flaw(GEAR("kind: scanner"), "need a \"range\"");
    assert_flaw("cards: [{name: Gift, gives: halo}]", "is not among the gear");
}

STORY(what_dice_must_reach_may_be_written_as_it_is_printed)
{
    lay_table(&necromunda_rules,
              "extends: necromunda\nranks: [{name: Leader, stats: {ws: 2+, cl: 11+}}]", NULL);
    assert_int_equal(necro_stats(the_view(), figure_named("Vesna")).ws, 2);
    assert_int_equal(necro_stats(the_view(), figure_named("Vesna")).cl, 11);
    assert_flaw(FIGHTER("rank: Ganger, stats: {ws: 7+}"), "a number up to 6, such as 4 or 4+");
    assert_flaw(FIGHTER("rank: Ganger, stats: {s: 3+}"), "number");
}

STORY(a_rank_or_a_gang_that_could_not_fight)
{
    assert_flaw("ranks: [{name: Ogre, stats: {m: 5}}]", "need \"ws\" as well");
    assert_flaw(FIGHTER("rank: Ganger, stats: {m: 13}"), "from 1 to 12 inches");
    assert_flaw(FIGHTER("rank: Ganger, weapons: [halberd]"), "is not among the weapons");
    assert_flaw(FIGHTER("rank: Ganger, absent: true"), "neither absent nor a Hanger-on");
    assert_flaw(FIGHTER("rank: Hanger-on"), "neither absent nor a Hanger-on");
}

STORY(a_table_that_is_too_big_or_too_small)
{
    assert_flaw("tables: [{name: Plain, width: 49, depth: 24}]", "at most 48 inches");
    assert_flaw("scenarios: [{name: blackout, table: Cell}]\n"
                "tables: [{name: Cell, width: 6, depth: 6}]",
                "has no room");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_weapon_that_could_not_be_used),
        cmocka_unit_test(gear_with_the_wrong_numbers),
        cmocka_unit_test(what_dice_must_reach_may_be_written_as_it_is_printed),
        cmocka_unit_test(a_rank_or_a_gang_that_could_not_fight),
        cmocka_unit_test(a_table_that_is_too_big_or_too_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
