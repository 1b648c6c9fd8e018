#include "office/games/stored_game.h"

#include "office/games/clocks.h"
#include "office/series/series.h"

#include <string.h>

enum { MAX_NAME_LENGTH = 64 };

bool is_game_name(const char *text)
{
    size_t length = strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_");

    return length > 0 && length <= MAX_NAME_LENGTH && !text[length];
}

void chair_start_afresh(struct chair *chair, int turn)
{
    chair->live_from = chair->spent_from = turn;
    chair->is_resigning = false;
    chair->misses = 0;
}

bool is_waited_for(const struct stored_game *stored, seat_id seat)
{
    return stored->game->play->view.waiting & BIT(seat);
}

gint64 game_named(struct shift *shift, const char *name, GError **error)
{
    OWNED(rows) rows = SELECT(shift->store, "SELECT id FROM games WHERE name = ?", TEXT(name));
    g_autofree char *shown = g_strescape(name, NULL);

    if (rows_next(rows))
        return rows_number(rows, 0);
    if (store_is_well(shift->store, error))
        FAIL(error,
             "the office has no game called \"%s\"; \"pennypost list\" shows those that it has",
             shown);
    return NO_GAME;
}

gint64 game_tagged(struct shift *shift, const struct game_tag *tag)
{
    return SELECT_NUMBER(shift->store, "SELECT id FROM games WHERE tag = ?", STRUCT(*tag));
}

static bool is_taken(struct shift *shift, const char *name, gint64 game)
{
    gint64 bearer = game_named(shift, name, NULL);

    return (bearer && bearer != game) || series_named(shift, name);
}

char *free_game_name(struct shift *shift, const char *wanted, gint64 game)
{
    char *name = g_strdup(wanted);

    for (int i = 2; is_taken(shift, name, game); i++) {
        g_free(name);
        name = g_strdup_printf("%s_%d", wanted, i);
    }
    return name;
}

void stored_game_rename(struct shift *shift, struct stored_game *stored, const char *wanted)
{
    char *name = free_game_name(shift, wanted, stored->id);

    g_free(stored->name);
    stored->name = name;
    CHANGE(shift->store, "UPDATE games SET name = ? WHERE id = ?", TEXT(stored->name),
           NUMBER(stored->id));
}

char *tag_to_text(const struct game_tag *tag)
{
    return g_base64_encode(tag->bytes, sizeof tag->bytes);
}

void stored_game_free(struct stored_game *stored)
{
    if (!stored)
        return;
    g_free(stored->name);
    g_clear_pointer(&stored->file, g_bytes_unref);
    game_free(stored->game);
    g_free(stored);
}

struct game *game_from_file(struct shift *shift, GBytes *raw, GError **error)
{
    OWNED(game_file) file = game_file_open(raw, &shift->office->signer, error);
    const struct rule_set *rules = file ? shift->find_rules(file->header.rules, error) : NULL;

    return rules ? game_open(file, rules, shift->office->keyring, error) : NULL;
}

#define CHAIR_COLUMNS                                                                         \
    "live_from, spent_from, has_written, has_moved, is_resigning, clock, due, clock_letter, " \
    "misses, day, mails, patience_spent, member, held_from, grace"

static void load_chairs(struct shift *shift, struct stored_game *stored)
{
    static const char query[] = "SELECT " CHAIR_COLUMNS ", seat FROM seats WHERE game = ?";
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(stored->id));

    while (rows_next(rows)) {
        stored->chairs[CLAMP(rows_int(rows, 15), 0, MAX_SEATS)] = (struct chair){
            .live_from = rows_int(rows, 0),
            .spent_from = rows_int(rows, 1),
            .has_written = rows_int(rows, 2),
            .has_moved = rows_int(rows, 3),
            .is_resigning = rows_int(rows, 4),
            .clock = (enum clock)rows_int(rows, 5),
            .due = rows_number(rows, 6),
            .clock_letter = rows_number(rows, 7),
            .misses = rows_int(rows, 8),
            .count = {rows_int(rows, 9), rows_int(rows, 10), rows_int(rows, 11)},
            .member = rows_int(rows, 12),
            .held_from = rows_int(rows, 13),
            .grace = rows_number(rows, 14),
        };
    }
}

static void save_chair(struct shift *shift, const struct stored_game *stored, seat_id seat)
{
    const struct chair *chair = &stored->chairs[seat];

    CHANGE(
        shift->store,
        "INSERT OR REPLACE INTO seats (game, seat, address, waiting, has_left, wake, " CHAIR_COLUMNS
        ") "
        "VALUES (?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        NUMBER(stored->id), NUMBER(seat), TEXT(stored->game->seats[seat].address),
        NUMBER(is_waited_for(stored, seat)),
        NUMBER((seats_in(&stored->game->left) & BIT(seat)) != 0), NUMBER(clock_wake(stored, seat)),
        NUMBER(chair->live_from), NUMBER(chair->spent_from), NUMBER(chair->has_written),
        NUMBER(chair->has_moved), NUMBER(chair->is_resigning), NUMBER(chair->clock),
        NUMBER(chair->due), NUMBER(chair->clock_letter), NUMBER(chair->misses),
        NUMBER(chair->count.day), NUMBER(chair->count.mails), NUMBER(chair->count.patience_spent),
        NUMBER(chair->member), NUMBER(chair->held_from), NUMBER(chair->grace));
}

static void save_former_holders(struct shift *shift, const struct stored_game *stored, seat_id seat)
{
    const GPtrArray *former = stored->game->seats[seat].former;

    for (guint i = 0; i < former->len; i++)
        CHANGE(shift->store, "INSERT OR REPLACE INTO former_holders VALUES (?, ?, ?, nullif(?, 0))",
               NUMBER(stored->id), NUMBER(seat), TEXT(former->pdata[i]), NUMBER(stored->series));
}

GBytes *stored_file(struct shift *shift, gint64 id)
{
    static const char query[] =
        "SELECT file FROM games JOIN turns ON game = id AND turns.turn = games.turn WHERE id = ?";
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(id));
    GBytes *file = rows_next(rows) ? rows_bytes(rows, 0) : NULL;

    return file ? file : g_bytes_new(NULL, 0);
}

struct stored_game *stored_game_load_unopened(struct shift *shift, gint64 id)
{
    static const char query[] =
        "SELECT name, health, latest_turn, series, pause FROM games WHERE id = ?";
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(id));
    struct stored_game *stored = g_new0(struct stored_game, 1);

    stored->id = id;
    if (rows_next(rows)) {
        stored->name = g_strdup(rows_text(rows, 0));
        stored->health = (enum health)rows_int(rows, 1);
        stored->latest_turn = rows_int(rows, 2);
        stored->series = rows_number(rows, 3);
        stored->pause = (enum pause)rows_int(rows, 4);
    }
    stored->file = stored_file(shift, id);
    load_chairs(shift, stored);
    return stored;
}

void take_addresses(struct shift *shift, struct stored_game *stored)
{
    static const char query[] = "SELECT seat, address, 0 FROM seats WHERE game = ?1 UNION ALL "
                                "SELECT seat, address, 1 FROM former_holders WHERE game = ?1";
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(stored->id));

    while (rows_next(rows)) {
        struct seat *seat = &stored->game->seats[CLAMP(rows_int(rows, 0), 0, MAX_SEATS)];
        const char *address = rows_text(rows, 1);
        bool is_former = rows_int(rows, 2);

        if (is_former)
            seat_note_former(seat, address);
        else if (seat->address && address)
            seat_readdress(seat, address);
    }
}

/* Its players could not move while it was set aside, so no deadline may act without a reminder. */
static void bring_back(struct stored_game *stored)
{
    stored->health = stored->latest_turn > game_turn(stored->game) ? PAUSED : HEALTHY;
    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        if (stored->chairs[seat].clock == CLOCK_REMINDED)
            stored->chairs[seat].clock = CLOCK_RUNNING;
    }
}

struct stored_game *stored_game_load(struct shift *shift, gint64 id, GError **error)
{
    OWNED(stored_game) stored = stored_game_load_unopened(shift, id);

    stored->game = game_from_file(shift, stored->file, error);
    if (!stored->game) {
        g_prefix_error(error, "the game %s cannot be opened: ", stored->name ? stored->name : "");
        return NULL;
    }
    take_addresses(shift, stored);
    if (stored->health == DAMAGED)
        bring_back(stored);
    return g_steal_pointer(&stored);
}

struct stored_game *stored_game_load_or_set_aside(struct shift *shift, gint64 id)
{
    g_autoptr(GError) error = NULL;
    struct stored_game *stored = stored_game_load(shift, id, &error);

    if (stored)
        return stored;
    CHANGE(shift->store, "UPDATE games SET health = ? WHERE id = ?", NUMBER(DAMAGED), NUMBER(id));
    CHANGE(shift->store, "UPDATE seats SET wake = NULL WHERE game = ?", NUMBER(id));
    report_trouble(shift, id, "health", 0,
                   "I have set a game aside, since %s. Ask a player for their latest letter, and "
                   "give it to \"pennypost import\"; or go on from its last whole turn with "
                   "\"pennypost resume\".",
                   error->message);
    return NULL;
}

/* A game with no series left to disclose it is a stray. */
static void tell_series_of_ending(struct shift *shift, const struct stored_game *stored)
{
    if (!wake_series(shift, stored->series) && !game_is_revealed(stored->game))
        CHANGE(shift->store, "INSERT OR IGNORE INTO strays (game) VALUES (?)", NUMBER(stored->id));
}

void stored_game_save(struct shift *shift, const struct stored_game *stored)
{
    const struct game *game = stored->game;

    CHANGE(shift->store,
           "UPDATE games SET turn = ?, over = ?, winners = ?, series = nullif(?, 0), health = ?, "
           "pause = ?, latest_turn = ? WHERE id = ?",
           NUMBER(game_turn(game)), NUMBER(game->play->view.over), NUMBER(game->play->view.winners),
           NUMBER(stored->series), NUMBER(stored->health), NUMBER(stored->pause),
           NUMBER(MAX(stored->latest_turn, game_turn(game))), NUMBER(stored->id));
    if (game->play->view.over && is_in_series(&game->instalment))
        tell_series_of_ending(shift, stored);
    FOR_EACH_SEAT (seat, &game->play->view) {
        save_chair(shift, stored, seat);
        save_former_holders(shift, stored, seat);
    }
    CHANGE(shift->store, "UPDATE latest SET time = ?1 WHERE time < ?1", NUMBER(shift->now));
    if (stored->health == HEALTHY)
        trouble_is_over(shift, stored->id, "health");
    if (stored->health == HEALTHY && game->play->view.over)
        CHANGE(shift->store, "DELETE FROM troubles WHERE game = ?", NUMBER(stored->id));
}

struct stored_game *stored_game_add(struct shift *shift, const char *name, struct game *game,
                                    GBytes *file, GError **error)
{
    OWNED(stored_game) stored = g_new(struct stored_game, 1);
    struct game_tag tag = game_tag_of(&game->header.game);

    *stored = (struct stored_game){.name = g_strdup(name), .file = g_bytes_ref(file), .game = game};
    if (!is_game_name(name)) {
        FAIL(error, "a game's name is up to %d letters, digits, \"-\" and \"_\"", MAX_NAME_LENGTH);
        return NULL;
    }
    if (game_named(shift, name, NULL)) {
        FAIL(error, "the office already has a game called \"%s\"", name);
        return NULL;
    }
    if (series_named(shift, name)) {
        FAIL(error, "the office already has a league or campaign called \"%s\"", name);
        return NULL;
    }
    CHANGE(shift->store,
           "INSERT INTO games (name, tag, rules, turn, over, health, latest_turn) "
           "VALUES (?, ?, ?, 0, 0, 0, 0)",
           TEXT(name), STRUCT(tag), TEXT(game->header.rules));
    stored->id = store_last_id(shift->store);
    return g_steal_pointer(&stored);
}
