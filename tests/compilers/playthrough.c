/*
 * Plays a few games of every scenario, and prints what `simulate` counts and a hash of each final
 * state. `make compilers` builds this in several ways, all of which must print the same.
 */
#include "cli/games.h"
#include "formats/json.h"
#include "umpire/game.h"
#include "umpire/simulation/simulation.h"

#include <stdio.h>

enum { GAMES = 3 };

static void print_totals(struct game_terms terms, const char *const *players)
{
    g_autoptr(GError) error = NULL;
    OWNED(setting) setting = setting_for(&terms, &error);
    g_assert_no_error(error);

    terms.players = players;
    OWNED(totals) totals = simulate(&(struct simulation){&terms, setting, GAMES, 1}, &error);
    g_assert_no_error(error);

    OWNED(value) map = value_map();
    totals_write(totals, terms.player_count, map);

    g_autofree char *json = value_to_json(map);
    printf("%s\n", json);
}

/* With no person to wait for, a game is played out as it starts. */
static void print_ending(struct game_terms terms, int number)
{
    g_autofree char *seed = g_strdup_printf("%d", number);
    g_autoptr(GError) error = NULL;

    terms.seed = seed;
    OWNED(game) game = game_start(&terms, &error);
    g_assert_no_error(error);

    OWNED(value) state = shape_write(terms.rules->state, game->play->state, THE_UMPIRE);
    g_autofree char *json = value_to_json(state);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, json, -1);
    printf("seed %s: round %d, %d dice, %s\n", seed, game->play->view.round, game->play->rolls,
           hash);
}

static void play_scenario(const struct rule_set *rules, struct scenario_facts scenario)
{
    const char *const built_in[MAX_SEATS] = {"auto", "auto", "auto", "auto"};
    const char *const mixed[MAX_SEATS] = {"auto", "random", "auto", "random"};
    struct game_terms terms = {rules, scenario.name, .seed = "compilers",
                               .player_count = scenario.least_seats, .players = built_in};

    printf("%s, %s\n", rules->name, scenario.name);
    print_totals(terms, built_in);
    print_totals(terms, mixed);
    for (int number = 1; number <= GAMES; number++)
        print_ending(terms, number);
}

int main(void)
{
    for (int game = 0; games_at(game); game++) {
        const struct rule_set *rules = games_at(game);
        OWNED(setting) house = setting_of_pack(rules, NULL, NULL);

        for (int i = 0; rules->scenario(house->content, i).name; i++)
            play_scenario(rules, rules->scenario(house->content, i));
    }
    return 0;
}
