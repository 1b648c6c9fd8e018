/* Plays every order that the manuals and the verbs' help give as an example. */
#include "tests/rules/eotd/alley.h"
#include "tests/rules/examples.h"

#define CROWD "Ripper 24,10; Coster 24,15; Nurse 18,10; Holmes 24,21; Watson 29,26; Bobby 40,40"

static void at_the_rippers_turn(void)
{
    in_the_alley_with(NAMES("influence=3"), CROWD);
    weight_dice(D10);
}

static void at_the_detectives_turn(void)
{
    at_the_rippers_turn();
    mail(1, "Ripper: done");
}

static void before_two_fights(void)
{
    at_the_detectives_turn();
    stand("Holmes 24,11; Nurse 23,10");
    alley_figure("Holmes")->engaged = alley_figure("Nurse")->engaged = true;
}

static void setting_the_table(void)
{
    lay_table(&eotd_rules, alley_pack(), NAMES("placement"));
}

static void deploying(void)
{
    setting_the_table();
    while (the_view()->round == 0 && !is_on_table(the_view(), figure_named("Inspector")))
        mail(waited_for(), "place");
}

/* The other figures do nothing, so that the example's orders come due. */
static bool is_played_by(seat_id seat, const char *example)
{
    struct receipt receipt;

    if (!adjudicate(the_game(), seat, example, strlen(example), &receipt, NULL) ||
        strstr(echo_of(seat), "as chat") || strstr(echo_of(seat), "Dropped") || *warnings_of(seat))
        return false;
    if (*plan_of(seat) && waited_for() != seat && the_view()->round > 0)
        mail(waited_for(), alley_idling(waited_for()));
    if (*plan_of(seat) && seat == 2 && eotd_may_begin(the_view(), 2, figure_named("Watson")))
        mail(2, "Watson: done");
    return !*plan_of(seat) && !strstr(echo_of(seat), "Dropped");
}

/* An Occurrence is written after the figure's other orders. */
static bool is_played(const char *example)
{
    static void (*const positions[])(void) = {at_the_rippers_turn, at_the_detectives_turn,
                                              before_two_fights, setting_the_table, deploying};
    bool invokes = g_regex_match_simple("^\\w+: (relocate|deduce)", example, 0, 0);
    g_autofree char *orders =
        invokes ? g_strdup_printf("%.*s: done\n%s", (int)strcspn(example, ":"), example, example)
                : g_strdup(example);

    for (size_t i = 0; i < G_N_ELEMENTS(positions); i++) {
        for (seat_id seat = 1; seat <= 2; seat++) {
            positions[i]();
            if (is_played_by(seat, orders))
                return true;
        }
    }
    return false;
}

static void assert_played(const char *example)
{
    if (!is_played(example))
        fail_msg("No position fits: %s", example);
}

static GStrv parts_of(const char *path)
{
    g_autofree char *page = NULL;

    assert_true(g_file_get_contents(path, &page, NULL, NULL));
    return g_strsplit(page, "```", 0);
}

/* An example is a block fenced as "orders", or anything in backquotes but a command. */
static void assert_page_is_played(const char *path)
{
    g_auto(GStrv) parts = parts_of(path);

    for (guint i = 0; parts[i]; i++) {
        g_auto(GStrv) spans = g_strsplit(parts[i], "`", 0);

        if (i % 2 == 1 && g_str_has_prefix(parts[i], "orders"))
            assert_played(strchr(parts[i], '\n') + 1);
        if (i % 2 == 1 && g_str_has_prefix(parts[i], "yaml"))
            lay_table(&eotd_rules, strchr(parts[i], '\n') + 1, NULL);
        for (guint j = 1; i % 2 == 0 && j < g_strv_length(spans); j += 2) {
            if (!g_str_has_prefix(spans[j], "pennypost "))
                assert_played(spans[j]);
        }
    }
}

STORY(the_pages_examples_are_played)
{
    assert_page_is_played("docs/eotd-in-brief.md");
    assert_page_is_played("docs/eotd.md");
}

STORY(each_verbs_example_is_played)
{
    for (const struct verb *verb = eotd_rules.verbs; verb->phrase; verb++) {
        g_autofree char *example = g_strndup(verb->help, strcspn(verb->help, "\n"));

        assert_played(example);
    }
}

STORY(a_bad_example_fits_no_position)
{
    assert_false(is_played("Lovely weather"));
    assert_false(is_played("Watson: mesmerise Ripper"));
    assert_false(is_played("Ripper: charge Docker"));
}

STORY(each_term_is_read_and_says_what_is_so)
{
    at_the_rippers_turn();
    for (const struct term *term = eotd_rules.terms; term->phrase; term++)
        holds_for(1, term->example);
    alley_hurt("Nurse", DOWN);
    alley_hurt("Watson", DAZED);
    assert_true(holds_for(1, "I have 3 influence and my rival has 3 influence and I can spare it"));
    assert_true(
        holds_for(1, "there are no harvests and the alarm is not up and I have the initiative"));
    assert_true(holds_for(1, "Nurse is down and Watson is dazed and Holmes has 2 wounds left"));
    assert_true(holds_for(1, "Ripper can charge Holmes and Holmes can shoot Ripper"));
    assert_false(
        holds_for(1, "Ripper is in danger or Ripper is engaged or Watson can shoot Ripper"));
    assert_false(
        holds_for(2, "I have the initiative or Coster is down or Ripper can shoot Holmes"));
    stand("Holmes 30,10");
    assert_true(holds_for(1, "Ripper is in danger"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pages_examples_are_played),
        cmocka_unit_test(each_verbs_example_is_played),
        cmocka_unit_test(a_bad_example_fits_no_position),
        cmocka_unit_test(each_term_is_read_and_says_what_is_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
