/* Attacker and Defender, and Home Turf Advantage. */
#include "tests/rules/necromunda/special/ambush.h"

#define BY(keyword) .rules = "{rule: Attacker and Defender, by: " keyword "}"
#define AT_THEIR_HOME .rules = SEAT_1_ATTACKS ", {rule: Home Turf Advantage}"

#define assert_attacker(seat) assert_int_equal(state_of(the_view())->attacker, seat)

STORY(by_gang_rating_the_lower_attacks_counting_those_at_home)
{
    BATTLE("Ann 10,2; Amos home; Bob 10,20 {cost: 199}", BY("Gang Rating"));
    assert_attacker(2);
    BATTLE("Ann 10,2; Amos home; Bob 10,20 {cost: 201}", BY("Gang Rating"));
    assert_attacker(1);
}

STORY(and_those_who_are_away_but_not_the_absent)
{
    BATTLE("Ann 10,2; Bob 10,20", BY("Gang Rating"), .scenario = "first_away: 1");
    assert_attacker(2);
    BATTLE("Ann 10,2; Bob 10,20 {cost: 99}; Bea home {absent: true}", BY("Gang Rating"));
    assert_attacker(2);
}

STORY(a_tie_in_gang_rating_goes_to_the_selector)
{
    BATTLE("Ann 10,2; Bob 10,20", BY("Gang Rating"));
    assert_attacker(1);
    assert_int_equal(LAST(2, sided)->by, BY_SELECTOR);
}

STORY(by_crew_rating_only_the_crews_count_and_a_tie_is_left_to_chance)
{
    BATTLE("Ann 10,2; Bob 10,20 {cost: 99}; Bea home", BY("Crew Rating"));
    assert_attacker(2);
    BATTLE("Ann 10,2; Bob 10,20; Bea home", BY("Crew Rating"), .dice = {2, 6, 1});
    assert_attacker(2);
    BATTLE("Ann 10,2; Bob 10,20; Bea home", BY("Crew Rating"), .dice = {1, 6, 1});
    assert_attacker(1);
}

STORY(the_selector_or_chance_heeds_no_rating)
{
    BATTLE("Ann 10,2 {cost: 500}; Bob 10,20", BY("Selector"));
    assert_attacker(1);
    BATTLE("Ann 10,2 {cost: 500}; Bob 10,20", BY("Random"), .dice = {1, 6, 1});
    assert_attacker(1);
    BATTLE("Ann 10,2; Bob 10,20 {cost: 500}", BY("Random"), .dice = {2, 6, 1});
    assert_attacker(2);
}

STORY(only_the_defender_has_keys)
{
    BATTLE("Ann 35,9; Bob 35,22", BY("Selector"), .scenario = "locked: [the hatch, the gate]");
    act("Ann: open the hatch", 1, 1);
    assert_events(1, handled, 0);
    act_without_dice("Bob: open the gate");
    assert_int_equal(LAST(2, handled)->how, OPENED);
}

STORY(the_defender_alone_rerolls_a_failed_bottle_test)
{
    BATTLE("Ann 10,2; Bob 10,20", AT_THEIR_HOME);
    put_out("Ann");
    put_out("Bob");
    end_round(2, 2, 1, 6, 6, 6, 1);
    assert_true(crew_of(the_view(), 1)->bottled);
    assert_false(crew_of(the_view(), 2)->bottled);
}

STORY(and_adds_one_to_rally)
{
    BATTLE("Ann 10,2; Bob 10,20", AT_THEIR_HOME);
    plight_named("Ann")->broken = plight_named("Bob")->broken = true;
    end_round(3, 3, 3, 3, 6, 1);
    assert_tests(1, TEST_RALLY, "Ann failed, Bob passed");
}

STORY(a_defending_hanger_on_is_caught_at_home_on_three_or_less)
{
    BATTLE("Ann 10,2; Tallow home; Bob 10,20; Fenn home", AT_THEIR_HOME, .dice = {3, 6, 1});
    assert_state("Fenn", "active");
    assert_state("Tallow", "home");
    assert_int_equal(crew_of(the_view(), 2)->deployed, 3);

    BATTLE("Ann 10,2; Bob 10,20; Fenn home", AT_THEIR_HOME, .dice = {4, 6, 1});
    assert_state("Fenn", "home");
}

STORY(an_outlawed_gang_has_no_home_turf)
{
    BATTLE("Ann 10,2; Bob 10,20; Fenn home", AT_THEIR_HOME, .gangs[1] = "outlawed: true");
    assert_state("Fenn", "home");
    plight_named("Bob")->broken = true;
    end_round(3, 3, 6, 1);
    assert_tests(1, TEST_RALLY, "Bob failed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_gang_rating_the_lower_attacks_counting_those_at_home),
        cmocka_unit_test(and_those_who_are_away_but_not_the_absent),
        cmocka_unit_test(a_tie_in_gang_rating_goes_to_the_selector),
        cmocka_unit_test(by_crew_rating_only_the_crews_count_and_a_tie_is_left_to_chance),
        cmocka_unit_test(the_selector_or_chance_heeds_no_rating),
        cmocka_unit_test(only_the_defender_has_keys),
        cmocka_unit_test(the_defender_alone_rerolls_a_failed_bottle_test),
        cmocka_unit_test(and_adds_one_to_rally),
        cmocka_unit_test(a_defending_hanger_on_is_caught_at_home_on_three_or_less),
        cmocka_unit_test(an_outlawed_gang_has_no_home_turf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
