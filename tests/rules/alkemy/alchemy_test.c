/* Concentration, components and formulas. */
#include "tests/rules/alkemy/square.h"

STORY(an_alchemist_starts_with_two_stones_and_concentrates_up_to_level_three_which_lasts)
{
    square_open("");
    assert_int_equal(fig("Priest")->stones, 2);
    assert_level("Priest", 0);
    assert_refused(1, "Garlan: concentrate", "Garlan is no alchemist.");
    mail(1, "Priest: concentrate, concentrate, concentrate");
    next_round();
    assert_refused(1, "Priest: concentrate", "Priest is at level 3, which is the highest.");
    mail(1, "Priest: walk 2 east");
    assert_level("Priest", 3);
}

static void deep_in_thought(const char *places)
{
    square_open(places);
    fig("Priest")->level = fig("Alchemist")->level = 2;
}

STORY(the_level_is_lost_by_running_by_damage_and_by_any_card_but_inactive)
{
    deep_in_thought("");
    mail(1, "Priest: run 1 east");
    assert_level("Priest", 0);

    deep_in_thought("Crossbowman 1 14,12");
    act(1, "Crossbowman 1: shoot Alchemist once", 4, 4);
    assert_level("Alchemist", 0);

    deep_in_thought("Priest 22.09,10.82");
    mail(2, "always take the hit");
    act(1, "Priest: attack Alchemist once quick", 1, 1, 1);
    assert_level("Priest", 0);
    assert_level("Alchemist", 2);

    deep_in_thought("Priest 22.09,10.82");
    mail(2, "always parry");
    mail(1, "Priest: attack Alchemist once with inactive");
    assert_level("Priest", 2);
    assert_level("Alchemist", 0);
}

STORY(an_alchemist_must_be_free)
{
    deep_in_thought("Priest 18.1,8; Lee Ping 19.28,8");
    assert_refused(1, "Priest: concentrate", "Priest is in contact with Lee Ping.");
    assert_refused(1, "Priest: collect", "Priest is in contact with Lee Ping.");
    assert_refused(1, "Priest: brambles Lee Ping", "Priest is in contact with Lee Ping.");
}

STORY(a_component_gives_four_stones_to_the_side_that_placed_it_and_two_to_the_other)
{
    square_open("Priest 18,18");
    mail(1, "Priest: collect from the stall, ask me");
    assert_int_equal(fig("Priest")->stones, 2 + 4);
    assert_points("Priest", 1);
    assert_refused(1, "Priest: collect from the stall", "There is no component on the stall.");
    stand("Priest 17.09,20");
    mail(1, "Priest: collect");
    assert_int_equal(fig("Priest")->stones, 2 + 4 + 2);
}

STORY(a_formula_takes_a_point_its_stones_and_the_level_whether_it_passes_or_fails)
{
    for (int die = 2; die <= 3; die++) {
        square_open("Garlan 12,16");
        fig("Garlan")->life = 9;
        act(1, "Priest: concentrate, mend Garlan", 3, die);
        assert_life("Garlan", die == 3 ? 11 : 9);
        assert_points("Priest", 1);
        assert_level("Priest", 0);
        assert_int_equal(fig("Priest")->stones, 1);
    }
}

STORY(an_alchemist_concentrates_unasked_and_can_mend_himself)
{
    square_open("");
    fig("Priest")->life = 2;
    act(1, "Priest: mend", 6, 6);
    assert_life("Priest", 5);
    assert_points("Priest", 1);
}

STORY(a_formula_needs_its_level_its_stones_and_a_fit_target_in_sight_and_range)
{
    square_open("Priest 16,4; Lee Ping 16,11; Spearman 1 10,6; Garlan 14,3");
    assert_refused(1, "Priest: shards Spearman 1",
                   "Priest does not know Shards, only Mend and Bram");
    assert_refused(1, "Priest: brambles Lee Ping", "Priest cannot see Lee Ping.");
    assert_refused(1, "Priest: brambles Archer 1", "and the range is 8.");
    assert_refused(1, "Priest: brambles Garlan", "Garlan is on your own side.");
    assert_refused(1, "Priest: mend Spearman 1", "Mend is for a friend");
    assert_refused(1, "Priest: mend Garlan", "Garlan is unhurt.");
    assert_refused(1, "Priest: walk 1 east, brambles Spearman 1",
                   "To reach level 2 and cast Brambles would take 3 AP, and Priest can spend 2.");
    fig("Priest")->stones = 1;
    assert_refused(1, "Priest: brambles Spearman 1", "Brambles takes 2 stones, and Priest has 1.");
}

STORY(brambles_hurt_and_take_the_targets_points_and_cover_is_no_help)
{
    deep_in_thought("Priest 10.5,4; Spearman 1 6,4");
    act(1, "Priest: cast Brambles on Spearman 1", 3, 4);
    assert_life("Spearman 1", 6);
    assert_points("Spearman 1", 0);
}

STORY(shards_do_four_and_a_spare_level_is_a_bonus_die)
{
    square_open("Garlan 16,12");
    fig("Alchemist")->level = 3;
    mail(1, "pass");
    act(2, "Alchemist: shards Garlan", 3, 1, 4);
    assert_life("Garlan", 7);
}

STORY(tailwind_has_a_free_friend_walk_for_no_points)
{
    square_open("Spearman 2 17,12; Archer 2 22,15; Recruit 1 22,16.9");
    stand("Recruit 1 23.18,15");
    mail(1, "pass");
    assert_refused(2, "Alchemist: tailwind Spearman 2", "\"Tailwind Spearman 2 toward manhole 5\"");
    assert_refused(2, "Alchemist: tailwind Archer 2 1 north", "Archer 2 is in contact");
    assert_refused(2, "Alchemist: tailwind Spearman 2 to 17,17", "Spearman 2 can go 4.");
    act(2, "Alchemist: tailwind Spearman 2 toward manhole 5", 3, 3);
    assert_stands("Spearman 2", "13.09,12");
    assert_points("Spearman 2", 2);
    assert_false(model_named("Spearman 2")->acted);
}

STORY(a_formula_with_nobody_to_take_it_says_whom_it_needs_and_how_near)
{
    square_open("Priest 12,14");
    assert_refused(1, "Priest: mend",
                   "Priest sees no wounded friend within 8 inches to cast Mend on.");
    assert_refused(1, "Priest: brambles", "Priest sees no enemy that I may pick");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            an_alchemist_starts_with_two_stones_and_concentrates_up_to_level_three_which_lasts),
        cmocka_unit_test(the_level_is_lost_by_running_by_damage_and_by_any_card_but_inactive),
        cmocka_unit_test(an_alchemist_must_be_free),
        cmocka_unit_test(
            a_component_gives_four_stones_to_the_side_that_placed_it_and_two_to_the_other),
        cmocka_unit_test(
            a_formula_takes_a_point_its_stones_and_the_level_whether_it_passes_or_fails),
        cmocka_unit_test(an_alchemist_concentrates_unasked_and_can_mend_himself),
        cmocka_unit_test(a_formula_needs_its_level_its_stones_and_a_fit_target_in_sight_and_range),
        cmocka_unit_test(brambles_hurt_and_take_the_targets_points_and_cover_is_no_help),
        cmocka_unit_test(shards_do_four_and_a_spare_level_is_a_bonus_die),
        cmocka_unit_test(tailwind_has_a_free_friend_walk_for_no_points),
        cmocka_unit_test(a_formula_with_nobody_to_take_it_says_whom_it_needs_and_how_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
