#include "office/life/readdress.h"

#include "mailer/address.h"
#include "office/games/clocks.h"
#include "office/games/turns.h"
#include "office/players.h"
#include "office/series/series.h"

/* In every statement here ?1 is the old address, ?2 the new, and ?3 the series or 0. */
#define VALUES(change) TEXT((change).from), TEXT((change).to), NUMBER((change).series)
#define IN_SCOPE(series) " AND ?3 IN (0, " series ")"

static bool would_meet_themselves(struct shift *shift, struct readdressing change)
{
    static const char in_a_game[] =
        "SELECT 1 FROM seats AS own CROSS JOIN games ON id = own.game "
        "CROSS JOIN seats AS other ON other.game = id "
        "WHERE own.address = ?1 AND other.address = ?2 AND NOT over" IN_SCOPE("series");
    static const char in_a_series[] =
        "SELECT 1 FROM members AS own JOIN members AS other USING (series) "
        "WHERE own.address = ?1 AND other.address = ?2" IN_SCOPE("series");

    return SELECTS_ANY(shift->store, in_a_game, VALUES(change)) ||
           SELECTS_ANY(shift->store, in_a_series, VALUES(change));
}

/* Whether the address has settings or play of its own, which a change in one series must spare. */
static bool is_known(struct shift *shift, const char *address)
{
    OWNED(rows) rows =
        SELECT(shift->store, "SELECT 1 FROM players WHERE address = ?", TEXT(address));
    g_autofree char *registered = registered_address(shift, address);

    return registered || rows_next(rows);
}

static bool would_lose_protection(struct shift *shift, struct readdressing change)
{
    OWNED(player) old = player_load(shift, change.from);
    OWNED(player) new = player_load(shift, change.to);

    if (!old->protection)
        return false;
    if (!new->protection)
        return change.series && is_known(shift, change.to);
    return old->protection != new->protection || !g_bytes_equal(old->certificate, new->certificate);
}

bool check_readdressing(struct shift *shift, struct readdressing change, GError **error)
{
    if (!address_check(change.to, error))
        return false;
    if (address_equal(change.to, change.from))
        return FAIL(error, "%s is the address that I have already", change.to);
    if (address_equal(change.to, shift->office->address))
        return FAIL(error, "%s is the umpire's own address", change.to);
    if (would_meet_themselves(shift, change))
        return FAIL(error, "%s is another player in the same game, league or campaign", change.to);
    if (would_lose_protection(shift, change))
        return FAIL(error,
                    "%s is protected with S/MIME, and %s has other settings of its own; that "
                    "protection must be turned off first",
                    change.from, change.to);
    return true;
}

/* Where the new address has a row already, as it may have a rating, that one stands. */
static void move_rows(struct shift *shift, struct readdressing change, const char *table,
                      const char *scope)
{
    g_autofree char *update = g_strdup_printf(
        "UPDATE OR IGNORE %s SET address = ?2 WHERE address = ?1 AND (?3 = 0 OR %s)", table, scope);
    g_autofree char *delete =
        g_strdup_printf("DELETE FROM %s WHERE address = ?1 AND (?3 = 0 OR %s)", table, scope);

    CHANGE(shift->store, update, VALUES(change));
    CHANGE(shift->store, delete, VALUES(change));
}

/* A person's address is always in a column of that name, so no table can be forgotten. */
static void move_other_rows(struct shift *shift, struct readdressing change)
{
    OWNED(rows) tables = SELECT(
        shift->store, "SELECT tables.name, max(columns.name = 'series') "
                      "FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns "
                      "WHERE tables.type = 'table' AND tables.name NOT IN ('letters', 'players') "
                      "GROUP BY tables.name HAVING max(columns.name = 'address')");

    while (rows_next(tables))
        move_rows(shift, change, rows_text(tables, 0), rows_int(tables, 1) ? "series = ?3" : "0");
}

static void move_tickets(struct shift *shift, struct readdressing change)
{
    g_autofree char *scope =
        g_strdup_printf("subject = ?3 AND purpose IN (%d, %d)", FOR_A_MEMBER, FOR_AN_ORGANISER);
    g_autofree char *forgiving = g_strdup_printf(
        "UPDATE tickets SET has_bounced = 0 WHERE address = ?1 AND (?3 = 0 OR %s)", scope);

    CHANGE(shift->store, forgiving, VALUES(change));
    move_rows(shift, change, "tickets", scope);
}

/* The new address keeps any protection that it has. A code that was sent to the old one is void. */
static void copy_settings(struct shift *shift, struct readdressing change)
{
    OWNED(player) player = player_load(shift, change.from);
    OWNED(player) new = player_load(shift, change.to);

    if (new->protection)
        return;
    g_free(player->address);
    player->address = g_strdup(change.to);
    g_clear_pointer(&player->offered_certificate, g_bytes_unref);
    g_clear_pointer(&player->code, g_free);
    player_save(shift, player);
}

static void move_person(struct shift *shift, struct readdressing change)
{
    if (!change.series) {
        copy_settings(shift, change);
        CHANGE(shift->store, "DELETE FROM players WHERE address = ?", TEXT(change.from));
    } else if (!is_known(shift, change.to)) {
        copy_settings(shift, change);
        CHANGE(shift->store,
               "INSERT INTO holidays (address, began, ends, is_booked) "
               "SELECT ?2, began, ends, is_booked FROM holidays WHERE address = ?1",
               TEXT(change.from), TEXT(change.to));
    }
}

static GArray *games_in_play(struct shift *shift, struct readdressing change)
{
    return SELECT_IDS(shift->store,
                      "SELECT DISTINCT id FROM seats CROSS JOIN games ON id = game "
                      "WHERE address = ?1 AND NOT over" IN_SCOPE("series"),
                      VALUES(change));
}

static void forward_reports(struct shift *shift, gint64 id, const char *address)
{
    OWNED(stored_game) stored = stored_game_load_or_set_aside(shift, id);

    if (!stored)
        return;
    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        if (!(game_people(stored->game) & BIT(seat)) ||
            !address_equal(stored->game->seats[seat].address, address))
            continue;
        clock_clear_bounce(shift, stored, seat);
        write_report_beneath(shift, stored, seat, "This game's letters now come to this address.");
    }
    stored_game_save(shift, stored);
}

void readdress(struct shift *shift, struct readdressing change, struct stored_game *in_hand)
{
    if (in_hand)
        stored_game_save(shift, in_hand);

    g_autoptr(GArray) games = games_in_play(shift, change);
    move_person(shift, change);
    move_tickets(shift, change);
    move_rows(shift, change, "seats", "(SELECT series FROM games WHERE id = game) = ?3");
    move_other_rows(shift, change);
    if (in_hand)
        take_addresses(shift, in_hand);

    for (guint i = 0; i < games->len; i++) {
        gint64 id = g_array_index(games, gint64, i);

        shift_log(shift, id, "%s became %s.", change.from, change.to);
        if (!in_hand || in_hand->id != id)
            forward_reports(shift, id, change.to);
    }
}
