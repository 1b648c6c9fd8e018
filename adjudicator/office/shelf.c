#include "office/shelf.h"

#include "idioms/failure.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int by_name(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

GPtrArray *shelf_list(const char *folder, const char *shelf, GError **error)
{
    g_autofree char *path = g_build_filename(folder, shelf, NULL);
    g_autoptr(GError) fault = NULL;
    g_autoptr(GDir) listing = g_dir_open(path, 0, &fault);

    if (!listing && !g_error_matches(fault, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return NULL;
    }

    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (*name != '.')
            g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_sort(names, by_name);
    return names;
}

/* A parent that may be passed through but not read cannot be synced, and is no cause to refuse. */
bool sync_new_folder(const char *folder, GError **error)
{
    g_autofree char *parent = g_build_filename(folder, "..", NULL);

    return (disk_sync_folder(folder) && (disk_sync_folder(parent) || errno == EACCES)) ||
           CANNOT(error, "sync", folder);
}

void shelf_clear_before(const char *folder, const char *shelf, gint64 time)
{
    g_autoptr(GPtrArray) names = shelf_list(folder, shelf, NULL);

    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, shelf, names->pdata[i], NULL);
        struct stat status;

        if (lstat(path, &status) == 0 && status.st_mtime < time)
            unlink(path);
    }
}
