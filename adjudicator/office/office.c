#include "office/office.h"

#include "mailer/address.h"
#include "mailer/disk/maildir.h"
#include "mailer/disk/settings_file.h"
#include "office/post/mailbag.h"
#include "office/shelf.h"
#include "office/store.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct layout {
    char *settings, *database, *keys, *master_key, *inbox, *outbox;
};

static struct layout layout_of(const char *folder)
{
    return (struct layout){
        .settings = g_build_filename(folder, SETTINGS_FILE, NULL),
        .database = g_build_filename(folder, STORE_FILE, NULL),
        .keys = g_build_filename(folder, "keys", NULL),
        .master_key = g_build_filename(folder, MASTER_KEY, NULL),
        .inbox = g_build_filename(folder, "inbox", NULL),
        .outbox = g_build_filename(folder, "outbox", NULL),
    };
}

static void layout_clear(struct layout *layout)
{
    g_free(layout->settings);
    g_free(layout->database);
    g_free(layout->keys);
    g_free(layout->master_key);
    g_free(layout->inbox);
    g_free(layout->outbox);
}

typedef struct layout scoped_layout;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(scoped_layout, layout_clear)

static bool is_vacant(const struct layout *layout, GError **error)
{
    const char *parts[] = {layout->settings, layout->keys, layout->database, layout->inbox,
                           layout->outbox};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (lstat(parts[i], &(struct stat){0}) == 0)
            return FAIL(error, "%s already exists, and an office is never overwritten", parts[i]);
    return true;
}

bool office_is_vacant(const char *folder, GError **error)
{
    g_auto(scoped_layout) layout = layout_of(folder);
    return is_vacant(&layout, error);
}

static bool write_settings(const char *path, const char *address, GError **error)
{
    g_autoptr(GKeyFile) settings = g_key_file_new();
    g_key_file_set_string(settings, "office", "address", address);

    char *text = g_key_file_to_data(settings, NULL, NULL);
    g_autoptr(GBytes) content = g_bytes_new_take(text, strlen(text));
    return disk_create(path, content, DEFFILEMODE) || CANNOT(error, "write", path);
}

/* The settings come last, for they are what marks a folder as an office. */
static bool furnish(const struct layout *layout, const char *address, GError **error)
{
    OWNED(keyring) keyring = keyring_generate();
    return keyring_save(keyring, layout->master_key, error) &&
           (disk_sync_folder(layout->keys) || CANNOT(error, "sync", layout->keys)) &&
           maildir_create(layout->inbox, error) && maildir_create(layout->outbox, error) &&
           write_settings(layout->settings, address, error);
}

static void unfurnish(const struct layout *layout)
{
    unlink(layout->settings);
    maildir_remove(layout->outbox);
    maildir_remove(layout->inbox);
    unlink(layout->master_key);
    rmdir(layout->keys);
}

static bool move_in(const char *folder, const char *address, GError **error)
{
    g_auto(scoped_layout) layout = layout_of(folder);
    if (!is_vacant(&layout, error))
        return false;

    /* Of two that try at once, only the one that makes this folder goes on. */
    if (mkdir(layout.keys, S_IRWXU) != 0)
        return CANNOT(error, "make", layout.keys);

    if (furnish(&layout, address, error) && sync_new_folder(folder, error))
        return true;

    unfurnish(&layout);
    return false;
}

bool office_create(const char *folder, const char *address, GError **error)
{
    if (!address_check(address, error))
        return false;

    bool existed = g_file_test(folder, G_FILE_TEST_EXISTS);
    if (g_mkdir_with_parents(folder, ACCESSPERMS) != 0)
        return CANNOT(error, "make", folder);
    if (move_in(folder, address, error))
        return true;

    if (!existed)
        rmdir(folder);
    return false;
}

bool office_exists(const char *folder)
{
    g_autofree char *settings = g_build_filename(folder, SETTINGS_FILE, NULL);
    return g_file_test(settings, G_FILE_TEST_EXISTS);
}

static bool read_address(GKeyFile *settings, const char *key, char **address, GError **error)
{
    *address = setting_text(settings, "office", key);
    return *address ? address_check(*address, error) : FAIL(error, "no %s is given", key);
}

static bool check_keys(GKeyFile *settings, GError **error)
{
    static const char *const known[] = {"address",   "host",         "plus_addresses",
                                        "text_only", "holiday_days", NULL};
    g_auto(GStrv) keys = g_key_file_get_keys(settings, "office", NULL, error);

    for (char **key = keys; key && *key; key++)
        if (!g_strv_contains(known, *key))
            return FAIL(error,
                        "[office] has no setting \"%s\"; it has address, host, plus_addresses, "
                        "text_only and holiday_days",
                        *key);
    return keys != NULL;
}

/* Leaves it as it is if the settings do not have it. */
static bool read_switch(GKeyFile *settings, const char *key, bool *value, GError **error)
{
    g_autofree char *text = setting_text(settings, "office", key);

    if (!text)
        return true;
    *value = g_ascii_strcasecmp(text, "true") == 0 || g_str_equal(text, "1");
    return *value || g_ascii_strcasecmp(text, "false") == 0 || g_str_equal(text, "0") ||
           FAIL(error, "%s must be true or false", key);
}

static bool read_holiday_days(GKeyFile *settings, int *days, GError **error)
{
    enum { USUAL = 28, MOST = 365 };

    *days = USUAL;
    return setting_number(settings, "office", "holiday_days", 0, MOST, days, error);
}

static bool read_office_group(struct office *office, GKeyFile *settings, GError **error)
{
    if (!check_keys(settings, error) || !read_address(settings, "address", &office->address, error))
        return false;
    if (g_key_file_has_key(settings, "office", "host", NULL) &&
        !read_address(settings, "host", &office->host, error))
        return false;

    office->plus_addresses = true;
    office->has_imap = g_key_file_has_group(settings, "imap");
    office->has_smtp = g_key_file_has_group(settings, "smtp");
    setting_number(settings, "smtp", "daily_cap", 1, G_MAXINT, &office->daily_cap, NULL);
    return read_switch(settings, "plus_addresses", &office->plus_addresses, error) &&
           read_switch(settings, "text_only", &office->text_only, error) &&
           read_holiday_days(settings, &office->holiday_days, error);
}

/* A misspelt [smtp] would pass for an office that is not meant to send. */
static bool check_groups(GKeyFile *settings, GError **error)
{
    static const char *const known[] = {"office", "imap", "smtp", NULL};
    g_auto(GStrv) groups = g_key_file_get_groups(settings, NULL);

    for (char **group = groups; *group; group++)
        if (!g_strv_contains(known, *group))
            return FAIL(error, "there is no group [%s]; there are [office], [imap] and [smtp]",
                        *group);
    return true;
}

static bool read_settings(struct office *office, const char *path, GError **error)
{
    g_autoptr(GKeyFile) settings = settings_file_load(path, error);

    if (!settings)
        return false;
    if (read_office_group(office, settings, error) && check_groups(settings, error))
        return true;

    g_prefix_error(error, "%s: ", path);
    return false;
}

GPtrArray *office_named_files(const char *folder, GError **error)
{
    static const char *const groups[] = {"imap", "smtp"};
    static const char *const keys[] = {"password_file", "ca_file"};
    g_auto(scoped_layout) layout = layout_of(folder);
    g_autoptr(GKeyFile) settings = settings_file_load(layout.settings, error);
    GPtrArray *paths = settings ? g_ptr_array_new_with_free_func(g_free) : NULL;

    for (size_t group = 0; settings && group < G_N_ELEMENTS(groups); group++) {
        for (size_t key = 0; key < G_N_ELEMENTS(keys); key++) {
            char *path = setting_text(settings, groups[group], keys[key]);

            if (path)
                g_ptr_array_add(paths, path);
        }
    }
    return paths;
}

struct office *office_open(const char *folder, GError **error)
{
    if (!office_exists(folder)) {
        FAIL(error,
             "there is no office in \"%s\"; name one with --office or $PENNYPOST_OFFICE, or "
             "make one with \"pennypost init\"",
             folder);
        return NULL;
    }

    g_auto(scoped_layout) layout = layout_of(folder);
    OWNED(office) office = g_new0(struct office, 1);
    if (!read_settings(office, layout.settings, error))
        return NULL;

    office->keyring = keyring_load(layout.master_key, error);
    if (!office->keyring)
        return NULL;

    office->signer = keyring_signer(office->keyring);
    office->folder = g_strdup(folder);
    office->inbox = g_steal_pointer(&layout.inbox);
    office->outbox = g_steal_pointer(&layout.outbox);
    mailbag_recover(office);
    return g_steal_pointer(&office);
}

void office_free(struct office *office)
{
    g_clear_pointer(&office->keyring, keyring_free);
    g_free(office->folder);
    g_free(office->inbox);
    g_free(office->address);
    g_free(office->host);
    g_free(office->outbox);
    g_free(office);
}
