#include "formats/names.h"

#include "formats/spelling.h"

#include <string.h>

static const char *name_at(struct names names, int index)
{
    return names.first + (size_t)index * names.stride;
}

int names_find(struct names names, const char *name)
{
    for (int i = 0; i < names.count; i++)
        if (g_ascii_strcasecmp(name_at(names, i), name) == 0)
            return i;
    return NOT_FOUND;
}

bool names_need(struct names names, const char *plural, const char *name, int *index,
                struct flaw *flaw)
{
    *index = names_find(names, name);
    if (*index != NOT_FOUND)
        return true;

    struct hint hint = {.typed = name};
    for (int i = 0; i < names.count; i++)
        hint_consider(&hint, name_at(names, i));

    g_autofree char *question = hint_text(&hint);
    return FLAW(flaw, name, "\"%s\" is not among the %s%s", name, plural, question);
}

char *gist_of(const char *name)
{
    g_autofree char *decomposed = g_utf8_normalize(name, -1, G_NORMALIZE_ALL);
    GString *gist = g_string_new(NULL);
    for (const char *at = decomposed; at && *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(gist, g_unichar_tolower(g_utf8_get_char(at)));
    return g_string_free(gist, false);
}

bool names_are_distinct(struct names names, const char *noun, struct flaw *flaw)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < names.count; i++) {
        const char *name = name_at(names, i);
        if (!g_unichar_isalnum(g_utf8_get_char(name)) || strchr(name, '\n'))
            return FLAW(flaw, name, "a name is one line, and begins with a letter or a digit");
        if (!g_hash_table_add(seen, gist_of(name)))
            return FLAW(flaw, name, "there is already a %s called \"%s\"", noun, name);
    }
    return true;
}

bool name_can_be_typed(const char *name, struct flaw *flaw)
{
    static const char *const joints[] = {"if", "or", "then", "else", "when", "unless", NULL};

    const char *mark = strpbrk(name, ":;#/[](){}\"");
    if (mark)
        return FLAW(flaw, name, "orders could not spell \"%s\": leave out the %c", name, *mark);

    g_autofree char *small = g_ascii_strdown(name, -1);
    g_auto(GStrv) words = g_strsplit_set(small, " ,", -1);
    for (char **word = words; *word; word++)
        if (g_strv_contains(joints, *word))
            return FLAW(flaw, name, "orders could not spell \"%s\": they would break it at \"%s\"",
                        name, *word);

    if (strspn(name, "0123456789") == strlen(name))
        return FLAW(flaw, name, "orders would take \"%s\" for a number", name);
    return true;
}

bool name_can_be_called(const char *name, struct flaw *flaw)
{
    static const char *const descriptions[] = {"enemy",   "anyone",  "anybody", "someone",
                                               "nearest", "closest", "weakest", NULL};
    g_autofree char *small = g_ascii_strdown(name, -1);

    if (g_strv_contains(descriptions, small))
        return FLAW(flaw, name, "orders give \"%s\" a meaning of their own", name);
    return name_can_be_typed(name, flaw);
}

GHashTable *names_claimed_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

bool name_claim(GHashTable *claimed, const char *name, const void *where, struct flaw *flaw)
{
    return g_hash_table_add(claimed, gist_of(name)) ||
           FLAW(flaw, where, "orders could not tell apart two that are called \"%s\"", name);
}
