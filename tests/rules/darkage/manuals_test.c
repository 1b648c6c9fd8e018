/* Plays every order that the manuals and the help give as an example, with the house's units. */
#include "orders/evaluate.h"
#include "orders/grammar.h"
#include "tests/rules/darkage/waste.h"

static void open_with(const char *const *options)
{
    load_dice(1, 2, 1, 2, 1, 2);
    lay_table_on((struct game_terms){.rules = &darkage_rules, .options = options}, NULL);
    weight_dice(17);
}

static void at_close_quarters(void)
{
    open_with(NULL);
    stand("Mandible 12,15; Warchief 12,19; Brick 9.5,15; Ox 15,15; Drifter 1 10,19; "
          "Ratchet 1 15,10; Ratchet 2 16.5,10; Gazelle 23,1");
    unit_named("Lasher")->prone = true;
}

static void deploying(void)
{
    open_with(NAMES("placement"));
}

static void scouting(void)
{
    deploying();
    weight_dice(0);
    mail(1, "Mandible: deploy\nGazelle: deploy\nHounds: deploy\nRatchets: deploy\nLasher: deploy");
    mail(2, "auto");
}

/* It must be stored as a standing order, or its first order must be carried out. */
static bool is_played(const char *example)
{
    static void (*const positions[])(void) = {at_close_quarters, deploying, scouting};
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
            lay_table(&darkage_rules, parts[2], NULL);
        else
            assert_played(*parts[1] ? parts[2] : parts[3]);
        g_match_info_next(match, NULL);
    }
    return count;
}

STORY(the_pages_examples_are_played)
{
    assert_true(play_page("docs/darkage-in-brief.md") >= 3);
    assert_true(play_page("docs/darkage.md") >= 20);
}

STORY(each_verbs_example_is_played)
{
    for (const struct verb *verb = darkage_rules.verbs; verb->phrase; verb++) {
        g_autofree char *example = g_strndup(verb->help, strcspn(verb->help, "\n"));

        assert_played(example);
    }
}

STORY(a_bad_example_fits_no_position)
{
    assert_false(is_played("Lovely weather"));
    assert_false(is_played("Mandible: shoot Ox"));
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
    for (const struct term *term = darkage_rules.terms; term->phrase; term++)
        holds(term->example);
}

STORY(the_games_own_terms_say_what_is_so)
{
    waste_open("Ann Gunner; Amy Troll", "Bob Man; Cy Man",
               "Ann 10,10; Bob 10,24; Amy 20,20; Cy 20,21.18");
    unit_named("Amy")->prone = true;
    assert_true(holds("Ann can attack Bob and Ann can shoot Bob and Ann can not charge Bob"));
    assert_true(holds("Amy is prone and Amy is engaged and Amy has 3 HP and Ann has 3 AP"));
    assert_false(holds("Amy is dying or Ann is engaged or Ann is prone or Bob can attack Ann"));
    unit_named("Amy")->life = 0;
    assert_true(holds("Amy is dying and Cy is not engaged"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pages_examples_are_played),
        cmocka_unit_test(each_verbs_example_is_played),
        cmocka_unit_test(a_bad_example_fits_no_position),
        cmocka_unit_test(each_terms_example_is_read),
        cmocka_unit_test(the_games_own_terms_say_what_is_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
