#include "office/games/deadlines.h"

#include "office/games/clocks.h"
#include "office/games/turns.h"
#include "office/life/absence.h"
#include "umpire/turn.h"

enum {
    DRIFT = HOUR,    /* by which the time may go back, and not be taken for a jump */
    LEAP = 60 * DAY, /* by which a deadline may be overdue, and likewise */
};

static void remind(struct shift *shift, struct stored_game *stored, seat_id seat)
{
    const struct chair *chair = &stored->chairs[seat];
    OWNED(report) report = stored_report(stored, seat, NULL);

    flag_subject(report, "Reminder.");
    if (!chair->has_written)
        report_preface(report, "You have not yet written. Unless you do, %s.",
                       clock_penalty(stored, seat));
    else if (chair->misses == MISSES_TO_FORFEIT - 1)
        report_preface(report, "You have missed two deadlines running. A third forfeits the game.");
    shift_log(shift, stored->id, "Seat %d was reminded.", seat);
    clock_remind(shift, stored, seat);
    write_to_seat(shift, stored, seat, report, A_REPORT | OVERTAKABLE);
}

static void miss(struct shift *shift, struct stored_game *stored, seat_id seat)
{
    struct chair *chair = &stored->chairs[seat];
    struct turn_news news = {stored->game->play->asks, .author = seat, .spends = true};

    chair->misses++;

    bool leaves = !chair->has_written || chair->misses >= MISSES_TO_FORFEIT;
    news.spoken_to = leaves ? EVERYONE : 0;
    if (leaves)
        news.told = record_departure(
            stored->game, (struct departure){seat, chair->has_written ? FORFEITED : NEVER_CAME});
    else
        news.told = play_for_absentee(stored->game, seat);
    shift_log(shift, stored->id, "Turn %d: seat %d missed its deadline (%d running).",
              game_turn(stored->game), seat, chair->misses);
    conclude_turn(shift, stored, news);

    OWNED(report) report = stored_report(stored, seat, NULL);
    if (!leaves)
        report_preface(
            report,
            "Your deadline passed, so I played for you. You have missed %d running, and %d "
            "forfeit the game.",
            chair->misses, MISSES_TO_FORFEIT);
    clock_reset(shift, stored, seat);
    write_to_seat(shift, stored, seat, report, A_REPORT);
}

/* The clock was set while the time was wrong, and would wait for that time to come round. */
static void start_again(struct shift *shift, struct stored_game *stored, seat_id seat)
{
    shift_log(shift, stored->id, "The time has gone back, so seat %d's clock starts again.", seat);
    clock_reset(shift, stored, seat);
    write_plain_report(shift, stored, seat, 0);
}

/* After a leap there is no telling whether the last reminder had its time, so another goes. */
static void attend_to(struct shift *shift, struct stored_game *stored, seat_id seat)
{
    gint64 wake = clock_wake(stored, seat);

    if (wake > shift->now + stored->game->deadline + stored->chairs[seat].grace + DRIFT)
        start_again(shift, stored, seat);
    else if (!wake || wake > shift->now)
        return;
    else if (stored->chairs[seat].clock == CLOCK_RUNNING || shift->now - wake > LEAP)
        remind(shift, stored, seat);
    else
        miss(shift, stored, seat);
}

/* Those that are due; and, if the time has gone back since the last run, all that have a clock. */
static GArray *games_to_attend_to(struct shift *shift)
{
    return SELECT_IDS(
        shift->store,
        "SELECT game FROM seats WHERE wake <= ?1 UNION "
        "SELECT game FROM seats WHERE wake > iif((SELECT time FROM latest) > ?2, ?1, NULL)",
        NUMBER(shift->now), NUMBER(shift->now + DRIFT));
}

static bool attend_to_game(struct shift *shift, gint64 id, GError **error)
{
    store_begin(shift->store);

    OWNED(stored_game) stored = stored_game_load_or_set_aside(shift, id);
    if (stored) {
        FOR_EACH_SEAT (seat, &stored->game->play->view)
            attend_to(shift, stored, seat);
        stored_game_save(shift, stored);
    }
    return store_commit(shift->store, error);
}

bool enforce_deadlines(struct shift *shift, GError **error)
{
    if (!begin_booked_holidays(shift, error))
        return false;

    g_autoptr(GArray) games = games_to_attend_to(shift);
    g_autoptr(GError) first = NULL;
    for (guint i = 0; i < games->len && !(first && is_store_failure(first)); i++)
        attend_to_game(shift, g_array_index(games, gint64, i), first ? NULL : &first);
    if (first) {
        g_propagate_error(error, g_steal_pointer(&first));
        return false;
    }
    CHANGE(shift->store, "UPDATE latest SET time = ?1 WHERE time > ?1", NUMBER(shift->now));
    return store_is_well(shift->store, error);
}
