#include "mailer/courier/queue.h"

#include "idioms/owned.h"
#include "mailer/address.h"
#include "mailer/courier/headers.h"
#include "mailer/disk/disk.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { MAX_HEADERS = 64 << 10 };

static void queued_free(struct queued *letter)
{
    g_free(letter->name);
    g_free(letter->to);
    g_free(letter->series);
    g_free(letter);
}

DEFINE_OWNED(queued, queued_free)

static GBytes *read_start(const char *outbox, const char *name, size_t most, GError **error)
{
    g_autofree char *path = g_build_filename(outbox, "new", name, NULL);
    g_auto(descriptor) file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    GBytes *content = file < 0 ? NULL : disk_read(file, most);

    if (!content)
        CANNOT(error, "read", path);
    return content;
}

GBytes *queue_letter(const char *outbox, const char *name, GError **error)
{
    return read_start(outbox, name, SIZE_MAX, error);
}

static bool remove_letter(const char *outbox, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(outbox, "new", name, NULL);

    return unlink(path) == 0 || errno == ENOENT || CANNOT(error, "remove", path);
}

bool queue_settle(const char *outbox, const char *name, enum fate fate, gint64 now,
                  const char *reason, GError **error)
{
    struct slip slip = {fate, now};

    g_strlcpy(slip.reason, reason, sizeof slip.reason);
    return slip_write(outbox, name, &slip, error) && remove_letter(outbox, name, error);
}

static char *headers_of(GBytes *letter)
{
    const char *text = g_bytes_get_data(letter, NULL);
    const char *end = text;

    while ((end = strchr(end, '\n')) && end[1] != '\n' && end[1] != '\r')
        end++;
    return end ? g_strndup(text, (size_t)(end - text)) : g_strdup(text);
}

/* The address in the only To header, with or without a name before it; or NULL. */
static char *recipient_of(const char *headers)
{
    g_auto(GStrv) values = header_values(headers, "To");
    if (g_strv_length(values) != 1)
        return NULL;

    const char *value = values[0];
    const char *bracket = value + strcspn(value, "<@");
    g_autofree char *address = *bracket == '<' && g_str_has_suffix(value, ">")
                                   ? g_strndup(bracket + 1, strlen(bracket) - 2)
                                   : g_strdup(value);
    return address_check(address, NULL) ? g_steal_pointer(&address) : NULL;
}

static struct queued *queued_new(const char *name, GBytes *start)
{
    g_autofree char *headers = headers_of(start);
    g_auto(GStrv) series = header_values(headers, SERIES_HEADER);
    struct queued *letter = g_new(struct queued, 1);

    *letter = (struct queued){g_strdup(name), recipient_of(headers), g_strdup(series[0])};
    return letter;
}

static bool enqueue(GPtrArray *letters, const char *outbox, const char *name, gint64 now,
                    GError **error)
{
    if (slip_read(outbox, name, &(struct slip){0}, NULL))
        return remove_letter(outbox, name, error);

    g_autoptr(GBytes) start = read_start(outbox, name, MAX_HEADERS, error);
    if (!start)
        return false;

    OWNED(queued) letter = queued_new(name, start);
    if (!letter->to)
        return queue_settle(outbox, name, LETTER_REFUSED, now,
                            "the To header does not hold exactly one plain address", error);

    g_ptr_array_add(letters, g_steal_pointer(&letter));
    return true;
}

static int by_name(const void *one, const void *other)
{
    return strcmp((*(struct queued *const *)one)->name, (*(struct queued *const *)other)->name);
}

static bool drop_overtaken(GPtrArray *letters, const char *outbox, gint64 now, GError **error)
{
    g_autoptr(GHashTable) later = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = letters->len; i-- > 0;) {
        struct queued *letter = letters->pdata[i];

        if (!letter->series)
            continue;
        if (!g_hash_table_contains(later, letter->series))
            g_hash_table_add(later, letter->series);
        else if (queue_settle(outbox, letter->name, LETTER_OVERTAKEN, now, "", error))
            g_ptr_array_remove_index(letters, i);
        else
            return false;
    }
    return true;
}

GPtrArray *queue_read(const char *outbox, gint64 now, GError **error)
{
    g_autofree char *path = g_build_filename(outbox, "new", NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, error);
    g_autoptr(GPtrArray) letters = g_ptr_array_new_with_free_func((GDestroyNotify)queued_free);
    if (!folder)
        return NULL;

    for (const char *name; (name = g_dir_read_name(folder));)
        if (*name != '.' && !enqueue(letters, outbox, name, now, error))
            return NULL;

    g_ptr_array_sort(letters, by_name);
    return drop_overtaken(letters, outbox, now, error) ? g_steal_pointer(&letters) : NULL;
}
