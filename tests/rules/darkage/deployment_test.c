/* Placement by mail, Infiltrate, Spotter and Scout. */
#include "tests/rules/darkage/waste.h"

STORY(the_winner_places_first_and_then_the_seats_take_turns_by_groups)
{
    waste_open_to_deploy("Mates Man 2; Ann Man; Amy Man", "Bob Man");
    mail(1, "Mates: deploy at 10,2\nAnn: deploy at 20,2\nAmy: deploy near 30,9");
    assert_stands("Mate 2", "11.5,2");
    assert_stands("Ann", "off");
    mail(2, "Bob: deploy at 10,46");
    assert_stands("Amy", "30,3.4");
    assert_int_equal(the_view()->round, 1);
}

STORY(or_names_an_enemy_group_that_must_go_first)
{
    waste_open_to_deploy("Ann Man", "Bob Man; Cy Man; Di Sneak");
    assert_refused(1, "nominate Di", "does not infiltrate");
    mail(1, "nominate Cy");
    assert_has(request_of(2), "You must place Cy now.");
    assert_refused(2, "nominate Ann", "Only the winner");
    mail(2, "Bob: deploy\nCy: deploy at 10,46");
    assert_stands("Bob", "off");
    assert_waiting(1);
}

STORY(a_place_that_will_not_do_is_refused_with_the_nearest_that_would)
{
    waste_open_to_deploy("Ann Man", "Bob Man");
    assert_refused(1, "Ann: deploy at 10,4",
                   "within 4 inches of your edge. Ann may not be placed at 10,4. The nearest place "
                   "that would work is 10,3.4.");
    assert_refused(1, "Ann: deploy at -1,2", "The nearest place that would work is 0.6,2.");
    assert_refused(1, "Ann: redeploy", "for a force with a Scout");
}

STORY(infiltrators_come_last_and_go_anywhere_unseen)
{
    waste_open_to_deploy("Ann Sneak; Amy Man", "Bob Man");
    mail(1, "Ann: deploy at 10,25\nAmy: deploy");
    assert_stands("Ann", "off");
    mail(2, "Bob: deploy at 32,46");
    assert_has(report_to(1), "Bob would see an infiltrator there.");
    mail(1, "Ann: deploy at 32,29");
    assert_stands("Ann", "32,29");
}

STORY(if_both_have_them_the_higher_die_places_first)
{
    waste_open_to_deploy("Ann Sneak; Amy Man", "Bob Man; Cy Sneak");
    mail(1, "Amy: deploy");
    mail_rolling(2, "Bob: deploy", 4, 15);
    assert_waiting(2);
}

STORY(a_spotter_keeps_them_its_ps_in_inches_off)
{
    waste_open_to_deploy("Ann Sneak; Amy Man", "Bob Hound");
    mail(1, "Amy: deploy");
    mail(2, "Bob: deploy at 32,46");
    stand("Bob 32,40");
    assert_refused(1, "Ann: deploy at 32,28.82", "Bob is a Spotter, and keeps infiltrators 10");
    mail(1, "Ann: deploy at 32,28.81");
}

STORY(with_nowhere_unseen_they_deploy_at_home)
{
    waste_open_to_deploy("Ann Sneak; Amy Man", "Bob Man; Cy Man; Di Man");
    mail(1, "Amy: deploy");
    mail(2, "Bob: deploy\nCy: deploy\nDi: deploy");
    stand("Bob 37,40; Cy 37,22; Di 47.3,30.5");
    mail(1, "Ann: deploy near 10,25");
    assert_stands("Ann", "10,3.4");
}

STORY(scouts_let_one_group_deploy_again_and_the_winner_has_the_last_word)
{
    waste_open_to_deploy("Guides Guide 2; Mates Man 2", "Bob Guide");
    mail(1, "Guides: deploy\nMates: deploy at 10,2");
    mail(2, "Bob: deploy");
    assert_waiting(2);
    mail(2, "keep my places");
    assert_refused(1, "Mates: redeploy at 30,9", "The nearest place that would work is 30,3.4.");
    mail(1, "Mates: redeploy at 30,2");
    assert_stands("Mate 2", "31.5,2");
    assert_int_equal(the_view()->round, 1);
}

STORY(a_ready_made_set_up_asks_nobody_and_keeps_the_same_rules)
{
    lay_table(&darkage_rules, waste_pack("Ann Sneak; Amy Guide", "Bob Man"), NULL);
    assert_int_equal(the_view()->round, 1);
    assert_int_equal(exposure_of(the_view(), figure_named("Bob"), figure_named("Ann")),
                     OUT_OF_SIGHT);
    assert_has(story_of(2), "Amy used a Scout's warning");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_winner_places_first_and_then_the_seats_take_turns_by_groups),
        cmocka_unit_test(or_names_an_enemy_group_that_must_go_first),
        cmocka_unit_test(a_place_that_will_not_do_is_refused_with_the_nearest_that_would),
        cmocka_unit_test(infiltrators_come_last_and_go_anywhere_unseen),
        cmocka_unit_test(if_both_have_them_the_higher_die_places_first),
        cmocka_unit_test(a_spotter_keeps_them_its_ps_in_inches_off),
        cmocka_unit_test(with_nowhere_unseen_they_deploy_at_home),
        cmocka_unit_test(scouts_let_one_group_deploy_again_and_the_winner_has_the_last_word),
        cmocka_unit_test(a_ready_made_set_up_asks_nobody_and_keeps_the_same_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
