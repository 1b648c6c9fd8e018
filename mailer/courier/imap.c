#include "mailer/courier/imap.h"

#include "mailer/courier/imap_wire.h"

#include <string.h>

struct imap {
    struct imap_wire wire;
    bool has_made_folder;
};

/* `names` is a pattern. */
static bool offers(const GArray *responses, const char *names)
{
    g_autofree char *offer = g_strdup_printf("^\\* CAPABILITY( \\S+)*? (%s)\\s", names);

    for (guint i = 0; i < responses->len; i++)
        if (g_regex_match_simple(offer, g_array_index(responses, struct response, i).text->str,
                                 G_REGEX_CASELESS | G_REGEX_RAW, 0))
            return true;
    return false;
}

/*
 * A server that has only IMAP4rev2 answers a search in another form, and would seem to have no
 * mail. Without RFC 6851's MOVE, the same mails would be fetched at every run, and no later ones.
 */
static bool check_capabilities(struct imap *imap, GError **error)
{
    const char *name = imap->wire.connection->name;
    g_autoptr(GArray) responses =
        imap_command(&imap->wire, "CAPABILITY", "say what it can do", error);

    if (!responses)
        return false;
    if (!offers(responses, "IMAP4rev1"))
        return FAIL(error, "%s does not speak IMAP4rev1. Use one that does.", name);
    return offers(responses, "MOVE|IMAP4rev2") ||
           FAIL(error, "%s cannot move mail between folders. Use one that has IMAP's MOVE.", name);
}

struct imap *imap_open(const struct settings *settings, GError **error)
{
    OWNED(connection) connection = connection_new(settings, &settings->imap, error);
    if (!connection)
        return NULL;

    curl_easy_setopt(connection->curl, CURLOPT_CONNECT_ONLY, 1L);
    CURLcode result = connection_perform(connection);
    if (result != CURLE_OK) {
        connection_fail(connection, result, error);
        return NULL;
    }

    OWNED(imap) imap = g_new0(struct imap, 1);
    imap->wire = (struct imap_wire){g_steal_pointer(&connection), g_string_new(NULL)};
    return check_capabilities(imap, error) ? g_steal_pointer(&imap) : NULL;
}

void imap_close(struct imap *imap)
{
    connection_free(imap->wire.connection);
    g_string_free(imap->wire.unread, TRUE);
    g_free(imap);
}

/* The number after a label such as "UID ", or 0. */
static guint64 number_after(const struct response *response, const char *label)
{
    const char *found = strcasestr(response->text->str, label);
    return found ? g_ascii_strtoull(found + strlen(label), NULL, 10) : 0;
}

/* Gives a command that ends in a folder's name. */
static GArray *folder_command(struct imap *imap, const char *start, const char *folder,
                              const char *deed, GError **error)
{
    g_autofree char *name = imap_folder_name(folder);
    g_autofree char *command = g_strjoin(" ", start, name, NULL);
    g_autofree char *purpose = g_strdup_printf("%s the folder \"%s\"", deed, folder);

    return imap_command(&imap->wire, command, purpose, error);
}

bool imap_select(struct imap *imap, const char *folder, guint32 *validity, GError **error)
{
    g_autoptr(GArray) responses = folder_command(imap, "SELECT", folder, "open", error);

    *validity = 0;
    for (guint i = 0; responses && i < responses->len && *validity == 0; i++)
        *validity =
            (guint32)number_after(&g_array_index(responses, struct response, i), "[UIDVALIDITY ");
    return responses != NULL;
}

bool imap_examine(struct imap *imap, const char *folder, GError **error)
{
    g_autoptr(GArray) responses = folder_command(imap, "EXAMINE", folder, "open", error);
    return responses != NULL;
}

/* An excerpt begins with its UID, and so sorts by this too. */
static int by_uid(const void *one, const void *other)
{
    imap_uid a = *(const imap_uid *)one;
    imap_uid b = *(const imap_uid *)other;
    return (a > b) - (a < b);
}

static void add_uids_after(GArray *uids, const struct response *response, imap_uid last)
{
    static const char label[] = "* SEARCH";
    if (g_ascii_strncasecmp(response->text->str, label, strlen(label)) != 0)
        return;

    char *at = response->text->str + strlen(label);
    for (imap_uid uid; (uid = (imap_uid)g_ascii_strtoull(at, &at, 10)) != 0;)
        if (uid > last) /* n:* matches the newest mail, however low its UID */
            g_array_append_val(uids, uid);
}

GArray *imap_uids_after(struct imap *imap, imap_uid last, GError **error)
{
    g_autofree char *command = g_strdup_printf("UID SEARCH UID %u:*", MAX(last, 1));
    g_autoptr(GArray) responses = imap_command(&imap->wire, command, "list its mail", error);
    if (!responses)
        return NULL;

    GArray *uids = g_array_new(FALSE, FALSE, sizeof(imap_uid));
    for (guint i = 0; i < responses->len; i++)
        add_uids_after(uids, &g_array_index(responses, struct response, i), last);
    g_array_sort(uids, by_uid);
    return uids;
}

static void excerpt_clear(void *element)
{
    struct excerpt *excerpt = element;

    if (excerpt->text)
        g_string_free(excerpt->text, TRUE);
}

/* Passes over the news of other clients' doings, which a server may slip in among its answers. */
static void add_excerpt(GArray *excerpts, struct response *response)
{
    struct excerpt excerpt = {
        .uid = (imap_uid)number_after(response, "UID "),
        .size = number_after(response, "RFC822.SIZE "),
        .text = response->literal,
    };

    if (excerpt.uid != 0 && strcasestr(response->text->str, "BODY[")) {
        response->literal = g_string_new(NULL);
        g_array_append_val(excerpts, excerpt);
    }
}

GArray *imap_peek(struct imap *imap, imap_uid first, imap_uid last, const char *section,
                  size_t most, GError **error)
{
    g_autofree char *command = g_strdup_printf(
        "UID FETCH %u:%u (UID RFC822.SIZE BODY.PEEK[%s]<0.%zu>)", first, last, section, most);
    g_autoptr(GArray) responses = imap_command(&imap->wire, command, "hand over a mail", error);
    if (!responses)
        return NULL;

    GArray *excerpts = g_array_new(FALSE, FALSE, sizeof(struct excerpt));
    g_array_set_clear_func(excerpts, excerpt_clear);
    for (guint i = 0; i < responses->len; i++)
        add_excerpt(excerpts, &g_array_index(responses, struct response, i));
    g_array_sort(excerpts, by_uid);
    return excerpts;
}

/* Servers refuse to make a folder that is there already. If it is not, the move will say so. */
static void make_folder(struct imap *imap, const char *folder)
{
    GArray *responses = folder_command(imap, "CREATE", folder, "make", NULL);

    g_clear_pointer(&responses, g_array_unref);
    imap->has_made_folder = true;
}

bool imap_move(struct imap *imap, const GArray *uids, const char *folder, GError **error)
{
    if (!imap->has_made_folder)
        make_folder(imap, folder);

    g_autoptr(GString) start = g_string_new("UID MOVE");
    for (guint i = 0; i < uids->len; i++)
        g_string_append_printf(start, "%c%u", i == 0 ? ' ' : ',', g_array_index(uids, imap_uid, i));

    g_autoptr(GArray) responses = folder_command(imap, start->str, folder, "move mail to", error);
    return responses != NULL;
}
