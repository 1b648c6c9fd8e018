#include "cli/quantities.h"
#include "cli/subcommand.h"
#include "cli/terminal.h"
#include "cli/terms.h"
#include "umpire/simulation/simulation.h"

#include <stdio.h>
#include <unistd.h>

enum { USUAL_GAMES = 100, MOST_GAMES = 100000000, MOST_THREADS = 256, BAR_WIDTH = 40 };

static struct {
    char *games, *threads, *players;
    gboolean invariants, as_json;
} given;

static const GOptionEntry options[] = {
    {"games", 0, 0, G_OPTION_ARG_FILENAME, &given.games, "How many to play (100)", "N"},
    {"players", 0, 0, G_OPTION_ARG_FILENAME, &given.players,
     "\"auto\" or \"random\" for each seat (auto,auto)", "LIST"},
    TERMS_OPTIONS("Fix the luck, to have the same games again"),
    {"threads", 0, 0, G_OPTION_ARG_FILENAME, &given.threads, "How many games at once (one a core)",
     "N"},
    {"invariants", 0, 0, G_OPTION_ARG_NONE, &given.invariants,
     "Check at every question that the position is a possible one"},
    JSON_OPTION(given.as_json),
    {0},
};

/* The bar is drawn afresh at each whole per cent, and wiped at the end. */
static void show_progress(const struct simulation *simulation, int played)
{
    gint64 games = simulation->games;
    g_autofree char *bar = g_strnfill((gsize)(BAR_WIDTH * (gint64)played / games), '#');

    if (played == games)
        fputs("\r\033[K", stderr);
    else if (100LL * played / games != 100LL * (played - 1) / games)
        fprintf(stderr, "\r[%-*s] %d of %d", BAR_WIDTH, bar, played, simulation->games);
}

static bool read_options(struct simulation *simulation, GError **error)
{
    *simulation = (struct simulation){
        .games = USUAL_GAMES,
        .threads = (int)g_get_num_processors(),
        .invariants = given.invariants,
        .progress = isatty(STDERR_FILENO) ? show_progress : NULL,
    };
    return read_number_option("--games", given.games, 1, MOST_GAMES, &simulation->games, error) &&
           read_number_option("--threads", given.threads, 1, MOST_THREADS, &simulation->threads,
                              error);
}

static bool check_players(char **players, GError **error)
{
    for (char **player = players; *player; player++) {
        if (!g_str_equal(g_strstrip(*player), "auto") && !g_str_equal(*player, "random"))
            return MISUSE(error, "--players takes \"auto\" or \"random\" for each seat, not \"%s\"",
                          *player);
    }
    return true;
}

static double ratio(gint64 part, gint64 whole)
{
    return whole > 0 ? (double)part / (double)whole : 0;
}

static gboolean list_if_unused(void *name, void *count, void *list)
{
    GString *names = list;

    if (*(gint64 *)count == 0)
        g_string_append_printf(names, "%s%s", names->len > 0 ? "; " : "", (const char *)name);
    return false;
}

static void describe_results(const struct game_terms *terms, const struct totals *totals,
                             GString *text)
{
    g_string_append_printf(text, "Ended by the rules: %.1f%%, after %.1f rounds on average\n",
                           100 * ratio(totals->finished, totals->games),
                           ratio(totals->rounds, totals->games));
    for (seat_id seat = 1; seat <= terms->player_count; seat++)
        g_string_append_printf(text, "Seat %d (%s) won: %.1f%%\n", seat, terms->players[seat - 1],
                               100 * ratio(totals->wins[seat], totals->games));
    if (totals->wins[NOBODY] > 0)
        g_string_append_printf(text, "Drawn: %.1f%%\n",
                               100 * ratio(totals->wins[NOBODY], totals->games));
    g_string_append_printf(text, "Mails: %.1f a game, %.2f a player a round\n",
                           ratio(totals->mails, totals->games),
                           ratio(totals->mails, totals->rounds * terms->player_count));
    g_string_append_printf(text, "Mails if every decision were asked for: %.1f a game\n",
                           ratio(totals->mails_if_asked, totals->games));
}

static struct scenario_facts scenario_of(const struct simulation *simulation)
{
    const struct setting *setting = simulation->setting;

    return simulation->terms->rules->scenario(setting->content, setting->scenario);
}

static char *text_of(const struct simulation *simulation, const struct totals *totals,
                     double seconds)
{
    const struct game_terms *terms = simulation->terms;
    g_autoptr(GString) unused = g_string_new(NULL);
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%s, %s: %d game%s from the seed \"%s\", in %.1f s\n",
                    terms->rules->title, scenario_of(simulation).name, simulation->games,
                    plural(simulation->games), terms->seed, seconds);
    describe_results(terms, totals, text);
    g_tree_foreach(totals->uses, list_if_unused, unused);
    if (unused->len > 0)
        g_string_append_printf(text, "Never used: %s\n", unused->str);
    return g_string_free(text, false);
}

static struct value *summary_of(const struct simulation *simulation, const struct totals *totals,
                                double seconds)
{
    const struct game_terms *terms = simulation->terms;
    g_autofree char *seed = g_utf8_make_valid(terms->seed, -1);
    struct value *map = value_map();

    value_put(map, "rules", value_text(terms->rules->name));
    value_put(map, "scenario", value_text(scenario_of(simulation).name));
    value_put(map, "seed", value_text(seed));
    value_put(map, "seconds", value_real(seconds));
    totals_write(totals, terms->player_count, map);
    return map;
}

static bool simulate_and_print(const struct simulation *simulation, GError **error)
{
    g_autoptr(GTimer) timer = g_timer_new();
    OWNED(totals) totals = simulate(simulation, error);
    double seconds = g_timer_elapsed(timer, NULL);

    if (!totals)
        return false;
    if (given.as_json)
        return print_json(summary_of(simulation, totals, seconds), error);

    g_autofree char *text = text_of(simulation, totals, seconds);
    return print_text(text, error);
}

static bool run(const struct invocation *invocation, GError **error)
{
    g_auto(GStrv) players = g_strsplit(given.players ? given.players : "auto,auto", ",", -1);
    g_autofree char *any_seed = g_strdup_printf("%08x", g_random_int());
    struct simulation simulation;

    if (!read_options(&simulation, error) || !check_players(players, error))
        return false;

    OWNED(game_terms) terms = terms_as_typed(invocation->operands[0], error);
    if (!terms)
        return false;

    terms->players = (const char *const *)players;
    terms->player_count = (int)g_strv_length(players);
    terms->seed = terms->seed ? terms->seed : any_seed;

    OWNED(setting) setting = setting_for(terms, error);
    simulation.terms = terms;
    simulation.setting = setting;
    return setting && simulate_and_print(&simulation, error);
}

const struct subcommand simulate_subcommand = {
    .name = "simulate",
    .usage = "RULES [--scenario NAME] [--games N] [--players auto,random] [--json]",
    .summary = "Play many games in memory, and count wins and mails",
    .details = "Example:\n"
               "  pennypost simulate smog --games 1000 --players auto,random",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = run,
};
