#include "mailer/incoming.h"

#include "mailer/address.h"
#include "mailer/reading/automatic.h"
#include "mailer/reading/body.h"
#include "mailer/reading/clues.h"
#include "mailer/reading/extent.h"
#include "mailer/reading/html.h"
#include "mailer/typed/typed.h"

static char *sender_of(GMimeMessage *message)
{
    InternetAddressList *senders = g_mime_message_get_from(message);
    if (internet_address_list_length(senders) != 1)
        return NULL;

    InternetAddress *sender = internet_address_list_get_address(senders, 0);
    if (!INTERNET_ADDRESS_IS_MAILBOX(sender))
        return NULL;

    /* To RFC 5322, "ann"@example.org is ann@example.org. */
    g_autofree char *address =
        g_strdup(internet_address_mailbox_get_idn_addr(INTERNET_ADDRESS_MAILBOX(sender)));
    g_mime_utils_unquote_string(address);
    return address_check(address, NULL) ? g_steal_pointer(&address) : NULL;
}

/* It may be written into a header or a log, so one with a control or a space in it is no id. */
static char *id_of(GMimeMessage *message)
{
    const char *id = g_mime_message_get_message_id(message);
    if (!id || !*id)
        return NULL;

    for (const char *at = id; *at; at++)
        if (!g_ascii_isgraph(*at))
            return NULL;
    return g_strdup(id);
}

static void read_headers(struct incoming *mail, GMimeMessage *message)
{
    mail->from = sender_of(message);
    mail->message_id = id_of(message);
    mail->subject = g_utf8_make_valid(mime_header(message, "Subject"), -1);
    mail->sort = sort_of(message);
    clues_add_own(mail->clues, message);
    if (mail->sort == A_BOUNCE)
        clues_add_returned(mail->clues, message);
}

static void read_safe_headers(struct incoming *mail, GBytes *raw)
{
    g_autoptr(GBytes) headers = extent_safe_headers(raw);
    g_autoptr(GMimeMessage) message = mime_parse(headers);
    if (message)
        read_headers(mail, message);
}

/* RFC 8551 lets a client sign its headers too, by wrapping the whole mail in what it signs. */
static GMimeMessage *unwrapped(GMimeMessage *entity)
{
    GMimeObject *part = entity->mime_part;
    bool is_wrapper = GMIME_IS_MESSAGE_PART(part) && GMIME_MESSAGE_PART(part)->message;

    return is_wrapper ? GMIME_MESSAGE_PART(part)->message : entity;
}

static bool read_mail(struct incoming *mail, GBytes *raw, bool was_signed, GError **error)
{
    if (!extent_check(raw, error)) {
        read_safe_headers(mail, raw);
        return false;
    }

    g_autoptr(GMimeMessage) message = mime_parse(raw);
    if (!message)
        return FAIL(error, "this is not a mail: it does not begin with a header");

    read_headers(mail, message);
    mail->body = body_read(was_signed ? unwrapped(message) : message, error);
    return mail->body != NULL;
}

static struct incoming *incoming_new(GBytes *raw, bool was_signed, GError **error)
{
    g_mime_init();

    OWNED(incoming) mail = g_new0(struct incoming, 1);
    mail->clues = g_ptr_array_new_with_free_func(g_free);

    g_autoptr(GError) fault = NULL;
    if (read_mail(mail, raw, was_signed, &fault))
        return g_steal_pointer(&mail);
    if (fault->domain == UNREADY) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return NULL;
    }
    mail->trouble = g_strdup(fault->message);
    return g_steal_pointer(&mail);
}

struct incoming *incoming_read(GBytes *raw, GError **error)
{
    return incoming_new(raw, false, error);
}

struct incoming *incoming_read_signed(GBytes *content, GError **error)
{
    return incoming_new(content, true, error);
}

bool incoming_can_read_html(GError **error)
{
    g_autofree char *text = html_to_text("", error);
    return text != NULL;
}

void incoming_free(struct incoming *mail)
{
    g_free(mail->from);
    g_free(mail->message_id);
    g_free(mail->subject);
    g_ptr_array_unref(mail->clues);
    g_free(mail->trouble);
    g_clear_pointer(&mail->body, body_free);
    g_free(mail);
}

char *incoming_typed_text(const struct incoming *mail, const GPtrArray *sent, GError **error)
{
    return mail->body ? typed_text(mail->body, sent, error) : g_strdup("");
}

GBytes *incoming_attachment(const struct incoming *mail, const char *ending)
{
    return mail->body ? body_attachment(mail->body, ending) : NULL;
}
