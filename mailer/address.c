#include "mailer/address.h"

#include <gmime/gmime.h>
#include <string.h>

/* The limits of RFC 5321. */
enum { MAX_ADDRESS = 254, MAX_LOCAL_PART = 64, MAX_LABEL = 63 };

/* With a name before it. */
enum { MAX_WRITTEN = 1000 };

#define LINK "mailto:"
#define ALPHANUMERIC G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS

static bool is_atom(const char *word)
{
    size_t length = strspn(word, ALPHANUMERIC "!#$%&'*+-/=?^_`{|}~");
    return length > 0 && !word[length];
}

static bool is_label(const char *word)
{
    size_t length = strspn(word, ALPHANUMERIC "-");
    return length > 0 && length <= MAX_LABEL && !word[length] && word[0] != '-' &&
           word[length - 1] != '-';
}

static bool is_dotted(const char *text, bool (*is_word)(const char *))
{
    g_auto(GStrv) words = g_strsplit(text, ".", -1);
    for (char **word = words; *word; word++)
        if (!is_word(*word))
            return false;
    return words[0] != NULL;
}

static bool is_address(const char *address)
{
    g_auto(GStrv) halves = g_strsplit(address, "@", 2);
    return strlen(address) <= MAX_ADDRESS && g_strv_length(halves) == 2 &&
           strlen(halves[0]) <= MAX_LOCAL_PART && is_dotted(halves[0], is_atom) &&
           is_dotted(halves[1], is_label);
}

static bool refuse(const char *shown, GError **error)
{
    return FAIL(error, "\"%s\" is not a plain ASCII mail address, like name@example.org", shown);
}

bool address_check(const char *address, GError **error)
{
    if (is_address(address))
        return true;

    g_autofree char *shown = g_strescape(address, NULL);
    return refuse(shown, error);
}

static char *read_link(const char *text, GError **error)
{
    bool is_link = g_ascii_strncasecmp(text, LINK, strlen(LINK)) == 0;
    const char *start = text + (is_link ? strlen(LINK) : 0);
    g_autofree char *written = g_strstrip(g_strndup(start, strcspn(start, is_link ? "?" : "")));
    g_autofree char *address = is_link ? g_uri_unescape_string(written, NULL) : g_strdup(written);

    if (address && is_address(address))
        return g_steal_pointer(&address);
    refuse(written, error);
    return NULL;
}

/*
 * GMime's reader of addresses is not used, since it mends what it can, and a roster's slips must be
 * seen. It would also find two people in "Smith, Ann <ann@example.org>".
 */
char *address_read(const char *text, char **name, GError **error)
{
    const char *bracket = g_str_has_suffix(text, ">") ? strchr(text, '<') : NULL;

    *name = NULL;
    if (strlen(text) > MAX_WRITTEN) {
        FAIL(error, "the address is far too long");
        return NULL;
    }
    if (!bracket)
        return read_link(text, error);

    g_autofree char *before = g_strstrip(g_strndup(text, (size_t)(bracket - text)));
    g_autofree char *within = g_strstrip(g_strndup(bracket + 1, strlen(bracket) - 2));
    g_mime_utils_unquote_string(before);
    if (strchr(before, '@') && !address_equal(before, within))
        return read_link(text, error); /* which refuses it, for it is a list */
    *name = *before ? g_steal_pointer(&before) : NULL;
    return read_link(within, error);
}

const char *address_domain(const char *address)
{
    return strchr(address, '@') + 1;
}

bool address_equal(const char *a, const char *b)
{
    return g_ascii_strcasecmp(a, b) == 0;
}

char *address_mailbox(const char *address)
{
    const char *domain = address_domain(address);
    GString *mailbox = g_string_new_len(address, (gssize)strcspn(address, "+@"));

    g_string_replace(mailbox, ".", "", 0);
    g_string_append_printf(mailbox, "@%s",
                           address_equal(domain, "googlemail.com") ? "gmail.com" : domain);
    return g_string_free(g_string_ascii_down(mailbox), false);
}
