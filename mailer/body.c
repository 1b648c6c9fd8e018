#include "mailer/body.h"

#include "keys/owned.h"

#include <string.h>

DEFINE_OWNED(body, body_free)

static void add_part(struct body *body, GMimeObject *part)
{
    if (GMIME_IS_MULTIPART(part))
        for (int i = 0; i < g_mime_multipart_get_count(GMIME_MULTIPART(part)); i++)
            add_part(body, g_mime_multipart_get_part(GMIME_MULTIPART(part), i));

    if (mime_is(part, "text", "plain") && !g_mime_part_is_attachment(GMIME_PART(part))) {
        g_autofree char *text = mime_text(GMIME_PART(part));
        g_string_append_printf(body->text, "%s\n", text);
    }
}

struct body *body_read(GMimeMessage *message, GError **error G_GNUC_UNUSED)
{
    struct body *body = g_new0(struct body, 1);
    body->message = g_object_ref(message);
    body->text = g_string_new(NULL);
    body->text_files = g_array_new(FALSE, FALSE, sizeof(struct text_file));
    if (message->mime_part)
        add_part(body, message->mime_part);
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
