/* Leagues that the players choose. */
#include "tests/rules/smog/street.h"

#include "engine/save.h"
#include "formats/json.h"
#include "report/help.h"
#include "report/report.h"

#define TWO_OR_THREE "least_figures: 2, most_figures: 3"
#define SECRET(budget) \
    VARIANT(.terms = {TWO_OR_THREE, TWO_OR_THREE}, .scenario = "secret_leagues: true, " budget)

#define assert_prestige(seat, total) assert_int_equal(smog_prestige(street_view(), seat), total)

STORY(leagues_are_chosen_in_either_order_and_revealed_together)
{
    new_game(SECRET("prestige_limit: 200"));
    assert_int_equal(street_view()->waiting, BIT(1) | BIT(2));
    assert_int_equal(mail(2, "field Honk, Piotr and Ticklenott").told, BIT(2));
    assert_int_equal(smog_state(street_view())->figure_count, 0);
    mail(1, "muster jack, honk");
    assert_has(story_of(2), "Seat 1 fielded Jack and Honk 1 (170 prestige).\n"
                            "You fielded Honk 2, Piotr and Ticklenott (160 prestige).");
    assert_hand_limit(1, 6);
    assert_hand_limit(2, 9 + 2);
    assert_waiting(2);
}

static char *all_that_seat_2_knows_after(const char *orders)
{
    new_game(SECRET("prestige_limit: 200"));
    mail(1, orders);

    OWNED(outlook) outlook = outlook_of(street_game(), 2);
    OWNED(value) play = play_write(outlook->play);
    g_autofree char *position = value_to_json(play);
    g_autofree char *letter = report_text_for(street_game(), 2, NULL);
    return g_strconcat(position, letter, refusal_of(2, "recruit Jack"), NULL);
}

STORY(a_rival_learns_nothing_of_a_choice_before_the_reveal)
{
    g_autofree char *one = all_that_seat_2_knows_after("recruit Jack, Honk");
    g_autofree char *other = all_that_seat_2_knows_after("recruit Piotr, Honk, Ticklenott");

    assert_string_equal(one, other);
}

STORY(the_request_prices_every_character_and_recommends_a_league)
{
    new_game(SECRET("prestige_limit: 200"));
    assert_has(request_of(2), "2 to 3 characters worth up to 200 prestige");
    assert_has(request_of(2), "at 200:\nrecruit Jack, Piotr and Honk\n");
    assert_has(request_of(2), "Ticklenott, 60 prestige: life 6, 5 actions, hits for 2, shoots for "
                              "3, 3 cards to the hand. Vitriol:");
}

STORY(a_refusal_gives_the_budget_and_what_would_fit)
{
    new_game(SECRET("prestige_floor: 100, prestige_limit: 200"));
    assert_refused(1, "recruit Jack, Honk, Ticklenott",
                   "costs 230, and yours must be 2 to 3 characters worth 100 to 200 prestige. It "
                   "would fit without Ticklenott (60). Or try \"recruit Ticklenott, Honk\".");
    assert_refused(1, "recruit Piotr, Ticklenott", "It would fit with Jack (100).");
    assert_refused(1, "recruit Jack", "has 1 character,");
    assert_refused(1, "recruit Jack, Honk, Piotr, Ticklenott", "has 4 characters");
    assert_refused(1, "recruit Honk, Jack, Honk", "Honk is named twice");
    assert_refused(1, "recruit Honk, Jakc", "Jack");
    mail(1, "recruit Jack, Honk, Piotr");
    assert_refused(1, "recruit Jack, Honk", "cannot be changed");
}

STORY(where_the_recommended_league_does_not_fit_the_dearest_that_does_is_advised)
{
    new_game(SECRET("prestige_floor: 180, prestige_limit: 199"));
    mail(1, "recruit");
    mail(2, "auto");
    assert_prestige(1, 60 + 100 + 30);
}

STORY(with_the_recommended_leagues_nobody_is_asked)
{
    new_game(VARIANT(0));
    assert_refused(1, "recruit Jack, Honk", "the recommended Leagues");
}

#define THREE_TIMES                                   \
    VARIANT(.leagues = {"Ticklenott", "Jack, Piotr"}, \
            .terms = {"most_figures: 1", "prestige_times: 3"}, .scenario = "secret_leagues: true")

STORY(the_small_side_chooses_first_in_the_open_and_sets_its_rivals_budget)
{
    new_game(THREE_TIMES);
    assert_int_equal(street_view()->waiting, BIT(1));
    mail(1, "recruit Piotr");
    assert_has(story_of(2), "Seat 1 fielded Piotr (30 prestige).");
    assert_refused(2, "recruit Jack", "up to 90 prestige");
    mail(2, "recruit Ticklenott, Piotr");
    assert_prestige(2, 90);
}

STORY(the_large_side_may_choose_ahead_and_is_asked_only_if_that_does_not_fit)
{
    new_game(THREE_TIMES);
    mail(2, "recruit Jack, Honk");
    mail(1, "recruit Ticklenott");
    assert_prestige(2, 170);

    new_game(THREE_TIMES);
    mail(2, "recruit Jack, Honk");
    mail(1, "recruit Piotr");
    assert_prestige(2, 0);
    assert_waiting(2);
}

static int piotrs_regeneration_in(const char *league)
{
    new_game(VARIANT(.scenario = "secret_leagues: true",
                     .characters =
                         "{name: Piotr, faction: Cult, actions: 3, life: 6, prestige: 30, "
                         "talent: {effect: regeneration, needs_kin: true}}"));
    mail(1, "recruit Ticklenott");
    mail(2, league);
    return smog_knack(street_view(), figure_named("Piotr"), REGENERATION);
}

STORY(jack_is_piotrs_kin_only_in_the_recommended_league)
{
    assert_int_equal(piotrs_regeneration_in("recruit Piotr, Jack"), 1);
    assert_int_equal(piotrs_regeneration_in("recruit Jack, Piotr, Honk"), 0);
}

STORY(an_order_for_a_figure_before_the_reveal_is_told_to_wait)
{
    static const char *const lines[] = {
        "Jack: deploy at g10", "deploy Jack at g10", "Jack at g10",
        "deploy at g10",       "Honk: attack Jack",  "when Honk attacks: parry",
    };

    new_game(SECRET("prestige_limit: 200"));
    mail(2, "recruit Jack, Piotr\nWhen do we start?\nPS: good luck");
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        assert_refused(1, lines[i], "once the sides are revealed");
        assert_refused(2, lines[i], "once the sides are revealed");
    }
    assert_refused(1, "recruit Honk, Bob", "\"Bob\" does not fit here");
    mail(2, "when anyone is attacked: parry");
}

STORY(a_bare_list_of_names_is_answered_with_the_line_to_send)
{
    new_game(SECRET("prestige_limit: 200"));
    assert_refused(1, "Honk, Jack", "send this:\n\nrecruit Honk, Jack");
    assert_refused(1, "Honk", "send this:\n\nrecruit Honk");
    mail(1, "recruit Honk, Piotr\n\nThanks\nJack");
    assert_has(echo_of(1), "\"Jack\" was passed over as chat");
}

STORY(a_twin_keeps_its_name_apart_from_its_life_and_from_other_names)
{
    scene_with(VARIANT(.leagues = {"Jack, Jack 2", "Jack"},
                       .characters = "{name: Jack 2, actions: 3, life: 5, inspiration: 3, "
                                     "prestige: 30}"),
               "Jack 1 e5, Jack 12 f5");
    deal(1, "High Attack");
    mail(1, "Jack 1: attack Jack 12");
    assert_has(story_of(1), "Jack 12's 9 - 4 = 5 life");
}

STORY(a_recruit_may_be_named_in_full_and_no_orders_are_invited_before_the_reveal)
{
    new_game(VARIANT(.terms = {TWO_OR_THREE, TWO_OR_THREE},
                     .scenario = "secret_leagues: true, prestige_limit: 200",
                     .characters = "{name: Ada, full_name: Lady Ada Byron, actions: 3, life: 5, "
                                   "inspiration: 3, prestige: 30}"));
    mail(1, "recruit Lady Ada Byron and Honk");
    assert_has(echo_of(1), "was read as: recruit Ada and Honk");
    assert_lacks(report_to(1), "orders ahead");
}

STORY(the_landmarks_are_in_the_rules_and_not_in_the_first_letter)
{
    new_game(VARIANT(0));
    assert_lacks(report_to(1), "(j4 to k6)");

    OWNED(outlook) outlook = outlook_of(street_game(), 1);
    OWNED(story) rules = story_new();
    help_write(&outlook->play->view, "rules", rules);
    assert_has(story_block(rules, rules->blocks->len - 1)->text->str, "(j4 to k6)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leagues_are_chosen_in_either_order_and_revealed_together),
        cmocka_unit_test(a_rival_learns_nothing_of_a_choice_before_the_reveal),
        cmocka_unit_test(the_request_prices_every_character_and_recommends_a_league),
        cmocka_unit_test(a_refusal_gives_the_budget_and_what_would_fit),
        cmocka_unit_test(
            where_the_recommended_league_does_not_fit_the_dearest_that_does_is_advised),
        cmocka_unit_test(with_the_recommended_leagues_nobody_is_asked),
        cmocka_unit_test(the_small_side_chooses_first_in_the_open_and_sets_its_rivals_budget),
        cmocka_unit_test(the_large_side_may_choose_ahead_and_is_asked_only_if_that_does_not_fit),
        cmocka_unit_test(jack_is_piotrs_kin_only_in_the_recommended_league),
        cmocka_unit_test(an_order_for_a_figure_before_the_reveal_is_told_to_wait),
        cmocka_unit_test(a_bare_list_of_names_is_answered_with_the_line_to_send),
        cmocka_unit_test(a_twin_keeps_its_name_apart_from_its_life_and_from_other_names),
        cmocka_unit_test(
            a_recruit_may_be_named_in_full_and_no_orders_are_invited_before_the_reveal),
        cmocka_unit_test(the_landmarks_are_in_the_rules_and_not_in_the_first_letter),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
