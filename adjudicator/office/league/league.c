#include "office/league/league.h"

#include "office/league/fixtures.h"
#include "office/league/ratings.h"
#include "office/schema.h"
#include "office/series/public_name.h"

const char league_tables[] =
    /* Each column is a member of struct league. */
    "CREATE TABLE leagues ("
    "  series INTEGER PRIMARY KEY REFERENCES series, format INTEGER NOT NULL,"
    "  most_rounds INTEGER NOT NULL, round_length INTEGER NOT NULL, grace INTEGER NOT NULL,"
    "  mails INTEGER NOT NULL, is_open INTEGER NOT NULL, seed INTEGER NOT NULL,"
    "  stage INTEGER NOT NULL DEFAULT 0, round INTEGER NOT NULL DEFAULT 0,"
    "  closes INTEGER NOT NULL DEFAULT 0, tended INTEGER NOT NULL DEFAULT 0,"
    "  outages INTEGER NOT NULL DEFAULT 0, told INTEGER NOT NULL DEFAULT 0,"
    "  notices_after INTEGER NOT NULL DEFAULT 0, notices_up_to INTEGER NOT NULL DEFAULT 0);"
    "CREATE INDEX leagues_open ON leagues (series) WHERE is_open;"

    "CREATE TABLE entrants ("
    "  series INTEGER NOT NULL REFERENCES series, number INTEGER NOT NULL," /* as a member */
    "  rating INTEGER NOT NULL, is_late INTEGER NOT NULL,"
    "  gain INTEGER NOT NULL DEFAULT 0,"           /* that has been added to their lasting rating */
    "  absences INTEGER NOT NULL DEFAULT 0,"       /* games running that they never came to */
    "  asked_to_leave INTEGER NOT NULL DEFAULT 0," /* when, if they have yet to confirm it */
    "  PRIMARY KEY (series, number)) WITHOUT ROWID;"

    /* The upshots are those of a bye or a walkover. Any other result is read from its game. */
    "CREATE TABLE fixtures ("
    "  series INTEGER NOT NULL REFERENCES series, round INTEGER NOT NULL, number INTEGER NOT NULL,"
    "  player1 INTEGER NOT NULL, player2 INTEGER NOT NULL,"
    "  upshot1 INTEGER NOT NULL, upshot2 INTEGER NOT NULL, is_walkover INTEGER NOT NULL,"
    "  game INTEGER REFERENCES games,"
    "  judged INTEGER," /* the turn at which its game, ended with no winner, was last looked at */
    "  absent INTEGER NOT NULL DEFAULT 0," /* bits of the seats that never came */
    "  PRIMARY KEY (series, round, number)) WITHOUT ROWID;"
    "CREATE UNIQUE INDEX fixtures_by_game ON fixtures (game) WHERE game IS NOT NULL;"
    "CREATE INDEX fixtures_unstarted ON fixtures (series, number)"
    "  WHERE game IS NULL AND upshot1 = 0;"

    /* A table is worked out from this alone. */
    "CREATE INDEX results ON games (series, id, over, winners, turn) WHERE series IS NOT NULL;"

    "CREATE TABLE ratings ("
    "  address TEXT NOT NULL COLLATE NOCASE, rules TEXT NOT NULL, rating INTEGER NOT NULL,"
    "  PRIMARY KEY (address, rules)) WITHOUT ROWID;";

const char *format_name(enum format format)
{
    static const char *const names[] = {
        [SWISS] = "swiss", [ROUND_ROBIN] = "round-robin", [KNOCKOUT] = "knockout"};

    return names[format];
}

const char *format_phrase(enum format format)
{
    static const char *const phrases[] = {
        [SWISS] = "a Swiss league", [ROUND_ROBIN] = "a round robin", [KNOCKOUT] = "a knockout"};

    return phrases[format];
}

struct league *league_add(struct shift *shift, const struct series *series,
                          struct league_terms terms, GError **error)
{
    CHANGE(shift->store,
           "INSERT INTO leagues (series, format, most_rounds, round_length, grace, mails, is_open, "
           "seed) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
           NUMBER(series->id), NUMBER(terms.format), NUMBER(terms.rounds),
           NUMBER(terms.round_length), NUMBER(terms.grace), NUMBER(terms.mails),
           NUMBER(terms.is_open), NUMBER(series->seed ? g_str_hash(series->seed) : g_random_int()));
    return league_load_terms(shift, series->id, error);
}

struct league *league_load_terms(struct shift *shift, gint64 id, GError **error)
{
    static const char query[] =
        "SELECT format, most_rounds, round_length, grace, is_open, seed, stage, round, closes, "
        "tended, told, notices_after, notices_up_to, mails, outages FROM leagues WHERE series = ?";
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(id));

    if (!rows_next(rows)) {
        if (store_is_well(shift->store, error))
            FAIL(error, "the office has no such league");
        return NULL;
    }

    struct league league = {
        .series = series_load(shift, id, error),
        .format = (enum format)rows_int(rows, 0),
        .most_rounds = rows_int(rows, 1),
        .round_length = rows_int(rows, 2),
        .grace = rows_int(rows, 3),
        .is_open = rows_int(rows, 4),
        .seed = (guint32)rows_number(rows, 5),
        .stage = (enum stage)rows_int(rows, 6),
        .round = rows_int(rows, 7),
        .closes = rows_number(rows, 8),
        .tended = rows_number(rows, 9),
        .told = rows_int(rows, 10),
        .notices_after = rows_number(rows, 11),
        .notices_up_to = rows_number(rows, 12),
        .mails = rows_int(rows, 13),
        .outages = rows_int(rows, 14),
    };
    return league.series ? g_memdup2(&league, sizeof league) : NULL;
}

static GArray *entrants_of(struct shift *shift, gint64 series)
{
    static const char query[] = "SELECT rating, is_late, has_left FROM entrants "
                                "JOIN members USING (series, number) WHERE series = ? "
                                "ORDER BY number";
    GArray *entrants = g_array_new(false, false, sizeof(struct entrant));
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(series));

    while (rows_next(rows)) {
        struct entrant entrant = {rows_int(rows, 0), rows_int(rows, 1), rows_int(rows, 2)};

        g_array_append_val(entrants, entrant);
    }
    return entrants;
}

/* Those who have entered, but for any who left before they were ever paired. */
static int size_of_field(const struct league *league)
{
    g_autofree bool *was_paired = g_new0(bool, league->entrants->len + 1);
    int size = 0;

    for (guint i = 0; i < league->fixtures->len; i++) {
        const struct fixture *fixture = &g_array_index(league->fixtures, struct fixture, i);

        was_paired[fixture->players[0]] = was_paired[fixture->players[1]] = true;
    }
    for (guint i = 0; i < league->entrants->len; i++)
        size += was_paired[i + 1] || !g_array_index(league->entrants, struct entrant, i).has_left;
    return size;
}

static int rounds_planned(const struct league *league)
{
    if (league->stage > PLAYING)
        return league->round;
    if (league->format == SWISS && league->most_rounds)
        return league->most_rounds;

    int needed = MAX(league->round, rounds_needed(league->format, size_of_field(league)));
    return league->most_rounds ? MIN(league->most_rounds, needed) : needed;
}

static void clear_season(struct league *league)
{
    g_clear_pointer(&league->members, g_ptr_array_unref);
    g_clear_pointer(&league->entrants, g_array_unref);
    g_clear_pointer(&league->fixtures, g_array_unref);
}

void league_load_season(struct shift *shift, struct league *league)
{
    clear_season(league);
    league->members = members_of(shift, league->series->id);
    league->entrants = entrants_of(shift, league->series->id);
    league->fixtures = fixtures_of(shift, league->series->id);

    /* A read that failed must not leave one array naming what another lacks. */
    if (!store_is_well(shift->store, NULL)) {
        g_ptr_array_set_size(league->members, 0);
        g_array_set_size(league->entrants, 0);
        g_array_set_size(league->fixtures, 0);
    }
    league->rounds = rounds_planned(league);
}

struct league *league_load(struct shift *shift, gint64 id, GError **error)
{
    OWNED(league) league = league_load_terms(shift, id, error);

    if (!league)
        return NULL;
    league_load_season(shift, league);
    return store_is_well(shift->store, error) ? g_steal_pointer(&league) : NULL;
}

struct league *league_find(struct shift *shift, const char *name, GError **error)
{
    OWNED(series) series = series_find(shift, LEAGUE, name, error);

    return series ? league_load(shift, series->id, error) : NULL;
}

void league_save(struct shift *shift, const struct league *league)
{
    series_save(shift, league->series);
    CHANGE(shift->store,
           "UPDATE leagues SET most_rounds = ?, is_open = ?, stage = ?, round = ?, closes = ?, "
           "tended = ?, told = ?, notices_after = ?, notices_up_to = ?, outages = ? "
           "WHERE series = ?",
           NUMBER(league->most_rounds), NUMBER(league->is_open), NUMBER(league->stage),
           NUMBER(league->round), NUMBER(league->closes), NUMBER(league->tended),
           NUMBER(league->told), NUMBER(league->notices_after), NUMBER(league->notices_up_to),
           NUMBER(league->outages), NUMBER(league->series->id));
}

void league_free(struct league *league)
{
    if (!league)
        return;
    series_free(league->series);
    clear_season(league);
    g_clear_pointer(&league->names, g_hash_table_unref);
    g_free(league);
}

static bool is_in_last_round(const struct league *league)
{
    return league->stage > PLAYING || (league->most_rounds && league->round >= league->most_rounds);
}

GArray *league_next_round(const struct league *league)
{
    struct season season = league_season(league);

    return is_in_last_round(league) ? g_array_new(false, false, sizeof(struct fixture))
                                    : pair_next_round(&season);
}

bool league_is_decided(const struct league *league)
{
    if (league->stage == ENTERING)
        return false;
    for (guint i = 0; i < league->fixtures->len; i++) {
        if (g_array_index(league->fixtures, struct fixture, i).upshots[0] == UNDECIDED)
            return false;
    }

    g_autoptr(GArray) next = league_next_round(league);
    return next->len == 0;
}

bool league_takes_entries(const struct league *league, GError **error)
{
    const char *title = league->series->title;

    if (league->stage > PLAYING)
        return FAIL(error, "%s is over", title);
    if (league->stage == PLAYING && league->format == KNOCKOUT)
        return FAIL(error, "%s is a knockout, and has begun", title);
    return !is_in_last_round(league) || FAIL(error, "%s is in its last round", title);
}

gint64 round_closes(struct shift *shift, gint64 series)
{
    return SELECT_NUMBER(shift->store, "SELECT closes FROM leagues WHERE series = ? AND stage = ?",
                         NUMBER(series), NUMBER(PLAYING));
}

GArray *open_leagues(struct shift *shift)
{
    GArray *ids = g_array_new(false, false, sizeof(gint64));
    OWNED(rows) rows = SELECT(shift->store, "SELECT series FROM leagues WHERE is_open");

    while (rows_next(rows)) {
        OWNED(league) league = league_load_terms(shift, rows_number(rows, 0), NULL);

        if (league && league_takes_entries(league, NULL))
            g_array_append_val(ids, league->series->id);
    }
    return ids;
}

static bool take_back(struct shift *shift, const struct league *league, struct member *member,
                      GError **error)
{
    if (!member->has_left)
        return FAIL(error, "%s is in %s already", member->address, league->series->title);
    member->has_left = false;
    member_save(shift, league->series->id, member);
    CHANGE(shift->store, "UPDATE entrants SET absences = 0 WHERE series = ? AND number = ?",
           NUMBER(league->series->id), NUMBER(member->number));
    return true;
}

static bool claim_name(struct shift *shift, struct league *league, const char *name, GError **error)
{
    if (!league->names)
        league->names = public_names_in(shift, league->series->id);
    if (g_hash_table_size(league->names) >= MAX_ENTRANTS)
        return FAIL(error, "%s is full, at %d players", league->series->title, MAX_ENTRANTS);
    return public_name_claim(league->names, name, error);
}

bool league_enter(struct shift *shift, struct league *league, const char *name, const char *address,
                  GError **error)
{
    const struct series *series = league->series;
    OWNED(member) former = address ? member_at(shift, series->id, address) : NULL;

    if (!league_takes_entries(league, error))
        return false;
    if (former)
        return take_back(shift, league, former, error);
    if (!claim_name(shift, league, name, error))
        return false;

    int number = member_add(shift, series->id, name, address);
    CHANGE(shift->store,
           "INSERT INTO entrants (series, number, rating, is_late) VALUES (?, ?, ?, ?)",
           NUMBER(series->id), NUMBER(number), NUMBER(rating_of(shift, address, series->rules)),
           NUMBER(league->stage != ENTERING));
    return true;
}

bool league_extend(struct shift *shift, struct league *league, gint64 seconds, GError **error)
{
    if (league->stage == ENTERING || league->stage == ENDED)
        return FAIL(error, "%s has no round in hand", league->series->title);
    league->closes += seconds;

    /* Time that is given back here is not owed again for an outage. */
    league->tended = MIN(shift->now, league->tended + seconds);
    league_save(shift, league);
    return true;
}
