#include "mailer/disk/settings_file.h"

#include "mailer/disk/disk.h"

#include <fcntl.h>
#include <string.h>

enum { MAX_SETTINGS_SIZE = 1 << 20 };

static bool are_names_text(GKeyFile *settings)
{
    g_auto(GStrv) groups = g_key_file_get_groups(settings, NULL);

    for (char **group = groups; *group; group++) {
        g_auto(GStrv) keys = g_key_file_get_keys(settings, *group, NULL, NULL);
        g_autofree char *names = g_strjoinv(" ", keys);

        if (!g_utf8_validate(*group, -1, NULL) || !g_utf8_validate(names, -1, NULL))
            return false;
    }
    return true;
}

static bool load(GKeyFile *settings, const char *path, GError **error)
{
    g_auto(descriptor) file = open(path, O_RDONLY | O_CLOEXEC);
    g_autoptr(GBytes) content = file < 0 ? NULL : disk_read(file, MAX_SETTINGS_SIZE + 1);
    if (!content)
        return CANNOT(error, "read", path);

    size_t size = 0;
    const char *text = g_bytes_get_data(content, &size);
    if (size > MAX_SETTINGS_SIZE)
        return FAIL(error, "%s is over the limit of %d MiB", path, MAX_SETTINGS_SIZE >> 20);
    if (strlen(text) < size)
        return FAIL(error, "%s: this is not plain text; save it as UTF-8", path);

    text = past_byte_order_mark(text);
    if (!g_key_file_load_from_data(settings, text, strlen(text), G_KEY_FILE_NONE, NULL))
        return FAIL(error, "%s: each line must be a [group], a key=value under one, or a # comment",
                    path);
    return are_names_text(settings) ||
           FAIL(error, "%s: a group or a key is not written in UTF-8", path);
}

GKeyFile *settings_file_load(const char *path, GError **error)
{
    g_autoptr(GKeyFile) settings = g_key_file_new();

    return load(settings, path, error) ? g_steal_pointer(&settings) : NULL;
}

char *setting_text(GKeyFile *settings, const char *group, const char *key)
{
    g_autofree char *value = g_key_file_get_value(settings, group, key, NULL);

    return value && *g_strstrip(value) ? g_steal_pointer(&value) : NULL;
}

bool setting_number(GKeyFile *settings, const char *group, const char *key, int least, int most,
                    int *number, GError **error)
{
    g_autofree char *text = setting_text(settings, group, key);
    gint64 value = *number;

    if (text && !g_ascii_string_to_signed(text, 10, least, most, &value, NULL))
        return FAIL(error, "%s must be a whole number from %d to %d", key, least, most);
    *number = (int)value;
    return true;
}
