/*
 * A league is tended in steps. Each is one transaction, which reads from the store what is to be
 * done next: so a kill loses nothing, and other commands get the store in between.
 */
#include "office/league/season.h"

#include "office/league/circular.h"
#include "office/league/fixtures.h"
#include "office/league/ratings.h"
#include "office/league/round.h"
#include "office/league/withdrawal.h"

enum step { FAILED, STEPPED, RESTING };

/* What one tending keeps from step to step, only so as not to work it out again. */
struct visit {
    struct shift *shift;
    bool only_launches;
    struct setting *setting;
    struct circular *circular;

    struct progress {
        int fixture;             /* the last that has been looked at with a view to starting it */
        gint64 back;             /* when the first of those that were postponed is due, or 0 */
        gint64 closed, revealed; /* likewise the last games */
    } progress;
};

static enum step stepped(bool worked)
{
    return worked ? STEPPED : FAILED;
}

/* How often a league is tended when nothing happens, so that an outage shows as a gap. */
static gint64 pulse_of(const struct league *league)
{
    return MIN(DAY, league->series->deadline / 3);
}

static enum step rest(const struct visit *visit, struct league *league, gint64 until)
{
    league->series->wake = MIN(until, visit->shift->now + pulse_of(league));
    return RESTING;
}

/* One letter that is stuck is trouble for the courier, but no outage for a league it is not in. */
static bool can_send(struct shift *shift, const struct league *league)
{
    static const char query[] =
        "SELECT 1 FROM troubles CROSS JOIN games INDEXED BY games_by_series "
        "CROSS JOIN seats ON seats.game = games.id CROSS JOIN letters ON letters.id = clock_letter "
        "WHERE troubles.game = 0 AND key = 'send' AND series = ? AND over = 0 "
        "AND clock IN (?, ?) AND written < ?";

    return !SELECTS_ANY(shift->store, query, NUMBER(league->series->id), NUMBER(CLOCK_POSTED),
                        NUMBER(CLOCK_REMINDING), NUMBER(shift->now));
}

/*
 * A gap that has cost the players a whole move is given back. So is a clock that was set back. But
 * an office that is only run now and then must reach the close too, so a round's later gaps each
 * count as one move.
 */
static void make_up_for_outage(struct shift *shift, struct league *league)
{
    gint64 gap = shift->now - league->tended;

    league->tended = shift->now;
    if (ABS(gap) <= league->series->deadline + pulse_of(league))
        return;
    league->closes += gap > 0 && league->outages++ > 0 ? gap - league->series->deadline : gap;
    shift_log(shift, NO_GAME, "The close of round %d of %s has moved, to make up for an outage.",
              league->round, league->series->name);
}

static bool find_setting(struct visit *visit, const struct league *league, GError **error)
{
    struct game_terms terms = series_terms(league->series);

    terms.player_count = 2;
    if (!visit->setting)
        visit->setting = setting_for(&terms, error);
    return visit->setting != NULL;
}

static enum step start_next(struct visit *visit, const struct league *league, GError **error)
{
    struct progress *progress = &visit->progress;
    struct fixture fixture;
    gint64 until = 0;

    while (next_unstarted(visit->shift, league->series->id, progress->fixture, &fixture)) {
        progress->fixture = fixture.number;

        enum readiness readiness = ready_fixture(visit->shift, league, &fixture, &until);
        if (readiness == READY)
            return stepped(find_setting(visit, league, error) &&
                           start_fixture(visit->shift, league, visit->setting, &fixture, error));
        if (readiness == POSTPONED)
            progress->back = progress->back ? MIN(progress->back, until) : until;
    }
    return RESTING;
}

static gint64 next_unfinished(struct shift *shift, const struct league *league, gint64 after)
{
    static const char query[] = "SELECT id FROM games INDEXED BY games_by_series "
                                "WHERE series = ? AND over = 0 AND id > ? ORDER BY id LIMIT 1";

    return SELECT_NUMBER(shift->store, query, NUMBER(league->series->id), NUMBER(after));
}

/* If any game cannot be closed, the round stays open for the time of one more move. */
static enum step close_next(struct visit *visit, struct league *league, GError **error)
{
    gint64 game = next_unfinished(visit->shift, league, visit->progress.closed);

    visit->progress.closed = game;
    if (game)
        return stepped(close_game(visit->shift, league, game, error));
    league->closes = visit->shift->now + league->series->deadline;
    return STEPPED;
}

static enum step end_round(struct visit *visit, struct league *league)
{
    struct shift *shift = visit->shift;

    if (league->format != KNOCKOUT && league->round != league->most_rounds)
        withdraw_absentees(shift, league);
    league_load_season(shift, league);

    g_autoptr(GArray) fixtures = league_next_round(league);
    if (fixtures->len > 0) {
        open_round(shift, league, fixtures);
        begin_circular(shift, league);
    } else {
        league->stage = DECIDED;
        league->is_open = false;
        league->closes = shift->now + league->grace;
    }
    visit->progress = (struct progress){0};
    return STEPPED;
}

/* Whoever is knocked out cannot be put back once the next round is paired. */
static bool awaits_a_ruling(struct shift *shift, const struct league *league)
{
    static const char query[] = "SELECT 1 FROM disputes CROSS JOIN fixtures USING (game) "
                                "WHERE disputes.series = ? AND is_open AND round = ?";
    OWNED(rows) rows =
        SELECT(shift->store, query, NUMBER(league->series->id), NUMBER(league->round));

    return league->format == KNOCKOUT && shift->now < league->closes && rows_next(rows);
}

/* While letters cannot be sent, nobody can play: so nothing closes, and the gap grows. */
static enum step play_on(struct visit *visit, struct league *league, GError **error)
{
    struct shift *shift = visit->shift;
    bool is_at_work = can_send(shift, league);

    if (is_at_work)
        make_up_for_outage(shift, league);
    if (write_circular(shift, league, &visit->circular))
        return STEPPED;

    enum step step = start_next(visit, league, error);
    if (step != RESTING || visit->only_launches)
        return step;

    bool is_unfinished = visit->progress.back || next_unfinished(shift, league, NO_GAME);
    if (is_unfinished && is_at_work && shift->now >= league->closes)
        return close_next(visit, league, error);

    judge_lapses(shift, league->series->id, league->round);
    if (!is_unfinished && !awaits_a_ruling(shift, league))
        return end_round(visit, league);
    return rest(visit, league, visit->progress.back ? visit->progress.back : league->closes);
}

/* A ruling may have put a game back into play. Settling a dispute wakes the league. */
static enum step await_disputes(struct visit *visit, struct league *league)
{
    struct shift *shift = visit->shift;
    gint64 end = league->closes + (has_open_dispute(shift, league->series->id) ? TIME_TO_RULE : 0);

    if (next_unfinished(shift, league, NO_GAME))
        return rest(visit, league, G_MAXINT64);
    if (shift->now < end)
        return rest(visit, league, end);

    league->stage = ENDED;
    league_load_season(shift, league);
    record_ratings(shift, league);
    send_final_table(shift, league);
    begin_circular(shift, league);
    return STEPPED;
}

static gint64 next_game(struct shift *shift, const struct league *league, gint64 after)
{
    static const char query[] =
        "SELECT id FROM games INDEXED BY results WHERE series = ? AND id > ? ORDER BY id LIMIT 1";

    return SELECT_NUMBER(shift->store, query, NUMBER(league->series->id), NUMBER(after));
}

static bool has_a_game_set_aside(struct shift *shift, const struct league *league)
{
    return SELECTS_ANY(shift->store, "SELECT 1 FROM games WHERE series = ? AND health",
                       NUMBER(league->series->id));
}

/* A game that is set aside cannot be disclosed, so this is done again once all are mended. */
static enum step wind_up(struct visit *visit, struct league *league, GError **error)
{
    struct shift *shift = visit->shift;
    gint64 game = next_game(shift, league, visit->progress.revealed);

    if (game) {
        visit->progress.revealed = game;
        return stepped(disclose_game(shift, league, game, error));
    }
    if (write_circular(shift, league, &visit->circular))
        return STEPPED;

    for (int round = 1; round <= league->round; round++)
        judge_lapses(shift, league->series->id, round);
    if (!league->series->over)
        shift_log(shift, NO_GAME, "The season of %s is over.", league->series->name);
    league->series->over = true;
    league->series->wake = has_a_game_set_aside(shift, league) ? shift->now + DAY : 0;
    return RESTING;
}

static enum step next_step(struct visit *visit, struct league *league, GError **error)
{
    if (league->series->is_paused)
        return RESTING;
    if (league->stage == ENTERING) {
        league->series->wake = 0;
        return RESTING;
    }
    if (league->series->over && !visit->progress.revealed &&
        has_a_game_set_aside(visit->shift, league))
        return rest(visit, league, G_MAXINT64);
    if (league->stage == PLAYING)
        return play_on(visit, league, error);
    return league->stage == DECIDED ? await_disputes(visit, league) : wind_up(visit, league, error);
}

/* Until a step says otherwise, the league stays due. */
static enum step take_step(struct visit *visit, gint64 id, GError **error)
{
    struct shift *shift = visit->shift;

    store_begin(shift->store);

    OWNED(league) league = league_load_terms(shift, id, error);
    enum step step = league ? next_step(visit, league, error) : FAILED;
    if (step == FAILED) {
        store_rollback(shift->store);
        return FAILED;
    }
    league_save(shift, league);
    return store_commit(shift->store, error) ? step : FAILED;
}

static bool pay_visit(struct visit visit, gint64 id, GError **error)
{
    enum step step = STEPPED;

    while (step == STEPPED)
        step = take_step(&visit, id, error);
    setting_free(visit.setting);
    circular_free(visit.circular);
    return step == RESTING;
}

bool tend_league(struct shift *shift, gint64 id, GError **error)
{
    return pay_visit((struct visit){shift}, id, error);
}

bool launch_round(struct shift *shift, gint64 id, GError **error)
{
    return pay_visit((struct visit){shift, .only_launches = true}, id, error);
}

bool start_season(struct shift *shift, struct league *league, GError **error)
{
    const char *name = league->series->name;

    if (league->stage != ENTERING)
        return FAIL(error, "%s has started already", name);
    if (league->series->is_paused)
        return FAIL(error, "%s is paused; \"pennypost resume %s\" comes first", name, name);

    g_autoptr(GArray) fixtures = league_next_round(league);
    if (fixtures->len == 0)
        return FAIL(error, "%s needs at least two players; \"pennypost league enter\" adds one",
                    name);

    /* Late entries do not lengthen a Swiss season. */
    if (league->format == SWISS)
        league->most_rounds = league->rounds;
    league->stage = PLAYING;
    league->series->wake = shift->now;
    open_round(shift, league, fixtures);
    begin_circular(shift, league);
    league_save(shift, league);
    return true;
}
