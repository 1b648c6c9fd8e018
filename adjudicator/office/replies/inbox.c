#include "office/replies/inbox.h"

#include "mailer/incoming.h"
#include "office/life/absence.h"
#include "office/post/posting.h"
#include "office/replies/intake.h"
#include "office/shelf.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/*
 * Mails to a transaction. They share its sync, and the pages that all of them change. They are so
 * few that no other command waits long, and their letters are still in the cache to be posted.
 */
enum { BUNDLE = 10 };

/* A trouble's key is this and the mail's escaped name. */
#define ASIDE "aside/"

/* What a Maildir adds to the name of a mail that has been read. */
#define SEEN ":2,S"

static bool shelve(const char *inbox, const char *name, const char *shelf, GError **error)
{
    g_autofree char *from = g_build_filename(inbox, "new", name, NULL);
    g_autofree char *folder = g_build_filename(inbox, shelf, NULL);
    bool is_marked =
        g_str_equal(shelf, "cur") && !strchr(name, ':') && strlen(name) + strlen(SEEN) <= NAME_MAX;
    g_autofree char *to = g_strconcat(folder, "/", name, is_marked ? SEEN : "", NULL);

    return (g_mkdir_with_parents(folder, S_IRWXU) == 0 && rename(from, to) == 0) ||
           CANNOT(error, "move a mail to", folder);
}

static bool set_aside(struct shift *shift, const char *name, const GError *fault, GError **error)
{
    g_autofree char *escaped = g_strescape(name, NULL);
    g_autofree char *key = g_strconcat(ASIDE, escaped, NULL);

    store_begin(shift->store);
    report_trouble(shift, NO_GAME, key, 0,
                   "I could not take in a mail (%s), and have put it in inbox/%s. Move it back to "
                   "inbox/new/ to have it tried again, or delete it.",
                   fault->message, key);
    return store_commit(shift->store, error) && shelve(shift->office->inbox, name, ASIDE, error);
}

static GBytes *read_mail(const char *inbox, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(inbox, "new", name, NULL);
    g_auto(descriptor) file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    GBytes *raw = file < 0 ? NULL : disk_read(file, (size_t)MAX_MAIL_SIZE + 1);

    if (!raw)
        CANNOT(error, "read", "it");
    return raw;
}

/* They are one transaction. If it fails, the host is not told what it would have told them. */
static bool take_in_together(struct shift *shift, char *const *names, guint count, GError **error)
{
    if (!begin_booked_holidays(shift, error))
        return false;

    guint news = shift->news->len;
    store_begin(shift->store);
    for (guint i = 0; i < count && store_is_well(shift->store, NULL); i++) {
        GError *fault = NULL;
        g_autoptr(GBytes) raw = read_mail(shift->office->inbox, names[i], &fault);

        if (raw)
            hear_mail(shift, raw);
        else
            store_spoil(shift->store, fault);
    }
    if (store_commit(shift->store, error))
        return true;
    g_ptr_array_set_size(shift->news, (int)news);
    return false;
}

/* When the database fails or a library is missing, the mail is not to blame, and stays put. */
static bool take_in_alone(struct shift *shift, char *name, GError **error)
{
    g_autoptr(GError) fault = NULL;

    if (take_in_together(shift, &name, 1, &fault))
        return shelve(shift->office->inbox, name, "cur", error);
    if (!is_store_failure(fault) && fault->domain != UNREADY)
        return set_aside(shift, name, fault, error);

    g_propagate_error(error, g_steal_pointer(&fault));
    return false;
}

/* If a bundle fails, each of its mails is tried alone, to find which is at fault. */
static bool take_in_bundle(struct shift *shift, char *const *names, guint count, GError **error)
{
    bool are_in = count > 1 && take_in_together(shift, names, count, NULL);

    for (guint i = 0; i < count; i++) {
        if (are_in ? !shelve(shift->office->inbox, names[i], "cur", error)
                   : !take_in_alone(shift, names[i], error))
            return false;
    }
    return true;
}

bool empty_inbox(struct shift *shift, int *count, GError **error)
{
    for (;;) {
        g_autoptr(GPtrArray) names = shelf_list(shift->office->inbox, "new", error);

        if (!names || names->len == 0)
            return names != NULL;
        for (guint first = 0; first < names->len; first += BUNDLE) {
            guint size = MIN(BUNDLE, names->len - first);

            if (!take_in_bundle(shift, (char **)names->pdata + first, size, error))
                return false;
            *count += (int)size;
            if (size == BUNDLE && !post_letters(shift, error))
                return false;
        }
    }
}

static GPtrArray *keys_of_mail_set_aside(struct shift *shift)
{
    static const char query[] = "SELECT key FROM troubles WHERE game = 0 AND key GLOB '" ASIDE "*'";
    GPtrArray *keys = g_ptr_array_new_with_free_func(g_free);
    OWNED(rows) rows = SELECT(shift->store, query);

    while (rows_next(rows))
        g_ptr_array_add(keys, g_strdup(rows_text(rows, 0)));
    return keys;
}

void review_mail_set_aside(struct shift *shift)
{
    g_autoptr(GPtrArray) keys = keys_of_mail_set_aside(shift);

    for (guint i = 0; i < keys->len; i++) {
        g_autofree char *place = g_strcompress(keys->pdata[i]);
        g_autofree char *path = g_build_filename(shift->office->inbox, place, NULL);

        if (lstat(path, &(struct stat){0}) != 0)
            trouble_is_over(shift, NO_GAME, keys->pdata[i]);
    }
}
