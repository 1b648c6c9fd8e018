#include "umpire/game.h"

#include "formats/failure.h"
#include "umpire/clerk.h"
#include "umpire/journal.h"
#include "umpire/sitting.h"

#include <string.h>

static const struct domain leavings =
    WORDS("leaving", "resigned", "forfeited", "declined", "never came");

const struct shape departure_shape =
    SHAPE(struct departure, BY_ALL, FIELD(struct departure, seat, .domain = &seat_domain),
          FIELD(struct departure, leaving, .domain = &leavings));

struct game *game_new(const struct rule_set *rules)
{
    struct game *game = g_new0(struct game, 1);

    g_strlcpy(game->header.rules, rules->name, sizeof game->header.rules);
    game->header.revision = rules->revision;
    game->header.earlier = g_array_new(false, false, sizeof(struct digest));
    return game;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    for (seat_id seat = 1; seat <= MAX_SEATS; seat++) {
        g_free(game->seats[seat].address);
        papers_free(game->seats[seat].papers);
    }
    g_array_unref(game->header.earlier);
    g_clear_pointer(&game->default_orders, g_ptr_array_unref);
    journal_free(game->journal);
    papers_free(game->news);
    play_free(game->play);
    g_free(game->content);
    g_free(game);
}

int game_turn(const struct game *game)
{
    return journal_length(game->journal) - 1;
}

const GPtrArray *game_default_orders(struct game *game)
{
    if (!game->default_orders) {
        OWNED(play) seen = play_as_seen(game->play, 1);

        game->default_orders = default_orders_of(&seen->view);
    }
    return game->default_orders;
}

bits game_people(const struct game *game)
{
    bits people = 0;

    FOR_EACH_SEAT (seat, &game->play->view) {
        if (game->seats[seat].address)
            people |= BIT(seat);
    }
    return people;
}

bits game_play_on(struct game *game, seat_id sender, bool automatic, const GPtrArray *orders)
{
    g_autoptr(GPtrArray) chosen = g_ptr_array_new_with_free_func(g_free);

    struct sitting sitting = {
        .play = game->play,
        .papers = {[THE_PUBLIC] = game->news},
        .defaults = game_default_orders(game),
        .built_in = ~game_people(game) & ~BIT(THE_PUBLIC),
        .delegate = automatic ? sender : NOBODY,
        .chosen = chosen,
        .watch = game->watch,
        .watch_data = game->watch_data,
    };
    FOR_EACH_SEAT (seat, &game->play->view)
        sitting.papers[seat] = game->seats[seat].papers;
    sit(&sitting);
    g_free(sitting.failure);

    if (game->sealed)
        g_array_append_val(game->header.earlier, game->digest);
    game->sealed = false;
    journal_record(game->journal, game->play, sender, orders, chosen);
    return sitting.informed;
}

static bool find_scenario(const struct game_terms *terms, const void *content, int *scenario,
                          GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    const char *name;
    int seat_count = 0;

    for (*scenario = 0; (name = terms->rules->scenario(content, *scenario, &seat_count));
         ++*scenario) {
        if (!terms->scenario || g_ascii_strcasecmp(name, terms->scenario) == 0)
            break;
        g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", name);
    }
    if (!name)
        return FAIL(error, "%s has no scenario \"%s\". It has: %s.",
                    terms->pack_name ? terms->pack_name : terms->rules->title, terms->scenario,
                    names->str);
    if (terms->player_count != seat_count)
        return FAIL(error, "%s is for %d players, and %d %s given.", name, seat_count,
                    terms->player_count, terms->player_count == 1 ? "was" : "were");
    return true;
}

static void *read_pack(const struct game_terms *terms, GError **error)
{
    const struct rule_set *rules = terms->rules;

    if (!terms->pack)
        return pack_from_yaml(&rules->pack, "the house pack", rules->house_pack,
                              strlen(rules->house_pack), error);
    return pack_from_yaml(&rules->pack, terms->pack_name, g_bytes_get_data(terms->pack, NULL),
                          g_bytes_get_size(terms->pack), error);
}

struct game *game_start(const struct game_terms *terms, GError **error)
{
    OWNED(game) game = game_new(terms->rules);
    g_autoptr(GPtrArray) no_orders = g_ptr_array_new();
    struct seed seed = terms->seed ? seed_from_text(terms->seed) : seed_at_random();
    int scenario = 0;

    game->content = read_pack(terms, error);
    if (!game->content || !find_scenario(terms, game->content, &scenario, error))
        return NULL;

    game->header.game = game_id_at_random();
    game->practice = terms->seed != NULL;
    game->deadline = terms->deadline;
    game->journal = journal_new();
    game->news = papers_new();
    game->play = play_start(terms->rules, game->content, scenario, terms->player_count, &seed);
    FOR_EACH_SEAT (seat, &game->play->view) {
        const char *player = terms->players[seat - 1];

        game->seats[seat].address = strcmp(player, "auto") == 0 ? NULL : g_strdup(player);
        game->seats[seat].papers = papers_new();
    }
    game_play_on(game, NOBODY, false, no_orders);
    return g_steal_pointer(&game);
}
