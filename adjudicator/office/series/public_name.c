#include "office/series/public_name.h"

#include "mailer/pattern.h"
#include "office/series/members.h"

#include <string.h>

/* Composing accents takes more than linear time, so what cannot come short enough is not tried. */
enum { MAX_TYPED_SIZE = 12 * MAX_MEMBER_NAME_LENGTH };

/* They are unseen, but Persian and the scripts of India are spelt with them. */
static bool is_joiner(gunichar letter)
{
    return letter == 0x200C || letter == 0x200D;
}

static bool is_space(gunichar letter)
{
    return g_unichar_isspace(letter) || letter == '\v' || letter == 0x85;
}

char *one_line(const char *text)
{
    GString *line = g_string_new(NULL);
    bool is_in_word = false;

    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        bool is_unseen = g_unichar_iscntrl(letter) || g_unichar_type(letter) == G_UNICODE_FORMAT;

        if (is_space(letter)) {
            is_in_word = false;
        } else if (!is_unseen || (is_in_word && is_joiner(letter))) {
            if (!is_in_word && line->len)
                g_string_append_c(line, ' ');
            g_string_append_unichar(line, letter);
            is_in_word = true;
        }
    }
    return g_string_free(line, false);
}

char *public_name_key(const char *name)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);
    g_autofree char *plain = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL_COMPOSE);
    GString *key = g_string_new(NULL);

    for (const char *at = plain; *at; at = g_utf8_next_char(at)) {
        if (!is_joiner(g_utf8_get_char(at)))
            g_string_append_unichar(key, g_utf8_get_char(at));
    }
    return g_string_free(key, false);
}

static bool check_name(const char *name, GError **error)
{
    static struct pattern address = {"\\S@\\S|\\S ?@ ?\\S+\\.\\w"};

    if (!name || g_utf8_strlen(name, -1) > MAX_MEMBER_NAME_LENGTH)
        return FAIL(error, "the name is longer than %d characters", MAX_MEMBER_NAME_LENGTH);
    if (!*name)
        return FAIL(error, "there is no name for the other players to see");

    g_autofree char *key = public_name_key(name);
    if (pattern_in(&address, key))
        return FAIL(error, "a name is public, so it must not have a mail address in it");
    return true;
}

char *public_name(const char *typed, GError **error)
{
    if (!g_utf8_validate(typed, -1, NULL)) {
        FAIL(error, "the name is not UTF-8 text");
        return NULL;
    }

    g_autofree char *line = one_line(typed);
    g_autofree char *name =
        strlen(line) <= MAX_TYPED_SIZE ? g_utf8_normalize(line, -1, G_NORMALIZE_NFC) : NULL;
    return check_name(name, error) ? g_steal_pointer(&name) : NULL;
}

GHashTable *public_names_in(struct shift *shift, gint64 series)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) members = members_of(shift, series);

    for (guint i = 0; i < members->len; i++)
        g_hash_table_add(names, public_name_key(((struct member *)members->pdata[i])->name));
    return names;
}

bool public_name_claim(GHashTable *names, const char *name, GError **error)
{
    return g_hash_table_add(names, public_name_key(name)) ||
           FAIL(error, "another player has that name. Add an initial or a nickname");
}

char *without_addresses(const char *text)
{
    g_autoptr(GRegex) address = g_regex_new("[^\\s<>(),;:\"@]+@[\\w-]+(\\.[\\w-]+)+", 0, 0, NULL);
    g_autofree char *valid = g_utf8_make_valid(text, -1);

    return g_regex_replace_literal(address, valid, -1, 0, "(an address)", 0, NULL);
}
