#include "umpire/game.h"

#include "mailer/address.h"
#include "umpire/content.h"
#include "umpire/entry.h"
#include "umpire/filing.h"
#include "umpire/journal.h"
#include "umpire/sitting.h"

#include <string.h>

bool seat_once_had(const struct seat *seat, const char *address)
{
    for (guint i = 0; i < seat->former->len; i++) {
        if (address_equal(seat->former->pdata[i], address))
            return true;
    }
    return false;
}

void seat_note_former(struct seat *seat, const char *address)
{
    if (!seat_once_had(seat, address))
        g_ptr_array_add(seat->former, g_strdup(address));
}

void seat_readdress(struct seat *seat, const char *address)
{
    g_autofree char *old = seat->address;

    seat->address = g_strdup(address);
    if (old && !(address && address_equal(old, address)))
        seat_note_former(seat, old);
}

struct game *game_new(const struct rule_set *rules)
{
    struct game *game = g_new0(struct game, 1);

    g_strlcpy(game->header.rules, rules->name, sizeof game->header.rules);
    game->header.revision = rules->revision;
    game->header.earlier = g_array_new(false, false, sizeof(struct digest));
    game->defaults_text = g_strdup(rules->default_orders);
    game->minutes = minutes_new();
    for (seat_id seat = 1; seat <= MAX_SEATS; seat++)
        game->seats[seat].former = g_ptr_array_new_with_free_func(g_free);
    return game;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    for (seat_id seat = 1; seat <= MAX_SEATS; seat++) {
        g_free(game->seats[seat].address);
        g_ptr_array_unref(game->seats[seat].former);
        papers_free(game->seats[seat].papers);
    }
    g_array_unref(game->header.earlier);
    g_clear_pointer(&game->header.held_from, g_array_unref);
    g_array_unref(game->minutes);
    g_clear_pointer(&game->default_orders, g_ptr_array_unref);
    g_free(game->defaults_text);
    value_free(game->checkpoint);
    value_free(game->position_resumed);
    value_free(game->pack);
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

bool game_is_revealed(const struct game *game)
{
    for (guint i = 0; i < game->minutes->len; i++) {
        if (minute_at(game->minutes, i)->sort == DISCLOSURE)
            return true;
    }
    return game->play->view.over && !is_in_series(&game->instalment);
}

const GPtrArray *game_default_orders(struct game *game)
{
    if (!game->default_orders) {
        OWNED(play) seen = play_as_seen(game->play, 1);

        game->default_orders = content_default_orders(game->pack, &seen->view, game->defaults_text);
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
    return game->play->view.over ? people : people & ~seats_in(&game->left);
}

/* Once the last person has left, nobody will write to move a game on that has not played out. */
static void reckon_with_departures(struct game *game)
{
    struct play *play = game->play;

    if (game->left.count > 0 && (play->view.over || !game_people(game)))
        play_end(play, play->view.winners & ~seats_in(&game->left));
}

bits game_play_on(struct game *game, seat_id sender, bool automatic, const GPtrArray *orders)
{
    g_autoptr(GArray) picks = picks_new();

    struct sitting sitting = {
        .play = game->play,
        .papers = {[THE_PUBLIC] = game->news},
        .defaults = game_default_orders(game),
        .built_in = ~game_people(game) & ~BIT(THE_PUBLIC),
        .delegate = automatic ? sender : NOBODY,
        .picks = picks,
        .script = game->script,
        .watch = game->watch,
        .stand_in = game->stand_in,
        .onlooker = game->onlooker,
    };
    FOR_EACH_SEAT (seat, &game->play->view)
        sitting.papers[seat] = game->seats[seat].papers;
    sit(&sitting);
    g_free(sitting.failure);
    reckon_with_departures(game);
    FOR_EACH_SEAT (seat, &game->play->view)
        put_mail_away(game->seats[seat].papers, &game->play->view, seat);

    if (game->sealed)
        g_array_append_val(game->header.earlier, game->digest);
    game->sealed = false;

    OWNED(value) entry = entry_write(game, sender, orders, picks);
    journal_record(game->journal, entry);
    return sitting.informed;
}

struct game *game_deal(const struct game_terms *terms, const struct setting *setting)
{
    struct game *game = game_new(terms->rules);
    struct seed seed = terms->seed ? seed_from_text(terms->seed) : seed_at_random();

    game->content = g_memdup2(setting->content, terms->rules->pack.shape->size);
    game->pack = shape_write(terms->rules->pack.shape, game->content, THE_UMPIRE);
    game->needs_charter = true;
    game->header.game = game_id_at_random();
    game->practice = terms->seed != NULL;
    game->deadline = terms->deadline;
    game->instalment = terms->instalment;
    game->journal = journal_new();
    game->news = papers_new();
    game->play =
        play_start(terms->rules, game->content, setting->scenario, terms->player_count, &seed);
    FOR_EACH_SEAT (seat, &game->play->view) {
        const char *player = terms->players[seat - 1];

        game->seats[seat].address = strcmp(player, "auto") == 0 ? NULL : g_strdup(player);
        game->seats[seat].papers = papers_new();
    }
    return game;
}

struct game *game_start_in(const struct game_terms *terms, const struct setting *setting)
{
    g_autoptr(GPtrArray) no_orders = g_ptr_array_new();
    struct game *game = game_deal(terms, setting);

    game_play_on(game, NOBODY, false, no_orders);
    return game;
}

struct game *game_start(const struct game_terms *terms, GError **error)
{
    OWNED(setting) setting = setting_for(terms, error);

    return setting ? game_start_in(terms, setting) : NULL;
}
