#include "mailer/html_tame.h"

#include <string.h>

enum { MAX_ATTRIBUTES = 1000, LONGEST_NAME = 32 };

#define BLANKS " \t\n\f"
#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ":-"

/* Those of HTML 5 that stand for ASCII, and so might be part of an order. */
static const struct {
    const char *name;
    char character;
} entities[] = {
    {"&Tab;", '\t'},   {"&NewLine;", '\n'}, {"&excl;", '!'},   {"&num;", '#'},    {"&lpar;", '('},
    {"&rpar;", ')'},   {"&ast;", '*'},      {"&plus;", '+'},   {"&comma;", ','},  {"&period;", '.'},
    {"&sol;", '/'},    {"&colon;", ':'},    {"&semi;", ';'},   {"&equals;", '='}, {"&quest;", '?'},
    {"&commat;", '@'}, {"&lsqb;", '['},     {"&lbrack;", '['}, {"&rsqb;", ']'},   {"&rbrack;", ']'},
    {"&lowbar;", '_'}, {"&hyphen;", '-'},   {"&dash;", '-'},
};

static bool is_named(const char *name, size_t length, const char *wanted)
{
    return length == strlen(wanted) && g_ascii_strncasecmp(name, wanted, length) == 0;
}

static bool is_kept(const char *name, size_t length)
{
    return is_named(name, length, "class") || is_named(name, length, "id") ||
           is_named(name, length, "name") || is_named(name, length, "style");
}

static const char *past(const char *text, const char *ending)
{
    /* Not strstr, whose checked builds measure the whole text at every call. */
    while (*text && strncmp(text, ending, strlen(ending)) != 0)
        text++;
    return *text ? text + strlen(ending) : text;
}

static const char *past_value(const char *value)
{
    if (*value == '"' || *value == '\'')
        return past(value + 1, *value == '"' ? "\"" : "'");
    return value + strcspn(value, BLANKS ">");
}

/* Each of the copy_ functions returns what follows the thing that it copied. */

static const char *copy_attribute(GString *out, const char *name)
{
    size_t length = 1 + strcspn(name + 1, BLANKS "/>=");
    const char *sign = name + length + strspn(name + length, BLANKS);
    if (*sign != '=')
        return sign;

    const char *value = sign + 1 + strspn(sign + 1, BLANKS);
    const char *end = past_value(value);
    if (!is_kept(name, length))
        return end;

    g_string_append_printf(out, " %.*s=\"", (int)length, name);
    for (; value < end; value++)
        if (strchr(NAME_CHARACTERS "_;", *value))
            g_string_append_c(out, g_ascii_tolower(*value));
    g_string_append_c(out, '"');
    return end;
}

/* NULL if it has too many attributes. */
static const char *copy_tag(GString *out, const char *tag)
{
    const char *name = tag + (tag[1] == '/' ? 2 : 1);
    size_t length = strspn(name, NAME_CHARACTERS);
    size_t start = out->len;
    g_string_append_len(out, tag, name - tag + (gssize)MIN(length, LONGEST_NAME));

    const char *at = name + length + strspn(name + length, BLANKS "/");
    for (int count = 1; *at && *at != '>'; count++) {
        if (count > MAX_ATTRIBUTES)
            return NULL;
        at = copy_attribute(out, at);
        at += strspn(at, BLANKS "/");
    }
    g_string_append_c(out, '>');

    if (is_named(name, length, "html") || is_named(name, length, "body") ||
        is_named(name, length, "head"))
        g_string_truncate(out, start);
    return *at ? at + 1 : at;
}

static const char *copy_markup(GString *out, const char *at)
{
    if (g_ascii_isalpha(at[1]) || (at[1] == '/' && g_ascii_isalpha(at[2])))
        return copy_tag(out, at);
    if (strncmp(at, "<!--", strlen("<!--")) == 0)
        return past(at + strlen("<!"), "-->");
    if (at[1] == '!' || at[1] == '?')
        return past(at, ">");

    g_string_append(out, "&lt;");
    return at + 1;
}

static const char *copy_entity(GString *out, const char *at)
{
    for (size_t i = 0; i < G_N_ELEMENTS(entities); i++) {
        if (strncmp(at, entities[i].name, strlen(entities[i].name)) == 0) {
            g_string_append_c(out, entities[i].character);
            return at + strlen(entities[i].name);
        }
    }
    g_string_append_c(out, '&');
    return at + 1;
}

static const char *copy_text(GString *out, const char *at)
{
    size_t length = strcspn(at, "<&");
    g_string_append_len(out, at, (gssize)length);
    return at + length;
}

GString *html_tame(const char *html, GError **error)
{
    g_autoptr(GString) out = g_string_new("<html><body>");
    while (html && *html) {
        if (*html == '<')
            html = copy_markup(out, html);
        else if (*html == '&')
            html = copy_entity(out, html);
        else
            html = copy_text(out, html);
    }
    if (html)
        return g_steal_pointer(&out);

    FAIL(error, "a tag in the mail's HTML has more attributes than the limit of 1,000");
    return NULL;
}
