#include "keys/key_file.h"

#include "idioms/failure.h"
#include "keys/cipher_library.h"
#include "keys/hex.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Files are read and written without stdio, whose buffers would keep a copy of the secret. */
enum { MAX_LINE = 256 };

static bool cannot(const char *verb, const char *path, GError **error)
{
    const char *cause = g_strerror(errno);

    return FAIL(error, "cannot %s the key file %s: %s", verb, path, cause);
}

static bool write_all(int file, const char *text, size_t length)
{
    while (length > 0) {
        ssize_t written = write(file, text, length);

        if (written < 0)
            return false;
        text += written;
        length -= (size_t)written;
    }
    return true;
}

static bool write_line(int file, const void *secret, size_t size)
{
    char line[MAX_LINE];

    sodium_bin2hex(line, sizeof line, secret, size);
    line[2 * size] = '\n';
    bool written = write_all(file, line, 2 * size + 1);
    sodium_memzero(line, sizeof line);
    return written;
}

static bool sync_folder_of(const char *path)
{
    g_autofree char *name = g_path_get_dirname(path);
    int folder = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (folder < 0)
        return false;
    bool synced = fsync(folder) == 0;
    close(folder);
    return synced;
}

bool key_file_write(const char *path, const void *secret, size_t size, GError **error)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);

    if (file < 0)
        return cannot("create", path, error);
    bool written = write_line(file, secret, size) && fsync(file) == 0 && sync_folder_of(path);
    if (!written) {
        cannot("write", path, error);
        unlink(path);
    }
    close(file);
    return written;
}

static bool is_private(int file, const char *path, GError **error)
{
    struct stat status;

    if (fstat(file, &status) != 0)
        return cannot("read", path, error);
    if ((status.st_mode & (S_IRWXG | S_IRWXO)) == 0)
        return true;

    g_autofree char *quoted = g_shell_quote(path);
    return FAIL(error, "the key file %s is open to other users; mend that with: chmod 600 %s", path,
                quoted);
}

static bool read_line(int file, const char *path, void *secret, size_t size, GError **error)
{
    char line[MAX_LINE];
    ssize_t length = read(file, line, sizeof line);

    if (length < 0)
        return cannot("read", path, error);
    while (length > 0 && g_ascii_isspace(line[length - 1]))
        length--;
    bool understood = hex_read(line, (size_t)length, secret, size);
    sodium_memzero(line, sizeof line);
    return understood ||
           FAIL(error,
                "the key file %s is damaged: it should be one line of %zu hex digits; "
                "restore it from your backup",
                path, 2 * size);
}

bool key_file_read(const char *path, void *secret, size_t size, GError **error)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);

    if (file < 0)
        return cannot("open", path, error);
    bool loaded = is_private(file, path, error) && read_line(file, path, secret, size, error);
    close(file);
    return loaded;
}
