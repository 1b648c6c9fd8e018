/* Fights, harvests and Mesmerise. In a fight the Ripper's three dice are rolled first. */
#include "tests/rules/eotd/alley.h"

#define HE_WINS 10, 1, 1, 1 /* against one die */
#define AND_SLAYS 10, 1, 1, 10
#define AND_MISSES 1, 1, 1

static void he_charges_the_coster(const char *places)
{
    in_the_alley(places);
    mail(1, "charge Coster");
}

/* As if it had charged him in an earlier round. */
static void engage(const char *name)
{
    alley_figure(name)->engaged = true;
}

STORY(the_best_die_counts_with_one_for_a_charge_and_one_off_for_bare_hands)
{
    he_charges_the_coster("Ripper 10,10; Coster 10,15");
    assert_events(1, toss, 0);
    end_round_rolling(2, 5, 3, 8, 9);
    assert_has(story_of(2), "The Ripper rolled 2, 5 and 3 (best 5 + 1 = 6).");
    assert_has(story_of(2), "The Coster rolled 8 - 1 = 7.");
    assert_int_equal(alley_figure("Ripper")->wounds, 1); /* Strength 2 wounds Fortitude 5 on 9 */
}

STORY(scores_stop_at_ten_and_a_tie_goes_to_the_greater_combat)
{
    in_the_alley("Ripper 10,10; Bobby 10,15");
    mail(1, "charge Bobby");
    alley_figure("Bobby")->charged = true;
    end_round_rolling(2, 9, 10, 9, AND_SLAYS);
    assert_has(story_of(2), "(best 10 + 1 = 11, held to 10)");
    assert_has(story_of(2), "The Bobby rolled 9 + 1 = 10.");
    assert_health("Bobby", REMOVED);
}

STORY(with_scores_and_combat_equal_nothing_happens)
{
    in_the_alley("Ripper 10,10; Watson 10,15");
    mail(1, "charge Watson");
    end_round_rolling(5, 1, 1, 6, 1);
    assert_has(story_of(2), "Neither gave an inch.");
    assert_lacks(story_of(2), "To wound");
    assert_fighting("Watson");
}

STORY(a_pugilist_loses_nothing_for_bare_hands)
{
    in_the_alley("Ripper 10,10; Holmes 10,15; Watson 46,46");
    mail(1, "charge Holmes");
    end_round_rolling(5, 1, 1, 7, 1, 7, 7, 1);
    assert_has(story_of(2), "Holmes rolled 7 and 1.");
    assert_int_equal(alley_figure("Ripper")->wounds, 0);
}

STORY(of_several_effects_the_worst_applies_and_the_down_are_then_removed_with_no_dice)
{
    he_charges_the_coster("Ripper 10,10; Coster 10,15");
    end_round_rolling(HE_WINS, 3, 3, 2, 5, 1, /* to recover */ 6, /* for initiative */ 1, 2);
    assert_has(story_of(2), "For the effect: 5 and 1.");
    assert_health("Coster", DOWN);
    assert_stands("Coster", "10,15");

    end_round_rolling(1, 2);
    assert_no_more_dice();
    assert_has(story_of(2), "The Coster lay helpless before the Ripper");
    assert_int_equal(the_night()->harvests, 1);
}

STORY(a_fight_goes_on_from_round_to_round_and_holds_both_fast)
{
    he_charges_the_coster("Ripper 10,10; Coster 10,15");
    end_round_rolling(HE_WINS, AND_MISSES, /* for initiative */ 9, 1);
    assert_waiting(2);
    assert_stands("Coster", "10,15");
    end_round_rolling(4, 1, 1, 1);
    assert_has(story_of(2), "The Ripper rolled 4, 1 and 1."); /* the charge is over */
}

STORY(he_harvests_nothing_until_his_last_opponent_has_gone)
{
    in_the_alley("Ripper 10,10; Coster 10,11; Docker 10,9");
    mail(1, "done");
    engage("Coster");
    engage("Docker");
    end_round_rolling(HE_WINS, AND_SLAYS, HE_WINS, AND_MISSES);
    assert_health("Coster", REMOVED);
    assert_int_equal(the_night()->harvests, 0);
    end_round_rolling(HE_WINS, AND_SLAYS);
    assert_int_equal(the_night()->harvests, 2);
}

STORY(a_victim_who_fails_to_recover_in_his_grasp_is_harvested)
{
    he_charges_the_coster("Ripper 10,10; Coster 10,15");
    end_round_rolling(HE_WINS, 10, 1, 1, 5, /* to recover */ 7);
    assert_int_equal(the_night()->harvests, 1);
}

STORY(neither_a_peeler_nor_anyone_he_has_shot_is_a_harvest)
{
    in_the_alley("Ripper 10,10; Bobby 10,15");
    mail(1, "charge Bobby");
    end_round_rolling(HE_WINS, AND_SLAYS);
    assert_health("Bobby", REMOVED);
    assert_int_equal(the_night()->harvests, 0);

    in_the_alley("Ripper 10,10; Coster 10,18");
    mail_rolling(1, "shoot", 10, 10, 1);
    end_round_rolling(1, 9, 1);
    mail(1, "charge Coster");
    end_round_rolling(HE_WINS, AND_SLAYS);
    assert_health("Coster", REMOVED);
    assert_int_equal(the_night()->harvests, 0);
    assert_string_equal(point_text(point_of(alley_figure("Coster")->body)).text, "10,14");
}

STORY(the_fourth_harvest_wins_at_once_even_in_the_last_round)
{
    in_the_alley_with(NAMES("rounds=1"), "Ripper 10,10; Coster 10,11; Docker 10,9; Fishwife 9,10; "
                                         "Nurse 11,10");
    mail(1, "done");
    for (const char *const *name = NAMES("Coster", "Docker", "Fishwife", "Nurse"); *name; name++)
        engage(*name);
    weight_dice(10);
    mail(2, "Holmes: done");
    assert_int_equal(the_night()->harvests, 4);
    assert_won_by(1);
}

static figure_id first_to_fight(seat_id initiative, const char *orders)
{
    in_the_alley("Ripper 10,10; Holmes 10,11; Coster 10,9; Bobby 9,10; Watson 46,46");
    if (orders)
        mail(initiative, orders);
    mail(1, "Ripper: done");
    for (const char *const *name = NAMES("Holmes", "Coster", "Bobby"); *name; name++)
        engage(*name);
    ((struct eotd *)the_night())->initiative = initiative;
    mail(2, "Watson: done");
    return BODY(toss, &g_array_index(the_game()->seats[2].papers->events, struct record, 1))->whom;
}

STORY(the_side_with_the_initiative_puts_the_fights_in_order)
{
    assert_int_equal(first_to_fight(1, NULL), figure_named("Coster"));
    assert_int_equal(first_to_fight(2, NULL), figure_named("Holmes"));
    assert_int_equal(first_to_fight(1, "fight Bobby first"), figure_named("Bobby"));
    assert_int_equal(first_to_fight(2, "when Coster is engaged: Coster fights first"),
                     figure_named("Coster"));
}

STORY(put_down_in_one_fight_he_is_removed_in_the_next)
{
    in_the_alley("Ripper 10,10; Coster 10,11; Docker 10,9");
    mail(1, "done");
    engage("Coster");
    engage("Docker");
    alley_hurt("Ripper", FIT);
    end_round_rolling(1, 1, 1, 10, 10, 5);
    assert_no_more_dice();
    assert_won_by(2);
}

STORY(when_both_are_down_nothing_happens)
{
    he_charges_the_coster("Ripper 10,10; Coster 10,15");
    alley_hurt("Ripper", DOWN);
    alley_hurt("Coster", DOWN);
    end_round_rolling(/* to recover */ 5, 5);
    assert_health("Ripper", DOWN);
    assert_health("Coster", DOWN);
}

STORY(the_discombobulated_fight_but_do_not_strike)
{
    he_charges_the_coster("Ripper 10,10; Coster 10,15");
    alley_hurt("Coster", DAZED);
    end_round_rolling(1, 1, 1, 10);
    assert_has(story_of(2), "too dazed to strike");
    assert_lacks(story_of(2), "To wound");
}

STORY(mesmerise_works_on_eight_with_his_arcane_less_the_targets)
{
    in_the_alley("Ripper 10,10; Bobby 10,22");
    mail_rolling(1, "mesmerise Bobby", 4);
    assert_stands("Bobby", "10,22");

    in_the_alley("Ripper 10,10; Bobby 10,22");
    mail_rolling(1, "mesmerise Bobby", 5);
    assert_stands("Bobby", "10,18");
    assert_int_equal(the_night()->alarm, 0);
}

STORY(mesmerise_needs_sight_and_twelve_inches_and_moves_the_target_its_own_pace_any_way)
{
    in_the_alley("Ripper 29,21; Coster 33,27; Docker 15.9,21; Watson 29,10");
    assert_refused(1, "mesmerise Coster", "cannot see");
    assert_refused(1, "mesmerise Docker", "the range is 12");
    assert_refused(1, "mesmerise Watson 4 west", "Watson can go 3");
    assert_refused(1, "mesmerise Watson to 29,-9", "The nearest place that would work is 29,7.");
    mail_rolling(1, "mesmerise Watson away", 10);
    assert_stands("Watson", "29,7");
}

STORY(one_drawn_into_a_fight_strikes_no_blow_that_round)
{
    in_the_alley("Ripper 10,10; Coster 10,20");
    mail_rolling(1, "move 5 north, mesmerise Coster", 10);
    assert_fighting("Coster");
    end_round_rolling(3, 1, 1, 10);
    assert_has(story_of(2), "The Ripper rolled 3, 1 and 1."); /* nobody charged */
    assert_has(story_of(2), "too spellbound to strike");

    end_round_rolling(3, 1, 1, 10, 9);
    assert_int_equal(alley_figure("Ripper")->wounds, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_die_counts_with_one_for_a_charge_and_one_off_for_bare_hands),
        cmocka_unit_test(scores_stop_at_ten_and_a_tie_goes_to_the_greater_combat),
        cmocka_unit_test(with_scores_and_combat_equal_nothing_happens),
        cmocka_unit_test(a_pugilist_loses_nothing_for_bare_hands),
        cmocka_unit_test(
            of_several_effects_the_worst_applies_and_the_down_are_then_removed_with_no_dice),
        cmocka_unit_test(a_fight_goes_on_from_round_to_round_and_holds_both_fast),
        cmocka_unit_test(he_harvests_nothing_until_his_last_opponent_has_gone),
        cmocka_unit_test(a_victim_who_fails_to_recover_in_his_grasp_is_harvested),
        cmocka_unit_test(neither_a_peeler_nor_anyone_he_has_shot_is_a_harvest),
        cmocka_unit_test(the_fourth_harvest_wins_at_once_even_in_the_last_round),
        cmocka_unit_test(the_side_with_the_initiative_puts_the_fights_in_order),
        cmocka_unit_test(put_down_in_one_fight_he_is_removed_in_the_next),
        cmocka_unit_test(when_both_are_down_nothing_happens),
        cmocka_unit_test(the_discombobulated_fight_but_do_not_strike),
        cmocka_unit_test(mesmerise_works_on_eight_with_his_arcane_less_the_targets),
        cmocka_unit_test(
            mesmerise_needs_sight_and_twelve_inches_and_moves_the_target_its_own_pace_any_way),
        cmocka_unit_test(one_drawn_into_a_fight_strikes_no_blow_that_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
