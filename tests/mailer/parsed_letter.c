#include "tests/mailer/parsed_letter.h"

#include <gmime/gmime.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

#include <cmocka.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeMessage, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeParser, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeStream, g_object_unref)

static GHashTable *headers_of(GMimeMessage *message)
{
    GHashTable *headers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    GMimeHeaderList *list = g_mime_object_get_header_list(GMIME_OBJECT(message));
    for (int i = 0; i < g_mime_header_list_get_count(list); i++) {
        GMimeHeader *header = g_mime_header_list_get_header_at(list, i);
        assert_true(g_hash_table_insert(headers, g_strdup(g_mime_header_get_name(header)),
                                        g_strdup(g_mime_header_get_value(header))));
    }
    return headers;
}

static char *unflow(const char *flowed)
{
    g_auto(GStrv) lines = g_strsplit(flowed, "\n", -1);
    GString *text = g_string_new(NULL);
    for (char **line = lines; line[0] && line[1]; line++) {
        assert_int_not_equal(**line, '>');
        g_string_append(text, *line + (**line == ' '));
        if (!g_str_has_suffix(*line, " "))
            g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

static bool is_type(GMimeObject *part, const char *type, const char *subtype)
{
    return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype);
}

static void read_text(struct parsed_letter *letter, GMimeObject *part)
{
    assert_true(is_type(part, "text", "plain"));
    assert_string_equal(g_mime_object_get_content_type_parameter(part, "charset"), "utf-8");
    assert_string_equal(g_mime_object_get_content_type_parameter(part, "format"), "flowed");
    letter->flowed = g_mime_text_part_get_text(GMIME_TEXT_PART(part));
    letter->text = unflow(letter->flowed);
}

static GBytes *content_of(GMimePart *part)
{
    g_autoptr(GMimeStream) stream = g_mime_stream_mem_new();
    g_mime_data_wrapper_write_to_stream(g_mime_part_get_content(part), stream);

    const GByteArray *bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream));
    return g_bytes_new(bytes->data, bytes->len);
}

static void read_attachment(struct parsed_letter *letter, GMimePart *part)
{
    assert_true(g_mime_part_is_attachment(part));
    letter->attachment = content_of(part);
    letter->attachment_name = g_strdup(g_mime_part_get_filename(part));
}

/* If `*part` is a multipart of this subtype, returns its second half and leaves the first. */
static GMimeObject *split(GMimeObject **part, const char *subtype)
{
    if (!is_type(*part, "multipart", subtype))
        return NULL;

    GMimeMultipart *parts = GMIME_MULTIPART(*part);
    assert_int_equal(g_mime_multipart_get_count(parts), 2);
    *part = g_mime_multipart_get_part(parts, 0);
    return g_mime_multipart_get_part(parts, 1);
}

static void read_page(struct parsed_letter *letter, GMimeObject *part)
{
    GMimeObject *picture = split(&part, "related");

    assert_true(is_type(part, "text", "html"));
    letter->html = g_mime_text_part_get_text(GMIME_TEXT_PART(part));
    if (!picture)
        return;

    g_autofree char *source =
        g_strdup_printf("src=\"cid:%s\"", g_mime_object_get_content_id(picture));
    assert_non_null(strstr(letter->html, source));
    assert_true(is_type(picture, "image", "png"));
    assert_false(g_mime_part_is_attachment(GMIME_PART(picture)));
    letter->picture = content_of(GMIME_PART(picture));
}

struct parsed_letter *parsed_letter_of(GBytes *mime)
{
    g_mime_init();
    g_autoptr(GMimeStream) stream =
        g_mime_stream_mem_new_with_buffer(g_bytes_get_data(mime, NULL), g_bytes_get_size(mime));
    g_autoptr(GMimeParser) parser = g_mime_parser_new_with_stream(stream);
    g_autoptr(GMimeMessage) message = g_mime_parser_construct_message(parser, NULL);
    assert_non_null(message);

    GMimeObject *part = g_mime_message_get_mime_part(message);
    GMimeObject *attached = split(&part, "mixed");
    GMimeObject *page = split(&part, "alternative");

    struct parsed_letter *letter = g_new0(struct parsed_letter, 1);
    letter->headers = headers_of(message);
    read_text(letter, part);
    if (page)
        read_page(letter, page);
    if (attached)
        read_attachment(letter, GMIME_PART(attached));
    return letter;
}

void parsed_letter_free(struct parsed_letter *letter)
{
    g_hash_table_unref(letter->headers);
    g_free(letter->flowed);
    g_free(letter->text);
    g_free(letter->html);
    g_bytes_unref(letter->picture);
    g_free(letter->attachment_name);
    g_bytes_unref(letter->attachment);
    g_free(letter);
}

const char *parsed_header(const struct parsed_letter *letter, const char *name)
{
    return g_hash_table_lookup(letter->headers, name);
}
