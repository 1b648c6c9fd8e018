/*
 * Whom one may shoot, what it takes to hit, and ammunition. A Ganger's lasgun hits on 3+ up close.
 */
#include "tests/rules/necromunda/underhive.h"

enum { MISS = 1, ONE_HIT = 2, NO_WOUND = 1 };

static int need_of_a_miss(const char *orders)
{
    act(orders, MISS, ONE_HIT);
    return LAST(1, fired)->skill - necro_sum(&LAST(1, fired)->modifiers);
}

#define assert_needs(orders, need) assert_int_equal(need_of_a_miss(orders), need)
#define assert_shot(name) assert_figure(LAST(1, fired)->target, name)

STORY(a_hit_takes_the_skill_less_the_accuracy_and_pins)
{
    BATTLE("Ann 10,2; Bob 10,21");
    act("Ann: shoot Bob", 2, ONE_HIT);
    assert_state("Bob", "active");
    act("Bob: shoot Ann", 3, ONE_HIT, NO_WOUND);
    assert_state("Ann", "pinned");
}

STORY(short_range_and_long_range_include_their_limits)
{
    BATTLE("Ann 10,2; Bob 10,21.01");
    assert_needs("Ann: shoot Bob", 4);
    BATTLE("Ann 10,2; Bob 10,27.01");
    assert_refused(1, "Ann: shoot Bob", "the range is 24");
    stand("Bob 10,27");
    assert_needs("Ann: shoot Bob", 4);
}

STORY(a_natural_one_never_hits)
{
    BATTLE("Vesna 10,2; Bob 10,8");
    assert_needs("Vesna: aim, shoot Bob", 3 - 2 - 1);
    assert_state("Bob", "active");
}

STORY(an_aim_lasts_only_for_its_own_activation)
{
    BATTLE("Ann 10,2; Bob 10,12");
    act_without_dice("Ann: aim");
    assert_needs("Bob: shoot Ann", 3);
    end_round(6, 1);
    assert_needs("Ann: shoot Bob", 3);
}

STORY(partial_cover_costs_one_and_full_cover_two)
{
    BATTLE("Ann 24.2,20; Bob 24.2,35");
    assert_needs("Ann: shoot Bob", 4);
    BATTLE("Ann 23.9,20; Bob 23.9,35");
    assert_needs("Ann: shoot Bob", 5);
    BATTLE("Ann 23.5,20; Bob 23.5,35");
    assert_refused(1, "Ann: shoot Bob", "cannot see");
}

STORY(an_engaged_target_costs_one_and_is_not_pinned)
{
    BATTLE("Ann 10,2; Amos 11,12; Bob 10,12");
    assert_needs("Ann: shoot Bob", 4);
    BATTLE("Ann 10,2; Amos 11,12; Bob 10,12");
    act("Ann: shoot Bob", 4, ONE_HIT, NO_WOUND);
    assert_state("Bob", "engaged");
}

STORY(a_prone_target_costs_one_at_long_range_alone)
{
    BATTLE("Ann 10,2; Bob 10,21");
    plight_named("Bob")->posture = PINNED;
    assert_needs("Ann: shoot Bob", 3);
    BATTLE("Ann 10,2; Bob 10,22");
    put_down("Bob");
    assert_needs("Ann: shoot Bob", 5);
}

STORY(one_who_is_prone_in_cover_cannot_be_picked)
{
    BATTLE("Ann 6,22; Bob 6,33");
    plight_named("Bob")->posture = PINNED;
    assert_refused(1, "Ann: shoot Bob", "prone and in cover");
    assert_refused(1, "Ann: shoot", "nobody to shoot");
}

/* A Juve's BS is 5+, and full cover makes that 7. */
STORY(where_a_six_would_not_do_it_takes_a_six_and_then_a_plain_test)
{
    const char *cast = "Wick 23.9,23; Bob 23.9,35";

    BATTLE(cast);
    act("Wick: shoot Bob", 5, ONE_HIT);
    assert_state("Bob", "active");
    BATTLE(cast);
    act("Wick: shoot Bob", 6, 4, ONE_HIT);
    assert_state("Bob", "active");
    BATTLE(cast);
    act("Wick: shoot Bob", 6, 5, ONE_HIT, NO_WOUND);
    assert_state("Bob", "pinned");
    BATTLE(cast);
    act("Wick: aim, shoot Bob", 6, ONE_HIT, NO_WOUND);
    assert_state("Bob", "pinned");
}

STORY(to_pass_over_a_closer_target_takes_a_cool_test)
{
    const char *cast = "Ann 10,2; Bob 10,18; Bea 12,12; Ben 8,8";

    BATTLE(cast);
    act("Ann: shoot Bob", 3, 4, MISS, ONE_HIT);
    assert_shot("Bob");
    BATTLE(cast);
    act("Ann: shoot Bob", 3, 3, MISS, ONE_HIT);
    assert_shot("Ben");
}

STORY(but_not_one_that_is_down_harder_to_hit_out_of_the_arc_or_a_civilian)
{
    BATTLE("Ann 10,10; Bob 10,26; Bea 12,16; Marrow 8,16; Ben 10,6; Civilian 10,20");
    put_down("Bea");
    act("Ann: shoot Bob", MISS, ONE_HIT);
    assert_shot("Bob");
}

STORY(nobody_shoots_a_friend_or_while_engaged)
{
    BATTLE("Ann 10,2; Amos 10,6; Bob 10,20; Bea 10,7");
    assert_refused(1, "Ann: shoot Amos", "Amos");
    assert_refused(1, "Amos: shoot Bob", "is Engaged");
    assert_refused(1, "Amos: aim", "is Engaged");
}

STORY(rapid_fire_scores_what_the_firepower_die_shows)
{
    static const int hits[D6 + 1] = {[1] = 1, 1, 1, 2, 2, 3};

    for (int face = 1; face <= D6; face++) {
        BATTLE("Pike 10,2; Bob 10,8");
        weight_dice(NO_WOUND);
        mail_rolling(1, "Pike: shoot Bob", 3, face);
        assert_events(1, wounded, hits[face]);
    }
}

STORY(any_other_gun_scores_one)
{
    BATTLE("Ann 10,2; Bob 10,8");
    act("Ann: shoot Bob", 3, 6, NO_WOUND);
    assert_events(1, wounded, 1);
}

STORY(a_one_on_the_firepower_die_tests_ammo_hit_or_miss)
{
    BATTLE("Pike 10,2; Brine 10,8");
    act("Pike: shoot Brine", MISS, 1, 4);
    assert_false(plight_named("Pike")->empty[0]);
    act("Brine: shoot Pike", 3, 1, 3, NO_WOUND);
    assert_true(plight_named("Brine")->empty[0]);
    assert_state("Pike", "pinned");
    end_round(1, 6);
    assert_refused(2, "Brine: shoot Pike", "out of ammo");
}

STORY(a_reload_takes_the_ammo_roll_and_may_be_tried_twice_even_when_pinned)
{
    BATTLE("Pike 10,2; Bob 10,20");
    assert_refused(1, "Pike: reload", "nothing to reload");
    *plight_named("Pike") = (struct plight){.wounds = 1, .posture = PINNED, .empty = {true}};
    act("Pike: reload, reload", 3, 4);
    assert_tests(1, TEST_RELOAD, "Pike failed, Pike passed");
    assert_false(plight_named("Pike")->empty[0]);
    assert_state("Pike", "pinned");
}

STORY(it_refills_one_weapon)
{
    BATTLE("Orrin 10,2; Bob 10,20");
    plight_named("Orrin")->empty[0] = plight_named("Orrin")->empty[1] = true;
    act("Orrin: reload stub gun", 6);
    assert_true(plight_named("Orrin")->empty[0]);
    assert_false(plight_named("Orrin")->empty[1]);
}

STORY(a_scarce_weapon_never_reloads)
{
    BATTLE("Ann 10,2 {weapons: [scrap cannon]}; Bob 10,8");
    act("Ann: shoot Bob, ask me", MISS, 1, 4);
    assert_refused(1, "Ann: reload", "neither Scarce");
}

STORY(a_grenade_skips_the_firepower_die_always_tests_ammo_and_never_reloads)
{
    BATTLE("Ann 10,2 {weapons: [frag]}; Bob 10,12");
    act("Ann: throw frag at Bob, ask me", 4, 3, NO_WOUND);
    assert_tests(1, TEST_AMMO, "Ann failed");
    assert_state("Bob", "pinned");
    assert_refused(1, "Ann: reload", "nor a Grenade");
}

STORY(of_two_like_guns_it_is_the_empty_one_that_is_reloaded)
{
    for (int slot = 0; slot < 2; slot++) {
        BATTLE("Ann 10,2 {weapons: [stub gun, stub gun]}; Bob 10,20");
        plight_named("Ann")->empty[slot] = true;
        act("Ann: reload", 6);
        assert_false(plight_named("Ann")->empty[slot]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_takes_the_skill_less_the_accuracy_and_pins),
        cmocka_unit_test(short_range_and_long_range_include_their_limits),
        cmocka_unit_test(a_natural_one_never_hits),
        cmocka_unit_test(an_aim_lasts_only_for_its_own_activation),
        cmocka_unit_test(partial_cover_costs_one_and_full_cover_two),
        cmocka_unit_test(an_engaged_target_costs_one_and_is_not_pinned),
        cmocka_unit_test(a_prone_target_costs_one_at_long_range_alone),
        cmocka_unit_test(one_who_is_prone_in_cover_cannot_be_picked),
        cmocka_unit_test(where_a_six_would_not_do_it_takes_a_six_and_then_a_plain_test),
        cmocka_unit_test(to_pass_over_a_closer_target_takes_a_cool_test),
        cmocka_unit_test(but_not_one_that_is_down_harder_to_hit_out_of_the_arc_or_a_civilian),
        cmocka_unit_test(nobody_shoots_a_friend_or_while_engaged),
        cmocka_unit_test(rapid_fire_scores_what_the_firepower_die_shows),
        cmocka_unit_test(any_other_gun_scores_one),
        cmocka_unit_test(a_one_on_the_firepower_die_tests_ammo_hit_or_miss),
        cmocka_unit_test(a_reload_takes_the_ammo_roll_and_may_be_tried_twice_even_when_pinned),
        cmocka_unit_test(it_refills_one_weapon),
        cmocka_unit_test(a_scarce_weapon_never_reloads),
        cmocka_unit_test(a_grenade_skips_the_firepower_die_always_tests_ammo_and_never_reloads),
        cmocka_unit_test(of_two_like_guns_it_is_the_empty_one_that_is_reloaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
