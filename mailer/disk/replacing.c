#include "mailer/disk/replacing.h"

#include "mailer/disk/disk.h"

#include <fcntl.h>
#include <string.h>

bool may_replace(const char *path, const void *content, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;

    g_auto(descriptor) file = open(path, O_RDONLY | O_CLOEXEC);
    g_autoptr(GBytes) start = file < 0 ? NULL : disk_read(file, TELLING_SIZE);
    if (!start)
        return CANNOT(error, "read", path);

    size_t size = g_bytes_get_size(start);
    return size == 0 || memcmp(g_bytes_get_data(start, NULL), content, size) == 0 ||
           FAIL(error, "%s is a file of another kind, so I will not replace it", path);
}
