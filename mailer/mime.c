#include "mailer/mime.h"

#include <string.h>

GMimeMessage *mime_parse(GBytes *raw)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(raw, &size);
    g_autoptr(GMimeStream) stream = g_mime_stream_mem_new_with_buffer(data ? data : "", size);
    g_autoptr(GMimeParser) parser = g_mime_parser_new_with_stream(stream);
    return g_mime_parser_construct_message(parser, NULL);
}

const char *mime_header(GMimeMessage *message, const char *name)
{
    const char *value = g_mime_object_get_header(GMIME_OBJECT(message), name);
    return value ? value : "";
}

bool mime_is(GMimeObject *part, const char *type, const char *subtype)
{
    return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype);
}

bool mime_has_parameter(GMimeObject *part, const char *name, const char *value)
{
    const char *given = g_mime_object_get_content_type_parameter(part, name);
    return given && g_ascii_strcasecmp(given, value) == 0;
}

static void add_part(GMimeObject *parent G_GNUC_UNUSED, GMimeObject *part, void *parts)
{
    g_ptr_array_add(parts, part);

    GMimeMessage *attached = GMIME_IS_MESSAGE_PART(part) ? GMIME_MESSAGE_PART(part)->message : NULL;
    if (attached && attached->mime_part)
        g_mime_message_foreach(attached, add_part, parts);
}

GPtrArray *mime_all_parts(GMimeMessage *message)
{
    GPtrArray *parts = g_ptr_array_new();
    if (message->mime_part)
        g_mime_message_foreach(message, add_part, parts);
    return parts;
}

/* The filter may be NULL. */
static GByteArray *content_through(GMimePart *part, GMimeFilter *filter)
{
    GByteArray *bytes = g_byte_array_new();
    g_autoptr(GMimeStream) memory = g_mime_stream_mem_new_with_byte_array(bytes);
    g_mime_stream_mem_set_owner(GMIME_STREAM_MEM(memory), FALSE);

    g_autoptr(GMimeStream) stream = g_mime_stream_filter_new(memory);
    if (filter)
        g_mime_stream_filter_add(GMIME_STREAM_FILTER(stream), filter);
    if (part->content)
        g_mime_data_wrapper_write_to_stream(part->content, stream);
    g_mime_stream_flush(stream);
    return bytes;
}

GBytes *mime_content(GMimePart *part)
{
    return g_byte_array_free_to_bytes(content_through(part, NULL));
}

/* The filter drops bytes that belie the charset, so what needs no converting is spared it. */
static GMimeFilter *converter_for(GMimePart *part)
{
    GMimeObject *object = GMIME_OBJECT(part);
    const char *charset = g_mime_object_get_content_type_parameter(object, "charset");
    if (!charset || mime_has_parameter(object, "charset", "utf-8") ||
        mime_has_parameter(object, "charset", "us-ascii"))
        return NULL;
    return g_mime_filter_charset_new(charset, "utf-8");
}

static void end_lines_with_newlines(char *text)
{
    char *out = text;
    for (const char *at = text; *at; at++)
        if (*at != '\r')
            *out++ = *at;
        else if (at[1] != '\n')
            *out++ = '\n';
    *out = '\0';
}

char *mime_text(GMimePart *part)
{
    g_autoptr(GMimeFilter) converter = converter_for(part);
    g_autoptr(GByteArray) bytes = content_through(part, converter);
    char *text = g_utf8_make_valid(bytes->len ? (const char *)bytes->data : "", bytes->len);
    end_lines_with_newlines(text);
    return text;
}
