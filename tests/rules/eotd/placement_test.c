/* Setting the table by mail. */
#include "tests/rules/eotd/alley.h"

static void on_an_empty_table(void)
{
    lay_table(&eotd_rules, alley_pack(), NAMES("placement", "influence=3"));
    weight_dice(1);
}

static void with_the_crowd_placed(void)
{
    on_an_empty_table();
    mail(1, "place at 24,24\nplace at 14,24\nplace at 24,12\nplace at 24,36");
    mail(2, "place at 19,24\nplace at 19,30\nplace at 12,20");
}

STORY(the_sides_take_turns_at_the_public_and_again_at_the_peelers)
{
    with_the_crowd_placed();
    assert_stands("Coster", "24,24");
    assert_stands("Docker", "19,24");
    assert_stands("Fishwife", "14,24");
    assert_stands("Nurse", "19,30");
    assert_stands("Bobby", "24,12");
    assert_stands("Sergeant", "12,20");
    assert_stands("Inspector", "24,36");
    assert_waiting(1);
}

STORY(the_public_stand_within_15_of_the_middle_and_4_apart)
{
    on_an_empty_table();
    assert_lacks(refusal_of(1, "Ripper: deploy at 24,60"), "nearest place");
    assert_refused(1, "place at 24,8.4", "The nearest place that would work is 24,8.5.");
    assert_refused(1, "place at 31,23", "on the monument");
    assert_refused(1, "place Bobby at 24,24", "The Public come first");
    mail(1, "place Nurse at 24,8.5");
    assert_refused(2, "place at 24,13.4", "4 or more from each other");
    assert_refused(2, "place Nurse", "already on the table");
    mail(2, "place near 24,13.4");
    assert_stands("Coster", "24,13.5");
}

STORY(peelers_stand_10_apart)
{
    on_an_empty_table();
    mail(1, "place\nplace\nplace at 24,24");
    mail(2, "place\nplace");
    assert_refused(2, "place at 24,34.9", "10 or more from each other");
    mail(2, "place at 24,35");
}

STORY(where_the_rules_leave_no_room_a_figure_may_stand_anywhere)
{
    /* On a table 12 inches square, nowhere is 10 inches from a Peeler in the middle. */
    lay_table(&eotd_rules,
              "extends: eotd\ntables: [{name: Yard, width: 12, depth: 12}]\n"
              "scenarios: [{name: yard, table: Yard, harvests: 1, placement: true, cast: [\n"
              " {name: Ripper, role: ripper, profile: Ripper, at: [1, 1]},\n"
              " {name: Holmes, role: sleuth, profile: Holmes, at: [4, 1]},\n"
              " {name: Bobby, role: peeler, profile: Peeler, at: [7, 1]},\n"
              " {name: Sergeant, role: peeler, profile: Peeler, at: [10, 1]},\n"
              " {name: Nurse, role: public, profile: Public, at: [1, 4]}]}]",
              NULL);
    mail(1, "place\nplace at 6,6");
    assert_refused(2, "place at 6,6", "on top of Bobby");
    mail(2, "place at 9,9");
    assert_stands("Sergeant", "9,9");
}

STORY(the_ripper_picks_an_edge_and_the_detectives_take_the_far_one)
{
    with_the_crowd_placed();
    assert_refused(1, "deploy at 3,10", "within 6 inches of the middle of an edge");
    mail(1, "deploy at 6.5,24");
    assert_refused(2, "Holmes: deploy at 24,44", "across from the Ripper's");
    assert_refused(2, "Holmes: deploy at 41.4,3", "The nearest place that would work is 41.5,3.");
    mail(2, "Watson: deploy at 41.5,3\nHolmes: deploy");
    assert_stands("Holmes", "42,24");

    /* The template's 1 now points west. */
    assert_stands("Nurse", "15,30");
    assert_waiting(1);
}

STORY(one_mail_each_sets_the_table_and_may_invoke_in_the_first_round)
{
    on_an_empty_table();
    mail(1, "place near 24,24\nplace near 24,24\nplace near 24,24\nplace near 24,24\n"
            "Ripper: deploy on the north edge, relocate 12 east");
    mail(2, "place near 24,24\nplace near 24,24\nplace near 24,24\nHolmes: deploy\nWatson: deploy");
    assert_int_equal(the_view()->round, 1);
    assert_stands("Ripper", "36,42");
    assert_refused(1, "place at 5,5", "all in their places");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sides_take_turns_at_the_public_and_again_at_the_peelers),
        cmocka_unit_test(the_public_stand_within_15_of_the_middle_and_4_apart),
        cmocka_unit_test(peelers_stand_10_apart),
        cmocka_unit_test(where_the_rules_leave_no_room_a_figure_may_stand_anywhere),
        cmocka_unit_test(the_ripper_picks_an_edge_and_the_detectives_take_the_far_one),
        cmocka_unit_test(one_mail_each_sets_the_table_and_may_invoke_in_the_first_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
