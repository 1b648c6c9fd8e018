/* The built-in player's choices, in positions that have a right answer. */
#include "rules/smog/smog.h"
#include "tests/rules/smog/street.h"

static const char *suggestion(void)
{
    OWNED(play) seen = play_as_seen(street_game()->play, waited_for());
    g_autoptr(GString) text = g_string_new(NULL);

    smog_rules.suggest(&seen->view, text);
    return g_intern_string(text->str);
}

static void follow_suggestion(void)
{
    mail(waited_for(), suggestion());
}

static void leave_the_turn_to(const char *name)
{
    FOR_EACH_FIGURE (figure, street_view()) {
        if (figure != figure_named(name) && smog_is_on_board(street_view(), figure) &&
            !smog_are_enemies(street_view(), figure, figure_named(name)))
            set_acted(figure_name(street_view(), figure));
    }
    set_lead(figure_of(name)->seat);
}

STORY(it_strikes_the_enemy_whose_death_would_win)
{
    scene("Honk e5, Jack h5, Piotr e3, Ticklenott a10");
    deal(1, "High Attack");
    follow_suggestion();
    assert_life("Jack", 9 - 3);
    assert_life("Piotr", 6);
}

STORY(it_plans_every_figure_and_shoots_before_a_friend_gets_in_the_way)
{
    scene("Honk e5, Jack h5, Ticklenott e8, Piotr l1");
    deal(1, "High Attack", "Fire, range 3");
    assert_string_equal(suggestion(), "Ticklenott: fire at Jack, then take cover near Jack\n"
                                      "Honk: go for Jack");
}

STORY(it_plays_a_perfect_card_only_against_a_hand_that_could_parry)
{
    scene("Honk e5, Jack h5, Ticklenott a10");
    deal(1, "High Attack", "Perfect Attack");
    assert_lacks(suggestion(), "Perfect Attack");

    deal(2, "2 High Parry", "2 Low Parry");
    assert_has(suggestion(), "Honk: attack Jack with Perfect Attack");
}

STORY(it_mends_a_gun_and_fires_it)
{
    scene("Ticklenott e8, Jack h8, Honk a1");
    lay_on("Ticklenott", "Empty!", 0);
    deal(1, "2 Fire, range 3");
    follow_suggestion();
    assert_life("Jack", 9 - 3);
}

STORY(a_wounded_figure_takes_up_an_elixir_and_drinks_it)
{
    scene("Honk a10, Ticklenott b10");
    set_life("Honk", 5);
    deal(1, "Elixir of the Faeries");
    follow_suggestion();
    assert_life("Honk", 5 + 3);
}

STORY(a_caster_walks_through_a_wall_to_strike)
{
    scene("Honk k4, Piotr k2, Ticklenott a10, Jack l10");
    set_acted("Honk");
    set_acted("Ticklenott");
    put("Piotr l5");
    leave_the_turn_to("Piotr");
    deal(2, "Phantasmagoric Alley", "High Attack");
    follow_suggestion();
    assert_life("Honk", 9 - 2);
}

STORY(a_figure_whose_death_would_lose_keeps_out_of_reach)
{
    scene("Honk f8, Jack i8, Ticklenott a1, Piotr l1");
    set_life("Honk", 2);
    deal(1, "High Attack");
    deal(2, "2 High Riposte", "2 Low Riposte");
    assert_has(suggestion(), "Honk: take cover");
}

STORY(a_request_says_why_a_figure_in_a_fight_is_not_to_strike)
{
    scene("Honk e5, Jack f5, Ticklenott a10, Piotr l1");
    set_fighting("Honk", "Jack");
    deal(1, "High Attack");
    deal(2, "3 High Riposte", "3 Low Riposte");
    assert_has(suggestion(), "Honk: done");
    assert_has(report_to(1), "I would not have Honk strike now");

    deal(2, "Dodge");
    assert_lacks(report_to(1), "I would not have");
}

static void jack_attacks_honk_who_has(int life)
{
    scene("Honk e5, Jack h5, Ticklenott a10, Piotr l1");
    set_life("Honk", life);
    set_acted("Honk");
    set_acted("Ticklenott");
    set_lead(2);
    deal(2, "2 High Attack");
    follow_suggestion();
}

STORY(jack_pays_to_act_again_only_for_a_blow_that_can_kill)
{
    jack_attacks_honk_who_has(8);
    assert_true(figure_of("Honk")->fallen);
    assert_life("Jack", 9 - 3);

    jack_attacks_honk_who_has(9);
    assert_life("Honk", 9 - 4);
    assert_life("Jack", 9);
}

STORY(asked_to_answer_a_blow_it_names_the_reaction_that_is_held)
{
    scene("Honk e5, Jack h5");
    deal(1, "High Attack");
    deal(2, "High Parry");
    mail(2, "when Jack is attacked: ask me");
    mail(1, "Honk: attack Jack");
    follow_suggestion();
    assert_life("Jack", 9);
    assert_hand(2, "");
}

STORY(each_other_order_on_offer_says_what_it_does_and_is_legal)
{
    OWNED(story) story = story_new();

    scene("Honk e5, Jack f5, Ticklenott c8, Piotr c4");
    set_fighting("Honk", "Jack");
    deal(1, "2 High Attack", "Fire, range 5");
    deal(2, "Low Parry");

    OWNED(outlook) outlook = outlook_of(street_game(), 1);
    smog_rules.words->options(&outlook->play->view, story);
    assert_int_equal(story->blocks->len, 2 * 4);
    assert_string_equal(story_block(story, 0)->text->str,
                        "To strike Jack for 3, risking a reply for 4:");
    assert_string_equal(story_block(story, 1)->text->str, "Honk: attack Jack");
    assert_string_equal(story_block(story, 2)->text->str,
                        "To shoot Piotr for 3, which cannot be dodged:");

    for (guint i = 1; i < story->blocks->len; i += 2) {
        const GString *order = story_block(story, i)->text;
        OWNED(papers) papers = check_orders(outlook, order->str, order->len, NULL);

        assert_non_null(papers);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_strikes_the_enemy_whose_death_would_win),
        cmocka_unit_test(it_plans_every_figure_and_shoots_before_a_friend_gets_in_the_way),
        cmocka_unit_test(it_plays_a_perfect_card_only_against_a_hand_that_could_parry),
        cmocka_unit_test(it_mends_a_gun_and_fires_it),
        cmocka_unit_test(a_wounded_figure_takes_up_an_elixir_and_drinks_it),
        cmocka_unit_test(a_caster_walks_through_a_wall_to_strike),
        cmocka_unit_test(a_figure_whose_death_would_lose_keeps_out_of_reach),
        cmocka_unit_test(a_request_says_why_a_figure_in_a_fight_is_not_to_strike),
        cmocka_unit_test(jack_pays_to_act_again_only_for_a_blow_that_can_kill),
        cmocka_unit_test(asked_to_answer_a_blow_it_names_the_reaction_that_is_held),
        cmocka_unit_test(each_other_order_on_offer_says_what_it_does_and_is_legal),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
