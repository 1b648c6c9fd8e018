#include "mailer/mime.h"

#include "mailer/pattern.h"

#include <string.h>

#define BLANKS " \t\r\n"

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

/* GMime would take a type that it cannot read for application/octet-stream. */
bool mime_is_plain_text(GMimeObject *part)
{
    static struct pattern well_formed = {"^[^;]*[^;\\s]\\s*+/\\s*+[^;\\s]"};
    const char *type = g_mime_object_get_header(part, "Content-Type");

    if (!type || !mime_is(part, "application", "octet-stream"))
        return mime_is(part, "text", "plain");

    g_autofree char *valid = g_utf8_make_valid(type, -1);
    return !pattern_in(&well_formed, valid);
}

/* A value that should be one word, without the comments that GMime leaves around it. */
static char *word_in(const char *value)
{
    const char *at = value ? value : "";

    for (int depth = 0; *at && (depth > 0 || strchr(BLANKS "(\"", *at)); at++) {
        depth += (*at == '(') - (*at == ')');
        at += *at == '\\' && at[1];
    }
    return g_ascii_strdown(at, (gssize)strcspn(at, BLANKS "(\";"));
}

bool mime_has_parameter(GMimeObject *part, const char *name, const char *value)
{
    g_autofree char *given = word_in(g_mime_object_get_content_type_parameter(part, name));
    return g_str_equal(given, value);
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

/* Takes the filter over. It may be NULL. */
static void add_filter(GMimeStream *stream, GMimeFilter *filter)
{
    if (!filter)
        return;
    g_mime_stream_filter_add(GMIME_STREAM_FILTER(stream), filter);
    g_object_unref(filter);
}

static GMimeContentEncoding encoding_of(GMimePart *part)
{
    g_autofree char *name =
        word_in(g_mime_object_get_header(GMIME_OBJECT(part), "Content-Transfer-Encoding"));
    return g_mime_content_encoding_from_string(name);
}

/* Stops at the end of a line, if there is one within reach. Returns the size, or 0 at the end. */
static size_t read_lines(GMimeStream *source, char *piece, size_t room)
{
    ssize_t size = g_mime_stream_read(source, piece, room);
    const char *last = size > 0 ? memrchr(piece, '\n', (size_t)size) : NULL;

    if (!last)
        return (size_t)MAX(size, 0);
    g_mime_stream_seek(source, last + 1 - (piece + size), GMIME_STREAM_SEEK_CUR);
    return (size_t)(last + 1 - piece);
}

static bool is_padding(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r';
}

/* Blanks that end a line of quoted-printable were added on the way. Returns the new size. */
static size_t strip_padding(char *piece, size_t size)
{
    size_t kept = 0;

    for (size_t i = 0; i < size; i++) {
        while (piece[i] == '\n' && kept > 0 && is_padding(piece[kept - 1]))
            kept--;
        piece[kept++] = piece[i];
    }
    return kept;
}

/* In pieces, since a charset may make a dozen bytes of one. */
static GByteArray *content_through(GMimePart *part, GMimeFilter *converter, size_t most)
{
    GByteArray *bytes = g_byte_array_new();
    g_autoptr(GMimeStream) memory = g_mime_stream_mem_new_with_byte_array(bytes);
    g_mime_stream_mem_set_owner(GMIME_STREAM_MEM(memory), FALSE);

    GMimeContentEncoding encoding = encoding_of(part);
    g_autoptr(GMimeStream) sink = g_mime_stream_filter_new(memory);
    add_filter(sink, g_mime_filter_basic_new(encoding, FALSE));
    add_filter(sink, converter);
    if (!part->content)
        return bytes;

    char piece[4096];
    GMimeStream *source = g_mime_data_wrapper_get_stream(part->content);
    g_mime_stream_reset(source);
    for (size_t size; bytes->len <= most && (size = read_lines(source, piece, sizeof piece)) > 0;) {
        if (encoding == GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE)
            size = strip_padding(piece, size);
        g_mime_stream_write(sink, piece, size);
    }

    /* Base64 that lacks its padding would lose its last bytes, and "f12" be read as "f1". */
    if (encoding == GMIME_CONTENT_ENCODING_BASE64)
        g_mime_stream_write_string(sink, "==");
    g_mime_stream_flush(sink);
    return bytes;
}

GBytes *mime_content(GMimePart *part, size_t most)
{
    return g_byte_array_free_to_bytes(content_through(part, NULL, most));
}

/* The filter drops bytes that belie the charset, so what needs no converting is spared it. */
static GMimeFilter *converter_for(GMimePart *part)
{
    static const char *const unconverted[] = {
        "", "x-unknown", "utf-8", "utf8", "us-ascii", "ascii", "ansi_x3.4-1968", NULL,
    };
    g_autofree char *charset =
        word_in(g_mime_object_get_content_type_parameter(GMIME_OBJECT(part), "charset"));

    if (g_strv_contains(unconverted, charset))
        return NULL;

    /* Mail that is labelled Latin-1 has Windows' quotes and dashes where that has controls. */
    bool is_latin_1 = g_str_equal(charset, "iso-8859-1");
    return g_mime_filter_charset_new(is_latin_1 ? "windows-1252" : charset, "utf-8");
}

/* In place. A NUL becomes a byte that is never UTF-8, to be shown as any other bad byte is. */
static char *as_lines(char *text, size_t size)
{
    char *out = text;
    for (const char *at = text; at < text + size; at++)
        if (*at == '\0')
            *out++ = '\xff';
        else if (*at != '\r')
            *out++ = *at;
        else if (at[1] != '\n')
            *out++ = '\n';
    *out = '\0';
    return text;
}

char *mime_text(GMimePart *part, size_t most, size_t *size)
{
    GByteArray *bytes = content_through(part, converter_for(part), most);
    size_t length = bytes->len;

    if (size)
        *size = length;
    g_byte_array_append(bytes, (const guint8 *)"", 1);
    return as_lines((char *)g_byte_array_free(bytes, FALSE), length);
}
