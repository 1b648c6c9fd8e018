/* How games are counted. Duels of one blow are short enough to count by hand. */
#include "umpire/simulation/simulation.h"

#include "tests/engine/duel.h"
#include "tests/formats/assertions.h"
#include "umpire/simulation/bout.h"

enum { GAMES = 10 };

/* Both bid, Ann thrusts, and Bob flinches and dies: four questions, each to the other seat. */
static struct rule_set duel_of_one_blow(void)
{
    struct rule_set rules = duel_rules;

    rules.house_pack = "life: 1\n";
    rules.default_orders = "flinch\n";
    return rules;
}

static struct totals *play(const struct rule_set *rules, const char *bob, int threads,
                           GError **error)
{
    const char *const players[] = {"auto", bob};
    struct game_terms terms = {.rules = rules, .seed = "s", .player_count = 2, .players = players};
    OWNED(setting) setting = setting_for(&terms, error);

    return simulate(&(struct simulation){&terms, setting, GAMES, threads}, error);
}

STORY(a_seat_writes_each_time_that_it_is_waited_for)
{
    struct rule_set rules = duel_of_one_blow();
    OWNED(totals) totals = play(&rules, "auto", 1, NULL);

    assert_int_equal(totals->games, GAMES);
    assert_int_equal(totals->finished, GAMES);
    assert_int_equal(totals->wins[ANN], GAMES);
    assert_int_equal(totals->rounds, GAMES);
    assert_int_equal(totals->actions, 4 * GAMES);
    assert_int_equal(totals->mails_if_asked, 4 * GAMES);
    assert_int_equal(totals->mails, 3 * GAMES);
}

static void plan_the_round(const struct view *view, GString *orders)
{
    g_string_printf(orders, "%s: bid 1, bow, bow, thrust", figure_name(view, view->viewer));
}

static void
a_plan_saves_mails_and_one_seats_questions_running_count_once(void **state G_GNUC_UNUSED)
{
    struct rule_set rules = duel_of_one_blow();

    rules.suggest = plan_the_round;

    OWNED(totals) totals = play(&rules, "auto", 1, NULL);
    assert_int_equal(totals->actions, 6 * GAMES);
    assert_int_equal(totals->mails_if_asked, 4 * GAMES);
    assert_int_equal(totals->mails, 2 * GAMES);
}

static void never_strike(const struct view *view, GString *orders)
{
    g_string_printf(orders, "%s: bid 1, rest", figure_name(view, view->viewer));
}

STORY(a_game_that_is_given_up_is_not_finished_and_has_no_winner)
{
    struct rule_set rules = duel_of_one_blow();

    rules.suggest = never_strike;

    OWNED(totals) totals = play(&rules, "auto", 1, NULL);
    assert_int_equal(totals->finished, 0);
    assert_int_equal(totals->wins[NOBODY] + totals->wins[ANN] + totals->wins[BOB], 0);
    assert_int_equal(totals->rounds, MOST_ROUNDS * GAMES);
}

static void blunder(const struct view *view, GString *orders)
{
    g_string_printf(orders, "%s: bid plenty", figure_name(view, view->viewer));
}

STORY(a_refused_suggestion_stops_the_run_and_names_its_game)
{
    struct rule_set rules = duel_of_one_blow();
    g_autoptr(GError) error = NULL;

    rules.suggest = blunder;
    assert_null(play(&rules, "auto", 1, &error));
    assert_error_has(&error, "\"s/1\", these orders for seat 1 were refused:\nAnn: bid plenty");
}

static void name_hits(const struct view *view G_GNUC_UNUSED, const struct record *event,
                      GPtrArray *names)
{
    if (!event)
        g_ptr_array_add(names, "bow");
    if (!event || event->kind == EVENT(hit))
        g_ptr_array_add(names, "hit");
}

STORY(the_census_counts_what_was_used_and_lists_what_was_not)
{
    struct rule_set rules = duel_of_one_blow();

    rules.census = name_hits;

    OWNED(totals) totals = play(&rules, "auto", 1, NULL);
    assert_int_equal(*(gint64 *)g_tree_lookup(totals->uses, "hit"), GAMES);
    assert_int_equal(*(gint64 *)g_tree_lookup(totals->uses, "bow"), 0);
}

STORY(threads_change_nothing)
{
    OWNED(totals) alone = play(&duel_rules, "random", 1, NULL);
    OWNED(totals) shared = play(&duel_rules, "random", 3, NULL);

    assert_true(alone->wins[ANN] > alone->wins[BOB]);
    assert_memory_equal(alone, shared, offsetof(struct totals, uses));
}

static const char *fault_in_second_round(const struct view *view)
{
    return view->round == 2 ? "it is too late" : NULL;
}

static struct totals *play_against_chance(const struct rule_set *rules, const char *ann,
                                          bool invariants, GError **error)
{
    const char *const players[] = {ann, "random"};
    struct game_terms terms = {.rules = rules, .seed = "s", .player_count = 2, .players = players};
    OWNED(setting) setting = setting_for(&terms, error);

    return simulate(&(struct simulation){&terms, setting, GAMES, 1, invariants}, error);
}

STORY(a_broken_invariant_stops_the_run_if_it_is_looked_for)
{
    const char *const players[] = {"auto", "random"};
    struct rule_set rules = duel_rules;

    rules.broken = fault_in_second_round;
    for (size_t i = 0; i < G_N_ELEMENTS(players); i++) {
        g_autoptr(GError) error = NULL;
        OWNED(totals) unchecked = play_against_chance(&rules, players[i], false, NULL);

        assert_int_equal(unchecked->games, GAMES);
        assert_null(play_against_chance(&rules, players[i], true, &error));
        assert_error_has(&error, "an invariant is broken: it is too late");
    }
}

static bool is_never_due(const struct view *view G_GNUC_UNUSED,
                         const struct command *command G_GNUC_UNUSED)
{
    return false;
}

STORY(a_question_that_nothing_answers_is_a_dead_end)
{
    struct rule_set rules = duel_rules;
    g_autoptr(GError) error = NULL;

    rules.due = is_never_due;
    assert_null(play_against_chance(&rules, "random", false, &error));
    assert_error_has(&error, "\"s/1\", seat 1 has no answer to \"bidding\"");
}

static bool is_due_unless_it_ends_a_turn(const struct view *view, const struct command *command)
{
    int verb = command->record.kind;

    return verb != VERB(thrust) && verb != VERB(rest) && duel_rules.due(view, command);
}

STORY(a_round_that_nothing_can_end_is_a_dead_end)
{
    struct rule_set rules = duel_rules;
    g_autoptr(GError) error = NULL;

    rules.due = is_due_unless_it_ends_a_turn;
    assert_null(play_against_chance(&rules, "random", false, &error));
    assert_error_has(&error, "\"s/1\", round 1 has not ended after 5000 questions");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seat_writes_each_time_that_it_is_waited_for),
        cmocka_unit_test(a_plan_saves_mails_and_one_seats_questions_running_count_once),
        cmocka_unit_test(a_game_that_is_given_up_is_not_finished_and_has_no_winner),
        cmocka_unit_test(a_refused_suggestion_stops_the_run_and_names_its_game),
        cmocka_unit_test(the_census_counts_what_was_used_and_lists_what_was_not),
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(a_broken_invariant_stops_the_run_if_it_is_looked_for),
        cmocka_unit_test(a_question_that_nothing_answers_is_a_dead_end),
        cmocka_unit_test(a_round_that_nothing_can_end_is_a_dead_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
