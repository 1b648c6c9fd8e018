#include "office/sweep.h"

#include "office/games/history.h"
#include "office/league/applicants.h"
#include "office/life/observers.h"
#include "office/life/offer.h"
#include "office/life/offer_letters.h"
#include "office/post/letters.h"
#include "office/post/ticket.h"
#include "office/shelf.h"

enum { MAIL_KEPT = 30 * DAY, HISTORY_KEPT = 90 * DAY, LOG_KEPT = YEAR, MEMBERSHIP_KEPT = YEAR };

#define UNUSED_SINCE "NOT EXISTS (SELECT 1 FROM letters WHERE ticket = tickets.id AND written >= ?)"

gint64 last_sweep(struct shift *shift)
{
    return SELECT_NUMBER(shift->store, "SELECT time FROM swept");
}

/* Files are dated by the real clock, whatever stands in for it. */
static void sweep_inbox(const char *inbox)
{
    gint64 oldest = g_get_real_time() / G_USEC_PER_SEC - MAIL_KEPT;

    shelf_clear_before(inbox, "cur", oldest);
    shelf_clear_before(inbox, "tmp", oldest);
}

/* Returns NO_GAME if no game has been over for long enough. */
static gint64 next_to_thin(struct shift *shift)
{
    return SELECT_NUMBER(shift->store, "SELECT game FROM endings WHERE time < ? LIMIT 1",
                         NUMBER(shift->now - HISTORY_KEPT));
}

/* A game at a time, so that no mail waits while a whole league's round is thinned. */
static bool sweep_finished_games(struct shift *shift, GError **error)
{
    for (gint64 game; (game = next_to_thin(shift));) {
        store_begin(shift->store);
        thin_history(shift, game);
        dismiss_observers(shift, game);
        CHANGE(shift->store, "DELETE FROM endings WHERE game = ?", NUMBER(game));
        if (!store_commit(shift->store, error))
            return false;
    }
    return true;
}

/* `sign` is what a series' id is multiplied by in the subject of such a ticket. */
static void sweep_series_tickets(struct shift *shift, enum purpose purpose, int sign)
{
    CHANGE(shift->store,
           "DELETE FROM tickets WHERE purpose = ? "
           "AND subject IN (SELECT ? * id FROM series WHERE over) AND " UNUSED_SINCE,
           NUMBER(purpose), NUMBER(sign), NUMBER(shift->now - MEMBERSHIP_KEPT));
}

static void sweep_tickets(struct shift *shift)
{
    CHANGE(shift->store, "DELETE FROM tickets WHERE purpose = ? AND " UNUSED_SINCE,
           NUMBER(FOR_A_MOVE), NUMBER(shift->now - MAIL_KEPT));
    sweep_series_tickets(shift, FOR_A_MEMBER, 1);
    sweep_series_tickets(shift, FOR_AN_ORGANISER, 1);
    sweep_series_tickets(shift, FOR_AN_OBSERVER, -1);
    forget_old_applicants(shift);
}

/* Those of a game in play are dropped as it goes on. A ticket that is in use keeps its thread. */
static void sweep_letters(struct shift *shift)
{
    CHANGE(shift->store,
           "DELETE FROM letters WHERE written < ? AND id NOT IN (SELECT letter FROM unposted) "
           "AND (game IS NULL OR (SELECT over FROM games WHERE games.id = game)) "
           "AND (SELECT count(*) FROM letters AS later WHERE later.ticket = letters.ticket "
           "AND later.id > letters.id) >= iif(ticket IN (SELECT id FROM tickets), ?, 0)",
           NUMBER(shift->now - MAIL_KEPT), NUMBER(THREAD_KEPT));
}

bool sweep_office(struct shift *shift, GError **error)
{
    if (last_sweep(shift) / DAY == shift->now / DAY)
        return store_is_well(shift->store, error);

    sweep_inbox(shift->office->inbox);
    if (!sweep_finished_games(shift, error))
        return false;
    store_begin(shift->store);
    write_of_lapses(shift, last_sweep(shift));
    sweep_offers(shift);
    sweep_tickets(shift);
    sweep_letters(shift);
    CHANGE(shift->store, "DELETE FROM log WHERE game IS NULL AND time < ?",
           NUMBER(shift->now - LOG_KEPT));
    CHANGE(shift->store, "UPDATE swept SET time = ?", NUMBER(shift->now));
    return store_commit(shift->store, error);
}
