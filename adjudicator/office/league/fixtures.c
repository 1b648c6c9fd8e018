#include "office/league/fixtures.h"

#include "office/games/history.h"
#include "office/life/holidays.h"
#include "umpire/outlook.h"

#define COLUMNS "round, number, player1, player2, upshot1, upshot2, is_walkover, game"

#define RESULTS COLUMNS ", over, winners, turn, judged IS NOT turn, absent"

/* The columns that follow COLUMNS there. */
enum { OVER = 8, WINNERS, LAST_TURN, IS_UNJUDGED, ABSENT };

static struct fixture fixture_in(const struct rows *rows)
{
    return (struct fixture){
        .round = rows_int(rows, 0),
        .number = rows_int(rows, 1),
        .players = {rows_int(rows, 2), rows_int(rows, 3)},
        .upshots = {(enum upshot)rows_int(rows, 4), (enum upshot)rows_int(rows, 5)},
        .is_walkover = rows_int(rows, 6),
        .game = rows_number(rows, 7),
    };
}

static void set_losers(struct fixture *fixture, bits losers)
{
    for (int side = 0; side < 2; side++)
        fixture->upshots[side] = !losers ? DREW : losers & BIT(side + 1) ? LOST : WON;
}

void award_walkover(struct fixture *fixture, bits losers)
{
    set_losers(fixture, losers);
    fixture->is_walkover = true;
}

/* Of the seat that stayed when a game lapsed: was it too being waited for, and for as long? */
static bool was_as_silent(struct shift *shift, const struct stored_game *stored, seat_id seat)
{
    const char *address = stored->game->seats[seat].address;

    if (!address || stored->chairs[seat].has_written || away_until(shift, address))
        return false;

    OWNED(outlook) dealt = outlook_at_turn(shift, stored, 0, THE_PUBLIC, NULL);
    return dealt && (dealt->play->view.waiting & BIT(seat));
}

/* Returns the seats that never came. A lapse that has been judged stays so until a ruling. */
static bits judge(struct shift *shift, const struct rows *rows, struct fixture *fixture)
{
    OWNED(stored_game) stored = stored_game_load(shift, fixture->game, NULL);
    struct departure departure = stored ? stored->game->departure : (struct departure){NOBODY};
    bits absent = (bits)rows_int(rows, ABSENT);

    if (stored && (departure.seat == NOBODY || departure.leaving < DECLINED)) {
        fixture->is_walkover = false;
        return 0;
    }
    if (!stored || fixture->is_walkover)
        return absent;

    seat_id other = 3 - departure.seat;
    if (departure.leaving == NEVER_CAME)
        absent = BIT(departure.seat) | (was_as_silent(shift, stored, other) ? BIT(other) : 0);
    award_walkover(fixture, BIT(departure.seat) | absent);
    return absent;
}

static void read_result(struct shift *shift, const struct rows *rows, struct fixture *fixture)
{
    bits winners = (bits)rows_int(rows, WINNERS);

    if (!rows_int(rows, OVER)) {
        fixture->upshots[0] = fixture->upshots[1] = UNDECIDED;
        fixture->is_walkover = false;
        return;
    }
    if (!winners && rows_int(rows, IS_UNJUDGED))
        judge(shift, rows, fixture);
    if (winners || !fixture->is_walkover)
        set_losers(fixture, winners ? (BIT(1) | BIT(2)) & ~winners : 0);
}

GArray *fixtures_of(struct shift *shift, gint64 series)
{
    static const char query[] = "SELECT " RESULTS " FROM fixtures LEFT JOIN games "
                                "ON games.series = fixtures.series AND id = game "
                                "WHERE fixtures.series = ? ORDER BY round, number";
    GArray *fixtures = g_array_new(false, false, sizeof(struct fixture));
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(series));

    while (rows_next(rows)) {
        struct fixture fixture = fixture_in(rows);

        if (fixture.game)
            read_result(shift, rows, &fixture);
        g_array_append_val(fixtures, fixture);
    }
    return fixtures;
}

bool next_unstarted(struct shift *shift, gint64 series, int after, struct fixture *fixture)
{
    static const char query[] =
        "SELECT " COLUMNS " FROM fixtures INDEXED BY fixtures_unstarted WHERE series = ? "
        "AND number > ? AND game IS NULL AND upshot1 = 0 ORDER BY number LIMIT 1";
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(series), NUMBER(after));

    if (!rows_next(rows))
        return false;
    *fixture = fixture_in(rows);
    return true;
}

struct place_in_round place_in_round(struct shift *shift, gint64 series, int round, int player)
{
    static const char query[] = "SELECT game, 1 FROM fixtures INDEXED BY fixtures_by_player1 "
                                "WHERE series = ?1 AND round = ?2 AND player1 = ?3 UNION ALL "
                                "SELECT game, 2 FROM fixtures INDEXED BY fixtures_by_player2 "
                                "WHERE series = ?1 AND round = ?2 AND player2 = ?3";
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(series), NUMBER(round), NUMBER(player));

    return rows_next(rows) ? (struct place_in_round){rows_number(rows, 0), rows_int(rows, 1)}
                           : (struct place_in_round){NO_GAME};
}

void fixture_save(struct shift *shift, gint64 series, const struct fixture *fixture)
{
    CHANGE(shift->store,
           "INSERT INTO fixtures (series, " COLUMNS ") "
           "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, nullif(?9, 0)) ON CONFLICT DO "
           "UPDATE SET upshot1 = ?6, upshot2 = ?7, is_walkover = ?8, game = nullif(?9, 0)",
           NUMBER(series), NUMBER(fixture->round), NUMBER(fixture->number),
           NUMBER(fixture->players[0]), NUMBER(fixture->players[1]), NUMBER(fixture->upshots[0]),
           NUMBER(fixture->upshots[1]), NUMBER(fixture->is_walkover), NUMBER(fixture->game));
}

void judge_lapses(struct shift *shift, gint64 series, int round)
{
    static const char query[] =
        "SELECT " RESULTS " FROM games INDEXED BY games_without_winners "
        "CROSS JOIN fixtures ON game = id AND fixtures.series = games.series "
        "WHERE games.series = ? AND round = ? AND over AND NOT winners AND judged IS NOT turn";
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(series), NUMBER(round));

    while (rows_next(rows)) {
        struct fixture fixture = fixture_in(rows);
        gint64 turn = rows_number(rows, LAST_TURN);
        bits absent = judge(shift, rows, &fixture);

        fixture_save(shift, series, &fixture);
        CHANGE(shift->store, "UPDATE fixtures SET judged = ?, absent = ? WHERE game = ?",
               NUMBER(turn), NUMBER(absent), NUMBER(fixture.game));
    }
}
