/* Three and four players. */
#include "tests/rules/smog/street.h"

#define ROW(n) "areas: [{from: a" #n ", to: h" #n "}]"
#define AREAS .terms = {ROW(1), ROW(3), ROW(8), ROW(10)}
#define THREE VARIANT(.leagues = {"Ticklenott, Honk", "Jack", "Piotr"}, AREAS)

#define EXTRA(name, actions, prestige) \
    "{name: " #name ", actions: " #actions ", life: 5, inspiration: 12, prestige: " #prestige "},"

/* The rulebook's example: three have 31 initiative, and the youngest 29. */
static void four_players_deploy(void)
{
    new_game(VARIANT(.leagues = {"Jaybee, Abel, Bess, Cora", "Abel, Bess, Dora", "Abel, Bess, Dora",
                                 "Abel, Bess, Honk"},
                     AREAS,
                     .characters = EXTRA(Jaybee, 4, 10) EXTRA(Abel, 12, 10) EXTRA(Bess, 12, 10)
                         EXTRA(Cora, 3, 10) EXTRA(Dora, 7, 10)));
}

STORY(the_eldest_in_a_tie_says_which_of_those_tied_goes_first)
{
    four_players_deploy();
    mail(2, "when I am tied: ask me");
    mail(1, "Jaybee: deploy");
    assert_int_equal(smog_initiative(street_view(), 1), 31 - 4);
    assert_has(request_of(2), "You and seat 3 are level");
    assert_has(request_of(2), "go first\nyield to seat 3");
    assert_refused(2, "yield to seat 1", "between you and seat 3");
    assert_refused(2, "let seat 4 go first", "between you and seat 3");
    mail(2, "yield to seat 3");
    assert_waiting(3);
    assert_has(story_of(4), "seat 2 had seat 3 go first");
}

STORY(a_tie_costs_no_mail)
{
    four_players_deploy();
    mail(1, "Jaybee: deploy");
    assert_has(request_of(2), "Deploy");

    four_players_deploy();
    mail(2, "when I am tied: yield");
    mail(1, "Jaybee: deploy");
    assert_has(request_of(3), "Deploy");
}

STORY(the_player_with_the_lead_keeps_it_in_a_tie)
{
    scene_with(VARIANT(.leagues = {"Ticklenott", "Honk", "Abel, Piotr"}, AREAS,
                       .characters = EXTRA(Abel, 5, 10)),
               "");
    mail(3, "Piotr: done");
    assert_waiting(3);
    mail(3, "Abel: done");
    assert_waiting(1);
}

STORY(each_league_deploys_in_the_area_for_that_many_players)
{
    new_game(
        VARIANT(.leagues = {"Ticklenott, Honk", "Jack", "Piotr"},
                .terms = {"areas: [{players: 2, from: a9, to: b9}, {players: 3, from: e5, to: f6}]",
                          ROW(1), ROW(10)}));
    assert_refused(1, "Honk: deploy at a9", "from e5 to f6");
    mail(1, "Honk: deploy at f6");
    assert_refused(2, "Jack: deploy at e10", "from a1 to h1");
}

STORY(nobody_fires_into_a_fight_between_two_rivals)
{
    scene_with(THREE, "Ticklenott e5, Jack g5, Piotr g6");
    set_fighting("Jack", "Piotr");
    deal(1, "Fire, range 3");
    assert_refused(1, "Ticklenott: fire at Jack", "in a fight");
    assert_refused(1, "Ticklenott: fire at Piotr", "in a fight");
}

STORY(each_rival_may_ambush_one_step)
{
    scene_with(VARIANT(.leagues = {"Jack", "Ticklenott", "Ticklenott"}, AREAS),
               "Jack e5, Ticklenott 2 e2, Ticklenott 3 e8");
    deal(2, "Ambushed Fire");
    deal(3, "Ambushed Fire");
    mail(1, "Jack: move east");
    assert_life("Jack", 9 - 3 - 3);
}

STORY(rivals_may_counter_a_spell_by_seniority_and_the_first_to_do_so_ends_it)
{
    scene_with(VARIANT(.leagues = {"Piotr", "Piotr", "Piotr"}, AREAS),
               "Piotr 1 b5, Piotr 2 e4, Piotr 3 e6");
    deal(1, "Deadly Curls of Smog");
    deal(2, "Objection");
    deal(3, "Objection");
    mail(2, "when an enemy casts: counterspell");
    mail(1, "Piotr 1: cast Deadly Curls on Piotr 3");
    assert_life("Piotr 3", 6);
    assert_hand(2, "");
    assert_hand(3, "Objection");
}

#define PRICED(a, b, c, d)                                                              \
    VARIANT(.leagues = {"Abel, Honk", "Bess, Honk", "Cora, Honk", "Dora, Honk"}, AREAS, \
            .characters = EXTRA(Abel, 1, a) EXTRA(Bess, 2, b) EXTRA(Cora, 3, c) EXTRA(Dora, 4, d))

static void assert_limits(int first, int second, int third, int fourth)
{
    assert_hand_limit(1, first);
    assert_hand_limit(2, second);
    assert_hand_limit(3, third);
    assert_hand_limit(4, fourth);
}

STORY(the_cheapest_leagues_hold_two_more_cards_and_others_below_the_dearest_one)
{
    new_game(PRICED(40, 30, 20, 10));
    assert_limits(13, 14, 14, 15);
    new_game(PRICED(10, 30, 30, 10));
    assert_limits(15, 13, 13, 15);
    new_game(PRICED(10, 10, 10, 10));
    assert_limits(13, 13, 13, 13);
}

STORY(when_a_league_is_halved_its_rival_with_most_prestige_left_wins_whoever_did_it)
{
    scene_with(THREE, "Jack e5, Piotr f5");
    assert_has(goals_of(2), "the rival with most left wins.\nPrestige left: 130 of 130 for seat 1, "
                            "100 of 100 for you, 30 of 30 for seat 3.");
    set_life("Piotr", 4);
    deal(2, "High Attack");
    mail(1, "Honk: done\nTicklenott: done");
    mail(2, "Jack: attack Piotr");
    assert_won_by(1);
    assert_has(story_of(2), "of those who could claim, seat 1 had most prestige left (130)");
}

STORY(the_halved_league_cannot_claim_however_much_it_has_left)
{
    scene_with(VARIANT(.leagues = {"Ticklenott, Honk", "Piotr", "Piotr"}, AREAS), "");
    set_life("Honk", 0);
    finish_round();
    assert_won_by(2);
    assert_has(story_of(3), "seniority decided");
}

STORY(a_seat_that_has_resigned_is_not_told_that_it_can_win)
{
    scene_with(THREE, "");
    mail(2, "resign");
    assert_lacks(report_to(1), "To win");
    assert_lacks(report_to(2), "To win");
    set_life("Piotr", 0);
    assert_has(position_of(1), "0 of 30 for seat 3. So this round is the last.");
    assert_lacks(position_of(1), "can claim");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eldest_in_a_tie_says_which_of_those_tied_goes_first),
        cmocka_unit_test(a_tie_costs_no_mail),
        cmocka_unit_test(the_player_with_the_lead_keeps_it_in_a_tie),
        cmocka_unit_test(each_league_deploys_in_the_area_for_that_many_players),
        cmocka_unit_test(nobody_fires_into_a_fight_between_two_rivals),
        cmocka_unit_test(each_rival_may_ambush_one_step),
        cmocka_unit_test(rivals_may_counter_a_spell_by_seniority_and_the_first_to_do_so_ends_it),
        cmocka_unit_test(the_cheapest_leagues_hold_two_more_cards_and_others_below_the_dearest_one),
        cmocka_unit_test(
            when_a_league_is_halved_its_rival_with_most_prestige_left_wins_whoever_did_it),
        cmocka_unit_test(the_halved_league_cannot_claim_however_much_it_has_left),
        cmocka_unit_test(a_seat_that_has_resigned_is_not_told_that_it_can_win),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
