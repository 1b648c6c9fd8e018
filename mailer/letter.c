#include "mailer/letter.h"

#include "keys/smime.h"
#include "mailer/address.h"
#include "mailer/mime.h"
#include "mailer/outbox.h"

#include <string.h>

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

static GMimeObject *content_of(const struct letter *letter)
{
    if (!letter->attachment.content)
        return text_part(letter->body);

    GMimeMultipart *parts = g_mime_multipart_new_with_subtype("mixed");
    g_autoptr(GMimeObject) text = text_part(letter->body);
    g_autoptr(GMimeObject) attached = attached_part(&letter->attachment);
    g_mime_multipart_add(parts, text);
    g_mime_multipart_add(parts, attached);
    return GMIME_OBJECT(parts);
}

static GMimeObject *encrypted(GMimeObject *content, GBytes *certificate, GError **error)
{
    g_autofree char *clear = g_mime_object_to_string(content, NULL);
    g_autoptr(GBytes) sealed = smime_encrypt(clear, certificate, error);
    if (!sealed)
        return NULL;

    GMimePart *part = part_new("application", "pkcs7-mime", g_bytes_get_data(sealed, NULL),
                               g_bytes_get_size(sealed));
    g_mime_object_set_content_type_parameter(GMIME_OBJECT(part), "smime-type", "enveloped-data");
    g_mime_part_set_filename(part, "smime.p7m");
    g_mime_part_set_content_encoding(part, GMIME_CONTENT_ENCODING_BASE64);
    return GMIME_OBJECT(part);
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

static void set_header(GMimeMessage *message, const char *name, const char *value)
{
    g_mime_object_set_header(GMIME_OBJECT(message), name, value, NULL);
}

/* The token goes everywhere: some providers replace a Message-ID, and some have no plus address. */
static void set_token(GMimeMessage *message, const struct letter *letter)
{
    const char *domain = address_domain(letter->from);
    g_autofree char *references = g_strdup_printf("<%s@%s>", letter->token, domain);
    g_autofree char *reply_to = g_strdup_printf("%.*s+%s@%s", (int)strcspn(letter->from, "+@"),
                                                letter->from, letter->token, domain);

    set_header(message, "References", references);
    if (letter->plus_address && address_check(reply_to, NULL))
        g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_REPLY_TO, NULL, reply_to);
}

static void set_headers(GMimeMessage *message, const struct letter *letter)
{
    const char *token = letter->token;
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(letter->date);
    g_autofree char *unique = g_uuid_string_random();
    g_autofree char *id = g_strdup_printf("%s%s%s@%s", token ? token : "", token ? "." : "", unique,
                                          address_domain(letter->from));
    g_autofree char *subject = token ? g_strdup_printf("%s [%s]", letter->subject, token) : NULL;

    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, NULL, letter->from);
    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_TO, NULL, letter->to);
    set_subject(message, subject ? subject : letter->subject);
    g_mime_message_set_date(message, date);
    g_mime_message_set_message_id(message, id);
    set_header(message, "Auto-Submitted", letter->is_answer ? "auto-replied" : "auto-generated");
    set_header(message, "X-Auto-Response-Suppress", "OOF, AutoReply, DR, RN, NRN");
    if (token)
        set_token(message, letter);
    if (letter->series)
        set_header(message, SERIES_HEADER, letter->series);
}

GBytes *letter_to_mime(const struct letter *letter, GError **error)
{
    if (!address_check(letter->from, error) || !address_check(letter->to, error))
        return NULL;

    /* Only the first call does anything, and a command that posts nothing is spared it. */
    g_mime_init();

    g_autoptr(GMimeObject) clear = content_of(letter);
    g_autoptr(GMimeObject) content =
        letter->certificate ? encrypted(clear, letter->certificate, error) : g_object_ref(clear);
    if (!content)
        return NULL;

    g_autoptr(GMimeMessage) message = g_mime_message_new(FALSE);
    set_headers(message, letter);
    g_mime_message_set_mime_part(message, content);

    char *mime = g_mime_object_to_string(GMIME_OBJECT(message), NULL);
    return g_bytes_new_take(mime, strlen(mime));
}
