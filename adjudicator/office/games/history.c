#include "office/games/history.h"

#include "engine/save.h"
#include "formats/msgpack.h"
#include "umpire/entry.h"

/* Of the game ?1. A turn is untold if it has no place in a series' story. */
#define LATEST_TURN "(SELECT turn FROM games WHERE id = ?1)"
#define IS_UNTOLD "(NOT is_public OR (SELECT series FROM games WHERE id = ?1) IS NULL)"

/* What is left out of a thinned turn's public part: the game's last file has it all. */
static const char *const left_to_last_file[] = {"pack", "defaults", "commitments", "revealed"};

char *position_name(const struct game *game)
{
    const struct play *play = game->play;

    return g_strdup_printf("%d %d %d %u %d", play->restores, play->asks, game->left.count,
                           (unsigned)play->view.waiting, play->view.over);
}

/* A hash of all that the public can see of the game as it stands. */
static struct digest sight_of(const struct game *game)
{
    OWNED(play) seen = play_as_seen(game->play, THE_PUBLIC);
    OWNED(value) sight = play_write(seen);

    value_put(sight, "left", seats_write(seats_in(&game->left)));
    return digest_of_value(sight);
}

/* A disclosure changes the file, but nothing that a report tells. */
static bool has_public_news(const struct game *game)
{
    const struct minute *minute = minute_of_turn(game->minutes, game_turn(game));

    if (minute)
        return minute->sort != DISCLOSURE;
    return game->news->events->len > 0 || game->news->remarks->len > 0;
}

void record_turn(struct shift *shift, const struct stored_game *stored, seat_id mover)
{
    const struct game *game = stored->game;
    g_autofree char *position = position_name(game);
    struct digest sight = sight_of(game);

    CHANGE(shift->store,
           "INSERT OR REPLACE INTO turns "
           "(game, turn, round, time, mover, file, position, restores, sight, is_public) "
           "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10 OR ?9 IS NOT "
           "(SELECT sight FROM turns WHERE game = ?1 AND turn < ?2 ORDER BY turn DESC LIMIT 1))",
           NUMBER(stored->id), NUMBER(game_turn(game)), NUMBER(game->play->view.round),
           NUMBER(shift->now), NUMBER(mover), BYTES(stored->file), TEXT(position),
           NUMBER(game->play->restores), STRUCT(sight), NUMBER(has_public_news(game)));
    if (game->play->view.over)
        CHANGE(shift->store, "INSERT OR IGNORE INTO endings VALUES (?, ?)", NUMBER(stored->id),
               NUMBER(shift->now));
    else
        CHANGE(shift->store, "DELETE FROM endings WHERE game = ?", NUMBER(stored->id));
}

GArray *past_turns(struct shift *shift, gint64 game)
{
    static const char query[] =
        "SELECT turn, round, time, mover, is_public, "
        "position IS NOT lag(position, 1, position) OVER in_order, "
        "restores != lag(restores) OVER in_order, is_whole FROM turns WHERE game = ? "
        "WINDOW in_order AS (ORDER BY turn) ORDER BY turn";
    GArray *turns = g_array_new(false, false, sizeof(struct past_turn));
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(game));

    while (rows_next(rows)) {
        struct past_turn turn = {
            .turn = rows_int(rows, 0),
            .round = rows_int(rows, 1),
            .time = rows_number(rows, 2),
            .mover = rows_int(rows, 3),
            .is_public = rows_int(rows, 4),
            .moved = rows_int(rows, 5),
            .went_back = rows_int(rows, 6),
            .is_whole = rows_int(rows, 7),
        };
        g_array_append_val(turns, turn);
    }
    return turns;
}

bool latest_turn_is_public(struct shift *shift, const struct stored_game *stored)
{
    return SELECTS_ANY(shift->store,
                       "SELECT 1 FROM turns WHERE game = ? AND turn = ? AND is_public",
                       NUMBER(stored->id), NUMBER(game_turn(stored->game)));
}

/* A turn's file if `is_whole`, else its public part; or NULL if it is not kept like that. */
static GBytes *kept_of(struct shift *shift, gint64 game, int turn, bool is_whole)
{
    OWNED(rows) rows =
        SELECT(shift->store, "SELECT file FROM turns WHERE game = ? AND turn = ? AND is_whole = ?",
               NUMBER(game), NUMBER(turn), NUMBER(is_whole));

    return rows_next(rows) ? rows_bytes(rows, 0) : NULL;
}

static GBytes *file_at_turn(struct shift *shift, gint64 game, int turn, GError **error)
{
    GBytes *file = kept_of(shift, game, turn, true);

    if (!file)
        FAIL(error, "the office does not have the game as it stood then");
    return file;
}

struct game *game_at_turn(struct shift *shift, gint64 game, int turn, GError **error)
{
    g_autoptr(GBytes) file = file_at_turn(shift, game, turn, error);

    return file ? game_from_file(shift, file, error) : NULL;
}

static struct outlook *open_thinned(const struct stored_game *stored, int turn, GBytes *kept,
                                    GError **error)
{
    const struct game *game = stored->game;
    OWNED(value) public =
        value_from_msgpack(g_bytes_get_data(kept, NULL), g_bytes_get_size(kept), error);

    if (!value_need(public, "play", VALUE_MAP, public ? error : NULL))
        return NULL;
    value_put(public, "pack", value_copy(game->pack));

    struct game_file file = {.header = game->header, .public = public};
    struct outlook *outlook = outlook_open(&file, game->play->view.rules, THE_PUBLIC, NULL, error);
    if (outlook)
        outlook->turn = turn;
    return outlook;
}

struct outlook *outlook_at_turn(struct shift *shift, const struct stored_game *stored, int turn,
                                int viewer, GError **error)
{
    g_autoptr(GBytes) thinned =
        viewer == THE_PUBLIC ? kept_of(shift, stored->id, turn, false) : NULL;

    if (thinned)
        return open_thinned(stored, turn, thinned, error);

    g_autoptr(GBytes) raw = file_at_turn(shift, stored->id, turn, error);
    OWNED(game_file) file = raw ? game_file_open(raw, &shift->office->signer, error) : NULL;
    if (!file)
        return NULL;

    struct box_key key = key_to_box(&file->header, shift->office->keyring, viewer);
    return outlook_open(file, stored->game->play->view.rules, viewer, &key, error);
}

/* A file that is damaged is left as it is. */
static void thin_turn(struct shift *shift, gint64 game, int turn)
{
    g_autoptr(GBytes) raw = file_at_turn(shift, game, turn, NULL);
    OWNED(game_file) file = raw ? game_file_open(raw, &shift->office->signer, NULL) : NULL;

    if (!file)
        return;

    OWNED(value) public = value_copy(file->public);
    for (size_t i = 0; i < G_N_ELEMENTS(left_to_last_file); i++)
        value_remove(public, value_get(public, left_to_last_file[i]));

    g_autoptr(GBytes) kept = value_to_msgpack(public);
    CHANGE(shift->store, "UPDATE turns SET file = ?, is_whole = 0 WHERE game = ? AND turn = ?",
           BYTES(kept), NUMBER(game), NUMBER(turn));
}

void thin_history(struct shift *shift, gint64 game)
{
    CHANGE(shift->store,
           "UPDATE turns SET is_public = 0, mover = 0 WHERE game = ?1 AND " IS_UNTOLD
           " AND turn = " LATEST_TURN,
           NUMBER(game));
    CHANGE(shift->store,
           "DELETE FROM turns WHERE game = ?1 AND " IS_UNTOLD " AND turn != " LATEST_TURN,
           NUMBER(game));

    g_autoptr(GArray) turns =
        SELECT_IDS(shift->store,
                   "SELECT turn FROM turns WHERE game = ?1 AND is_whole AND turn != " LATEST_TURN,
                   NUMBER(game));
    for (guint i = 0; i < turns->len; i++)
        thin_turn(shift, game, (int)g_array_index(turns, gint64, i));
}
