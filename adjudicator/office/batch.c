#include "office/batch.h"

#include "mailer/disk/disk.h"
#include "mailer/disk/outbox.h"
#include "office/courier_call.h"
#include "office/games/clocks.h"
#include "office/games/deadlines.h"
#include "office/post/posting.h"
#include "office/replies/inbox.h"
#include "office/series/tending.h"
#include "office/sweep.h"

/* How long the courier may be delayed before that is worth the host's attention. */
enum { COURIER_PATIENCE = DAY };

/* Opening a game costs far more than asking this. */
static bool clock_awaits_a_letter(struct shift *shift, gint64 game, seat_id seat)
{
    return SELECTS_ANY(shift->store,
                       "SELECT 1 FROM seats WHERE game = ? AND seat = ? AND clock IN (?, ?)",
                       NUMBER(game), NUMBER(seat), NUMBER(CLOCK_POSTED), NUMBER(CLOCK_REMINDING));
}

static void act_on_slip(struct shift *shift, const char *name, const struct slip *slip)
{
    static const char query[] =
        "SELECT id, game, seat, address, ticket FROM letters WHERE name = ?";
    OWNED(rows) letter = SELECT(shift->store, query, TEXT(name));

    if (slip->fate == LETTER_OVERTAKEN || !rows_next(letter))
        return;
    if (!rows_number(letter, 1)) {
        if (slip->fate != LETTER_REFUSED)
            return;
        shift_log(shift, NO_GAME, "A letter to %s was refused: %s", rows_text(letter, 3),
                  slip->reason);
        CHANGE(shift->store, "UPDATE tickets SET has_bounced = 1 WHERE id = ? AND address = ?",
               NUMBER(rows_number(letter, 4)), TEXT(rows_text(letter, 3)));
        return;
    }

    seat_id seat = rows_int(letter, 2);
    if (slip->fate == LETTER_SENT && !clock_awaits_a_letter(shift, rows_number(letter, 1), seat))
        return;

    OWNED(stored_game) stored = stored_game_load_or_set_aside(shift, rows_number(letter, 1));
    if (!stored)
        return;
    if (slip->fate == LETTER_SENT)
        clock_note_sending(stored, seat, rows_number(letter, 0), slip->time);
    else if (g_strcmp0(rows_text(letter, 3), stored->game->seats[seat].address) == 0)
        clock_note_bounce(shift, stored, seat, slip->reason);
    stored_game_save(shift, stored);
}

/* Reads what the courier has said of letters, and starts or stops clocks accordingly. */
static bool read_slips(struct shift *shift, GError **error)
{
    const char *outbox = shift->office->outbox;
    g_autoptr(GPtrArray) names = slips_waiting(outbox);

    if (names->len == 0)
        return true;
    store_begin(shift->store);
    for (guint i = 0; i < names->len; i++) {
        struct slip slip;

        if (slip_read(outbox, names->pdata[i], &slip, NULL))
            act_on_slip(shift, names->pdata[i], &slip);
    }
    if (!store_commit(shift->store, error))
        return false;
    for (guint i = 0; i < names->len; i++)
        slip_remove(outbox, names->pdata[i]);
    return true;
}

/* `done` says whether the courier finished its job. One that is not `wanted` counts as finished. */
static bool dispatch_courier(struct shift *shift, const char *job, bool wanted, struct batch *batch,
                             bool *done, GError **error)
{
    g_autofree char *said = NULL;
    enum courier_result result = wanted ? call_courier(shift, job, &said) : COURIER_DONE;

    *done = result == COURIER_DONE;
    batch->needs_host |= result == COURIER_NEEDS_HOST;

    store_begin(shift->store);
    if (*done)
        trouble_is_over(shift, NO_GAME, job);
    else
        report_trouble(shift, NO_GAME, job, result == COURIER_DELAYED ? COURIER_PATIENCE : 0,
                       "I cannot %s mail, and no deadline will pass because of it. %s", job, said);
    return store_commit(shift->store, error);
}

static bool take_in_all(struct shift *shift, struct batch *batch, bool *complete, GError **error)
{
    review_mail_set_aside(shift);
    return store_is_well(shift->store, error) &&
           dispatch_courier(shift, "fetch", shift->office->has_imap, batch, complete, error) &&
           read_slips(shift, error) && empty_inbox(shift, &batch->mails, error);
}

/* A deadline that cannot be enforced must not keep every other game's letters from going. */
static bool keep_time(struct shift *shift, GError **error)
{
    g_autoptr(GError) fault = NULL;

    if (!enforce_deadlines(shift, &fault) && is_store_failure(fault)) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return false;
    }
    store_begin(shift->store);
    if (fault)
        report_trouble(shift, NO_GAME, "deadlines", 0, "I cannot enforce a deadline: %s",
                       fault->message);
    else
        trouble_is_over(shift, NO_GAME, "deadlines");
    return store_commit(shift->store, error);
}

/* What the courier reports may give rise to a letter to the host. */
static bool send_all(struct shift *shift, struct batch *batch, GError **error)
{
    bool complete = false;

    return post_letters(shift, error) &&
           dispatch_courier(shift, "send", shift->office->has_smtp, batch, &complete, error) &&
           read_slips(shift, error) && post_letters(shift, error);
}

bool run_batch(struct shift *shift, struct batch *batch, GError **error)
{
    g_auto(descriptor) lock = disk_lock_folder(shift->office->folder);
    bool all_in = false;

    if (lock < 0)
        return CANNOT(error, "lock", shift->office->folder);
    if (!take_in_all(shift, batch, &all_in, error))
        return false;
    if (batch->spares_clocks)
        return send_all(shift, batch, error);
    return (!all_in || (keep_time(shift, error) && tend_all_series(shift, error))) &&
           send_all(shift, batch, error) && sweep_office(shift, error);
}
