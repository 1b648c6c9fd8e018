/* `simulate` as a user types it. tests/umpire/simulation_test.c has how it counts. */
#include "tests/cli/desk.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

#define SIMULATE "PENNYPOST_OFFICE=none pennypost simulate smog --games 6 "

static json_t *totals_of(const char *options)
{
    json_t *totals = json_loads(done(SIMULATE "--json %s", options), 0, NULL);

    assert_true(json_real_value(json_object_get(totals, "seconds")) > 0);
    json_object_del(totals, "seconds");
    return totals;
}

static json_int_t total(const json_t *totals, const char *name)
{
    assert_true(json_is_integer(json_object_get(totals, name)));
    return json_integer_value(json_object_get(totals, name));
}

static void the_totals_add_up(void **state G_GNUC_UNUSED)
{
    g_autoptr(json_t) totals = totals_of("--seed a");
    const json_t *wins = json_object_get(totals, "wins");

    assert_int_equal(total(totals, "games"), 6);
    assert_int_equal(json_array_size(wins), 2);
    assert_int_equal(json_integer_value(json_array_get(wins, 0)) +
                         json_integer_value(json_array_get(wins, 1)) + total(totals, "draws"),
                     total(totals, "finished"));
    assert_in_range(total(totals, "mails"), 2 * 6, total(totals, "mails_if_asked"));
    assert_in_range(total(totals, "mails_if_asked"), total(totals, "rounds"),
                    total(totals, "actions"));
}

static void a_seed_fixes_the_games_however_many_threads_play(void **state G_GNUC_UNUSED)
{
    g_autoptr(json_t) alone = totals_of("--seed a --players 'auto, random' --threads 1");
    g_autoptr(json_t) shared = totals_of("--seed a --players auto,random --threads 3");
    g_autoptr(json_t) other = totals_of("--seed b --players auto,random");

    assert_true(json_equal(alone, shared));
    assert_int_not_equal(total(alone, "actions"), total(other, "actions"));
}

static void only_a_terminal_gets_a_progress_bar(void **state G_GNUC_UNUSED)
{
    assert_lacks(done(SIMULATE), "3 of 6");
    assert_has(done("script -qec '" SIMULATE "' /dev/null"), "[####################     ");
}

static void what_cannot_be_simulated_is_refused(void **state G_GNUC_UNUSED)
{
    assert_misused("pennypost simulate smog --games 0", "--games takes");
    assert_misused("pennypost simulate smog --players auto,clever", "not \"clever\"");
    assert_refused("pennypost simulate smog --players auto", "1 was given");
    assert_refused("pennypost simulate smog --players auto,auto,auto,auto,auto", "5 were given");
    assert_refused("pennypost simulate smog --scenario picnic", "no scenario \"picnic\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(the_totals_add_up),
        DESK_TEST(a_seed_fixes_the_games_however_many_threads_play),
        DESK_TEST(only_a_terminal_gets_a_progress_bar),
        DESK_TEST(what_cannot_be_simulated_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
