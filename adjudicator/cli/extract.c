#include "cli/subcommand.h"
#include "cli/terminal.h"
#include "mailer/incoming.h"
#include "orders/lines.h"

#include <string.h>

static gboolean as_json;

static const GOptionEntry options[] = {
    JSON_OPTION(as_json),
    {0},
};

static struct value *summary_of(const struct incoming *mail, const char *text)
{
    struct value *summary = value_map();
    value_put(summary, "from", mail->from ? value_text(mail->from) : value_null());
    value_put(summary, "automatic", value_bool(mail->sort != BY_A_PERSON));
    value_put(summary, "bounce", value_bool(mail->sort == A_BOUNCE));
    value_put(summary, "text", value_text(text));
    return summary;
}

static bool run(const struct invocation *invocation G_GNUC_UNUSED, GError **error)
{
    g_autoptr(GBytes) raw = read_input(NULL, MAX_MAIL_SIZE, error);
    if (!raw)
        return false;

    OWNED(incoming) mail = incoming_read(raw, error);
    if (!mail)
        return false;
    if (mail->trouble)
        return FAIL(error, "%s", mail->trouble);

    g_autofree char *text = incoming_typed_text(mail, NULL, error);
    g_autoptr(GArray) lines = text ? split_into_lines(text, strlen(text), error) : NULL;
    if (!lines)
        return false; /* past a limit that the umpire would hold it to */
    return as_json ? print_json(summary_of(mail, text), error) : print_text(text, error);
}

const struct subcommand extract_subcommand = {
    .name = "extract",
    .usage = "[--json] < MAIL",
    .summary = "Print what the sender of a mail typed",
    .details = "Quotes, \"wrote:\" lines and signatures are left out. No office is needed.\n"
               "\n"
               "Example:\n"
               "  pennypost extract < reply.eml",
    .options = options,
    .run = run,
};
