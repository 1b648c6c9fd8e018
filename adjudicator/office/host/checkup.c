#include "office/host/checkup.h"

#include "mailer/disk/disk.h"
#include "mailer/incoming.h"
#include "office/batch.h"
#include "office/courier_call.h"
#include "office/games/catalogue.h"
#include "office/host/probe.h"
#include "office/host/records.h"
#include "office/series/strays.h"
#include "office/sweep.h"
#include "report/map/picture.h"

#include <sys/stat.h>
#include <unistd.h>

G_GNUC_PRINTF(3, 4)
static void find(struct checkup *checkup, enum diagnosis diagnosis, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    checkup->faults += diagnosis == TO_MEND;
    checkup->tell(diagnosis, text);
}

static void check_settings(struct checkup *checkup)
{
    const struct office *office = checkup->shift->office;

    find(checkup, ALL_WELL, "The settings and the master key can be read.");
    if (!office->host)
        find(checkup, WORTH_KNOWING,
             "Trouble is only printed. To be told by mail, set host under [office].");
    if (!office->has_imap)
        find(checkup, WORTH_KNOWING,
             "There is no [imap], so mail must come by \"pennypost receive\" or to inbox/new/.");
    if (!office->has_smtp)
        find(
            checkup, WORTH_KNOWING,
            "There is no [smtp], so letters stay in outbox/new/, and none is sent round the loop.");
}

static void check_fonts(struct checkup *checkup)
{
    g_autoptr(GError) error = NULL;

    if (can_draw_maps(&error))
        find(checkup, ALL_WELL, "The fonts for the maps can be read.");
    else
        find(checkup, TO_MEND, "%s", error->message);
}

static void check_html(struct checkup *checkup)
{
    g_autoptr(GError) error = NULL;

    if (!incoming_can_read_html(&error))
        find(checkup, TO_MEND, "%s", error->message);
}

/* `closed` are the permissions that it must not have. */
static void check_place(struct checkup *checkup, const char *place, int needed, mode_t closed)
{
    g_autofree char *path = g_build_filename(checkup->shift->office->folder, place, NULL);
    struct stat status;

    if (stat(path, &status) != 0 || access(path, needed) != 0)
        find(checkup, TO_MEND, "I cannot use %s: %s.", path, g_strerror(errno));
    else if (status.st_mode & closed)
        find(checkup, TO_MEND, "Other users can %s %s. Run: chmod %s %s",
             closed & S_IROTH ? "look into" : "change", path, closed & S_IROTH ? "go=" : "go-w",
             path);
}

/* Whoever can change the settings can have a command of theirs run. */
static void check_permissions(struct checkup *checkup)
{
    static const char *const shelves[] = {
        "inbox/tmp", "inbox/new", "inbox/cur", "outbox/tmp", "outbox/new",
    };
    enum { OTHERS = S_IRWXG | S_IRWXO, ALL = R_OK | W_OK | X_OK };
    int faults = checkup->faults;

    check_place(checkup, "", ALL, S_IWOTH);
    check_place(checkup, SETTINGS_FILE, R_OK, S_IWOTH);
    check_place(checkup, "keys", X_OK, OTHERS);
    check_place(checkup, STORE_FILE, R_OK | W_OK, OTHERS);
    check_place(checkup, "inbox", ALL, OTHERS);
    check_place(checkup, "outbox", ALL, OTHERS);
    for (size_t i = 0; i < G_N_ELEMENTS(shelves); i++)
        check_place(checkup, shelves[i], ALL, 0);
    if (checkup->faults == faults)
        find(checkup, ALL_WELL, "The keys, the database and the mail are private.");
}

static bool check_database(struct checkup *checkup)
{
    g_autoptr(GError) error = NULL;

    if (store_check(checkup->shift->store, &error))
        find(checkup, ALL_WELL, "The database is whole.");
    else
        find(checkup, TO_MEND, "%s. Restore a backup.", error->message);
    return !error;
}

/* A game that will not open becomes a trouble, and one that now does ceases to be. */
static bool open_game(struct shift *shift, const char *name, GError **error)
{
    store_begin(shift->store);

    OWNED(stored_game) stored = stored_game_load_or_set_aside(shift, game_named(shift, name, NULL));
    if (stored)
        stored_game_save(shift, stored);
    return store_commit(shift->store, error);
}

static void check_games(struct checkup *checkup)
{
    g_autoptr(GError) error = NULL;
    OWNED(catalogue) catalogue = catalogue_of(checkup->shift, (struct sieve){0});
    const GPtrArray *games = catalogue->games;
    int in_play = 0;

    store_is_well(checkup->shift->store, &error);
    for (guint i = 0; !error && i < games->len; i++) {
        const struct listed_game *game = games->pdata[i];

        in_play += !game->over;
        if (!game->over || game->health == DAMAGED)
            open_game(checkup->shift, game->name, &error);
    }
    if (error)
        find(checkup, TO_MEND, "%s", error->message);
    else if (in_play > 0 && last_sweep(checkup->shift) < checkup->shift->now - 2 * DAY)
        find(checkup, WORTH_KNOWING,
             "Games are in play, but \"pennypost run\" has not run lately. Is it in a crontab?");
}

static void check_strays(struct checkup *checkup)
{
    g_autoptr(GPtrArray) sentences = strays_to_text(checkup->shift);

    for (guint i = 0; i < sentences->len; i++)
        find(checkup, WORTH_KNOWING, "%s", (const char *)sentences->pdata[i]);
}

static bool check_courier(struct checkup *checkup)
{
    g_autofree char *said = NULL;
    bool well = call_courier(checkup->shift, "check", &said) == COURIER_DONE;

    if (well)
        find(checkup, ALL_WELL, "The courier can log in.");
    else
        find(checkup, TO_MEND, "The courier cannot do its work. %s", said);
    return well;
}

static bool any_is_out(struct shift *shift, const struct probe *probes, int count)
{
    for (int i = 0; i < count; i++) {
        if (probe_is_out(shift, &probes[i]))
            return true;
    }
    return false;
}

/* The pauses grow, since a provider may take many logins in a minute amiss. */
static bool await_probes(struct checkup *checkup, const struct probe *probes, int count,
                         GError **error)
{
    gint64 end = g_get_monotonic_time() + checkup->patience * G_TIME_SPAN_SECOND;

    for (gint64 pause = G_TIME_SPAN_SECOND / 8;; pause *= 2) {
        struct batch batch = {.spares_clocks = true};

        if (!run_batch(checkup->shift, &batch, error))
            return false;

        gint64 left = end - g_get_monotonic_time();
        if (left <= 0 || batch.needs_host || !any_is_out(checkup->shift, probes, count))
            return true;
        g_usleep((gulong)MIN(pause, left));
    }
}

static void judge_loop(struct checkup *checkup, const struct probe *plain, const struct probe *plus)
{
    struct shift *shift = checkup->shift;

    if (probe_is_out(shift, plain)) {
        find(checkup, TO_MEND,
             "A mail to %s did not come back. \"pennypost queue\" shows whether it is still here, "
             "and \"pennypost log\" whether it was refused. If it went, look in the spam folder "
             "and the mail server's log, or allow more time with --wait.",
             plain->address);
        return;
    }
    find(checkup, ALL_WELL, "A mail to %s came back.", plain->address);
    if (plus && probe_is_out(shift, plus))
        find(checkup, TO_MEND,
             "A mail to a plus address did not come back, so neither would players' replies. Turn "
             "such addresses on at the server, or set plus_addresses = false under [office].");
    else if (plus)
        find(checkup, ALL_WELL, "A mail to a plus address came back.");
}

static void check_loop(struct checkup *checkup)
{
    struct shift *shift = checkup->shift;
    int count = shift->office->plus_addresses ? 2 : 1;
    struct probe probes[2];
    g_autoptr(GError) error = NULL;

    store_begin(shift->store);
    for (int i = 0; i < count; i++)
        probes[i] = probe_write(shift, i > 0);
    if (store_commit(shift->store, &error) && await_probes(checkup, probes, count, &error))
        judge_loop(checkup, &probes[0], count > 1 ? &probes[1] : NULL);
    else
        find(checkup, TO_MEND, "%s", error->message);
    for (int i = 0; i < count; i++)
        probe_end(shift, &probes[i].token);
}

static void check_troubles(struct checkup *checkup)
{
    g_autoptr(GError) error = NULL;
    OWNED(backlog) backlog = backlog_of(checkup->shift, &error);

    if (!backlog) {
        find(checkup, TO_MEND, "%s", error->message);
        return;
    }
    for (guint i = 0; i < backlog->troubles->len; i++)
        find(checkup, TO_MEND, "%s", ((struct record_line *)backlog->troubles->pdata[i])->text);
    if (backlog->troubles->len == 0)
        find(checkup, ALL_WELL, "No game and no mail is in trouble.");
}

void check_up(struct checkup *checkup)
{
    const struct office *office = checkup->shift->office;

    check_settings(checkup);
    if (!office->text_only)
        check_fonts(checkup);
    check_html(checkup);
    check_permissions(checkup);
    if (!check_database(checkup))
        return;
    check_games(checkup);
    check_strays(checkup);
    if ((office->has_imap || office->has_smtp) && check_courier(checkup) && office->has_smtp)
        check_loop(checkup);
    check_troubles(checkup);
}
