#include "mailer/courier/ledger.h"

#include "mailer/courier/delay.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

static bool lock(struct ledger *ledger, const char *job, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(ledger->path);
    g_autofree char *path = g_strdup_printf("%s/%s.lock", folder, job);

    if (g_mkdir_with_parents(folder, S_IRWXU) != 0)
        return CANNOT(error, "make", folder);

    ledger->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (ledger->lock >= 0 && flock(ledger->lock, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        return DELAY(error, "another courier is running, and will %s the mail", job);
    return CANNOT(error, "lock", path);
}

struct ledger *ledger_open(const char *office, const char *job, GError **error)
{
    OWNED(ledger) ledger = g_new(struct ledger, 1);

    *ledger = (struct ledger){
        .entries = g_key_file_new(),
        .path = g_strdup_printf("%s/courier/%s.state", office, job),
        .lock = -1,
    };
    if (!lock(ledger, job, error))
        return NULL;

    g_key_file_load_from_file(ledger->entries, ledger->path, G_KEY_FILE_NONE, NULL);
    return g_steal_pointer(&ledger);
}

void ledger_close(struct ledger *ledger)
{
    if (ledger->lock >= 0)
        disk_close(ledger->lock);
    g_key_file_unref(ledger->entries);
    g_free(ledger->path);
    g_free(ledger);
}

bool ledger_save(const struct ledger *ledger, GError **error)
{
    return g_key_file_save_to_file(ledger->entries, ledger->path, error);
}
