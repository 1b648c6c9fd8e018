/* The Peelers and the alarm. */
#include "tests/rules/eotd/alley.h"

#define assert_alarm(round) assert_int_equal(the_night()->alarm, round)

STORY(whoever_has_the_initiative_walks_them_after_his_own_figures)
{
    in_the_alley("Ripper 10,10; Bobby 20,40; Sergeant 30,40");
    assert_refused(1, "Ripper: done\nBobby: run north", "only walks");
    assert_refused(1, "Ripper: done\nBobby: move 5 north", "Bobby can go 4");
    mail(1, "Sergeant: move north\nRipper: move north");
    assert_int_equal(LAST(1, moved)->who, figure_named("Sergeant"));
    assert_stands("Sergeant", "30,44");
    assert_stands("Bobby", "20,40");

    assert_refused(2, "Bobby: move south", "not yours to command");
    end_round_rolling(1, 9);
    mail(2, "Holmes: done\nBobby: move south");
    assert_stands("Bobby", "20,36");
}

STORY(a_standing_order_can_give_a_peeler_a_beat)
{
    in_the_alley("Ripper 10,10; Bobby 20,40; Sergeant 30,40");
    mail(1, "when Bobby is on the beat: move west\nRipper: done");
    assert_stands("Bobby", "16,40");
    assert_stands("Sergeant", "30,40");
}

STORY(a_ripper_who_is_held_in_a_fight_is_still_asked_to_walk_them)
{
    in_the_alley("Ripper 10,10; Coster 10,15; Bobby 20,40; Sergeant 30,40");
    mail(1, "Ripper: charge Coster");
    end_round_rolling(10, 1, 1, 1, 1, 1, 1, /* for initiative */ 9, 1);
    assert_waiting(1);
    mail(1, "Sergeant: move north");
    assert_stands("Sergeant", "30,44");
    assert_waiting(2);
}

STORY(one_whom_a_pack_has_armed_does_not_shoot_on_his_beat)
{
    g_autoptr(GString) pack = g_string_new(alley_pack());

    g_string_replace(pack, "weapon: truncheon", "gun: {name: rifle, range: 24, strength: 9}", 1);
    lay_table(&eotd_rules, pack->str, NULL);
    stand("Ripper 10,10; Bobby 10,20; Coster off; Docker off; Fishwife off; Nurse off");
    mail(1, "Ripper: done");
    mail(2, "Holmes: done");
    alley_hurt("Holmes", DOWN);
    alley_hurt("Watson", DOWN);
    mail_rolling(2, "Watson: done", /* to recover */ 5, 5, /* for initiative */ 1, 9);
    assert_waiting(2);
    assert_refused(2, "Bobby: shoot", "only walks");
}

STORY(a_charge_or_a_shot_that_misses_raises_the_alarm)
{
    for (const char *const *order = NAMES("Ripper: charge Bobby", "Ripper: shoot"); *order;
         order++) {
        in_the_alley("Ripper 10,10; Bobby 10,20");
        mail(1, *order);
        assert_alarm(1);
    }
}

static int alarm_after_a_fight(const char *places)
{
    in_the_alley(places);
    mail(1, "Ripper: charge Coster");
    assert_alarm(0);
    mail(2, "Holmes: done");
    return the_night()->alarm;
}

STORY(a_fight_raises_it_if_seen_within_six_inches)
{
    assert_int_equal(alarm_after_a_fight("Ripper 10,10; Coster 10,15; Bobby 10,22"), 1);
    assert_int_equal(alarm_after_a_fight("Ripper 10,10; Coster 10,15; Bobby 10,22.1"), 0);
    assert_int_equal(alarm_after_a_fight("Ripper 29,14; Coster 29,22; Bobby 33,19"), 0);
}

STORY(a_body_raises_it_when_it_falls_or_when_a_peeler_walks_by)
{
    in_the_alley("Ripper 10,10; Coster 10,15; Bobby 10,21.5");
    mail_rolling(1, "Ripper: shoot", 10, 10, 10);
    assert_int_equal(LAST(1, alarm)->cause, FOUND_A_BODY);

    /* He is out of earshot at both ends of his walk, and just within it in the middle. */
    in_the_alley("Ripper 10,10; Coster 10,15; Bobby 8,21.4");
    mail_rolling(1, "Ripper: shoot", 10, 10, 10);
    assert_alarm(0);
    end_round_rolling(1, 9);
    mail(2, "Holmes: done\nBobby: move 4 east");
    assert_alarm(2);
}

STORY(from_the_next_turn_they_all_run_and_charge_for_the_detectives)
{
    in_the_alley("Ripper 10,10; Coster 10,15; Bobby 10,21; Sergeant 30,40");
    mail(1, "Ripper: charge Coster");
    end_round_rolling(10, 1, 1, 1, 10, 1, 1, 10, /* for initiative */ 9, 1);
    assert_has(story_of(1), "The Bobby saw the struggle, and blew his whistle.");
    assert_refused(1, "Ripper: done\nBobby: move north", "not yours to command");
    mail(1, "done");
    mail(2, "Sergeant: run west\nBobby: charge");
    assert_stands("Sergeant", "22,40");
    assert_fighting("Bobby");
}

STORY(in_the_round_of_the_alarm_they_still_walk_for_the_initiative)
{
    in_the_alley("Ripper 10,10; Bobby 10,20");
    mail(1, "Ripper: shoot\nBobby: move north");
    assert_alarm(1);
    assert_stands("Bobby", "10,24");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whoever_has_the_initiative_walks_them_after_his_own_figures),
        cmocka_unit_test(a_standing_order_can_give_a_peeler_a_beat),
        cmocka_unit_test(a_ripper_who_is_held_in_a_fight_is_still_asked_to_walk_them),
        cmocka_unit_test(one_whom_a_pack_has_armed_does_not_shoot_on_his_beat),
        cmocka_unit_test(a_charge_or_a_shot_that_misses_raises_the_alarm),
        cmocka_unit_test(a_fight_raises_it_if_seen_within_six_inches),
        cmocka_unit_test(a_body_raises_it_when_it_falls_or_when_a_peeler_walks_by),
        cmocka_unit_test(from_the_next_turn_they_all_run_and_charge_for_the_detectives),
        cmocka_unit_test(in_the_round_of_the_alarm_they_still_walk_for_the_initiative),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
