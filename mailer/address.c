#include "mailer/address.h"

#include <string.h>

/* The limits of RFC 5321. */
enum { MAX_ADDRESS = 254, MAX_LOCAL_PART = 64, MAX_LABEL = 63 };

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

bool address_check(const char *address, GError **error)
{
    if (is_address(address))
        return true;

    g_autofree char *shown = g_strescape(address, NULL);
    return FAIL(error, "\"%s\" is not a plain ASCII mail address, like name@example.org", shown);
}

const char *address_domain(const char *address)
{
    return strchr(address, '@') + 1;
}

bool address_equal(const char *a, const char *b)
{
    return g_ascii_strcasecmp(a, b) == 0;
}
