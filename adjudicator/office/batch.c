#include "office/batch.h"

#include "mailer/incoming.h"
#include "mailer/maildir.h"
#include "mailer/outbox.h"
#include "office/clocks.h"
#include "office/courier_call.h"
#include "office/deadlines.h"
#include "office/intake.h"
#include "office/letters.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* How long the courier may be delayed before that is worth the host's attention. */
enum { COURIER_PATIENCE = DAY };

static void act_on_slip(struct shift *shift, const char *name, const struct slip *slip)
{
    OWNED(rows)
    letter = SELECT(shift->store, "SELECT id, game, seat, address FROM letters WHERE name = ?",
                    TEXT(name));

    if (slip->fate == LETTER_OVERTAKEN || !rows_next(letter))
        return;
    if (!rows_number(letter, 1)) {
        if (slip->fate == LETTER_REFUSED)
            shift_log(shift, NO_GAME, "A letter to %s was refused: %s", rows_text(letter, 3),
                      slip->reason);
        return;
    }

    seat_id seat = rows_int(letter, 2);
    OWNED(stored_game) stored = stored_game_load_or_set_aside(shift, rows_number(letter, 1));
    if (!stored)
        return;
    if (slip->fate == LETTER_SENT)
        clock_note_sending(stored, seat, rows_number(letter, 0), slip->time);
    else
        clock_note_bounce(shift, stored, seat, slip->reason);
    stored_game_save(shift, stored);
}

static int by_name(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

bool read_slips(struct shift *shift, GError **error)
{
    const char *outbox = shift->office->outbox;
    g_autoptr(GPtrArray) names = slips_waiting(outbox);

    if (names->len == 0)
        return true;
    g_ptr_array_sort(names, by_name);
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

/* `done` says whether the courier finished its job. */
static bool dispatch_courier(struct shift *shift, const char *job, struct batch *batch, bool *done,
                             GError **error)
{
    g_autofree char *said = NULL;
    enum courier_result result = call_courier(shift, job, &said);

    *done = result == COURIER_DONE;
    if (result == COURIER_NEEDS_HOST && !batch->hindrance)
        batch->hindrance = g_strdup(said);

    store_begin(shift->store);
    if (*done)
        trouble_is_over(shift, NO_GAME, job);
    else
        report_trouble(shift, NO_GAME, job, result == COURIER_DELAYED ? COURIER_PATIENCE : 0,
                       "I cannot %s mail, and no deadline will pass because of it. %s", job, said);
    return store_commit(shift->store, error);
}

static GPtrArray *waiting_mail(const char *folder, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    GPtrArray *names = listing ? g_ptr_array_new_with_free_func(g_free) : NULL;

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (*name != '.')
            g_ptr_array_add(names, g_strdup(name));
    }
    if (names)
        g_ptr_array_sort(names, by_name);
    return names;
}

static bool move_mail(const char *path, const char *inbox, const char *folder, const char *name,
                      GError **error)
{
    g_autofree char *shelf = g_build_filename(inbox, folder, NULL);
    g_autofree char *place = g_build_filename(shelf, name, NULL);

    return (g_mkdir_with_parents(shelf, S_IRWXU) == 0 && rename(path, place) == 0) ||
           CANNOT(error, "move a mail to", shelf);
}

static bool set_aside(struct shift *shift, const char *path, const char *name, GError **error)
{
    g_autofree char *shown = g_strescape(name, NULL);
    const char *why = g_strerror(errno);

    store_begin(shift->store);
    report_trouble(shift, NO_GAME, shown, 0,
                   "I could not read the mail %s (%s), and have put it in inbox/aside/.", shown,
                   why);
    return store_commit(shift->store, error) &&
           move_mail(path, shift->office->inbox, "aside", name, error);
}

static bool take_in_file(struct shift *shift, const char *folder, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_auto(descriptor) file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    g_autoptr(GBytes) raw = file < 0 ? NULL : disk_read(file, (size_t)MAX_MAIL_SIZE + 1);

    if (!raw)
        return set_aside(shift, path, name, error);
    return take_in(shift, raw, error) && move_mail(path, shift->office->inbox, "cur", name, error);
}

/* Mail may arrive meanwhile, and no deadline acts while any is waiting. */
static bool empty_inbox(struct shift *shift, struct batch *batch, GError **error)
{
    enum { MAILS_BETWEEN_POSTINGS = 100 };
    g_autofree char *folder = g_build_filename(shift->office->inbox, "new", NULL);

    for (;;) {
        g_autoptr(GPtrArray) names = waiting_mail(folder, error);

        if (!names || names->len == 0)
            return names != NULL;
        for (guint i = 0; i < names->len; i++) {
            if (!take_in_file(shift, folder, names->pdata[i], error))
                return false;
            if (++batch->mails % MAILS_BETWEEN_POSTINGS == 0 && !post_letters(shift, error))
                return false;
        }
    }
}

bool run_batch(struct shift *shift, struct batch *batch, GError **error)
{
    const struct office *office = shift->office;
    g_auto(descriptor) lock = disk_lock_folder(office->folder);
    bool all_fetched = true;
    bool all_sent = true;

    if (lock < 0)
        return CANNOT(error, "lock", office->folder);
    if (office->has_imap && !dispatch_courier(shift, "fetch", batch, &all_fetched, error))
        return false;
    if (!read_slips(shift, error) || !empty_inbox(shift, batch, error))
        return false;
    if (all_fetched && !enforce_deadlines(shift, error))
        return false;
    if (!post_letters(shift, error))
        return false;
    if (office->has_smtp && !dispatch_courier(shift, "send", batch, &all_sent, error))
        return false;
    return read_slips(shift, error) && post_letters(shift, error);
}
