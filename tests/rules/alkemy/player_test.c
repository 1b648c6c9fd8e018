/* What the built-in player suggests, and what `simulate` counts. */
#include "tests/rules/alkemy/square.h"

STORY(it_completes_its_own_line_before_anything_else)
{
    square_open("Recruit 1 5.09,12");
    hand_over(1, "17");
    assert_has(request_of(1), "A good reply:\nRecruit 1: take manhole 4 or attack or wait");
}

STORY(it_breaks_a_line_that_would_score_for_the_enemy)
{
    square_open("");
    hand_over(2, "789");
    mail(1, "auto");
    mail(2, "everyone: wait");
    while (the_view()->round == 1)
        mail(1, "auto");
    assert_int_equal(score_of(the_view(), 2), 0);
}

/* Garlan would like to take manhole 5, which he has no way to reach. */
STORY(a_figure_that_has_waited_is_not_told_to_wait_again)
{
    square_open_with(NAMES("rounds=1"),
                     "Garlan 12,9.4; Lee Ping 12,10.91; Spearman 1 13.09,12; Spearman 2 10.91,12; "
                     "Archer 1 12,13.09");
    hand_over(1, "28");
    fig("Garlan")->points = 2;
    fig("Garlan")->life = 1;
    mail(1, "Garlan: wait");
    assert_lacks(request_of(1), "Garlan: wait");
}

STORY(it_gives_every_figure_orders_and_names_no_card)
{
    square_open("");

    const char *request = request_of(1);
    FOR_EACH_MODEL (who, the_view()) {
        g_autofree char *label = g_strconcat("\n", figure_name(the_view(), who), ": ", NULL);

        assert_int_equal(strstr(request, label) != NULL, seat_of(the_view(), who) == 1);
    }
    for (enum card card = BRUTAL; card <= INACTIVE; card++)
        assert_lacks(request, alkemy_cards.words[card]);
}

STORY(asked_for_a_card_it_gives_odds)
{
    square_open("Garlan 14,14; Lee Ping 14,15.18");
    fig("Lee Ping")->life = 8;
    mail(2, "when anyone is attacked: ask me");
    mail(1, "Garlan: attack Lee Ping");
    assert_has(request_of(2), "Lee Ping: parry 2 in 3, else quick");
}

STORY(it_names_none_of_the_last_few_enemies)
{
    square_open_with(NAMES("yellow=Oddities"), "Garlan 14,14; Imp 1 14,15.18");
    hand_over(1, "123456789");
    assert_has(request_of(1), "Garlan: attack or take a manhole or wait");
}

static const char *census_of(const struct record *event)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    alkemy_census(the_view(), event, names);
    g_ptr_array_add(names, NULL);

    g_autofree char *text = g_strjoinv(", ", (char **)names->pdata);
    return g_intern_string(text);
}

STORY(the_census_lists_what_is_in_play_and_counts_what_told)
{
    square_open_with(NAMES("yellow=Oddities"), "");
    assert_has(census_of(NULL), "Collect, Mend, Brambles");
    assert_lacks(census_of(NULL), "Shards");
    mail(1, "Priest: concentrate, take manhole 2");
    assert_string_equal(census_of(last_event(1, EVENT(worked))),
                        "Manhole taken, Alchemist's manhole for 1 AP");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_completes_its_own_line_before_anything_else),
        cmocka_unit_test(it_breaks_a_line_that_would_score_for_the_enemy),
        cmocka_unit_test(a_figure_that_has_waited_is_not_told_to_wait_again),
        cmocka_unit_test(it_gives_every_figure_orders_and_names_no_card),
        cmocka_unit_test(asked_for_a_card_it_gives_odds),
        cmocka_unit_test(it_names_none_of_the_last_few_enemies),
        cmocka_unit_test(the_census_lists_what_is_in_play_and_counts_what_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
