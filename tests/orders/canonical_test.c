/* What is echoed reads back as itself, and every example that players are shown is a real order. */
#include "orders/canonical.h"
#include "orders/grammar.h"
#include "orders/orders.h"
#include "rules/smog/smog.h"
#include "tests/rules/smog/street.h"

static struct game *house_game(void)
{
    struct game_terms terms = {.rules = &smog_rules,
                               .seed = "words",
                               .player_count = 2,
                               .players = NAMES("one@example.org", "two@example.org")};

    return game_start(&terms, NULL);
}

/* The canonical form of one line, which must read back unchanged. */
static const char *echo_in(const struct game *game, const char *line)
{
    OWNED(outlook) outlook = outlook_of(game, 1);
    const struct view *view = &outlook->play->view;
    OWNED(reader) reader = reader_new(view);
    g_autoptr(GString) echo = g_string_new(NULL);

    reader_load(reader, line);

    OWNED(statement) statement = read_statement(reader, (struct context){0});
    if (!statement) {
        fail_msg("cannot read: %s", line);
        return NULL;
    }
    for (guint i = 0; i < statement->orders->len; i++) {
        bool is_rule = statement->type == SAYS_RULE;
        g_autofree char *text =
            (is_rule ? rule_text : plan_text)(view, statement->orders->pdata[i]);
        OWNED(order) again = (is_rule ? rule_from : plan_order_from)(reader, text);

        if (!again)
            fail_msg("cannot read back: %s", text);

        g_autofree char *twice = (is_rule ? rule_text : plan_text)(view, again);
        assert_string_equal(twice, text);
        g_string_append_printf(echo, "%s%s", i > 0 ? " | " : "", text);
    }
    return g_intern_string(echo->str);
}

STORY(pronouns_and_short_forms_are_spelt_out)
{
    static const char *const pairs[][2] = {
        {"tick go to d7, shoot piotr", "Ticklenott: move to d7 | Ticklenott: fire at Piotr"},
        {"Miss Ticklenott runs 3 squares north-east", "Ticklenott: move north-east 3"},
        {"deploy Mister Honk on g10 facing n", "Honk: deploy at g10 facing north"},
        {"Honk: go into Ten Bells", "Honk: move toward the Ten Bells"},
        {"Honk: move to f4 via f6, f5, face north", "Honk: move to f4 by f6 and f5 facing north"},
        {"Honk: unless Jack is dead, attack him, otherwise flee",
         "Honk: if not (Jack is dead): attack Jack; else retreat"},
        {"Tick: attack Jack unless he's engaged",
         "Ticklenott: attack Jack if not (Jack is engaged)"},
        {"Tick: attack Jack if her life is 6", "Ticklenott: attack Jack if Ticklenott's life is 6"},
        {"Honk: if he can't attack Jack: chase him",
         "Honk: if Honk can not attack Jack: move toward Jack"},
        {"next round, Honk attacks the weakest", "round 1: Honk: attack weakest enemy"},
        {"when Honk is attacked or shot at and he would die: ask me",
         "when Honk is attacked or Honk is shot at and Honk would die: ask me"},
        {"when anyone is attacked and their life is under 3: parry anyway",
         "when anyone is attacked and that figure's life is 2 or less: parry anyway"},
        {"when an enemy moves and Ticklenott can fire at them: Ticklenott ambushes",
         "when an enemy moves and Ticklenott can fire at that enemy: Ticklenott: ambush"},
        {"when attacked: parry 50%, riposte 1/4, otherwise take it",
         "when anyone is attacked: parry 50 in 100, riposte 1 in 4, else take the hit"},
        {"when the enemy holds no cc cards: counterattack low",
         "when the enemy holds 0 combat cards: counter-attack low"},
        {"refill with 2 ether and 3 combat, the rest ms",
         "refill to 3 combat, 2 ether, rest marksmanship"},
        {"when shot at: play empty or dodge", "when anyone is shot at: play Empty! or dodge"},
        {"Honk: done if Jack is alive or attack straight",
         "Honk: done if Jack is alive or attack straight"},
        {"Honk: move north 1 in 4, else move 2 east", "Honk: move north 1 in 4, else move east 2"},
        {"keep a Perfect Parry", "keep Perfect Parry"},
    };
    OWNED(game) game = house_game();

    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        assert_string_equal(echo_in(game, pairs[i][0]), pairs[i][1]);
}

STORY(the_example_of_each_verb_is_read_as_that_verb)
{
    OWNED(game) game = house_game();
    OWNED(outlook) outlook = outlook_of(game, 1);
    OWNED(reader) reader = reader_new(&outlook->play->view);

    for (int verb = 0; smog_rules.verbs[verb].phrase; verb++) {
        const char *help = smog_rules.verbs[verb].help;
        g_autofree char *example = g_strndup(help, strcspn(help, "\n"));
        bool found = false;

        reader_load(reader, echo_in(game, example));
        for (int word = 0; word < word_count(reader); word++) {
            struct command command;

            reader->at = word;
            found |= read_command(reader, &command) && command.record.kind == verb;
        }
        if (!found)
            fail_msg("another verb takes: %s", example);
    }
}

STORY(the_example_of_each_term_is_read_as_that_term)
{
    OWNED(game) game = house_game();
    OWNED(outlook) outlook = outlook_of(game, 1);
    OWNED(reader) reader = reader_new(&outlook->play->view);

    for (int term = 0; smog_rules.terms[term].phrase; term++) {
        g_autofree char *line = g_strdup_printf("when %s: pass", smog_rules.terms[term].example);
        OWNED(order) rule = rule_from(reader, echo_in(game, line));

        if (rule->condition->form != A_TERM || rule->condition->term.record.kind != term)
            fail_msg("another term takes: %s", line);
    }
}

STORY(the_defaults_can_be_sent_back_as_a_seats_own_without_a_warning)
{
    g_autofree char *block = g_strconcat("standing orders\n", smog_rules.default_orders, NULL);

    scene("Honk e5");
    mail(1, block);
    assert_has(standing_of(1), "when anyone is shot at: dodge");
    assert_has(standing_of(1), "refill");
    assert_string_equal(warnings_of(1), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pronouns_and_short_forms_are_spelt_out),
        cmocka_unit_test(the_example_of_each_verb_is_read_as_that_verb),
        cmocka_unit_test(the_example_of_each_term_is_read_as_that_term),
        cmocka_unit_test(the_defaults_can_be_sent_back_as_a_seats_own_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
