/* Rounds, activations, squads, movement and victory. */
#include "tests/rules/darkage/waste.h"

STORY(the_lower_die_has_the_initiative_and_a_tie_is_rolled_again)
{
    waste_open("Ann Man", "Bob Man", "Ann 10,10; Bob 10,30");
    next_round(7, 7, 12, 5);
    assert_waiting(2);
    assert_has(story_of(2), "You won the initiative, with 5 against 12.");
}

STORY(seats_take_turns_and_one_with_groups_to_spare_plays_them_in_a_row)
{
    waste_open("Ann Man; Amy Man; Ada Man", "Bob Man", "Ann 10,10; Bob 10,30");
    mail(1, "Amy: wait\nAnn: wait\nAda: wait\nYan: wait");
    assert_true(model_named("Amy")->acted);
    assert_false(model_named("Ann")->acted);
    mail(2, "Bob: wait");
    assert_true(model_named("Ann")->acted);
    assert_false(model_named("Ada")->acted);
    mail(2, "Zed: wait");
    assert_int_equal(the_view()->round, 2);
}

STORY(a_round_in_which_nothing_more_is_told_has_no_heading)
{
    waste_open("Ann Man", "Bob Man", "Ann 10,10; Bob 10,30");
    assert_lacks(story_of(1), "Deployment");
    next_round(1, 2);
    assert_has(story_of(2), "Round 2");
    assert_lacks(story_of(2), "continued");
}

STORY(a_unit_acts_once_a_round_and_keeps_no_unspent_ap)
{
    waste_open("Ann Man", "Bob Man", "Ann 10,10; Bob 10,30");
    mail(1, "Ann: move 1 north");
    mail(2, "Bob: wait");
    mail(1, "Ann: move 1 north");
    assert_stands("Ann", "10,11");
    mail(1, "cancel plan");
    next_round(1, 2);
    assert_points("Ann", 3);
}

STORY(each_ap_buys_up_to_a_move_and_the_rest_of_it_is_lost)
{
    waste_open("Ann Man", "Bob Man", "Ann 10,10; Bob 10,40");
    assert_refused(1, "Ann: move to 10,22.5", "The nearest place that would work is 10,22.");
    mail(1, "Ann: move 4.1 north, ask me");
    assert_points("Ann", 1);
    mail(1, "move east, ask me");
    assert_stands("Ann", "14,14.1");
    assert_points("Ann", 0);
}

STORY(to_advance_is_to_make_for_the_nearest_enemy_that_can_fight)
{
    waste_open("Ann Man", "Bob Troll; Cy Man", "Ann 10,20; Bob 10,16; Cy 10,40");
    unit_named("Bob")->life = 0;
    unit_named("Bob")->prone = true;
    mail(1, "Ann: advance");
    assert_stands("Ann", "10,32");
}

STORY(a_barrier_takes_two_inches_to_cross)
{
    waste_open("Ann Man", "Bob Man", "Ann 35,19; Bob 10,40");
    mail(1, "Ann: move 2.5 north, ask me");
    assert_points("Ann", 1);
}

STORY(a_squad_is_one_activation_and_its_members_act_one_at_a_time)
{
    waste_open("Ann Man; Grunts Grunt 2", "Bob Man", "Grunt 1 10,10; Grunt 2 12,10; Bob 10,40");
    mail(1, "Grunt 2: move 1 north, ask me\nAnn: wait\nGrunt 1: move 1 north");
    assert_stands("Grunt 1", "10,10");
    mail(1, "Grunt 2: wait");
    assert_stands("Grunt 1", "10,11");
    assert_false(model_named("Ann")->acted);
    assert_waiting(2);
}

STORY(a_squad_in_a_row_can_be_sent_along_it)
{
    waste_open("Grunts Grunt 2", "Bob Man", "Grunt 1 10,10; Grunt 2 13,10; Bob 10,15");
    mail(1, "Grunts: move 3 east");
    assert_stands("Grunt 2", "16,10");
    assert_in_range(point_under(the_view(), figure_named("Grunt 1")).x, 1100, 1182);
}

STORY(one_line_orders_a_squad_and_a_pronoun_means_each_member)
{
    waste_open("Grunts Grunt 3", "Bob Man",
               "Grunt 1 10,10; Grunt 2 13,10; Grunt 3 16,10; Bob 10,15");
    assert_refused(1, "Grunts: mvoe north", "Did you mean \"move\"?");
    assert_refused(1, "Grunt 4: move north", "could be \"Grunt 1\", \"Grunt 2\" or \"Grunt 3\"");
    mail(1, "the grunts move 1 south if it is within 4 of Bob or move 1 north, then move 1 east");
    assert_stands("Grunt 1", "11,9");
    assert_stands("Grunt 2", "14,11");
    assert_stands("Grunt 3", "17,11");
}

STORY(a_squads_order_passes_over_the_fallen_and_those_that_have_acted)
{
    waste_open("Grunts Grunt 3", "Bob Man",
               "Grunt 1 10,10; Grunt 2 12,10; Grunt 3 14,10; Bob 10,11.18");
    mail(1, "Yan: wait");
    mail_rolling(2, "Bob: attack Grunt 1", 1, 11);
    assert_refused(2, "Grunts: wait", "not yours to command");
    mail(1, "Grunt 2: wait");
    mail(1, "Grunts:\nmove 1 south");
    assert_stands("Grunt 3", "14,9");
    assert_string_equal(plan_of(1), "");
}

STORY(a_squad_can_be_made_for_and_its_name_is_mended_and_never_taken_for_chat)
{
    waste_open("Ann Man; Mates Man 2", "Grunts Grunt 2", "Ann 10,10; Grunt 1 40,10; Grunt 2 10,30");
    assert_refused(1, "Maets: advance", "mates: advance");
    assert_refused(1, "Ann: wait\nMates and Yan: advance", "Line 2");
    mail(1, "Ann: move toward the Grunts");
    assert_stands("Ann", "10,22");
}

STORY(a_squad_sent_to_one_place_gathers_there)
{
    waste_open("Grunts Grunt 2", "Bob Man", "Grunt 1 10,10; Grunt 2 12,10; Bob 10,40");
    mail(1, "Grunts: move to 10,16");
    assert_stands("Grunt 1", "10,16");
    assert_in_range(gap_named("Grunt 1", "Grunt 2"), 0, INCH);
}

static bool strays_at(const char *squad, const char *places)
{
    waste_open(squad, "Bob Man", places);
    mail(1, "Mates: wait");
    assert_false(unit_named("Mate 1")->astray);
    return unit_named("Mate 2")->astray;
}

STORY(coherency_is_two_four_or_six_inches_by_size)
{
    assert_false(strays_at("Mates Rat 2", "Mate 1 10,10; Mate 2 13.18,10"));
    assert_true(strays_at("Mates Man 2", "Mate 1 10,10; Mate 2 13.19,10"));
    assert_false(strays_at("Mates Ogre 2", "Mate 1 10,10; Mate 2 15.58,10"));
    assert_true(strays_at("Mates Ogre 2", "Mate 1 10,10; Mate 2 15.59,10"));
    assert_false(strays_at("Mates Giant 2", "Mate 1 10,10; Mate 2 17.96,10"));
    assert_true(strays_at("Mates Giant 2", "Mate 1 10,10; Mate 2 17.97,10"));
}

STORY(a_member_in_contact_with_an_enemy_is_left_out_of_the_test)
{
    assert_false(strays_at("Mates Man 2", "Mate 1 10,10; Mate 2 20,10; Bob 20,11.18"));
}

STORY(the_longest_chain_is_coherent_even_without_the_leader)
{
    waste_open("Mates Grunt 4 Captain", "Bob Man",
               "Mate 1 2,10; Mate 2 10,10; Mate 3 13,10; Mate 4 16,10");
    assert_int_equal(card_of(the_view(), figure_named("Mate 1"))->ps, 15);
    mail(1, "Mates: wait");
    assert_events(1, strayed, 1);
    assert_true(unit_named("Mate 1")->astray);
}

STORY(a_straggler_is_at_minus_two_but_for_armour_until_it_moves_back)
{
    waste_open("Mates Gunner 2", "Bob Gunner", "Mate 1 10,10; Mate 2 16,10; Bob 16,14");
    mail(1, "Mates: wait");
    mail_rolling(2, "Bob: shoot Mate 2 once", 1, 1);
    assert_needed(tested, 14 - 6);
    next_round(1, 2);
    act(1, "Mate 2: shoot Bob once", 15);
    assert_needed(attacked, 8 + 3 - 2);
    act(1, "move to 13,10, shoot Bob once", 15);
    assert_needed(attacked, 8 + 3);
}

STORY(to_wipe_out_the_enemy_wins_at_once)
{
    load_dice(1, 2, 1, 2);
    lay_table_on((struct game_terms){.rules = &darkage_rules},
                 waste_pack("Ann Man; Amy Man", "Bob Grunt"));
    stand("Ann 10,10; Bob 10,11.18");
    mail_rolling(1, "Ann: attack Bob", 9, 11);
    assert_won_by(1);
}

STORY(otherwise_more_pv_destroyed_wins_and_the_dying_count)
{
    waste_open("Ann Man", "Bob Hound", "Ann 10,10; Bob 10,11.18");
    next_round(1, 2);
    next_round(2, 1);
    mail(2, "Bob: wait");
    mail_rolling(1, "Ann: attack Bob", 9, 11);
    assert_false(the_view()->over);
    next_round(1, 2);
    assert_won_by(1);
}

STORY(a_game_that_is_stopped_goes_to_more_pv_destroyed)
{
    waste_open("Ann Man", "Bob Hound", "Ann 10,10; Bob 10,11.18");
    assert_leading(0);
    mail_rolling(1, "Ann: attack Bob", 9, 11);
    assert_leading(BIT(1));
}

STORY(and_equal_totals_draw)
{
    waste_open("Ann Man", "Bob Man", "Ann 10,10");
    for (int round = 1; round <= 3; round++)
        next_round(1, 2);
    assert_true(the_view()->over);
    assert_int_equal(the_view()->winners, 0);
}

STORY(an_order_for_everyone_is_for_each_of_the_seats_own_figures)
{
    waste_open("Ann Man; Hounds Hound 2", "Bob Man",
               "Ann 4,4; Hound 1 8,4; Hound 2 10,4; Bob 4,30");
    mail(1, "Hello everyone:\nEveryone: move 1 north");
    assert_stands("Ann", "4,5");
    assert_has(echo_of(1), "\"Hello everyone:\" was passed over as chat");
    assert_has(plan_of(1),
               "Hound 1: move 1 inch north\nHound 2: move 1 inch north\nYan: move 1 inch");
    assert_lacks(plan_of(1), "Bob");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lower_die_has_the_initiative_and_a_tie_is_rolled_again),
        cmocka_unit_test(seats_take_turns_and_one_with_groups_to_spare_plays_them_in_a_row),
        cmocka_unit_test(a_round_in_which_nothing_more_is_told_has_no_heading),
        cmocka_unit_test(a_unit_acts_once_a_round_and_keeps_no_unspent_ap),
        cmocka_unit_test(each_ap_buys_up_to_a_move_and_the_rest_of_it_is_lost),
        cmocka_unit_test(to_advance_is_to_make_for_the_nearest_enemy_that_can_fight),
        cmocka_unit_test(a_barrier_takes_two_inches_to_cross),
        cmocka_unit_test(a_squad_is_one_activation_and_its_members_act_one_at_a_time),
        cmocka_unit_test(a_squad_in_a_row_can_be_sent_along_it),
        cmocka_unit_test(one_line_orders_a_squad_and_a_pronoun_means_each_member),
        cmocka_unit_test(a_squads_order_passes_over_the_fallen_and_those_that_have_acted),
        cmocka_unit_test(a_squad_can_be_made_for_and_its_name_is_mended_and_never_taken_for_chat),
        cmocka_unit_test(a_squad_sent_to_one_place_gathers_there),
        cmocka_unit_test(coherency_is_two_four_or_six_inches_by_size),
        cmocka_unit_test(a_member_in_contact_with_an_enemy_is_left_out_of_the_test),
        cmocka_unit_test(the_longest_chain_is_coherent_even_without_the_leader),
        cmocka_unit_test(a_straggler_is_at_minus_two_but_for_armour_until_it_moves_back),
        cmocka_unit_test(to_wipe_out_the_enemy_wins_at_once),
        cmocka_unit_test(otherwise_more_pv_destroyed_wins_and_the_dying_count),
        cmocka_unit_test(a_game_that_is_stopped_goes_to_more_pv_destroyed),
        cmocka_unit_test(and_equal_totals_draw),
        cmocka_unit_test(an_order_for_everyone_is_for_each_of_the_seats_own_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
