#include "mailer/courier/send.h"

#include "mailer/courier/delay.h"
#include "mailer/courier/pace.h"
#include "mailer/courier/queue.h"
#include "mailer/courier/refusal.h"
#include "mailer/courier/smtp.h"

/* Five days of hourly tries. Counting these and not days, an outage uses up none of them. */
enum { MOST_TRIES = 125 };

struct round {
    const struct settings *settings;
    struct ledger *ledger;
    const char *outbox;
    gint64 start;
    GTimer *timer;
    struct connection *connection; /* NULL until a letter is tried */
    GError *setback;               /* the gravest reason for which a letter was passed over */
};

static gint64 time_now(const struct round *round)
{
    return round->start + (gint64)g_timer_elapsed(round->timer, NULL);
}

static void note_setback(struct round *round, const GError *setback)
{
    if (round->setback && (round->setback->domain != DELAYED || setback->domain == DELAYED))
        return;
    g_clear_error(&round->setback);
    round->setback = g_error_copy(setback);
}

static bool settle(struct round *round, const struct queued *letter, enum fate fate, GError **error)
{
    hold_lift(round->ledger, WHOLE_SERVER);
    hold_lift(round->ledger, letter->to);
    hold_lift(round->ledger, letter->name);
    if (fate == LETTER_SENT)
        tally_add(round->ledger, time_now(round));
    return queue_settle(round->outbox, letter->name, fate, time_now(round),
                        round->connection->reply, error);
}

static GError *setback_of(const struct round *round, const struct queued *letter,
                          enum refusal refusal)
{
    const char *server = round->connection->name;
    const char *reply = round->connection->reply;
    GError *setback = NULL;

    if (refusal == SERVER_BUSY)
        DELAY(&setback, "%s takes no letters just now: %s", server, reply);
    else if (refusal == SENDER_REFUSED || refusal == LETTER_BLOCKED)
        FAIL(&setback,
             "%s refused the office's letter to %s (%s). Check the login in [smtp], and that it "
             "may send as %s.",
             server, letter->to, reply, round->settings->address);
    else
        DELAY(&setback, "%s put off the letter to %s: %s", server, letter->to, reply);
    return setback;
}

/* Returns whether the round can go on to other letters. */
static bool bear_refusal(struct round *round, const struct queued *letter, GError **error)
{
    enum refusal refusal = refusal_of(round->connection->command, round->connection->reply);
    if (refusal == RECIPIENT_UNKNOWN || refusal == LETTER_TOO_BIG)
        return settle(round, letter, LETTER_REFUSED, error);

    g_autoptr(GError) setback = setback_of(round, letter, refusal);
    if (refusal == SERVER_BUSY || refusal == SENDER_REFUSED) {
        g_propagate_error(error, g_steal_pointer(&setback));
        return false;
    }

    const char *held = refusal == RECIPIENT_BUSY ? letter->to : letter->name;
    int tries = hold_extend(round->ledger, held, time_now(round), setback->message);
    if (refusal == RECIPIENT_BUSY && tries >= MOST_TRIES)
        return settle(round, letter, LETTER_REFUSED, error);

    note_setback(round, setback);
    return true;
}

static bool hand_over(struct round *round, const struct queued *letter, GError **error)
{
    const struct settings *settings = round->settings;

    if (round->connection)
        g_usleep((gulong)settings->pause * G_USEC_PER_SEC);
    else
        round->connection = connection_new(settings, &settings->smtp, error);

    g_autoptr(GBytes) text =
        round->connection ? queue_letter(round->outbox, letter->name, error) : NULL;
    if (!text)
        return false;

    enum handover outcome =
        smtp_hand_over(round->connection, settings->address, letter->to, text, error);
    if (outcome == HANDOVER_TAKEN)
        return settle(round, letter, LETTER_SENT, error);
    return outcome == HANDOVER_REFUSED && bear_refusal(round, letter, error);
}

/* What needs the host brings no back-off, so that letters go as soon as it is mended. */
static bool try_letter(struct round *round, const struct queued *letter, GError **error)
{
    g_autoptr(GError) halt = NULL;

    if (hand_over(round, letter, &halt))
        return ledger_save(round->ledger, error);
    if (halt->domain == DELAYED)
        hold_extend(round->ledger, WHOLE_SERVER, time_now(round), halt->message);
    if (ledger_save(round->ledger, error))
        g_propagate_error(error, g_steal_pointer(&halt));
    return false;
}

static bool is_held(struct round *round, const struct queued *letter)
{
    g_autoptr(GError) hold = NULL;

    if (hold_check(round->ledger, letter->to, time_now(round), &hold) &&
        hold_check(round->ledger, letter->name, time_now(round), &hold))
        return false;
    note_setback(round, hold);
    return true;
}

static bool check_cap(const struct round *round, GError **error)
{
    int cap = round->settings->daily_cap;
    int sent = tally_of_last_day(round->ledger, time_now(round));

    return cap == 0 || sent < cap ||
           DELAY(error, "the daily_cap of %d letters is reached, and the rest must wait", cap);
}

static void forget_old_holds(struct ledger *ledger, const GPtrArray *letters)
{
    g_autoptr(GHashTable) held = g_hash_table_new(g_str_hash, g_str_equal);

    g_hash_table_add(held, WHOLE_SERVER);
    for (guint i = 0; i < letters->len; i++) {
        const struct queued *letter = letters->pdata[i];

        g_hash_table_add(held, letter->to);
        g_hash_table_add(held, letter->name);
    }
    holds_keep_only(ledger, held);
}

static bool walk_round(struct round *round, const GPtrArray *letters, GError **error)
{
    if (letters->len > 0 && !hold_check(round->ledger, WHOLE_SERVER, time_now(round), error))
        return false;

    forget_old_holds(round->ledger, letters);
    for (guint i = 0; i < letters->len; i++) {
        const struct queued *letter = letters->pdata[i];

        if (!is_held(round, letter) &&
            !(check_cap(round, error) && try_letter(round, letter, error)))
            return false;
    }
    return true;
}

bool send_letters(const struct settings *settings, gint64 now, GError **error)
{
    g_autofree char *outbox = g_build_filename(settings->office, "outbox", NULL);
    g_autoptr(GTimer) timer = g_timer_new();
    OWNED(ledger) ledger = ledger_open(settings->office, "send", error);
    g_autoptr(GPtrArray) letters = ledger ? queue_read(outbox, now, error) : NULL;
    if (!letters)
        return false;

    struct round round = {settings, ledger, outbox, now, timer};
    g_autoptr(GError) halt = NULL;
    if (!walk_round(&round, letters, &halt))
        note_setback(&round, halt);

    g_clear_pointer(&round.connection, connection_free);
    if (round.setback)
        g_propagate_error(error, round.setback);
    return !round.setback;
}
