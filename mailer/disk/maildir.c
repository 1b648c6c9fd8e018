#include "mailer/disk/maildir.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const folders[] = {"tmp", "new", "cur"};

bool maildir_create(const char *maildir, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = g_build_filename(maildir, folders[i], NULL);
        if (g_mkdir_with_parents(path, S_IRWXU) != 0)
            return CANNOT(error, "make", path);
    }
    return disk_sync_folder(maildir) || CANNOT(error, "sync", maildir);
}

void maildir_remove(const char *maildir)
{
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = g_build_filename(maildir, folders[i], NULL);
        rmdir(path);
    }
    rmdir(maildir);
}

static bool takes_mail(const char *maildir, GError **error)
{
    g_autofree char *path = g_build_filename(maildir, "new", "/", NULL);
    return access(path, W_OK) == 0 || CANNOT(error, "write to", path);
}

descriptor maildir_lock(const char *maildir, GError **error)
{
    if (!takes_mail(maildir, error))
        return -1;

    g_autofree char *path = g_build_filename(maildir, "tmp", NULL);
    descriptor folder = disk_lock_folder(path);
    if (folder < 0)
        CANNOT(error, "lock", path);
    return folder;
}

char *maildir_fresh_name(void)
{
    gint64 now = g_get_real_time();
    g_autoptr(GString) host = g_string_new(g_get_host_name());

    g_string_replace(host, "/", "\\057", 0);
    g_string_replace(host, ":", "\\072", 0);
    return g_strdup_printf("%" G_GINT64_FORMAT ".M%06dP%dR%08x.%s", now / G_USEC_PER_SEC,
                           (int)(now % G_USEC_PER_SEC), (int)getpid(), g_random_int(), host->str);
}

char *maildir_staged_path(const char *maildir, const char *name)
{
    return g_build_filename(maildir, "tmp", name, NULL);
}

bool maildir_stage(const char *maildir, const char *name, GBytes *content, GError **error)
{
    g_autofree char *path = maildir_staged_path(maildir, name);
    return disk_create(path, content, S_IRUSR | S_IWUSR) || CANNOT(error, "write to", maildir);
}

GPtrArray *maildir_staged(const char *maildir)
{
    g_autofree char *path = g_build_filename(maildir, "tmp", NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        g_ptr_array_add(names, g_strdup(name));
    return names;
}

bool maildir_publish(const char *maildir, const char *name, GError **error)
{
    g_autofree char *staged = maildir_staged_path(maildir, name);
    g_autofree char *published = g_build_filename(maildir, "new", name, NULL);
    return rename(staged, published) == 0 || CANNOT(error, "write", published);
}

void maildir_discard(const char *maildir, const char *name)
{
    g_autofree char *path = maildir_staged_path(maildir, name);
    unlink(path);
}

static bool sync_folder(const char *maildir, const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(maildir, folder, NULL);
    return disk_sync_folder(path) || CANNOT(error, "sync", path);
}

bool maildir_deliver(const char *maildir, const char *name, GBytes *content, GError **error)
{
    if (maildir_stage(maildir, name, content, error) && maildir_publish(maildir, name, error))
        return true;
    maildir_discard(maildir, name);
    return false;
}

static void close_element(void *file)
{
    disk_close(*(descriptor *)file);
}

/* All are on their way to the disk before the first is waited for, so the syncs overlap. */
static bool stage_all(const char *maildir, const GPtrArray *names, const GPtrArray *contents,
                      GError **error)
{
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(descriptor));

    g_array_set_clear_func(files, close_element);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = maildir_staged_path(maildir, names->pdata[i]);

        unlink(path);
        descriptor file = disk_create_unsynced(path, contents->pdata[i], S_IRUSR | S_IWUSR);
        if (file < 0)
            return CANNOT(error, "write to", maildir);
        g_array_append_val(files, file);
        sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE);
    }
    for (guint i = 0; i < files->len; i++)
        if (fsync(g_array_index(files, descriptor, i)) != 0)
            return CANNOT(error, "write to", maildir);
    return true;
}

bool maildir_deliver_all(const char *maildir, const GPtrArray *names, const GPtrArray *contents,
                         GError **error)
{
    bool is_well = stage_all(maildir, names, contents, error);

    for (guint i = 0; i < names->len; i++) {
        is_well = is_well && maildir_publish(maildir, names->pdata[i], error);
        if (!is_well)
            maildir_discard(maildir, names->pdata[i]);
    }
    return is_well;
}

bool maildir_sync_staged(const char *maildir, GError **error)
{
    return sync_folder(maildir, "tmp", error);
}

bool maildir_sync_published(const char *maildir, GError **error)
{
    return sync_folder(maildir, "new", error);
}
