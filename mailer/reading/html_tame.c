#include "mailer/reading/html_tame.h"

#include <string.h>

enum { MAX_ATTRIBUTES = 1000, MAX_NAMES = 1000, LONGEST_NAME = 32 };

#define BLANKS " \t\n\f"
#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ":-"

/* Those of HTML 5 that stand for ASCII, and so might be part of an order. */
static const struct {
    const char *name;
    char character;
} newer_entities[] = {
    {"Tab", '\t'},   {"NewLine", '\n'}, {"excl", '!'},   {"num", '#'},    {"lpar", '('},
    {"rpar", ')'},   {"ast", '*'},      {"plus", '+'},   {"comma", ','},  {"period", '.'},
    {"sol", '/'},    {"colon", ':'},    {"semi", ';'},   {"equals", '='}, {"quest", '?'},
    {"commat", '@'}, {"lsqb", '['},     {"lbrack", '['}, {"rsqb", ']'},   {"rbrack", ']'},
    {"lowbar", '_'}, {"hyphen", '-'},   {"dash", '-'},
};

/* To a browser the numbers from 145 are not controls, but what they are in windows-1252. */
enum { FIRST_WINDOWS_MARK = 145 };
static const gunichar windows_marks[] = {U'‘', U'’', U'“', U'”', U'•', U'–', U'—'};

struct taming {
    const struct libxml *libxml;
    GString *out;
    GHashTable *open;     /* each tag's name, and by how many its starts outnumber its ends */
    GHashTable *entities; /* each name that has been looked up, and its character or 0 */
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
    /* Not strcasestr, which under a sanitizer measures the whole text at every call. */
    while (*text && (*text != *ending || g_ascii_strncasecmp(text, ending, strlen(ending)) != 0))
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

/* What follows an element whose content is not HTML, and is never shown; or else `content`. */
static const char *past_raw_text(const char *name, size_t length, const char *content)
{
    if (is_named(name, length, "script"))
        return past(past(content, "</script"), ">");
    if (is_named(name, length, "style"))
        return past(past(content, "</style"), ">");
    return content;
}

/* The last few never have an end tag, but libxml2 does not know them, and would wait for one. */
static bool is_dropped(const char *element)
{
    static const char *const dropped[] = {"html", "body",  "head",   "script", "style",
                                          "wbr",  "embed", "source", "track",  NULL};
    return g_strv_contains(dropped, element);
}

/* False for an end tag that ends nothing, for which libxml2 would search all around it. */
static bool count_tag(GHashTable *open, const char *element, bool is_end)
{
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(open, element));
    bool is_stray = is_end && count == 0;

    count = is_end ? count - !is_stray : count + 1;
    g_hash_table_insert(open, g_strdup(element), GUINT_TO_POINTER(count));
    return !is_stray;
}

/* Returns the tag's ">", or the end of the text; or NULL if there are too many. */
static const char *copy_attributes(GString *out, const char *at, GError **error)
{
    at += strspn(at, BLANKS "/");
    for (int count = 1; *at && *at != '>'; count++) {
        if (count > MAX_ATTRIBUTES) {
            FAIL(error, "a tag in the mail's HTML has more attributes than the limit of 1,000");
            return NULL;
        }
        at = copy_attribute(out, at);
        at += strspn(at, BLANKS "/");
    }
    return at;
}

/* What a browser makes of an end tag that ends nothing. */
static const char *in_place_of_stray(const char *element)
{
    if (g_str_equal(element, "p"))
        return "<p></p>";
    return g_str_equal(element, "br") ? "<br>" : "";
}

/* NULL if it is past a limit. */
static const char *copy_tag(struct taming *taming, const char *tag, GError **error)
{
    bool is_end = tag[1] == '/';
    const char *name = tag + (is_end ? 2 : 1);
    size_t length = strspn(name, NAME_CHARACTERS);
    g_autofree char *element = g_ascii_strdown(name, (gssize)MIN(length, LONGEST_NAME));

    bool is_stray =
        !count_tag(taming->open, element, is_end) || (is_end && g_str_equal(element, "br"));
    if (g_hash_table_size(taming->open) > MAX_NAMES) {
        FAIL(error, "the mail's HTML has more kinds of tag than the limit of 1,000");
        return NULL;
    }

    GString *out = taming->out;
    size_t start = out->len;
    g_string_append_len(out, tag, name - tag);
    if (g_str_equal(element, "blockquote"))
        g_string_append(out, is_end ? "div" : "div " BLOCKQUOTE);
    else
        g_string_append(out, element);

    const char *end = copy_attributes(out, name + length, error);
    g_string_append_c(out, '>');
    if (is_stray || is_dropped(element))
        g_string_append(g_string_truncate(out, start), is_stray ? in_place_of_stray(element) : "");
    if (!end || !*end)
        return end;
    return is_end ? end + 1 : past_raw_text(name, length, end + 1);
}

static bool opens_tag(const char *at)
{
    return at[0] == '<' && (g_ascii_isalpha(at[1]) || (at[1] == '/' && g_ascii_isalpha(at[2])));
}

static const char *copy_other_markup(GString *out, const char *at)
{
    if (strncmp(at, "<!--", strlen("<!--")) == 0)
        return past(at + strlen("<!"), "-->");
    if (at[1] == '!' || at[1] == '?')
        return past(at, ">");

    g_string_append(out, "&#60;");
    return at + 1;
}

static gunichar look_up_entity(const struct libxml *libxml, const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(newer_entities); i++)
        if (g_str_equal(name, newer_entities[i].name))
            return (gunichar)newer_entities[i].character;

    const htmlEntityDesc *entity = libxml->htmlEntityLookup((const xmlChar *)name);
    return entity ? entity->value : 0;
}

/* libxml2 searches its whole list for each name, so it is asked only once for each. */
static gunichar named_character(struct taming *taming, const char *start, size_t length)
{
    char name[LONGEST_NAME + 1] = "";
    void *character = NULL;

    memcpy(name, start, length);
    if (!g_hash_table_lookup_extended(taming->entities, name, NULL, &character)) {
        character = GUINT_TO_POINTER(look_up_entity(taming->libxml, name));
        g_hash_table_insert(taming->entities, g_strdup(name), character);
    }
    return GPOINTER_TO_UINT(character);
}

/* Each of the read_ functions is given what follows an "&", and moves past what it can read. */

static gunichar read_name(struct taming *taming, const char **at)
{
    size_t length = 0;
    while (length < LONGEST_NAME && g_ascii_isalnum((*at)[length]))
        length++;

    gunichar character = (*at)[length] == ';' ? named_character(taming, *at, length) : 0;
    *at += character ? length + 1 : 0;
    return character;
}

static gunichar read_number(const char **at)
{
    bool is_hex = g_ascii_tolower((*at)[1]) == 'x';
    const char *digits = *at + (is_hex ? 2 : 1);
    if (!(is_hex ? g_ascii_isxdigit(*digits) : g_ascii_isdigit(*digits)))
        return 0;

    char *end = NULL;
    guint64 number = g_ascii_strtoull(digits, &end, is_hex ? 16 : 10);
    *at = end + (*end == ';');
    if (number - FIRST_WINDOWS_MARK < G_N_ELEMENTS(windows_marks))
        return windows_marks[number - FIRST_WINDOWS_MARK];
    if (number == '\r')
        return '\n';
    return number > 0 && g_unichar_validate((gunichar)MIN(number, G_MAXUINT32)) ? (gunichar)number
                                                                                : U'\uFFFD';
}

/* NULL if it is past a limit. */
static const char *copy_entity(struct taming *taming, const char *ampersand, GError **error)
{
    const char *at = ampersand + 1;
    gunichar character = *at == '#' ? read_number(&at) : read_name(taming, &at);

    if (g_hash_table_size(taming->entities) > MAX_NAMES) {
        FAIL(error, "the mail's HTML has more kinds of entity than the limit of 1,000");
        return NULL;
    }
    if (character == 0 || character == '&')
        g_string_append(taming->out, "&#38;");
    else if (character == '<')
        g_string_append(taming->out, "&#60;");
    else
        g_string_append_unichar(taming->out, character);
    return at;
}

static const char *copy_text(GString *out, const char *at)
{
    size_t length = strcspn(at, "<&");
    g_string_append_len(out, at, (gssize)length);
    return at + length;
}

GString *html_tame(const struct libxml *libxml, const char *html, GError **error)
{
    g_autoptr(GString) out = g_string_new("<html><body>");
    g_autoptr(GHashTable) open = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) entities = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    struct taming taming = {libxml, out, open, entities};

    while (html && *html) {
        if (opens_tag(html))
            html = copy_tag(&taming, html, error);
        else if (*html == '<')
            html = copy_other_markup(out, html);
        else if (*html == '&')
            html = copy_entity(&taming, html, error);
        else
            html = copy_text(out, html);
    }
    return html ? g_steal_pointer(&out) : NULL;
}
