/* Nerve tests, and how the Broken run. A Ganger's Cool is 7+. */
#include "tests/rules/necromunda/underhive.h"

enum { MISS = 1, HIT = 6, ONE_HIT = 2, WOUNDS = 6, PUTS_DOWN = 3, PUTS_OUT = 6 };

#define FELLS HIT, ONE_HIT, WOUNDS, PUTS_DOWN

STORY(friends_within_three_inches_of_one_who_goes_down_test_their_cool)
{
    BATTLE("Ann 10,2; Bob 10,10; Bea 14,10; Ben 5.99,10; Amos 10,13");
    act("Ann: shoot Bob", FELLS, 3, 4);
    assert_tests(1, TEST_NERVE, "Bea passed");
    assert_state("Bea", "active");
}

STORY(and_so_they_do_if_it_goes_out_but_not_for_a_flesh_wound)
{
    BATTLE("Ann 10,2; Bob 10,10; Bea 14,10");
    act("Ann: shoot Bob", HIT, ONE_HIT, WOUNDS, 1);
    end_round(6, 1);
    act("Ann: shoot Bob", HIT, ONE_HIT, WOUNDS, PUTS_OUT, 3, 4);
    assert_tests(1, TEST_NERVE, "Bea passed");
}

STORY(each_tests_once_for_an_attack_however_many_fall)
{
    BATTLE("Ann 10,2 {weapons: [launcher]}; Bob 10,12; Bea 10,13; Ben 13,13");
    act("Ann: shoot Bob", HIT, ONE_HIT, WOUNDS, PUTS_OUT, WOUNDS, PUTS_OUT, 3, 4);
    assert_tests(1, TEST_NERVE, "Ben passed");
}

STORY(each_friend_within_three_who_is_neither_broken_nor_down_adds_one)
{
    BATTLE("Ann 10,2; Bob 10,10; Bea 14,10; Ben 18,10; Bud 14,14; Bo 16,12; Bix 17,8; Baz 15,14.5");
    plight_named("Bud")->posture = PINNED;
    plight_named("Bo")->broken = true;
    put_down("Bix");
    act("Ann: shoot Bob", FELLS, 2, 3);
    assert_int_equal(LAST(1, tested)->bonus, 2);
    assert_tests(1, TEST_NERVE, "Bea passed");
}

STORY(one_who_fails_is_broken_loses_its_turn_and_runs_two_dice_at_once)
{
    BATTLE("Ann 10,2; Bob 10,10; Bea 10,13");
    act("Ann: shoot Bob", FELLS, 3, 3, 1, 3);
    assert_state("Bea", "active, broken");
    assert_false(is_ready(the_view(), figure_named("Bea")));
    assert_stands("Bea", "10,17");
}

STORY(the_broken_only_run_whatever_they_are_told)
{
    for (const char *const *order = NAMES("Ann: shoot Bob", "Ann: wait"); *order; order++) {
        BATTLE("Ann 10,14; Bob 10,20");
        plight_named("Ann")->broken = true;
        act(*order, 2, 3);
        assert_stands("Ann", "10,9");
        assert_waiting(2);
    }
}

STORY(one_who_is_prone_goes_half_its_m)
{
    BATTLE("Ann 10,14; Bob 10,20");
    *plight_named("Ann") = (struct plight){.wounds = 1, .posture = PINNED, .broken = true};
    act_without_dice("Ann: run for it");
    assert_stands("Ann", "10,11.5");
    assert_state("Ann", "pinned, broken");
}

STORY(one_who_is_engaged_must_first_pass_a_retreat)
{
    BATTLE("Ann 10,14; Bob 10,15");
    plight_named("Ann")->broken = true;
    act("Ann: run for it", 3, 4, MISS);
    assert_stands("Ann", "10,14");
    end_round(1, 1, 6, 1);
    act("Ann: run for it", 4, 3, 2, 3);
    assert_stands("Ann", "10,9");
}

STORY(one_who_breaks_as_it_retreats_goes_no_farther_than_its_run)
{
    enum { PASSES = 6, FAILS = 1 };

    BATTLE("Ann 10,14; Amos 10,16; Bob 10,15");
    mail(2, "when Bob is attacked: strike back at Amos");
    act("Ann: disengage", PASSES, PASSES, HIT, WOUNDS, PUTS_DOWN, 1, 1, PASSES, FAILS, 2, 3);
    assert_stands("Ann", "10,9");
}

static enum cover cover_from_bob(void)
{
    return necro_cover(the_view(), base_of(the_view(), figure_named("Bob")),
                       base_of(the_view(), figure_named("Ann")));
}

STORY(it_would_rather_be_out_of_sight_than_far)
{
    BATTLE("Ann 25,32; Bob 21,20");
    plight_named("Ann")->broken = true;
    act("Ann: run for it", 1, 1);
    assert_int_equal(cover_from_bob(), NO_LINE);
}

STORY(and_in_cover_than_far)
{
    BATTLE("Ann 14,33; Bob 14,15");
    plight_named("Ann")->broken = true;
    act("Ann: run for it", 1, 2);
    assert_int_equal(cover_from_bob(), PARTIAL_COVER);
}

/* Behind the wall she would be hidden from Bob, but no place there is far enough from him. */
STORY(but_first_of_all_over_three_inches_from_every_enemy)
{
    BATTLE("Ann 25.5,30.5; Bob 23.5,29.4");
    plight_named("Ann")->broken = true;
    act("Ann: run for it", 1, 1);
    assert_true(gap_named("Ann", "Bob") > 3 * INCH);
    assert_int_not_equal(cover_from_bob(), NO_LINE);
}

/* Between two enemies the best places are due east and due west, and equally far. */
STORY(equal_places_go_to_the_lowest_y_and_then_the_lowest_x)
{
    BATTLE("Ann 12,12; Bob 12,4; Bea 12,20");
    plight_named("Ann")->broken = true;
    act("Ann: run for it", 1, 2);
    assert_stands("Ann", "9,12");
    BATTLE("Ann 12,12; Bob 4,12; Bea 20,12");
    plight_named("Ann")->broken = true;
    act("Ann: run for it", 1, 2);
    assert_stands("Ann", "12,9");
}

STORY(its_reaction_attacks_are_at_minus_two)
{
    BATTLE("Ann 10,2; Bob 10,3");
    plight_named("Bob")->broken = true;
    act("Ann: fight", MISS, 5);
    assert_int_equal(LAST(1, struck)->hits, 0);
    end_round(1, 1, 6, 1);
    act("Ann: fight", MISS, 6, 1);
    assert_int_equal(LAST(1, struck)->hits, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(friends_within_three_inches_of_one_who_goes_down_test_their_cool),
        cmocka_unit_test(and_so_they_do_if_it_goes_out_but_not_for_a_flesh_wound),
        cmocka_unit_test(each_tests_once_for_an_attack_however_many_fall),
        cmocka_unit_test(each_friend_within_three_who_is_neither_broken_nor_down_adds_one),
        cmocka_unit_test(one_who_fails_is_broken_loses_its_turn_and_runs_two_dice_at_once),
        cmocka_unit_test(the_broken_only_run_whatever_they_are_told),
        cmocka_unit_test(one_who_is_prone_goes_half_its_m),
        cmocka_unit_test(one_who_is_engaged_must_first_pass_a_retreat),
        cmocka_unit_test(one_who_breaks_as_it_retreats_goes_no_farther_than_its_run),
        cmocka_unit_test(it_would_rather_be_out_of_sight_than_far),
        cmocka_unit_test(and_in_cover_than_far),
        cmocka_unit_test(but_first_of_all_over_three_inches_from_every_enemy),
        cmocka_unit_test(equal_places_go_to_the_lowest_y_and_then_the_lowest_x),
        cmocka_unit_test(its_reaction_attacks_are_at_minus_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
