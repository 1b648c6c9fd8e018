#include "mailer/disk/disk.h"

#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

void disk_close(descriptor file)
{
    int cause = errno;
    close(file);
    errno = cause;
}

const char *past_byte_order_mark(const char *text)
{
    static const char mark[] = "\uFEFF";

    return g_str_has_prefix(text, mark) ? text + strlen(mark) : text;
}

GBytes *disk_read(descriptor file, size_t most)
{
    g_autoptr(GString) content = g_string_new(NULL);
    while (content->len < most) {
        char chunk[1 << 16];
        ssize_t size = read(file, chunk, MIN(sizeof chunk, most - content->len));
        if (size < 0)
            return NULL;
        if (size == 0)
            break;
        g_string_append_len(content, chunk, size);
    }
    return g_string_free_to_bytes(g_steal_pointer(&content));
}

descriptor disk_create_unsynced(const char *path, GBytes *content, mode_t mode)
{
    descriptor file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    size_t size = 0;
    const char *data = g_bytes_get_data(content, &size);

    for (size_t done = 0; file >= 0 && done < size;) {
        ssize_t written = write(file, data + done, size - done);
        if (written < 0) {
            disk_close(file);
            return -1;
        }
        done += (size_t)written;
    }
    return file;
}

bool disk_create(const char *path, GBytes *content, mode_t mode)
{
    g_auto(descriptor) file = disk_create_unsynced(path, content, mode);
    return file >= 0 && fsync(file) == 0;
}

bool disk_sync_folder(const char *path)
{
    g_auto(descriptor) folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return folder >= 0 && fsync(folder) == 0;
}

descriptor disk_lock_folder(const char *path)
{
    descriptor folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0 || flock(folder, LOCK_EX) == 0)
        return folder;

    disk_close(folder);
    return -1;
}
