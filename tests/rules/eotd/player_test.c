/* What the built-in player advises. */
#include "tests/rules/eotd/alley.h"

static const char *advice_to(seat_id seat)
{
    OWNED(play) seen = play_as_seen(the_game()->play, seat);
    g_autoptr(GString) orders = g_string_new(NULL);

    eotd_rules.suggest(&seen->view, orders);
    return g_intern_string(orders->str);
}

STORY(the_ripper_takes_the_victim_that_nobody_is_watching_and_sends_the_peeler_off)
{
    in_the_alley("Ripper 20,10; Coster 20,15; Docker 10,10; Bobby 20,20");
    assert_string_equal(advice_to(1),
                        "Ripper: charge Docker\nBobby: retreat from Docker or stay\n");
}

STORY(he_mesmerises_one_who_is_just_round_a_corner)
{
    in_the_alley("Ripper 29,22; Coster 32,19");
    mail_rolling(1, advice_to(1), 10);
    assert_fighting("Coster");
}

STORY(he_plans_his_rumours_only_when_the_hunt_is_near)
{
    in_the_alley_with(NAMES("influence=3"), "Ripper 20,10; Coster 20,15; Docker 4,40");
    assert_lacks(advice_to(1), "relocate");
    stand("Holmes 20,30");
    assert_has(advice_to(1), "Ripper: relocate if Ripper is in danger");
}

STORY(the_detectives_shoot_before_they_charge)
{
    in_the_alley("Ripper 20,10; Holmes 20,16; Watson 10,10");
    mail(1, "done");
    assert_string_equal(advice_to(2), "Watson: shoot Ripper or done\n"
                                      "Holmes: charge or run toward Ripper or done\n");
}

STORY(a_deduction_carries_the_orders_for_its_activations)
{
    in_the_alley_with(NAMES("influence=3"), "Ripper 20,10; Holmes 20,34; Watson 22,32");
    mail(1, "done");
    mail_rolling(2, advice_to(2), 9, 1);
    assert_events(2, deduced, 1);
    assert_events(2, moved, 4);
    assert_waiting(1);
}

STORY(its_advice_sets_the_table_in_one_mail_from_each_seat)
{
    lay_table(&eotd_rules, NULL, NAMES("placement"));
    mail(1, advice_to(1));
    mail(2, advice_to(2));
    assert_int_equal(the_view()->round, 1);
}

STORY(it_answers_whatever_a_seat_asks_to_be_asked)
{
    static const char curious[] = "when I may invoke: ask me\nwhen it would turn the roll: ask me\n"
                                  "when Bobby is on the beat: ask me";

    lay_table(&eotd_rules, alley_pack(), NAMES("influence=5"));
    mail(1, curious);
    mail(2, curious);
    while (!the_view()->over) {
        int asks = the_game()->play->asks;
        seat_id seat = waited_for();

        assert_has(request_of(seat), "A good reply:");
        mail(seat, advice_to(seat));
        assert_true(the_game()->play->asks > asks || waited_for() != seat);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_ripper_takes_the_victim_that_nobody_is_watching_and_sends_the_peeler_off),
        cmocka_unit_test(he_mesmerises_one_who_is_just_round_a_corner),
        cmocka_unit_test(he_plans_his_rumours_only_when_the_hunt_is_near),
        cmocka_unit_test(the_detectives_shoot_before_they_charge),
        cmocka_unit_test(a_deduction_carries_the_orders_for_its_activations),
        cmocka_unit_test(its_advice_sets_the_table_in_one_mail_from_each_seat),
        cmocka_unit_test(it_answers_whatever_a_seat_asks_to_be_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
