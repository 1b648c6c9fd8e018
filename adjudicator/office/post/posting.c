#include "office/post/posting.h"

#include "mailer/disk/maildir.h"

/* A bundle is written to the outbox at once. It is full at this many letters, or bytes. */
enum { BUNDLE_LETTERS = 32, BUNDLE_SIZE = 4 << 20 };

/* Puts there the next few after the letter `after`. Returns the id of the last, or 0 if none. */
static gint64 put_bundle(struct shift *shift, gint64 after, GError **error)
{
    static const char query[] =
        "SELECT id, name, mime FROM unposted CROSS JOIN letters ON id = letter "
        "WHERE letter > ? ORDER BY letter";
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(after));
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) letters = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    gint64 last = 0;

    for (size_t size = 0; names->len < BUNDLE_LETTERS && size < BUNDLE_SIZE && rows_next(rows);) {
        GBytes *mime = rows_bytes(rows, 2);

        last = rows_number(rows, 0);
        g_ptr_array_add(names, g_strdup(rows_text(rows, 1)));
        g_ptr_array_add(letters, mime);
        size += g_bytes_get_size(mime);
    }
    return maildir_deliver_all(shift->office->outbox, names, letters, error) ? last : 0;
}

/* Returns the id of the last letter that is sure to be there, or 0. */
static gint64 put_in_outbox(struct shift *shift, GError **error)
{
    gint64 last = 0;

    for (gint64 next; (next = put_bundle(shift, last, error));)
        last = next;
    return last;
}

bool post_letters(struct shift *shift, GError **error)
{
    g_auto(descriptor) lock = maildir_lock(shift->office->outbox, error);
    g_autoptr(GError) mishap = NULL;
    gint64 last = lock < 0 ? 0 : put_in_outbox(shift, &mishap);

    if (lock < 0 || (last > 0 && !maildir_sync_published(shift->office->outbox, error)))
        return false;
    if (last > 0)
        CHANGE(shift->store, "DELETE FROM unposted WHERE letter <= ?", NUMBER(last));
    if (mishap)
        store_spoil(shift->store, g_steal_pointer(&mishap));
    return store_is_well(shift->store, error);
}
