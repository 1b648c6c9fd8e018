/* Influence, and the two Unusual Occurrences. */
#include "tests/rules/eotd/alley.h"

#define assert_influence(seat, left) assert_int_equal(eotd_influence(the_view(), seat), left)
#define EAGER "when it would turn the roll: spend influence"

static void with_influence(const char *places)
{
    in_the_alley_with(NAMES("influence=3"), places);
}

/* Holmes has walked, and hits on 7. */
static void holmes_shoots(const char *rippers_rule, const char *his_rule, int face)
{
    with_influence("Ripper 10,10; Holmes 10,16");
    mail(1, rippers_rule);
    mail(2, his_rule);
    mail(1, "done");
    mail_rolling(2, "move 1 south, shoot, ask me", face);
}

STORY(one_influence_turns_a_miss_by_one_into_a_hit)
{
    holmes_shoots("say Boo", EAGER, 6);
    assert_has(story_of(2), "6 + 1 Influence + 3 = 10");
    assert_has(story_of(1), "To wound");
    assert_influence(2, 2);

    holmes_shoots("say Boo", EAGER, 5);
    assert_influence(2, 3);
}

STORY(it_can_be_spent_on_a_rivals_die_but_no_roll_is_shifted_twice)
{
    holmes_shoots(EAGER, EAGER, 7);
    assert_lacks(story_of(2), "To wound");
    assert_influence(1, 2);
    assert_influence(2, 3);

    holmes_shoots(EAGER, EAGER, 6);
    assert_has(story_of(2), "To wound");
    assert_influence(1, 3);
}

STORY(the_roller_has_first_call_and_may_put_a_roll_out_of_reach)
{
    holmes_shoots(EAGER, "when the roll is for a shot: spend influence", 7);
    assert_has(story_of(2), "7 + 1 Influence + 3 = 11");
    assert_influence(1, 3);
}

STORY(a_seat_that_asks_is_waited_for_only_when_the_roll_hangs_in_the_balance)
{
    holmes_shoots("when the roll is for a shot: ask me", "say Ha", 9);
    assert_waiting(2);

    holmes_shoots("when the roll is for a shot: ask me", "say Ha", 7);
    assert_waiting(1);
    assert_has(request_of(1), "would turn the roll your way");
    mail(1, "spend influence down");
    assert_has(story_of(1), "7 - 1 Influence + 3 = 9");
}

STORY(a_fight_is_two_rolls_and_only_one_die_of_each_can_be_shifted)
{
    /* He has 5 + 1 against 9 - 1, and wins a tie. */
    with_influence("Ripper 10,10; Coster 10,15");
    mail(1, "when the roll is for a fight: spend influence\nRipper: charge Coster");
    end_round_rolling(5, 1, 1, 9);
    assert_influence(1, 1);
    assert_has(story_of(2), "To wound, needing 3");

    /* To lower one of two fives would leave the other. */
    with_influence("Ripper 10,10; Coster 10,15");
    mail(2, "when it would turn the roll and the roll is for a fight: spend influence");
    mail(1, "charge Coster");
    end_round_rolling(5, 5, 1, 7);
    assert_has(story_of(2), "The Ripper rolled 5, 5 and 1 (best 5 + 1 = 6).");
    assert_has(story_of(2), "The Coster rolled 7 + 1 Influence - 1 = 7.");
}

STORY(it_can_win_the_initiative_or_turn_a_wanderer_his_way)
{
    with_influence("Ripper 10,10");
    mail(1, EAGER "\nRipper: done");
    end_round_rolling(4, 4);
    assert_waiting(1);

    /* A 3 would send the Coster west, out of reach, and a 2 sends him south. */
    with_influence("Ripper 20,5; Coster 20,20");
    mail(1, EAGER "\nRipper: done");
    end_round_rolling(3, 9, 1);
    assert_stands("Coster", "20,16");
}

static void the_ripper_is_shot(const char *const *options, int effect)
{
    in_the_alley_with(options, "Ripper 10,10; Holmes 10,16");
    alley_hurt("Ripper", FIT);
    mail(1, "done");
    mail_rolling(2, "shoot, ask me", 10, 10, effect);
}

STORY(the_defaults_keep_two_back_unless_the_game_hangs_on_it)
{
    the_ripper_is_shot(NAMES("influence=3"), 5);
    assert_health("Ripper", DAZED);
    the_ripper_is_shot(NAMES("influence=2"), 5);
    assert_health("Ripper", DOWN);
    the_ripper_is_shot(NAMES("influence=2"), 7);
    assert_health("Ripper", DOWN);
    the_ripper_is_shot(NAMES("influence=2"), 6);
    assert_won_by(2);
}

STORY(the_defaults_buy_the_last_harvest)
{
    in_the_alley_with(NAMES("influence=1", "harvests=1"), "Ripper 10,10; Coster 10,15");
    mail(1, "charge Coster");
    end_round_rolling(10, 1, 1, 1, 10, 1, 1, 6);
    assert_won_by(1);
}

STORY(rumours_carry_him_twelve_inches_through_walls_and_leave_him_his_activation)
{
    with_influence("Ripper 28,23");
    mail(1, "Ripper: done, relocate to 40,23");
    assert_lacks(report_to(2), "40,23");
    end_round_rolling(9, 1);
    assert_stands("Ripper", "40,23");
    assert_influence(1, 1);
    assert_refused(1, "done, relocate away", "That takes 2 Influence, and you have 1.");
    mail(1, "run south");
    assert_stands("Ripper", "40,11");
}

STORY(rumours_go_no_farther_and_not_within_an_inch_of_an_enemy)
{
    with_influence("Ripper 10,10; Holmes 10,16");
    mail(1, "Ripper: done, relocate to 22.5,10");
    mail(2, "done");
    assert_has(echo_of(1), "12 inches at most. Ripper may not be placed at 22.5,10. The nearest "
                           "place that would work is 22,10.");
    assert_influence(1, 3);

    with_influence("Ripper 10,10; Holmes 10,16");
    mail(1, "when I may invoke: relocate toward Holmes\nRipper: done");
    mail(2, "done");
    assert_in_range(gap_named("Ripper", "Holmes"), INCH + 1, 2 * INCH);
}

STORY(with_no_aim_rumours_take_him_out_of_reach_and_toward_a_victim)
{
    with_influence("Ripper 20,10; Holmes 20,16; Coster 2,4");
    mail(1, "Ripper: done, relocate");
    mail(2, "done");
    assert_true(gap_named("Ripper", "Holmes") > 8 * INCH);
    assert_true(point_under(the_view(), figure_named("Ripper")).x < 12 * INCH);

    with_influence("Ripper 20,20; Holmes 20,26; Coster 2,24");
    mail(1, "Ripper: done, relocate away from Holmes");
    mail(2, "done");
    assert_stands("Ripper", "20,8");
}

STORY(nobody_in_a_fight_invokes_anything_and_only_holmes_deduces)
{
    with_influence("Ripper 10,10; Coster 10,15; Watson 40,40");
    mail(1, "charge Coster, relocate away");
    assert_refused(2, "Watson: deduce", "Only Holmes can invoke that.");
    end_round_rolling(10, 1, 1, 1);
    assert_stands("Ripper", "10,14");
    assert_influence(1, 3);
}

STORY(holmes_acts_in_maintenance_with_watson_if_he_is_near_and_both_act_again)
{
    with_influence("Ripper 10,10; Holmes 20,40; Watson 25,40");
    mail(1, "done");
    mail_rolling(2,
                 "Holmes: done, deduce, run south, run south\n"
                 "Watson: done, run south, run south",
                 1, 9);
    assert_stands("Holmes", "20,24");
    assert_stands("Watson", "25,28");
    assert_influence(2, 1);
    assert_int_equal(the_view()->round, 2);

    with_influence("Ripper 10,10; Holmes 20,40; Watson 25.1,40");
    mail(1, "done");
    mail_rolling(2, "Holmes: done, deduce, run south\nWatson: done, run south", 9, 1);
    assert_stands("Holmes", "20,32");
    assert_stands("Watson", "25.1,40");
}

STORY(both_choose_unseen_and_the_rippers_comes_first)
{
    with_influence("Ripper 10,10; Holmes 20,30");
    mail(1, "Ripper: done, relocate to 20,12");
    mail(2, "when I may invoke: ask me\nHolmes: done");
    assert_waiting(2);
    assert_stands("Ripper", "10,10");
    assert_influence(1, 3);
    assert_lacks(report_to(2), "20,12");

    mail(2, "Holmes: deduce, run toward Ripper");
    assert_stands("Holmes", "20,22");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_influence_turns_a_miss_by_one_into_a_hit),
        cmocka_unit_test(it_can_be_spent_on_a_rivals_die_but_no_roll_is_shifted_twice),
        cmocka_unit_test(the_roller_has_first_call_and_may_put_a_roll_out_of_reach),
        cmocka_unit_test(a_seat_that_asks_is_waited_for_only_when_the_roll_hangs_in_the_balance),
        cmocka_unit_test(a_fight_is_two_rolls_and_only_one_die_of_each_can_be_shifted),
        cmocka_unit_test(it_can_win_the_initiative_or_turn_a_wanderer_his_way),
        cmocka_unit_test(the_defaults_keep_two_back_unless_the_game_hangs_on_it),
        cmocka_unit_test(the_defaults_buy_the_last_harvest),
        cmocka_unit_test(
            rumours_carry_him_twelve_inches_through_walls_and_leave_him_his_activation),
        cmocka_unit_test(rumours_go_no_farther_and_not_within_an_inch_of_an_enemy),
        cmocka_unit_test(with_no_aim_rumours_take_him_out_of_reach_and_toward_a_victim),
        cmocka_unit_test(nobody_in_a_fight_invokes_anything_and_only_holmes_deduces),
        cmocka_unit_test(holmes_acts_in_maintenance_with_watson_if_he_is_near_and_both_act_again),
        cmocka_unit_test(both_choose_unseen_and_the_rippers_comes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
