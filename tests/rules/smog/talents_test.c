/* The rulebook's talents, and the house's. */
#include "tests/rules/smog/street.h"

/* Honk, with a gun, some ether and this talent. */
#define HONK_WITH(talent)                                                                  \
    VARIANT(.characters =                                                                  \
                "{name: Honk, actions: 5, combat: 3, marksmanship: 2, ether: 2, life: 8, " \
                "inspiration: 3, prestige: 70, talent: {" talent "}}")

static void seat_one_rests(void)
{
    mail(1, "Honk: done\nTicklenott: done");
}

STORY(jacks_second_activation_waits_until_everyone_has_acted)
{
    scene("Jack e5");
    mail(2, "Jack: done, then act again, then move to e6\nPiotr: done");
    mail(1, "Honk: done");
    assert_life("Jack", 9);
    assert_int_equal(street_view()->round, 1);
    finish_round();
    assert_life("Jack", 9 - 3);
    assert_at("Jack", "e6");
}

STORY(jack_has_all_his_actions_and_another_attack_in_his_second_activation)
{
    scene("Jack a5, Honk g5");
    deal(2, "2 High Attack");
    mail(2, "Jack: attack Honk, then act again, then attack Honk, then ask me\nPiotr: done");
    seat_one_rests();
    assert_life("Honk", 9 - 4 - 4);
    assert_profile(actions_left, "Jack", 6 - 1);
}

STORY(jack_acts_again_only_if_told_and_only_once_in_a_round)
{
    scene("");
    finish_round();
    assert_life("Jack", 9);
    mail(2, "when Jack may act again: act again");
    finish_round();
    assert_life("Jack", 9 - 3);
}

STORY(jack_cannot_pay_with_his_last_life_and_nobody_else_can_pay_at_all)
{
    scene("");
    set_life("Jack", 3);
    mail(2, "when Jack may act again: ask me\nJack: done\nPiotr: done");
    seat_one_rests();
    assert_refused(2, "Jack: act again", "needs 4 life");
    assert_refused(2, "Piotr: act again", "no talent");
    set_life("Jack", 4);
    mail(2, "Jack: act again");
    assert_life("Jack", 1);
}

STORY(an_aegis_does_not_pay_for_the_clockwork)
{
    scene("");
    lay_on("Jack", "Aegis of Absinthe", 2);
    mail(2, "when Jack may act again: act again");
    finish_round();
    assert_life("Jack", 9 - 3);
}

STORY(of_two_jacks_the_elder_acts_again_first)
{
    scene_with(VARIANT(.leagues = {"Jack", "Jack"}), "");
    mail(1, "Jack 1: done, then act again");
    mail(2, "Jack 2: done, then act again");
    assert_life("Jack 1", 9 - 3);
    assert_life("Jack 2", 9);
    mail(1, "Jack 1: done");
    assert_life("Jack 2", 9 - 3);
}

STORY(every_shot_of_ticklenotts_that_wounds_corrodes_and_each_is_paid_for_by_itself)
{
    scene("Ticklenott e5, Jack g5");
    deal(1, "Ambushed Fire", "Defensive Fire");
    deal(2, "High Attack", "Cordial");
    set_lead(2);
    mail(2, "when anyone is corroding: resist\nJack: attack Ticklenott");
    assert_string_equal(cards_on("Jack"), "Ambushed Fire, Defensive Fire");
    finish_round();
    assert_life("Jack", 9 - 3 - 3 - 1);
}

STORY(a_shot_that_an_aegis_swallows_leaves_no_corrosion)
{
    scene("Ticklenott e5, Jack h5");
    lay_on("Jack", "Aegis of Absinthe", 3);
    deal(1, "Fire, range 3");
    mail(1, "Ticklenott: fire at Jack");
    assert_life("Jack", 9);
    assert_string_equal(cards_on("Jack"), "Aegis of Absinthe");
}

STORY(neither_her_blows_nor_a_friends_shots_corrode)
{
    scene("Ticklenott e5, Jack f5, Honk e8, Piotr h8");
    lay_on("Honk", "Queen of Hearts' Ring", 1);
    deal(1, "High Attack", "Fire, range 3");
    mail(1, "Ticklenott: attack Jack\nHonk: fire at Piotr");
    finish_round();
    assert_life("Jack", 9 - 2);
    assert_life("Piotr", 6 - 1);
}

static void piotr_is_left_corroding_at_one_life(const char *card)
{
    scene("Ticklenott e5, Piotr h5");
    set_life("Piotr", 4);
    deal(1, "Fire, range 3");
    deal(2, card);
    mail(1, "Ticklenott: fire at Piotr");
    finish_round();
}

STORY(corrosion_kills_unless_there_is_an_ether_card_to_pay)
{
    piotr_is_left_corroding_at_one_life("High Attack");
    assert_true(figure_of("Piotr")->fallen);
    piotr_is_left_corroding_at_one_life("Cordial");
    assert_life("Piotr", 1);
}

STORY(only_a_high_blow_takes_the_last_life_from_a_sacred_pin)
{
    scene_with(HONK_WITH("effect: sacred pin"), "Honk e5, Jack f5, Piotr e8");
    set_life("Honk", 3);
    deal(2, "High Attack", "Low Attack", "Deadly Curls of Smog");
    mail(2, "Piotr: cast Deadly Curls on Honk\nJack: attack Honk low, then act again, then ask me");
    seat_one_rests();
    assert_life("Honk", 1);
    mail(2, "Jack: attack Honk high");
    assert_true(figure_of("Honk")->fallen);
}

STORY(a_leaper_breaks_away_and_slips_in_for_a_card_fewer)
{
    scene_with(HONK_WITH("effect: leap"), "Honk e5, Jack f5, Piotr e4");
    set_fighting("Honk", "Jack");
    set_fighting("Honk", "Piotr");
    deal(1, "2 High Attack");
    mail(1, "Honk: disengage to e6, then sneak to f6");
    assert_at("Honk", "f6");
    assert_hand(1, "High Attack");
}

STORY(a_long_shot_adds_its_range_once)
{
    scene_with(HONK_WITH("effect: long shot, amount: 2"), "Honk a8, Jack i8, Piotr j9");
    deal(1, "2 Fire, range 3");
    assert_refused(1, "Honk: fire at Piotr", "give range 8");
    mail(1, "Honk: fire at Jack");
    assert_life("Jack", 9 - 2);
}

STORY(an_antiquarian_plays_artefacts_for_nothing_and_still_casts)
{
    scene_with(HONK_WITH("effect: antiquarian"), "Honk e5, Jack h5");
    deal(1, "Deadly Curls of Smog", "Elixir of the Faeries", "Queen of Hearts' Ring");
    mail(1, "Honk: play Elixir, then cast Deadly Curls on Jack, then play Ring, then ask me");
    assert_hand(1, "");
    assert_profile(actions_left, "Honk", 5 - 1);
}

static void honk_leeches_from_jack_behind_an_aegis_of(int strength)
{
    scene_with(HONK_WITH("effect: leech"), "Honk e5, Jack h5");
    set_life("Honk", 5);
    lay_on("Jack", "Aegis of Absinthe", strength);
    deal(1, "Deadly Curls of Smog");
    mail(1, "Honk: cast Deadly Curls on Jack");
}

STORY(a_leech_regains_life_only_when_its_spell_takes_some)
{
    honk_leeches_from_jack_behind_an_aegis_of(1);
    assert_life("Honk", 5 + 1);
    honk_leeches_from_jack_behind_an_aegis_of(2);
    assert_life("Honk", 5);
}

STORY(a_frenzy_begins_at_half_life_even_in_the_middle_of_a_fight)
{
    scene_with(HONK_WITH("effect: frenzy"), "Honk e5, Jack f5");
    deal(1, "High Enraged Riposte");
    deal(2, "High Attack");
    set_lead(2);
    mail(2, "Jack: attack Honk");
    assert_life("Honk", 8 - 4);
    assert_life("Jack", 9 - (3 + 1 + 1));
    set_life("Honk", 5);
    assert_profile(combat, "Honk", 3);
}

STORY(piotr_regenerates_while_jack_lives_to_count_as_his_kin)
{
    scene_with(VARIANT(.characters = "{name: Piotr, faction: Cult, actions: 3, life: 6, prestige: "
                                     "300, talent: {effect: regeneration, needs_kin: true}}"),
               "");
    set_life("Piotr", 3);
    finish_round();
    assert_life("Piotr", 3 + 1);
    set_life("Jack", 0);
    finish_round();
    assert_life("Piotr", 4);
}

static int cards_that_the_club_pays_to_counter(int ticklenotts_life)
{
    scene_with(VARIANT(.factions = "{name: Club, bonus: {effect: resolve}}",
                       .characters =
                           "{name: Honk, faction: Club, actions: 5, life: 9, prestige: 70},"
                           "{name: Ticklenott, faction: Club, actions: 5, life: 6, "
                           "prestige: 60}"),
               "Honk e5, Piotr h5");
    set_life("Ticklenott", ticklenotts_life);
    deal(1, "4 Objection");
    deal(2, "Deadly Curls of Smog");
    set_lead(2);
    mail(2, "Piotr: cast Deadly Curls on Honk");
    return 4 - cards_held(1);
}

STORY(the_clubs_bonus_makes_a_counterspell_cheaper_while_two_members_stand)
{
    assert_int_equal(cards_that_the_club_pays_to_counter(6), 1 + (2 - 1));
    assert_int_equal(cards_that_the_club_pays_to_counter(0), 1 + 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jacks_second_activation_waits_until_everyone_has_acted),
        cmocka_unit_test(jack_has_all_his_actions_and_another_attack_in_his_second_activation),
        cmocka_unit_test(jack_acts_again_only_if_told_and_only_once_in_a_round),
        cmocka_unit_test(jack_cannot_pay_with_his_last_life_and_nobody_else_can_pay_at_all),
        cmocka_unit_test(an_aegis_does_not_pay_for_the_clockwork),
        cmocka_unit_test(of_two_jacks_the_elder_acts_again_first),
        cmocka_unit_test(
            every_shot_of_ticklenotts_that_wounds_corrodes_and_each_is_paid_for_by_itself),
        cmocka_unit_test(a_shot_that_an_aegis_swallows_leaves_no_corrosion),
        cmocka_unit_test(neither_her_blows_nor_a_friends_shots_corrode),
        cmocka_unit_test(corrosion_kills_unless_there_is_an_ether_card_to_pay),
        cmocka_unit_test(only_a_high_blow_takes_the_last_life_from_a_sacred_pin),
        cmocka_unit_test(a_leaper_breaks_away_and_slips_in_for_a_card_fewer),
        cmocka_unit_test(a_long_shot_adds_its_range_once),
        cmocka_unit_test(an_antiquarian_plays_artefacts_for_nothing_and_still_casts),
        cmocka_unit_test(a_leech_regains_life_only_when_its_spell_takes_some),
        cmocka_unit_test(a_frenzy_begins_at_half_life_even_in_the_middle_of_a_fight),
        cmocka_unit_test(piotr_regenerates_while_jack_lives_to_count_as_his_kin),
        cmocka_unit_test(the_clubs_bonus_makes_a_counterspell_cheaper_while_two_members_stand),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
