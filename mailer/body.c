#include "mailer/body.h"

#include "mailer/html.h"
#include "mailer/unflow.h"

#include <string.h>

enum { MAX_HTML_SIZE = 4 << 20 };

static bool is_html(GMimeObject *part)
{
    return GMIME_IS_PART(part) && mime_is(part, "text", "html");
}

static char *html_text(GMimePart *part, GError **error)
{
    g_autoptr(GBytes) content = mime_content(part);
    if (g_bytes_get_size(content) > MAX_HTML_SIZE) {
        FAIL(error, "an HTML part of the mail is larger than the limit of 4 MiB");
        return NULL;
    }

    g_autofree char *html = mime_text(part);
    return html_to_text(html, error);
}

/* The text of each HTML part, by part. Those that will not be shown are held to the limits too. */
static GHashTable *read_pages(GMimeMessage *message, GError **error)
{
    g_autoptr(GHashTable) pages = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GPtrArray) parts = mime_all_parts(message);
    for (guint i = 0; i < parts->len; i++) {
        if (!is_html(parts->pdata[i]))
            continue;

        char *text = html_text(parts->pdata[i], error);
        if (!text)
            return NULL;
        g_hash_table_insert(pages, parts->pdata[i], text);
    }
    return g_steal_pointer(&pages);
}

static char *plain_text(GMimeObject *part)
{
    g_autofree char *text = mime_text(GMIME_PART(part));
    if (mime_has_parameter(part, "format", "flowed"))
        return unflow(text, mime_has_parameter(part, "delsp", "yes"));
    return g_steal_pointer(&text);
}

static bool is_file(GMimePart *part)
{
    return g_mime_part_is_attachment(part) || g_mime_part_get_filename(part);
}

static void show_text(GString *shown, const char *text)
{
    if (!text[strspn(text, " \t\n")])
        return;

    g_string_append(shown, text);
    if (shown->str[shown->len - 1] != '\n')
        g_string_append_c(shown, '\n');
}

static void show_part(GString *shown, GMimeObject *part, GHashTable *pages);

/* Alternatives come plainest first, and the first that has any text is taken. */
static void show_parts(GString *shown, GMimeMultipart *parts, GHashTable *pages)
{
    bool one_will_do = mime_is(GMIME_OBJECT(parts), "multipart", "alternative") ||
                       mime_is(GMIME_OBJECT(parts), "multipart", "related");
    size_t before = shown->len;
    for (int i = 0; i < g_mime_multipart_get_count(parts); i++) {
        show_part(shown, g_mime_multipart_get_part(parts, i), pages);
        if (one_will_do && shown->len > before)
            return;
    }
}

static void show_part(GString *shown, GMimeObject *part, GHashTable *pages)
{
    if (GMIME_IS_MULTIPART(part))
        show_parts(shown, GMIME_MULTIPART(part), pages);
    if (!GMIME_IS_PART(part) || is_file(GMIME_PART(part)))
        return;

    if (is_html(part)) {
        show_text(shown, g_hash_table_lookup(pages, part));
    } else if (mime_is(part, "text", "plain")) {
        g_autofree char *text = plain_text(part);
        show_text(shown, text);
    }
}

/* Clients are careless with a file's type, so its name counts for more. */
static bool is_text_file(GMimeObject *part, const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending ? g_ascii_strcasecmp(ending, ".txt") == 0 : mime_is(part, "text", "plain");
}

static void keep_text_file(GMimeObject *parent G_GNUC_UNUSED, GMimeObject *part, void *files)
{
    if (!GMIME_IS_PART(part) || !is_file(GMIME_PART(part)))
        return;

    const char *given = g_mime_part_get_filename(GMIME_PART(part));
    const char *name = given ? given : "";
    if (is_text_file(part, name)) {
        struct text_file file = {g_utf8_make_valid(name, -1), plain_text(part)};
        g_array_append_val(files, file);
    }
}

static void text_file_clear(void *file)
{
    g_free(((struct text_file *)file)->name);
    g_free(((struct text_file *)file)->text);
}

struct body *body_read(GMimeMessage *message, GError **error)
{
    g_autoptr(GHashTable) pages = read_pages(message, error);
    if (!pages)
        return NULL;

    struct body *body = g_new0(struct body, 1);
    body->message = g_object_ref(message);
    body->text = g_string_new(NULL);
    body->text_files = g_array_new(FALSE, FALSE, sizeof(struct text_file));
    g_array_set_clear_func(body->text_files, text_file_clear);
    if (message->mime_part) {
        show_part(body->text, message->mime_part, pages);
        g_mime_message_foreach(message, keep_text_file, body->text_files);
    }
    return body;
}

void body_free(struct body *body)
{
    g_object_unref(body->message);
    g_string_free(body->text, TRUE);
    g_array_unref(body->text_files);
    g_free(body);
}

GBytes *body_attachment(const struct body *body, const char *ending)
{
    g_autoptr(GPtrArray) parts = mime_all_parts(body->message);
    for (guint i = 0; i < parts->len; i++) {
        GMimeObject *part = parts->pdata[i];
        const char *name = GMIME_IS_PART(part) ? g_mime_part_get_filename(GMIME_PART(part)) : NULL;
        if (name && g_str_has_suffix(name, ending))
            return mime_content(GMIME_PART(part));
    }
    return NULL;
}
