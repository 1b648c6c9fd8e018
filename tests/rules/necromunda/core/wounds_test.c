/* What a hit does: the wound, the save and the Injury dice. */
#include "tests/rules/necromunda/underhive.h"

enum { MISS = 1, HIT = 5, ONE_HIT = 2, THREE_HITS = 6, WOUNDS = 6, NO_FIRE = 3 };

#define CANNON "Ann 10,2 {weapons: [scrap cannon]}; "
#define SWORD "Ann 10,2 {weapons: [power sword]}; "
#define assert_save(need) assert_int_equal(LAST(1, wounded)->save_need, need)
#define assert_wounds(name, count) assert_int_equal(plight_named(name)->wounds, count)

STORY(the_roll_to_wound_compares_strength_with_toughness)
{
    static const int needs[][3] = {{6, 3, 2}, {5, 3, 3}, {4, 3, 3}, {3, 3, 4},
                                   {2, 3, 5}, {3, 5, 5}, {3, 6, 6}, {1, 3, 6}};

    for (size_t i = 0; i < G_N_ELEMENTS(needs); i++) {
        g_autofree char *cast =
            g_strdup_printf("Ann 10,2 {stats: {s: %d, a: 2}}; Bob 10,3 {stats: {t: %d, w: 3}}",
                            needs[i][0], needs[i][1]);

        BATTLE(cast);
        act("Ann: fight", HIT, HIT, needs[i][2] - 1, needs[i][2], MISS);
        assert_wounds("Bob", 2);
    }
}

STORY(flak_saves_on_a_six_and_mesh_on_a_five)
{
    BATTLE("Ann 10,2; Creel 10,8");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 6);
    assert_save(6);
    assert_state("Creel", "pinned");
    BATTLE("Ann 10,2; Bob 10,8 {gear: [flak, mesh]}");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 4, 1);
    assert_save(5);
    assert_state("Bob", "pinned, 1 flesh");
}

STORY(flak_is_one_better_against_a_blast_or_a_template)
{
    BATTLE("Ann 10,2 {weapons: [launcher]}; Creel 10,12");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 5);
    assert_save(5);
    BATTLE("Orrin 10,2; Creel 10,8");
    act("Orrin: shoot with flamer", ONE_HIT, NO_FIRE, WOUNDS, 6);
    assert_save(5 + 1);
}

STORY(armour_piercing_worsens_a_save_or_leaves_none)
{
    BATTLE(CANNON "Bob 10,8 {gear: [mesh]}");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 6);
    assert_save(6);
    BATTLE(CANNON "Creel 10,8");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 1, 1);
    assert_save(0);
}

STORY(a_power_weapons_natural_six_denies_armour_and_adds_a_point)
{
    BATTLE("Ann 10,2 {weapons: [shock stave]}; Bob 10,3 {gear: [mesh], stats: {w: 4}}");
    act("Ann: fight", 5, WOUNDS, 4, MISS);
    assert_wounds("Bob", 3);
    end_round(6, 1);
    act("Ann: fight", 6, WOUNDS, MISS);
    assert_wounds("Bob", 1);
}

STORY(but_not_a_field)
{
    BATTLE(SWORD "Bob 10,3 {gear: [refractor field]}");
    act("Ann: fight", 6, 3, 5, 2, MISS);
    assert_int_equal(LAST(1, wounded)->strength, 3 + 1);
    assert_wounds("Bob", 1);
}

STORY(a_natural_one_never_saves)
{
    BATTLE("Ann 10,2; Bob 10,8 {gear: [bulwark]}");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 1, 3);
    assert_state("Bob", "down");
}

STORY(an_injury_die_is_a_flesh_wound_down_or_out)
{
    static const char *const fates[D6] = {
        "pinned, 1 flesh", "pinned, 1 flesh", "down", "down", "down", "out"};

    for (int face = 1; face <= D6; face++) {
        BATTLE("Ann 10,2; Bob 10,8");
        act("Ann: shoot", HIT, ONE_HIT, WOUNDS, face);
        assert_state("Bob", fates[face - 1]);
    }
}

STORY(only_the_point_that_takes_the_last_wound_and_those_after_it_roll_one)
{
    BATTLE(CANNON "Bob 10,8 {stats: {w: 3}}");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS);
    assert_wounds("Bob", 1);
    BATTLE(CANNON "Bob 10,8 {stats: {w: 2}}");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 1);
    assert_state("Bob", "pinned, 1 flesh");
    end_round(6, 1);
    stand("Bob 10,6");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 3, 6);
    assert_state("Bob", "out");
}

STORY(down_again_is_a_flesh_wound)
{
    BATTLE(CANNON "Bob 10,8");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 3, 5);
    assert_state("Bob", "down, 1 flesh");
}

STORY(hits_land_one_at_a_time_as_flesh_wounds_wear_toughness_away_to_nothing)
{
    BATTLE("Pike 10,2; Bob 10,8");
    act("Pike: shoot", HIT, THREE_HITS, 4, 1, 3, 1, 2, 1);
    assert_state("Bob", "out");
}

STORY(hits_on_one_who_is_out_are_lost)
{
    BATTLE("Pike 10,2; Bob 10,8");
    act("Pike: shoot", HIT, THREE_HITS, WOUNDS, 6);
    assert_events(1, wounded, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_roll_to_wound_compares_strength_with_toughness),
        cmocka_unit_test(flak_saves_on_a_six_and_mesh_on_a_five),
        cmocka_unit_test(flak_is_one_better_against_a_blast_or_a_template),
        cmocka_unit_test(armour_piercing_worsens_a_save_or_leaves_none),
        cmocka_unit_test(a_power_weapons_natural_six_denies_armour_and_adds_a_point),
        cmocka_unit_test(but_not_a_field),
        cmocka_unit_test(a_natural_one_never_saves),
        cmocka_unit_test(an_injury_die_is_a_flesh_wound_down_or_out),
        cmocka_unit_test(only_the_point_that_takes_the_last_wound_and_those_after_it_roll_one),
        cmocka_unit_test(down_again_is_a_flesh_wound),
        cmocka_unit_test(hits_land_one_at_a_time_as_flesh_wounds_wear_toughness_away_to_nothing),
        cmocka_unit_test(hits_on_one_who_is_out_are_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
