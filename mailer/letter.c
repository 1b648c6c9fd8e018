#include "mailer/letter.h"

#include "mailer/address.h"

#include <gmime/gmime.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeDataWrapper, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeMessage, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeMultipart, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeObject, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeStream, g_object_unref)

static GMimePart *part_new(const char *type, const char *subtype, const void *data, size_t size)
{
    g_autoptr(GMimeStream) stream = g_mime_stream_mem_new_with_buffer(data, size);
    g_autoptr(GMimeDataWrapper) content =
        g_mime_data_wrapper_new_with_stream(stream, GMIME_CONTENT_ENCODING_DEFAULT);

    GMimePart *part = g_mime_part_new_with_type(type, subtype);
    g_mime_part_set_content(part, content);
    return part;
}

static GMimeObject *text_part(const GArray *passages)
{
    g_autofree char *text = passages_to_flowed(passages);
    GMimeObject *part = GMIME_OBJECT(part_new("text", "plain", text, strlen(text)));
    g_mime_object_set_content_type_parameter(part, "charset", "utf-8");
    g_mime_object_set_content_type_parameter(part, "format", "flowed");
    g_mime_object_encode(part, GMIME_ENCODING_CONSTRAINT_7BIT);
    return part;
}

static GMimeObject *attached_part(const struct attachment *attachment)
{
    size_t size = 0;
    const void *data = g_bytes_get_data(attachment->content, &size);
    GMimePart *part = part_new("application", "octet-stream", data, size);
    g_mime_part_set_filename(part, attachment->name);
    g_mime_part_set_content_encoding(part, GMIME_CONTENT_ENCODING_BASE64);
    return GMIME_OBJECT(part);
}

static void set_parts(GMimeMessage *message, const struct letter *letter)
{
    g_autoptr(GMimeMultipart) parts = g_mime_multipart_new_with_subtype("mixed");
    g_autoptr(GMimeObject) text = text_part(letter->body);
    g_autoptr(GMimeObject) attached = attached_part(&letter->attachment);
    g_mime_multipart_add(parts, text);
    g_mime_multipart_add(parts, attached);
    g_mime_message_set_mime_part(message, GMIME_OBJECT(parts));
}

/* Leaves nothing that a reader could decode into a line break: no control, and no encoded word. */
static void set_subject(GMimeMessage *message, const char *subject)
{
    g_autoptr(GString) safe = g_string_new(subject);
    for (char *at = safe->str; *at; at++)
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    g_string_replace(safe, "=?", "= ?", 0);
    g_mime_message_set_subject(message, safe->str, "utf-8");
}

static void set_headers(GMimeMessage *message, const struct letter *letter)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(letter->date);
    g_autofree char *unique = g_uuid_string_random();
    g_autofree char *id = g_strconcat(unique, "@", address_domain(letter->from), NULL);

    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, NULL, letter->from);
    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_TO, NULL, letter->to);
    set_subject(message, letter->subject);
    g_mime_message_set_date(message, date);
    g_mime_message_set_message_id(message, id);
    g_mime_object_set_header(GMIME_OBJECT(message), "Auto-Submitted", "auto-generated", NULL);
}

GBytes *letter_to_mime(const struct letter *letter, GError **error)
{
    if (!address_check(letter->from, error) || !address_check(letter->to, error))
        return NULL;

    /* Only the first call does anything, and a command that posts nothing is spared it. */
    g_mime_init();

    g_autoptr(GMimeMessage) message = g_mime_message_new(FALSE);
    set_headers(message, letter);
    set_parts(message, letter);

    char *mime = g_mime_object_to_string(GMIME_OBJECT(message), NULL);
    return g_bytes_new_take(mime, strlen(mime));
}
