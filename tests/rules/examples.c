#include "tests/rules/examples.h"

#include "orders/evaluate.h"
#include "orders/grammar.h"

static bool is_read_from(seat_id seat, const char *example)
{
    OWNED(outlook) outlook = outlook_of(the_game(), seat);
    OWNED(orders) orders = orders_read(&outlook->play->view, 0, example, strlen(example), NULL);

    for (guint i = 0; i < orders->readings->len; i++) {
        if (!reading_at(orders, i)->read_as || reading_at(orders, i)->fault)
            return false;
    }
    return orders->plan->len + orders->rules->len > 0;
}

static bool is_carried_out(const char *example)
{
    struct receipt receipt;

    return adjudicate(the_game(), 1, example, strlen(example), &receipt, NULL) &&
           (strstr(echo_of(1), "Done as") || *standing_of(1)) && !*warnings_of(1) &&
           !strstr(echo_of(1), "as chat") && !strstr(echo_of(1), "Dropped");
}

bool example_is_played(const struct examples *examples, const char *example)
{
    for (size_t i = 0; i < G_N_ELEMENTS(examples->positions) && examples->positions[i]; i++) {
        examples->positions[i]();
        if (examples->only_read ? is_read_from(1, example) || is_read_from(2, example)
                                : is_carried_out(example))
            return true;
    }
    return false;
}

static void assert_played(const struct examples *examples, const char *example)
{
    if (!example_is_played(examples, example))
        fail_msg("No position fits: %s", example);
}

int play_examples_on_page(const struct examples *examples, const char *path)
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
            lay_table(examples->rules, parts[2], NULL);
        else
            assert_played(examples, *parts[1] ? parts[2] : parts[3]);
        g_match_info_next(match, NULL);
    }
    return count;
}

void play_examples_of_verbs(const struct examples *examples)
{
    for (const struct verb *verb = examples->rules->verbs; verb->phrase; verb++) {
        g_autofree char *example =
            verb->help ? g_strndup(verb->help, strcspn(verb->help, "\n")) : NULL;

        if (example)
            assert_played(examples, example);
    }
}

bool holds_for(seat_id seat, const char *condition)
{
    g_autofree char *text = g_strconcat("if ", condition, ": done", NULL);
    OWNED(outlook) outlook = outlook_of(the_game(), seat);
    OWNED(reader) reader = reader_new(&outlook->play->view);
    OWNED(order) order = plan_order_from(reader, text);

    assert_non_null(order);
    return condition_holds(&outlook->play->view, order->condition, &(struct bindings){0});
}
