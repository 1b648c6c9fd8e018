/* Combat cards, dice by wound colour, and what reactions and repeated attacks may spend. */
#include "tests/rules/alkemy/square.h"

static void toe_to_toe(void)
{
    square_open("Recruit 1 10,10; Spearman 1 10,11.18; Garlan 14,14; Lee Ping 14,15.18");
}

STORY(the_next_open_box_gives_the_colour_of_a_figures_dice)
{
    static const enum wound_colour colours[] = {RED_DICE,   RED_DICE,   YELLOW_DICE, YELLOW_DICE,
                                                WHITE_DICE, WHITE_DICE, WHITE_DICE};

    toe_to_toe();
    for (int life = 1; life <= 7; life++) {
        fig("Recruit 1")->life = life;
        assert_int_equal(alkemy_colour(the_view(), figure_named("Recruit 1")), colours[life - 1]);
    }
}

STORY(the_faster_strikes_first_and_the_slower_with_dice_of_its_new_colour)
{
    toe_to_toe();
    mail(2, "always quick");
    act(1, "Recruit 1: attack Spearman 1 once with brutal", 3, 3, 3, 3, 5, 6, 2, 3, 4);
    assert_life("Recruit 1", 4);
    assert_life("Spearman 1", 4);
    assert_has(story_of(2),
               "MM, being Quick, counts as AM and does 3. Recruit 1 has 4 life left, and "
               "now rolls yellow dice.");
    assert_has(story_of(2), "Combat 3 = 10 (dropping 2S), against Defence 10.");
    assert_has(story_of(2), "3 + 3 + Reflexes 2 + 2 = 10 against 3 + 3 + Reflexes 2 - 2 = 6");
}

STORY(a_slower_figure_that_is_killed_does_not_strike)
{
    toe_to_toe();
    fig("Recruit 1")->life = 3;
    mail(2, "always normal");
    act(1, "Recruit 1: attack Spearman 1 with normal", 1, 1, 6, 6, 6, 6);
    assert_stands("Recruit 1", "off");
    assert_waiting(2);
}

STORY(a_tie_between_cards_goes_by_the_printed_reflexes)
{
    toe_to_toe();
    mail(2, "always brutal");
    weight_dice(1);
    mail_rolling(1, "Garlan: attack Lee Ping once with normal", 1, 1, 1, 2);
    assert_int_equal(LAST(1, contested)->winner, figure_named("Lee Ping"));
}

STORY(each_pair_of_cards_gives_its_bonus_dice_and_costs_its_points)
{
    /* The attacker's dice and then the defender's, by the defender's card. 0 is no strike. */
    static const char *const dice[] = {[BRUTAL] = "22 23 32 20 30",
                                       [NORMAL] = "32 22 23 20 30",
                                       [QUICK] = "23 32 22 20 30",
                                       [PARRY] = "02 02 02 00 00",
                                       [INACTIVE] = "03 03 03 00 00"};

    for (enum card attack = BRUTAL; attack <= INACTIVE; attack++) {
        for (enum card defence = BRUTAL; defence <= INACTIVE; defence++) {
            g_autofree char *rule = g_strconcat("always play ", alkemy_cards.words[defence], NULL);
            g_autofree char *order =
                g_strconcat("Garlan: attack Lee Ping once with ", alkemy_cards.words[attack], NULL);
            char rolled[] = "00";

            toe_to_toe();
            mail(2, rule);
            weight_dice(1);
            mail(1, order);

            const GArray *events = the_game()->seats[1].papers->events;
            for (guint i = 0; i < events->len; i++) {
                const struct record *event = &g_array_index(events, struct record, i);
                const struct toss *toss = &BODY(struck, event)->toss;

                if (event->kind == EVENT(struck))
                    rolled[seat_of(the_view(), toss->who) - 1] = (char)('0' + toss->count);
            }
            assert_memory_equal(rolled, dice[attack] + 3 * (size_t)(defence - BRUTAL), 2);
            assert_events(1, parried,
                          (attack == PARRY && is_attack(defence)) +
                              (defence == PARRY && is_attack(attack)));
            assert_points("Garlan", 3);
            assert_points("Lee Ping", defence == INACTIVE ? 4 : 3);
        }
    }
}

static int garlans_damage(const char *card, int first, int second)
{
    g_autofree char *order = g_strconcat("Garlan: attack Lee Ping once with ", card, NULL);

    toe_to_toe();
    mail(2, "always parry");
    act(1, order, 1, 1, 1, first, second);
    return LAST(1, struck)->damage;
}

STORY(the_symbols_pick_a_column_which_a_card_shifts_but_not_past_either_end)
{
    static const int pairs[COLUMNS][2] = {{3, 3}, {3, 4}, {3, 5}, {4, 4}, {5, 4}, {6, 5}};
    static const int row[] = {3, 3, 3, 4, 5, 6, 8, 8};

    for (int column = 0; column < COLUMNS; column++) {
        assert_int_equal(garlans_damage("quick", pairs[column][0], pairs[column][1]), row[column]);
        assert_int_equal(garlans_damage("normal", pairs[column][0], pairs[column][1]),
                         row[column + 1]);
        assert_int_equal(garlans_damage("brutal", pairs[column][0], pairs[column][1]),
                         row[column + 2]);
    }
}

STORY(a_strike_must_reach_the_defence_and_exceed_any_parry)
{
    assert_int_equal(garlans_damage("normal", 2, 2), 0);
    assert_int_equal(garlans_damage("normal", 2, 3), 3);

    toe_to_toe();
    mail(2, "always parry");
    act(1, "Garlan: attack Lee Ping once normal, ask me", 1, 4, 5, 4, 4);
    assert_has(story_of(1), "Combat 6 = 14, against a parry of 14.");
    assert_life("Lee Ping", 10);
    act(1, "Garlan: attack Lee Ping once normal", 1, 4, 5, 4, 5);
    assert_life("Lee Ping", 4);
    assert_life("Garlan", 11);
}

STORY(of_several_dice_the_hitting_pair_with_most_damage_is_kept_and_not_the_highest)
{
    toe_to_toe();
    fig("Lee Ping")->points = 0;
    act(1, "Garlan: attack Lee Ping once normal", 3, 4, 2);
    assert_has(story_of(1), "Lee Ping had no AP to answer");
    assert_has(story_of(1), "4A + 2A + Combat 6 = 12 (dropping 3S)");
    assert_life("Lee Ping", 5);
}

STORY(no_roll_has_more_than_four_dice)
{
    toe_to_toe();
    assert_int_equal(alkemy_toss(the_view(), 1, 0, 3).count, 4);
}

STORY(an_attack_goes_on_until_the_points_run_out_but_for_those_kept_or_planned_for)
{
    static const struct {
        const char *orders;
        int combats;
    } cases[] = {
        {"Garlan: attack Lee Ping", 4},
        {"Garlan: attack", 4},
        {"Garlan: attack Lee Ping once", 1},
        {"Garlan: attack Lee Ping\nkeep 1 AP", 3},
        {"Garlan: keep 2 AP\nGarlan: attack Lee Ping", 2},
        {"Priest: keep 2 AP\nGarlan: attack Lee Ping", 4},
        {"Garlan: attack Lee Ping, keep 3 AP", 1},
        {"Garlan: attack Lee Ping, take manhole 5", 2},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        toe_to_toe();
        weight_dice(1);
        mail(1, cases[i].orders);
        assert_events(1, showed, cases[i].combats);
    }
}

static enum card defence_under(const char *orders, int life)
{
    square_open("Recruit 1 12,9.73; Spearman 1 12,10.91");
    fig("Spearman 1")->life = life;
    mail(2, orders);
    load_dice(1, 2, 1, 1);
    weight_dice(1);
    mail(1, "Recruit 1: attack Spearman 1 once, ask me");
    return LAST(1, showed)->defence;
}

STORY(a_defence_spares_the_points_that_the_plan_needs_unless_told_or_in_peril)
{
    assert_true(is_attack(defence_under("Spearman 1: take manhole 5", 7)));
    assert_int_equal(defence_under("Spearman 1: take manhole 5, walk 1 east anyway", 7), INACTIVE);
    assert_int_equal(defence_under("Spearman 1: run 6 east anyway\nalways parry", 7), INACTIVE);
    assert_int_equal(defence_under("Spearman 1: run 6 east anyway\nalways parry anyway", 7), PARRY);
    assert_in_set(defence_under("Spearman 1: run 6 east anyway", 4),
                  ((const LargestIntegralType[]){PARRY, QUICK}), 2);
}

STORY(by_default_a_figure_with_no_points_is_struck_brutally)
{
    toe_to_toe();
    fig("Lee Ping")->points = 0;
    mail(2, "when anyone is attacked: ask me");
    weight_dice(1);
    mail(1, "Garlan: attack Lee Ping once");
    assert_int_equal(LAST(1, showed)->attack, BRUTAL);
    assert_int_equal(LAST(1, showed)->defence, INACTIVE);
}

STORY(both_sides_may_be_asked_and_either_may_answer_first)
{
    toe_to_toe();
    mail(2, "when anyone is attacked: ask me");
    mail(1, "when anyone attacks: ask me\nGarlan: attack Lee Ping once");
    assert_int_equal(the_view()->waiting, BIT(1) | BIT(2));
    assert_has(request_of(2), "Lee Ping: normal 2 in 4, brutal 1 in 4, else quick");
    mail(2, "parry");
    assert_points("Lee Ping", 4);
    weight_dice(1);
    mail(1, "quick");
    assert_has(story_of(2), "Quick met Lee Ping's Parry.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_next_open_box_gives_the_colour_of_a_figures_dice),
        cmocka_unit_test(the_faster_strikes_first_and_the_slower_with_dice_of_its_new_colour),
        cmocka_unit_test(a_slower_figure_that_is_killed_does_not_strike),
        cmocka_unit_test(a_tie_between_cards_goes_by_the_printed_reflexes),
        cmocka_unit_test(each_pair_of_cards_gives_its_bonus_dice_and_costs_its_points),
        cmocka_unit_test(the_symbols_pick_a_column_which_a_card_shifts_but_not_past_either_end),
        cmocka_unit_test(a_strike_must_reach_the_defence_and_exceed_any_parry),
        cmocka_unit_test(
            of_several_dice_the_hitting_pair_with_most_damage_is_kept_and_not_the_highest),
        cmocka_unit_test(no_roll_has_more_than_four_dice),
        cmocka_unit_test(
            an_attack_goes_on_until_the_points_run_out_but_for_those_kept_or_planned_for),
        cmocka_unit_test(a_defence_spares_the_points_that_the_plan_needs_unless_told_or_in_peril),
        cmocka_unit_test(by_default_a_figure_with_no_points_is_struck_brutally),
        cmocka_unit_test(both_sides_may_be_asked_and_either_may_answer_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
