#include "office/organiser/timekeeping.h"

#include "office/games/clocks.h"
#include "office/games/transfer.h"
#include "office/host/remedies.h"
#include "office/league/league.h"
#include "office/life/dates.h"
#include "office/life/respite.h"
#include "office/organiser/people.h"

/* Pauses or resumes, as the instruction says. */
static bool switch_play(struct matter *matter, struct stored_game *stored, const char *notice,
                        GError **error)
{
    struct shift *shift = matter->shift;
    struct respite respite = {notice, NOBODY};

    if (matter->instruction->power == TO_PAUSE
            ? !pause_play(shift, stored, BY_ORGANISER, respite, error)
            : !resume_play(shift, stored, respite, error))
        return false;
    stored_game_save(shift, stored);
    CHANGE(shift->store, "DELETE FROM pauses WHERE series = ? AND game = ?", NUMBER(stored->series),
           NUMBER(stored->id));
    return true;
}

static bool switch_game(struct matter *matter, const char *verb, GError **error)
{
    OWNED(stored_game) stored = open_for_official(matter, matter->game, error);

    if (!stored)
        return false;

    g_autofree char *billing = billing_of(matter->shift, stored);
    g_autofree char *notice =
        with_reason(matter, "The game %s was %s by %s", billing, verb, office_held(matter));
    make_known(matter, notice);
    return switch_play(matter, stored, notice, error);
}

static void note_pause(struct matter *matter, gint64 game)
{
    CHANGE(matter->shift->store, "INSERT OR REPLACE INTO pauses VALUES (?, ?, ?)",
           NUMBER(matter->series->id), NUMBER(game), NUMBER(matter->shift->now));
}

static bool switch_series(struct matter *matter, const GArray *games, bool pauses, GError **error)
{
    struct series *series = matter->series;
    g_autofree char *notice = with_reason(matter, "%s was %s by %s", series->title,
                                          pauses ? "paused" : "resumed", office_held(matter));

    make_known(matter, notice);
    series->is_paused = pauses;
    series->wake = AT_ONCE;
    series_save(matter->shift, series);
    for (guint i = 0; i < games->len; i++) {
        gint64 id = g_array_index(games, gint64, i);
        OWNED(stored_game) stored = stored_game_load_or_set_aside(matter->shift, id);

        if (stored && pauses && plays_in(matter->shift, matter->official->address, id))
            g_string_append_printf(matter->done, " You play in %s, so it goes on.", stored->name);
        else if (stored && !switch_play(matter, stored, notice, error))
            return false;
        else if (stored && pauses)
            note_pause(matter, id);
    }
    return true;
}

/* To put off a round's close is a power over a game, if the round has no other. */
static bool check_round_is_shared(const struct matter *matter, GError **error)
{
    static const char query[] = "SELECT id FROM games WHERE series = ? AND over = 0 LIMIT 2";
    g_autoptr(GArray) games = SELECT_IDS(matter->shift->store, query, NUMBER(matter->series->id));

    if (matter->series->sort == LEAGUE && games->len == 1 &&
        plays_in(matter->shift, matter->official->address, g_array_index(games, gint64, 0)))
        return FAIL(error, "the only game in hand is your own, so you cannot give it more time");
    return true;
}

bool order_pause(struct matter *matter, GError **error)
{
    static const char query[] =
        "SELECT id FROM games WHERE series = ? AND NOT over AND NOT pause AND NOT health";
    const struct series *series = matter->series;

    if (matter->game)
        return switch_game(matter, "paused", error);
    if (series->over || series->is_paused)
        return FAIL(error, "%s is %s", series->name, series->over ? "over" : "paused already");
    if (!check_round_is_shared(matter, error))
        return false;

    g_autoptr(GArray) games = SELECT_IDS(matter->shift->store, query, NUMBER(series->id));
    note_pause(matter, NO_GAME);
    return switch_series(matter, games, true, error);
}

/* A notice is for all, whatever their zones. */
static char *time_for_all(gint64 time)
{
    return time_for(&(struct player){0}, time, false);
}

static bool make_up_lost_time(struct matter *matter, GError **error)
{
    static const char query[] = "DELETE FROM pauses WHERE series = ? AND game = 0 RETURNING since";
    g_autoptr(GArray) since = SELECT_IDS(matter->shift->store, query, NUMBER(matter->series->id));
    gint64 lost = since->len ? matter->shift->now - g_array_index(since, gint64, 0) : 0;

    if (matter->series->sort != LEAGUE || lost <= 0)
        return true;

    OWNED(league) league = league_load(matter->shift, matter->series->id, error);
    if (!league || league->stage == ENTERING || league->stage == ENDED)
        return league != NULL;

    g_autofree char *time = time_for_all(league->closes + lost);
    g_autofree char *notice = g_strdup_printf("Round %d now closes on %s.", league->round, time);
    if (league->stage == PLAYING)
        make_known(matter, notice);
    return league_extend(matter->shift, league, lost, error);
}

/* A game that was paused for a reason of its own stays so. */
static bool resume_series(struct matter *matter, GError **error)
{
    static const char query[] = "SELECT id FROM pauses JOIN games ON id = game "
                                "WHERE pauses.series = ? AND pause AND NOT over AND NOT health";
    const struct series *series = matter->series;

    if (!series->is_paused)
        return FAIL(error, "%s is not paused", series->name);

    g_autoptr(GArray) games = SELECT_IDS(matter->shift->store, query, NUMBER(series->id));
    return switch_series(matter, games, false, error) && make_up_lost_time(matter, error);
}

/* This mends the office and favours nobody, so a host who plays may do it. */
static bool go_on_from_old_copy(struct matter *matter, struct stored_game *stored, GError **error)
{
    if (!resume_game(matter->shift, stored, error))
        return false;
    stored_game_save(matter->shift, stored);
    g_string_printf(matter->done, "Resumed %s as turn %d, and told its players.", stored->name,
                    game_turn(stored->game));
    return true;
}

bool order_resumption(struct matter *matter, GError **error)
{
    if (!matter->game)
        return resume_series(matter, error);

    OWNED(stored_game) stored =
        matter->official->is_at_desk ? salvage_game(matter->shift, matter->game) : NULL;
    if (!stored)
        stored = stored_game_load(matter->shift, matter->game, error);
    if (!stored)
        return false;
    if (stored->health == PAUSED && matter->official->is_at_desk)
        return go_on_from_old_copy(matter, stored, error);
    if (stored->health != PAUSED && stored->pause == NOT_PAUSED)
        return FAIL(error, "%s is not paused", stored->name);
    return switch_game(matter, "resumed", error);
}

/* "Until" a day is to its last minute, in the official's own zone. */
static bool time_granted(const struct matter *matter, gint64 due, gint64 *seconds, GError **error)
{
    const char *typed = matter->instruction->what;
    const char *address = matter->official->address;
    gint64 day = 0;

    if (matter->instruction->power == TO_EXTEND_BY)
        return read_period(typed, seconds, error);

    OWNED(player) player = player_load(matter->shift, address ? address : "");
    if (!read_date(typed, player, matter->shift->now, false, &day, error))
        return false;
    *seconds = last_minute_of(player, day) - due;

    g_autofree char *present = time_for(player, due, false);
    return *seconds > 0 || FAIL(error, "there is time until %s as it is", present);
}

static gint64 first_deadline(const struct stored_game *stored)
{
    gint64 first = 0;

    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        const struct chair *chair = &stored->chairs[seat];

        if (clock_is_set(chair) && (!first || chair->due < first))
            first = chair->due;
    }
    return first;
}

static bool extend_game(struct matter *matter, gint64 game, GError **error)
{
    OWNED(stored_game) stored = open_for_official(matter, game, error);
    gint64 seconds = 0;

    if (!stored)
        return false;
    if (!first_deadline(stored))
        return FAIL(error, "no clock is running in %s, so it has no deadline to extend",
                    stored->name);
    if (!time_granted(matter, first_deadline(stored), &seconds, error))
        return false;

    g_autofree char *billing = billing_of(matter->shift, stored);
    g_autofree char *time = time_for_all(first_deadline(stored) + seconds);
    g_autofree char *notice = with_reason(matter, "The deadline in %s was put off to %s, by %s",
                                          billing, time, office_held(matter));
    if (!extend_deadline(matter->shift, stored, seconds, (struct respite){notice, NOBODY}, error))
        return false;
    stored_game_save(matter->shift, stored);
    make_known(matter, notice);
    return true;
}

static bool extend_round(struct matter *matter, GError **error)
{
    OWNED(league) league = league_load(matter->shift, matter->series->id, error);
    gint64 seconds = 0;

    if (!league)
        return false;
    if (league->series->over || !league->closes)
        return FAIL(error, "%s has no round in hand", league->series->name);
    if (!check_round_is_shared(matter, error) ||
        !time_granted(matter, league->closes, &seconds, error))
        return false;

    g_autofree char *time = time_for_all(league->closes + seconds);
    g_autofree char *notice = with_reason(matter, "The close of round %d was put off to %s, by %s",
                                          league->round, time, office_held(matter));
    make_known(matter, notice);
    return league_extend(matter->shift, league, seconds, error);
}

bool order_extension(struct matter *matter, GError **error)
{
    if (matter->game)
        return extend_game(matter, matter->game, error);
    if (matter->series->sort == LEAGUE)
        return extend_round(matter, error);

    g_autoptr(GArray) games =
        SELECT_IDS(matter->shift->store, "SELECT id FROM games WHERE series = ? AND NOT over",
                   NUMBER(matter->series->id));
    if (games->len == 0)
        return FAIL(error, "%s has no game in hand", matter->series->name);
    return extend_game(matter, g_array_index(games, gint64, 0), error);
}
