#include "mailer/courier/settings.h"

#include "mailer/address.h"
#include "mailer/disk/settings_file.h"

#include <arpa/inet.h>
#include <string.h>

enum { MAX_PORT = 65535, MAX_PAUSE = 600, MAX_CAP = 1000000000 };

#define ACCOUNT_KEYS "server", "port", "tls", "ca_file", "user", "password_file", "token_command"

/* RFC 5321 gives a server ten minutes to take a letter: one that is given up sooner goes twice. */
enum { IMAP_PATIENCE = 2 * 60, SMTP_PATIENCE = 10 * 60 };

struct protocol {
    const char *name;
    const char *keys[11];
    int ports[TLS_NONE + 1];
    int patience;
};

static const struct protocol imap = {
    "imap",
    {ACCOUNT_KEYS, "extra_folders", "taken_folder", "dedicated"},
    {993, 143, 143},
    IMAP_PATIENCE,
};
static const struct protocol smtp = {
    "smtp",
    {ACCOUNT_KEYS, "pause", "daily_cap"},
    {465, 587, 25},
    SMTP_PATIENCE,
};

struct group {
    GKeyFile *file;
    const char *name;
    const char *office;
};

static char *text_of(const struct group *group, const char *key)
{
    return setting_text(group->file, group->name, key);
}

static bool read_number(const struct group *group, const char *key, int least, int most,
                        int *number, GError **error)
{
    return setting_number(group->file, group->name, key, least, most, number, error);
}

/* The index of the key's value among some words: 0 if it is not given, -1 if it is none of them. */
static int choice_of(const struct group *group, const char *key, const char *const *words)
{
    g_autofree char *text = text_of(group, key);
    for (int i = 0; words[i]; i++)
        if (!text || g_ascii_strcasecmp(text, words[i]) == 0)
            return i;
    return -1;
}

static bool read_path(const struct group *group, const char *key, char **path, GError **error)
{
    g_autofree char *text = text_of(group, key);
    if (!text)
        return true;

    g_autofree char *keys = g_build_filename(group->office, "keys/", NULL);
    *path = g_canonicalize_filename(text, group->office);
    return !g_str_has_prefix(*path, keys) ||
           FAIL(error, "%s must be outside keys/, which the courier never opens", key);
}

static bool check_keys(const struct group *group, const char *const *known, GError **error)
{
    g_auto(GStrv) keys = g_key_file_get_keys(group->file, group->name, NULL, NULL);
    for (char **key = keys; *key; key++) {
        g_autofree char *value = text_of(group, *key);
        g_autofree char *list = g_strjoinv(", ", (char **)known);

        if (!g_strv_contains(known, *key))
            return FAIL(error, "has no setting \"%s\"; it has %s", *key, list);
        if (value && !g_utf8_validate(value, -1, NULL))
            return FAIL(error, "%s must be written in UTF-8", *key);
    }
    return true;
}

static bool is_host(const char *server)
{
    struct in6_addr address;
    return !server[strspn(server, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".-_")] ||
           inet_pton(AF_INET6, server, &address) == 1;
}

static bool is_loopback(const char *server)
{
    return g_ascii_strcasecmp(server, "localhost") == 0 || g_str_equal(server, "::1") ||
           (g_str_has_prefix(server, "127.") && g_hostname_is_ip_address(server));
}

static bool read_server(const struct group *group, const struct protocol *protocol,
                        struct account *account, GError **error)
{
    account->server = text_of(group, "server");
    if (!account->server || !is_host(account->server))
        return FAIL(error, "server must be a bare name or IP address, like %s.example.org",
                    protocol->name);

    int tls = choice_of(group, "tls", (const char *[]){"implicit", "starttls", "none", NULL});
    if (tls < 0)
        return FAIL(error, "tls must be implicit, starttls or none");
    if (tls == TLS_NONE && !is_loopback(account->server))
        return FAIL(error, "tls=none is only for a server on this machine, such as localhost");

    account->tls = (enum tls)tls;
    account->port = protocol->ports[tls];
    return read_number(group, "port", 1, MAX_PORT, &account->port, error) &&
           read_path(group, "ca_file", &account->ca_file, error);
}

static bool read_login(const struct group *group, struct account *account, GError **error)
{
    account->user = text_of(group, "user");
    account->token_command = text_of(group, "token_command");
    if (!read_path(group, "password_file", &account->password_file, error))
        return false;

    int secrets = (account->password_file != NULL) + (account->token_command != NULL);
    if (!account->user)
        return secrets == 0 || FAIL(error, "needs a user to go with its password or token");
    if (secrets != 1)
        return FAIL(error, "needs either password_file or token_command, and not both");
    return account->tls != TLS_NONE ||
           FAIL(error, "never logs in without TLS; set tls to implicit or starttls");
}

static bool read_account(const struct group *group, const struct protocol *protocol,
                         struct account *account, GError **error)
{
    account->protocol = protocol->name;
    account->patience = protocol->patience;
    return check_keys(group, protocol->keys, error) &&
           read_server(group, protocol, account, error) && read_login(group, account, error);
}

static GStrv folders_of(const struct group *group)
{
    g_autofree char *extra = text_of(group, "extra_folders");
    g_auto(GStrv) names = g_strsplit(extra ? extra : "", ";", -1);
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();

    g_strv_builder_add(folders, "INBOX");
    for (char **name = names; *name; name++)
        if (*g_strstrip(*name))
            g_strv_builder_add(folders, *name);
    return g_strv_builder_end(folders);
}

static bool read_folders(const struct group *group, struct settings *settings, GError **error)
{
    char *taken = text_of(group, "taken_folder");

    settings->taken_folder = taken ? taken : g_strdup("pennypost");
    settings->folders = folders_of(group);
    for (char **folder = settings->folders; *folder; folder++)
        if (g_ascii_strcasecmp(*folder, settings->taken_folder) == 0)
            return FAIL(error, "taken_folder must not be INBOX or one of extra_folders");
    return true;
}

static bool read_imap(const struct group *group, struct settings *settings, GError **error)
{
    if (!read_account(group, &imap, &settings->imap, error))
        return false;
    if (!settings->imap.user)
        return FAIL(error, "needs a user, and password_file or token_command");

    int dedicated = choice_of(group, "dedicated", (const char *[]){"false", "true", NULL});
    if (dedicated < 0)
        return FAIL(error, "dedicated must be true or false");

    settings->dedicated = dedicated;
    return read_folders(group, settings, error);
}

static bool read_smtp(const struct group *group, struct settings *settings, GError **error)
{
    return read_account(group, &smtp, &settings->smtp, error) &&
           read_number(group, "pause", 0, MAX_PAUSE, &settings->pause, error) &&
           read_number(group, "daily_cap", 1, MAX_CAP, &settings->daily_cap, error);
}

static bool read_group(const struct group *group, struct settings *settings, GError **error)
{
    if (g_str_equal(group->name, imap.name))
        return read_imap(group, settings, error);
    if (g_str_equal(group->name, smtp.name))
        return read_smtp(group, settings, error);
    return true;
}

static bool read_groups(GKeyFile *file, struct settings *settings, GError **error)
{
    settings->address = setting_text(file, "office", "address");
    if (!settings->address || !address_check(settings->address, NULL))
        return FAIL(error, "office.conf: [office] needs an address like name@example.org");

    g_auto(GStrv) names = g_key_file_get_groups(file, NULL);
    for (char **name = names; *name; name++) {
        if (!read_group(&(struct group){file, *name, settings->office}, settings, error)) {
            g_prefix_error(error, "office.conf: [%s] ", *name);
            return false;
        }
    }
    return true;
}

struct settings *settings_read(const char *office, GError **error)
{
    g_autofree char *path = g_build_filename(office, "office.conf", NULL);
    g_autoptr(GKeyFile) file = settings_file_load(path, error);
    OWNED(settings) settings = g_new0(struct settings, 1);

    settings->office = g_canonicalize_filename(office, NULL);
    if (!file || !read_groups(file, settings, error))
        return NULL;
    return g_steal_pointer(&settings);
}

static void account_clear(struct account *account)
{
    g_free(account->server);
    g_free(account->ca_file);
    g_free(account->user);
    g_free(account->password_file);
    g_free(account->token_command);
}

void settings_free(struct settings *settings)
{
    account_clear(&settings->imap);
    account_clear(&settings->smtp);
    g_strfreev(settings->folders);
    g_free(settings->taken_folder);
    g_free(settings->address);
    g_free(settings->office);
    g_free(settings);
}
