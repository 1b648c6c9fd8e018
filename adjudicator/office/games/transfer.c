#include "office/games/transfer.h"

#include "mailer/disk/replacing.h"
#include "mailer/incoming.h"
#include "office/games/history.h"
#include "office/host/remedies.h"
#include "office/series/strays.h"
#include "umpire/entry.h"
#include "umpire/journal.h"

#include <sys/stat.h>

bool export_game(struct shift *shift, const char *name, const char *path, GError **error)
{
    gint64 id = game_named(shift, name, error);
    OWNED(stored_game) stored = id ? stored_game_load(shift, id, error) : NULL;

    if (!stored)
        return false;
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return FAIL(error, "%s is not a plain file, so a game cannot take its place", path);
    if (!may_replace(path, g_bytes_get_data(stored->file, NULL), error))
        return false;

    return g_file_set_contents_full(
        path, g_bytes_get_data(stored->file, NULL), (gssize)g_bytes_get_size(stored->file),
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, DEFFILEMODE, error);
}

GBytes *game_file_within(GBytes *raw, GError **error)
{
    g_autoptr(GError) fault = NULL;
    OWNED(game_file) file = game_file_open(raw, NULL, &fault);

    if (file)
        return g_bytes_ref(raw);

    OWNED(incoming) mail = incoming_read(raw, error);
    if (!mail)
        return NULL;

    GBytes *attached = incoming_attachment(mail, ".game");
    if (!attached)
        FAIL(error, "it is neither a letter with a game attached nor a whole game file (%s)",
             fault->message);
    return attached;
}

/* A copy that is damaged has no history left to compare. */
static bool follows_stored_copy(struct shift *shift, const struct stored_game *stored, GBytes *raw,
                                GError **error)
{
    OWNED(game_file) ours = game_file_open(stored->file, &shift->office->signer, NULL);
    OWNED(game_file) theirs = game_file_open(raw, &shift->office->signer, error);

    if (theirs && (!ours || game_file_descends(theirs, ours, error)))
        return true;
    g_prefix_error(error, "the file does not follow from the office's copy of %s: ", stored->name);
    return false;
}

/* These two take over `game`. */
static struct stored_game *replace(struct shift *shift, gint64 id, struct import *import,
                                   struct game *game, GError **error)
{
    OWNED(stored_game) stored = stored_game_load_unopened(shift, id);

    stored->game = game;
    if (!store_is_well(shift->store, error))
        return NULL;
    if (import->name && game_named(shift, import->name, NULL) != id) {
        FAIL(error, "the office has this game already, and calls it %s", stored->name);
        return NULL;
    }
    if (!follows_stored_copy(shift, stored, import->file, error))
        return NULL;

    import->was_known = stored->health != DAMAGED && g_bytes_equal(stored->file, import->file);
    g_bytes_unref(stored->file);
    stored->file = g_bytes_ref(import->file);
    return g_steal_pointer(&stored);
}

/* It serves until the game's series gives it its own. */
static char *foundlings_name(const struct game *game)
{
    const uint8_t *id = game->header.game.bytes;

    return g_strdup_printf("%s-found-%02x%02x%02x%02x", game->instalment.series, id[0], id[1],
                           id[2], id[3]);
}

static struct stored_game *admit(struct shift *shift, const struct import *import,
                                 struct game *game, GError **error)
{
    g_autofree char *found = is_in_series(&game->instalment) ? foundlings_name(game) : NULL;
    const char *name = import->name ? import->name : found ? found : import->fallback_name;

    if (!name) {
        game_free(game);
        FAIL(error, "the office does not have this game, so give it a name with --name NAME");
        return NULL;
    }

    struct stored_game *stored = stored_game_add(shift, name, game, import->file, error);
    if (stored)
        note_stray(shift, stored);
    return stored;
}

static void stay_paused(struct shift *shift, struct stored_game *stored)
{
    stored->health = PAUSED;
    report_trouble(shift, stored->id, "health", 0,
                   "%s is paused: I have its turn %d, but it had reached turn %d. Give a later "
                   "letter to \"pennypost import\", or go on from my copy with \"pennypost resume "
                   "%s\".",
                   stored->name, game_turn(stored->game), stored->latest_turn, stored->name);
}

static bool has_moved_on(struct shift *shift, const struct stored_game *stored, seat_id seat)
{
    OWNED(rows) rows = SELECT(
        shift->store, "SELECT address FROM seats WHERE game = ? AND seat = ? AND address NOTNULL",
        NUMBER(stored->id), NUMBER(seat));

    return rows_next(rows) && seat_once_had(&stored->game->seats[seat], rows_text(rows, 0));
}

/* The office's addresses stand, but for those that the file knows to have been left behind. */
static void take_holders(struct shift *shift, struct stored_game *stored)
{
    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        int turn = held_from(&stored->game->header, seat);

        if (turn != stored->chairs[seat].held_from || has_moved_on(shift, stored, seat))
            CHANGE(shift->store, "UPDATE seats SET address = ? WHERE game = ? AND seat = ?",
                   TEXT(stored->game->seats[seat].address), NUMBER(stored->id), NUMBER(seat));
        stored->chairs[seat].held_from = turn;
    }
    take_addresses(shift, stored);
}

/* The seat that made the latest turn, unless it only talked. */
static seat_id last_to_order(const struct game *game)
{
    OWNED(entry) entry = entry_read(journal_entry(game->journal, game_turn(game)), NULL);

    return entry && entry->orders->len > 0 ? entry->seat : NOBODY;
}

static void settle(struct shift *shift, struct stored_game *stored)
{
    int turn = game_turn(stored->game);
    struct game_tag tag = game_tag_of(&stored->game->header.game);
    g_autofree char *loss = tag_to_text(&tag);

    shift_log(shift, stored->id, "The host imported turn %d.", turn);
    trouble_is_over(shift, NO_GAME, loss);
    record_turn(shift, stored, last_to_order(stored->game));
    take_holders(shift, stored);
    if (is_outrun(shift, stored))
        stored->latest_turn = MAX(stored->latest_turn, turn + 1);
    if (turn < stored->latest_turn)
        stay_paused(shift, stored);
    else
        restart_game(shift, stored, stored->game->play->view.waiting,
                     "The host has put this game into the office as it stands below. If you have "
                     "sent orders since, send them again.");
    stored_game_save(shift, stored);
    pause_outrun_games(shift, stored);
}

struct stored_game *import_game(struct shift *shift, struct import *import, GError **error)
{
    struct game *game = game_from_file(shift, import->file, error);

    if (!game)
        return NULL;
    store_begin(shift->store);

    struct game_tag tag = game_tag_of(&game->header.game);
    gint64 id = game_tagged(shift, &tag);
    OWNED(stored_game) stored =
        id ? replace(shift, id, import, game, error) : admit(shift, import, game, error);
    if (!stored) {
        store_rollback(shift->store);
        return NULL;
    }
    if (!import->was_known)
        settle(shift, stored);
    return store_commit(shift->store, error) ? g_steal_pointer(&stored) : NULL;
}

struct stored_game *salvage_game(struct shift *shift, gint64 id)
{
    if (SELECT_NUMBER(shift->store, "SELECT over FROM games WHERE id = ?", NUMBER(id)))
        return NULL;

    OWNED(stored_game) stored = stored_game_load_unopened(shift, id);
    OWNED(game_file) present = game_file_open(stored->file, &shift->office->signer, NULL);

    for (int turn = stored->latest_turn - 1; !present && !stored->game && turn >= 0; turn--)
        stored->game = game_at_turn(shift, id, turn, NULL);
    if (!stored->game)
        return NULL;
    take_holders(shift, stored);
    stored->health = PAUSED;
    return g_steal_pointer(&stored);
}
