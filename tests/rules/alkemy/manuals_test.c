/* Plays every order that the manuals and the help give as an example. */
#include "orders/evaluate.h"
#include "orders/grammar.h"
#include "tests/rules/alkemy/square.h"

static void at_close_quarters(void)
{
    square_open("Garlan 12,9; Lee Ping 10,11; Priest 13,16; Archer 1 20,10; Recruit 1 6,1");
    hand_over(2, "8");
    fig("Garlan")->life--;
}

static void siting(void)
{
    square_open_to_place(NULL);
}

static void stocking(void)
{
    siting();
    for (int turn = 0; turn < SCENERY; turn++)
        mail(waited_for(), "place scenery");
    mail(2, "place a component");
}

static void deploying(void)
{
    stocking();
    load_dice(1, 1, 6, 6);
    while (state_of(the_view())->component_count < SIDES * COMPONENTS)
        mail(waited_for(), "place a component");
}

/* It must be stored as a standing order, or its first order must be carried out. */
static bool is_played(const char *example)
{
    static void (*const positions[])(void) = {at_close_quarters, siting, stocking, deploying};
    struct receipt receipt;

    for (size_t i = 0; i < G_N_ELEMENTS(positions); i++) {
        positions[i]();
        if (adjudicate(the_game(), 1, example, strlen(example), &receipt, NULL) &&
            (strstr(echo_of(1), "Done as") || *standing_of(1)) && !*warnings_of(1) &&
            !strstr(echo_of(1), "as chat") && !strstr(echo_of(1), "Dropped"))
            return true;
    }
    return false;
}

static void assert_played(const char *example)
{
    if (!is_played(example))
        fail_msg("No position fits: %s", example);
}

/* An example is a fenced block, or what is in backquotes at the start of a row of orders. */
static int play_page(const char *path)
{
    g_autoptr(GRegex) regex =
        g_regex_new("(?ms)^```(orders|yaml)\n(.*?)^```|^\\| `([^`]* [^`]*)` \\|", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *page = NULL;
    int count = 0;

    assert_true(g_file_get_contents(path, &page, NULL, NULL));
    for (g_regex_match(regex, page, 0, &match); g_match_info_matches(match); count++) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);

        if (g_str_equal(parts[1], "yaml"))
            lay_table(&alkemy_rules, parts[2], NULL);
        else
            assert_played(*parts[1] ? parts[2] : parts[3]);
        g_match_info_next(match, NULL);
    }
    return count;
}

STORY(the_pages_examples_are_played)
{
    assert_true(play_page("docs/alkemy-in-brief.md") >= 3);
    assert_true(play_page("docs/alkemy.md") >= 25);
}

STORY(each_verbs_example_is_played)
{
    for (const struct verb *verb = alkemy_rules.verbs; verb->phrase; verb++) {
        g_autofree char *example = g_strndup(verb->help, strcspn(verb->help, "\n"));

        assert_played(example);
    }
    assert_false(is_played("Garlan: shoot Lee Ping"));
}

static bool holds(const char *condition)
{
    g_autofree char *text = g_strconcat("if ", condition, ": wait", NULL);
    OWNED(outlook) outlook = outlook_of(the_game(), 1);
    OWNED(reader) reader = reader_new(&outlook->play->view);
    OWNED(order) order = plan_order_from(reader, text);

    assert_non_null(order);
    return condition_holds(&outlook->play->view, order->condition, &(struct bindings){0});
}

STORY(each_terms_example_is_read)
{
    at_close_quarters();
    for (const struct term *term = alkemy_rules.terms; term->phrase; term++)
        holds(term->example);
}

STORY(the_games_own_terms_say_what_is_so)
{
    at_close_quarters();
    hand_over(1, "4");
    state_in(the_game()->play)->scores[1] = 1;
    assert_true(holds("manhole 4 is mine and manhole 8 is theirs and manhole 5 is neutral"));
    assert_true(holds("I have no VP and the other side has 1 VP"));
    assert_true(holds("Garlan is wounded and Garlan has 10 life and Garlan has 4 AP"));
    assert_true(holds("Priest has 2 stones and Priest is at level 0"));
    assert_true(holds("Lee Ping can charge Garlan and Archer 1 can shoot Crossbowman 1"));
    assert_true(holds("Garlan can attack Alchemist and Recruit 1 can not attack Alchemist"));
    assert_false(holds("Garlan is engaged or Lee Ping is the last or Garlan can shoot Lee Ping"));
}

STORY(and_so_do_those_of_a_combat)
{
    at_close_quarters();
    mail(1, "when anyone is attacked: ask me\npass");
    mail(2, "Lee Ping: charge Garlan");
    assert_true(holds("Garlan is charged by Lee Ping and Garlan could not die"));
    assert_false(holds("Priest is attacked or Garlan attacks or Garlan is shot at"));
    fig("Garlan")->life = 4;
    assert_true(holds("Garlan could die"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pages_examples_are_played),
        cmocka_unit_test(each_verbs_example_is_played),
        cmocka_unit_test(each_terms_example_is_read),
        cmocka_unit_test(the_games_own_terms_say_what_is_so),
        cmocka_unit_test(and_so_do_those_of_a_combat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
