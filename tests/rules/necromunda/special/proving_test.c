/* Something to Prove. */
#include "tests/rules/necromunda/underhive.h"

/* The two casts must cost the same, and then seat 1 is behind by so much. */
#define BEHIND_BY(gap) .rules = "{rule: Something to Prove}", .scenario = "second_away: " #gap
#define CHIEF "Ann 10,2 {rank: Leader}"

#define assert_bands(first, second)                                \
    do {                                                           \
        assert_int_equal(crew_of(the_view(), 1)->proving, first);  \
        assert_int_equal(crew_of(the_view(), 2)->proving, second); \
    } while (0)

static void in_round_two(const char *cast)
{
    BATTLE(cast, BEHIND_BY(101));
    end_round(6, 1);
}

STORY(the_lesser_gang_gains_bands_by_the_gap)
{
    BATTLE("Ann 10,2; Bob 10,20", BEHIND_BY(0));
    assert_bands(0, 0);
    BATTLE("Ann 10,2; Bob 10,20", BEHIND_BY(100));
    assert_bands(1, 0);
    BATTLE("Ann 10,2; Bob 10,20", BEHIND_BY(101));
    assert_bands(2, 0);
    BATTLE("Ann 10,2; Bob 10,20", BEHIND_BY(250));
    assert_bands(2, 0);
    BATTLE("Ann 10,2; Bob 10,20", BEHIND_BY(251));
    assert_bands(3, 0);
    BATTLE("Ann 10,2 {cost: 102}; Bob 10,20", BEHIND_BY(1));
    assert_bands(0, 1);
}

STORY(with_any_band_it_takes_no_bottle_test)
{
    BATTLE("Ann 10,2; Bob 10,20", BEHIND_BY(251));
    put_out("Ann");
    put_out("Bob");
    end_round(1, 6, 1);
    assert_events(1, wavered, 1);
    assert_int_equal(LAST(1, wavered)->seat, 2);
}

STORY(with_two_its_leader_loses_no_toughness_to_flesh_wounds)
{
    BATTLE(CHIEF "; Bob 10,12", BEHIND_BY(101), .dice = {1, 6});
    plight_named("Ann")->wounds = 1;
    plight_named("Ann")->flesh_wounds = 2;
    act("Bob: shoot Ann", 6, 2, 4, 1);
    assert_int_equal(LAST(1, wounded)->need, 4);
    assert_state("Ann", "pinned, 3 flesh");
}

STORY(nobody_else_is_spared_nor_a_leader_with_one_band)
{
    BATTLE("Ann 10,2; Bob 10,12", BEHIND_BY(101));
    plight_named("Ann")->flesh_wounds = 2;
    assert_int_equal(necro_toughness(the_view(), figure_named("Ann")), 1);
    BATTLE(CHIEF "; Bob 10,12", BEHIND_BY(100));
    plight_named("Ann")->flesh_wounds = 2;
    assert_int_equal(necro_toughness(the_view(), figure_named("Ann")), 1);
}

STORY(in_the_first_round_the_leader_does_as_it_likes)
{
    BATTLE(CHIEF "; Bob 10,20", BEHIND_BY(101));
    act_without_dice("Ann: move 2 north, move 2 north");
    assert_stands("Ann", "10,6");
}

STORY(from_the_second_its_last_action_is_an_attack)
{
    in_round_two(CHIEF "; Bob 10,20");
    assert_refused(1, "Ann: move 2 north, move 2 north", "has something to prove");
    act("Ann: move 2 north", 1, 2);
    assert_figure(LAST(1, fired)->target, "Bob");

    in_round_two(CHIEF "; Bob 10,20");
    act("Ann: wait", 1, 2);
    assert_events(1, fired, 1);
}

STORY(once_it_has_attacked_it_is_free_and_a_charge_counts)
{
    in_round_two(CHIEF "; Bob 10,20");
    act("Ann: shoot Bob, move 2 north", 1, 2);
    assert_stands("Ann", "10,4");

    in_round_two(CHIEF "; Bob 10,11");
    act("Ann: charge Bob", 1);
    assert_events(1, fired, 0);
}

STORY(with_nobody_to_attack_it_has_one_action)
{
    in_round_two(CHIEF "; Bob 35,15");
    act_without_dice("Ann: move 2 north, move 2 north if possible");
    assert_stands("Ann", "10,4");
}

STORY(one_that_is_down_may_still_crawl)
{
    in_round_two(CHIEF "; Bob 10,20");
    put_down("Ann");
    act_without_dice("Ann: crawl 2 north");
    assert_stands("Ann", "10,4");
}

STORY(one_that_is_broken_only_runs)
{
    in_round_two(CHIEF "; Bob 10,20");
    plight_named("Ann")->broken = true;
    act("Ann: wait", 1, 1);
    assert_events(1, fired, 0);
}

STORY(with_three_bands_a_flesh_wound_is_rerolled_once_in_an_action)
{
    BATTLE("Ann 10,2 {weapons: [autogun]}; Bob 10,8", BEHIND_BY(251));
    act("Ann: shoot Bob", 6, 4, 6, 1, 2, 6, 1);
    assert_state("Bob", "pinned, 2 flesh");

    BATTLE("Ann 10,2; Bob 10,8", BEHIND_BY(251));
    act("Ann: shoot Bob", 6, 2, 6, 2, 6);
    assert_state("Bob", "out");
}

STORY(the_next_action_has_a_reroll_of_its_own)
{
    BATTLE("Ann 10,2; Amos 12,2; Bob 10,8; Bea 35,15", BEHIND_BY(251));
    act("Ann: shoot Bob", 6, 2, 6, 1, 1);
    act_without_dice("Zed: wait");
    act("Amos: shoot Bob", 6, 2, 6, 1, 6);
    assert_state("Bob", "out");
}

STORY(a_worse_injury_is_kept_unless_standing_orders_say_otherwise)
{
    BATTLE("Ann 10,2; Bob 10,8", BEHIND_BY(251));
    act("Ann: shoot Bob", 6, 2, 6, 3);
    assert_state("Bob", "down");

    BATTLE("Ann 10,2; Bob 10,8", BEHIND_BY(251));
    act("when an injury die shows 5 or less: reroll\nAnn: shoot Bob", 6, 2, 6, 3, 1);
    assert_state("Bob", "pinned, 1 flesh");
}

STORY(there_is_no_reroll_with_two_bands_or_for_the_greater_gang)
{
    BATTLE("Ann 10,2; Bob 10,8", BEHIND_BY(250));
    act("Ann: shoot Bob", 6, 2, 6, 1);
    assert_state("Bob", "pinned, 1 flesh");

    BATTLE("Ann 10,2; Bob 10,8", BEHIND_BY(251), .dice = {1, 6});
    act("Bob: shoot Ann", 6, 2, 6, 1);
    assert_state("Ann", "pinned, 1 flesh");
}

STORY(the_extra_recovery_die_matters_only_if_it_shows_out)
{
    BATTLE("Ann 10,2; Amos 20,2; Bob 10,20 {cost: 200}", BEHIND_BY(251));
    put_down("Ann");
    put_down("Amos");
    end_round(1, 5, 3, 1, 6, 1);
    assert_state("Ann", "pinned, 1 flesh");
    assert_state("Amos", "down, 1 flesh");
    end_round(1, 6, 6, 1);
    assert_state("Amos", "out");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lesser_gang_gains_bands_by_the_gap),
        cmocka_unit_test(with_any_band_it_takes_no_bottle_test),
        cmocka_unit_test(with_two_its_leader_loses_no_toughness_to_flesh_wounds),
        cmocka_unit_test(nobody_else_is_spared_nor_a_leader_with_one_band),
        cmocka_unit_test(in_the_first_round_the_leader_does_as_it_likes),
        cmocka_unit_test(from_the_second_its_last_action_is_an_attack),
        cmocka_unit_test(once_it_has_attacked_it_is_free_and_a_charge_counts),
        cmocka_unit_test(with_nobody_to_attack_it_has_one_action),
        cmocka_unit_test(one_that_is_down_may_still_crawl),
        cmocka_unit_test(one_that_is_broken_only_runs),
        cmocka_unit_test(with_three_bands_a_flesh_wound_is_rerolled_once_in_an_action),
        cmocka_unit_test(the_next_action_has_a_reroll_of_its_own),
        cmocka_unit_test(a_worse_injury_is_kept_unless_standing_orders_say_otherwise),
        cmocka_unit_test(there_is_no_reroll_with_two_bands_or_for_the_greater_gang),
        cmocka_unit_test(the_extra_recovery_die_matters_only_if_it_shows_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
