#include "office/series/strays.h"

#include "office/games/enactment.h"

/* The one that the game's file names, if the office has it; else NO_SERIES. */
static gint64 series_claimed_by(struct shift *shift, const struct game *game)
{
    const struct instalment *instalment = &game->instalment;

    return SELECT_NUMBER(
        shift->store, "SELECT id FROM series WHERE name = ? AND sort = ? AND rules = ?",
        TEXT(instalment->series), NUMBER(instalment->in_campaign ? CAMPAIGN : LEAGUE),
        TEXT(game->header.rules));
}

/* An address that is no member's may be a new one, so only another member's tells against it. */
static bool could_be_for(struct shift *shift, const struct game *game, seat_id seat,
                         const struct booking *booking)
{
    const char *address = game->seats[seat].address;
    OWNED(member) booked = member_numbered(shift, booking->series->id, booking->members[seat - 1]);
    OWNED(member) holder = address ? member_at(shift, booking->series->id, address) : NULL;

    if (!booked || held_from(&game->header, seat) > 0)
        return booked != NULL;
    return holder ? holder->number == booked->number : !address == !booked->address;
}

/* In a campaign it must come of the game before, as the office has that. */
static bool follows_on(struct shift *shift, const struct instalment *instalment,
                       const struct instalment *wanted)
{
    struct game_tag tag = game_tag_of(&wanted->previous);
    gint64 previous = game_tagged(shift, &tag);
    g_autoptr(GBytes) raw = stored_file(shift, previous);
    OWNED(game_file) file = game_file_open(raw, NULL, NULL);

    return instalment->number == wanted->number &&
           (!previous || (file && game_file_recalls(file, &instalment->previous_file)));
}

static bool fulfils(struct shift *shift, const struct game *game, const struct booking *booking)
{
    if (game->play->view.seat_count != booking->member_count)
        return false;
    FOR_EACH_SEAT (seat, &game->play->view) {
        if (!could_be_for(shift, game, seat, booking))
            return false;
    }
    return follows_on(shift, &game->instalment, &booking->instalment);
}

static void take_in_stray(struct shift *shift, struct stored_game *stored,
                          const struct booking *booking)
{
    enter_in_series(stored, booking);
    CHANGE(shift->store, "DELETE FROM strays WHERE game = ?", NUMBER(stored->id));
    shift_log(shift, stored->id, "The game has its place in %s again.", booking->series->name);
}

struct stored_game *reclaim_stray(struct shift *shift, const struct booking *booking)
{
    static const char query[] =
        "SELECT game FROM members CROSS JOIN seats USING (address) CROSS JOIN strays USING (game) "
        "WHERE members.series = ?1 AND members.number = ?2 AND seat = ?3 "
        "AND strays.series = ?1 AND strays.number = ?4";

    for (seat_id seat = 1; seat <= booking->member_count; seat++) {
        OWNED(rows) rows = SELECT(shift->store, query, NUMBER(booking->series->id),
                                  NUMBER(booking->members[seat - 1]), NUMBER(seat),
                                  NUMBER(booking->instalment.number));
        OWNED(stored_game) stored =
            rows_next(rows) ? stored_game_load(shift, rows_number(rows, 0), NULL) : NULL;

        if (stored && fulfils(shift, stored->game, booking)) {
            take_in_stray(shift, stored, booking);
            return g_steal_pointer(&stored);
        }
    }
    return NULL;
}

/* One with no number is never taken in, but stays sealed for as long as the series goes on. */
static void list_stray(struct shift *shift, gint64 game, gint64 series, int number)
{
    CHANGE(shift->store, "INSERT OR REPLACE INTO strays VALUES (?, ?, nullif(?, 0))", NUMBER(game),
           NUMBER(series), NUMBER(number));
}

/* The series' game in hand in which a seat has the same player as in `game`, or NULL. */
static struct stored_game *likely_double(struct shift *shift, gint64 series,
                                         const struct game *game)
{
    static const char query[] = "SELECT game FROM seats CROSS JOIN games ON id = game "
                                "WHERE address = ? AND seat = ? AND series = ? AND NOT over "
                                "ORDER BY game DESC";

    FOR_EACH_SEAT (seat, &game->play->view) {
        OWNED(rows) rows = SELECT(shift->store, query, TEXT(game->seats[seat].address),
                                  NUMBER(seat), NUMBER(series));

        if (rows_next(rows))
            return stored_game_load(shift, rows_number(rows, 0), NULL);
    }
    return NULL;
}

static void call_off(struct shift *shift, struct stored_game *dealt_again)
{
    struct decree decree = {RULING, "the host",
                            "This game was dealt by mistake, after the office was restored from a "
                            "backup. It counts for nothing: the one that you had before it stands.",
                            .decides = true};
    g_autofree char *name = g_strconcat(dealt_again->name, "-off", NULL);

    list_stray(shift, dealt_again->id, dealt_again->series, 0);
    stored_game_rename(shift, dealt_again, name);
    dealt_again->series = NO_SERIES;
    dealt_again->health = HEALTHY;
    enact(shift, dealt_again, &decree, NOBODY, NULL);
    stored_game_save(shift, dealt_again);
}

static bool has_had_a_move(const struct stored_game *stored)
{
    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        if (stored->chairs[seat].has_moved)
            return true;
    }
    return false;
}

static void displace_any_double(struct shift *shift, struct stored_game *stored, gint64 id)
{
    OWNED(series) series = series_load(shift, id, NULL);
    OWNED(stored_game) other = series ? likely_double(shift, id, stored->game) : NULL;

    if (!other || has_had_a_move(other))
        return;

    g_autofree char *name = g_strdup(other->name);
    struct booking booking = {series, .instalment = other->game->instalment};
    FOR_EACH_SEAT (seat, &other->game->play->view)
        booking.members[booking.member_count++] = other->chairs[seat].member;
    if (!fulfils(shift, stored->game, &booking))
        return;

    call_off(shift, other);
    stored_game_rename(shift, stored, name);
    take_in_stray(shift, stored, &booking);
    CHANGE(shift->store, "UPDATE fixtures SET game = ? WHERE game = ?", NUMBER(stored->id),
           NUMBER(other->id));
    CHANGE(shift->store, "UPDATE chapters SET game = ? WHERE game = ? AND series = ?",
           NUMBER(stored->id), NUMBER(other->id), NUMBER(id));
}

void note_stray(struct shift *shift, struct stored_game *stored)
{
    gint64 series = series_claimed_by(shift, stored->game);

    if (!series)
        return;
    list_stray(shift, stored->id, series, stored->game->instalment.number);
    displace_any_double(shift, stored, series);
}

/* The latest round or game that a series is known to have reached from its strays, or 0. */
static int furthest_stray(struct shift *shift, gint64 series)
{
    return (int)SELECT_NUMBER(shift->store, "SELECT max(number) FROM strays WHERE series = ?",
                              NUMBER(series));
}

bool is_outrun(struct shift *shift, const struct stored_game *stored)
{
    const struct game *game = stored->game;

    return !game->play->view.over &&
           game->instalment.number < furthest_stray(shift, series_claimed_by(shift, game));
}

/* The host is at the terminal and may have many letters to go, so is not mailed about each. */
static void pause_outrun(struct shift *shift, struct stored_game *stored)
{
    stored->health = PAUSED;
    stored->latest_turn = game_turn(stored->game) + 1;
    stored_game_save(shift, stored);
    report_trouble(shift, stored->id, "health", DAY,
                   "%s is paused: %s had gone on to later games, so it must have ended. Give its "
                   "last letter to \"pennypost import\", or go on from my copy with \"pennypost "
                   "resume %s\".",
                   stored->name, stored->game->instalment.series, stored->name);
}

void pause_outrun_games(struct shift *shift, const struct stored_game *stored)
{
    static const char query[] =
        "SELECT id FROM (SELECT game FROM fixtures WHERE series = ?1 AND round < ?2 UNION ALL "
        "SELECT game FROM chapters WHERE series = ?1 AND number < ?2 UNION ALL "
        "SELECT game FROM strays WHERE series = ?1 AND number < ?2) "
        "CROSS JOIN games ON id = game WHERE NOT over AND health = ?3";
    gint64 series = series_claimed_by(shift, stored->game);
    g_autoptr(GArray) ids = SELECT_IDS(shift->store, query, NUMBER(series),
                                       NUMBER(furthest_stray(shift, series)), NUMBER(HEALTHY));

    for (guint i = 0; i < ids->len; i++) {
        OWNED(stored_game) outrun =
            stored_game_load_or_set_aside(shift, g_array_index(ids, gint64, i));

        if (outrun)
            pause_outrun(shift, outrun);
    }
}

GPtrArray *strays_to_text(struct shift *shift)
{
    static const char query[] =
        "SELECT games.name, series.name, sort, number FROM strays "
        "CROSS JOIN series ON series.id = strays.series CROSS JOIN games ON games.id = game "
        "WHERE number AND NOT series.over";
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    OWNED(rows) rows = SELECT(shift->store, query);

    while (rows_next(rows))
        g_ptr_array_add(
            sentences, g_strdup_printf(
                           "%s has no place in %s yet. It gets one when \"pennypost run\" comes to "
                           "deal %s %d to its players; if that is past, it counts for nothing.",
                           rows_text(rows, 0), rows_text(rows, 1),
                           rows_int(rows, 2) == LEAGUE ? "round" : "game", rows_int(rows, 3)));
    return sentences;
}

static bool disclose_stray(struct shift *shift, gint64 id, GError **error)
{
    store_begin(shift->store);

    OWNED(stored_game) stored = stored_game_load_or_set_aside(shift, id);
    if (stored && enact(shift, stored, &(struct decree){DISCLOSURE, "the umpire"}, NOBODY, NULL))
        stored_game_save(shift, stored);
    CHANGE(shift->store, "DELETE FROM strays WHERE game = ?", NUMBER(id));
    return store_commit(shift->store, error);
}

static GArray *strays_to_disclose(struct shift *shift)
{
    static const char query[] = "SELECT game FROM strays CROSS JOIN games ON games.id = game "
                                "LEFT JOIN series ON series.id = strays.series "
                                "WHERE coalesce(series.over, 1) AND games.over AND health = ?";

    return SELECT_IDS(shift->store, query, NUMBER(HEALTHY));
}

bool disclose_strays(struct shift *shift, GError **error)
{
    g_autoptr(GArray) ids = strays_to_disclose(shift);

    for (guint i = 0; i < ids->len; i++) {
        if (!disclose_stray(shift, g_array_index(ids, gint64, i), error))
            return false;
    }
    return true;
}
