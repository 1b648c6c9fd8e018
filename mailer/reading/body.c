#include "mailer/reading/body.h"

#include "mailer/reading/abridge.h"
#include "mailer/reading/extent.h"
#include "mailer/reading/html.h"
#include "mailer/reading/unflow.h"

#include <string.h>

enum { MAX_HTML_SIZE = 4 << 20, MAX_ALL_HTML = 8 << 20, MAX_ALL_TEXT = MAX_MAIL_SIZE };

/* The sizes are in UTF-8, which may be many times those in the mail. */
struct reading {
    struct body *body;
    GHashTable *pages; /* the text of each HTML part, by part */
    size_t html_size, text_size;
};

static bool is_html(GMimeObject *part)
{
    return GMIME_IS_PART(part) && mime_is(part, "text", "html");
}

static bool keep_page(struct reading *reading, GMimePart *part, GError **error)
{
    g_autoptr(GBytes) content = mime_content(part, MAX_HTML_SIZE);
    if (g_bytes_get_size(content) > MAX_HTML_SIZE)
        return FAIL(error, "an HTML part of the mail is larger than the limit of 4 MiB");

    size_t size = 0;
    g_autofree char *given = mime_text(part, MAX_ALL_HTML, &size);
    char *html = g_utf8_make_valid(given, -1);
    g_hash_table_insert(reading->pages, part, html);
    reading->html_size += MAX(size, strlen(html));
    return reading->html_size <= MAX_ALL_HTML ||
           FAIL(error, "the mail's HTML parts together are larger than the limit of 8 MiB");
}

/* Every HTML part is held to the limits before any is parsed, even one that will not be shown. */
static bool read_pages(struct reading *reading, GError **error)
{
    g_autoptr(GPtrArray) parts = mime_all_parts(reading->body->message);
    for (guint i = 0; i < parts->len; i++)
        if (is_html(parts->pdata[i]) && !keep_page(reading, parts->pdata[i], error))
            return false;

    GHashTableIter each;
    g_hash_table_iter_init(&each, reading->pages);
    for (void *html; g_hash_table_iter_next(&each, NULL, &html);) {
        char *text = html_to_text(html, error);
        if (!text)
            return false;
        g_hash_table_iter_replace(&each, text);
    }
    return true;
}

/* Does nothing once the limit is passed. */
static void append_plain_text(struct reading *reading, GString *out, GMimeObject *part)
{
    if (reading->text_size > MAX_ALL_TEXT)
        return;

    size_t size = 0;
    g_autofree char *text = mime_text(GMIME_PART(part), MAX_ALL_TEXT - reading->text_size, &size);
    reading->text_size += size;
    if (reading->text_size > MAX_ALL_TEXT)
        return;

    if (mime_has_parameter(part, "format", "flowed"))
        unflow(text, mime_has_parameter(part, "delsp", "yes"));
    append_abridged(out, text);
}

static bool is_file(GMimePart *part)
{
    return g_mime_part_is_attachment(part) || g_mime_part_get_filename(part);
}

static void show_part(struct reading *reading, GMimeObject *part);

/* RFC 2387 lets any of some related parts be the root, which the others only serve. */
static int first_to_show(GMimeMultipart *parts)
{
    const char *start = g_mime_object_get_content_type_parameter(GMIME_OBJECT(parts), "start");
    if (!start || !mime_is(GMIME_OBJECT(parts), "multipart", "related"))
        return 0;

    g_autofree char *root = g_mime_utils_decode_message_id(start);
    for (int i = 0; root && i < g_mime_multipart_get_count(parts); i++)
        if (g_strcmp0(g_mime_object_get_content_id(g_mime_multipart_get_part(parts, i)), root) == 0)
            return i;
    return 0;
}

/* Alternatives come plainest first, and the first that has any text is taken. */
static void show_parts(struct reading *reading, GMimeMultipart *parts)
{
    bool one_will_do = mime_is(GMIME_OBJECT(parts), "multipart", "alternative") ||
                       mime_is(GMIME_OBJECT(parts), "multipart", "related");
    const GString *shown = reading->body->text;
    size_t before = shown->len;
    for (int i = first_to_show(parts); i < g_mime_multipart_get_count(parts); i++) {
        show_part(reading, g_mime_multipart_get_part(parts, i));
        if (one_will_do && shown->len > before)
            return;
    }
}

static void show_part(struct reading *reading, GMimeObject *part)
{
    if (GMIME_IS_MULTIPART(part))
        show_parts(reading, GMIME_MULTIPART(part));
    if (!GMIME_IS_PART(part) || is_file(GMIME_PART(part)))
        return;

    if (is_html(part))
        append_abridged(reading->body->text, g_hash_table_lookup(reading->pages, part));
    else if (mime_is_plain_text(part))
        append_plain_text(reading, reading->body->text, part);
}

/* Clients are careless with a file's type, so its name counts for more. */
static bool is_text_file(GMimeObject *part, const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending ? g_ascii_strcasecmp(ending, ".txt") == 0 : mime_is_plain_text(part);
}

static void keep_text_file(GMimeObject *parent G_GNUC_UNUSED, GMimeObject *part, void *data)
{
    if (!GMIME_IS_PART(part) || !is_file(GMIME_PART(part)))
        return;

    const char *given = g_mime_part_get_filename(GMIME_PART(part));
    const char *name = given ? given : "";
    if (is_text_file(part, name)) {
        struct reading *reading = data;
        struct text_file file = {g_utf8_make_valid(name, -1), g_string_new(NULL)};
        append_plain_text(reading, file.text, part);
        g_array_append_val(reading->body->text_files, file);
    }
}

static void text_file_clear(void *file)
{
    g_free(((struct text_file *)file)->name);
    g_string_free(((struct text_file *)file)->text, TRUE);
}

static bool read_texts(struct reading *reading, GError **error)
{
    GMimeMessage *message = reading->body->message;
    if (!message->mime_part)
        return true;
    if (!read_pages(reading, error))
        return false;

    show_part(reading, message->mime_part);
    g_mime_message_foreach(message, keep_text_file, reading);
    return reading->text_size <= MAX_ALL_TEXT ||
           FAIL(error, "the mail's text, in UTF-8, is larger than the limit of 64 MiB");
}

struct body *body_read(GMimeMessage *message, GError **error)
{
    OWNED(body) body = g_new0(struct body, 1);
    body->message = g_object_ref(message);
    body->text = g_string_new(NULL);
    body->text_files = g_array_new(FALSE, FALSE, sizeof(struct text_file));
    g_array_set_clear_func(body->text_files, text_file_clear);

    g_autoptr(GHashTable) pages = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return read_texts(&(struct reading){body, pages}, error) ? g_steal_pointer(&body) : NULL;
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
            return mime_content(GMIME_PART(part), MAX_MAIL_SIZE);
    }
    return NULL;
}
