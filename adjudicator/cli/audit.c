#include "cli/exhibits.h"
#include "cli/games.h"
#include "cli/patience.h"
#include "cli/terminal.h"
#include "cli/viewpoint.h"
#include "keys/fingerprint.h"
#include "umpire/audit/account.h"

static char *fingerprint;
static struct viewpoint viewpoint;
static gboolean as_json;
static char *seconds;

static const GOptionEntry options[] = {
    SIGNER_OPTION(fingerprint),
    SEAT_OPTION(viewpoint.seat, "Check what this seat was shown in private too"),
    {"seat-key", 0, 0, G_OPTION_ARG_FILENAME, &viewpoint.key, "The key in that seat's first letter",
     "KEY"},
    SECONDS_OPTION(seconds),
    JSON_OPTION(as_json),
    {0},
};

static bool check_seat(GError **error)
{
    if (viewpoint.seat && !viewpoint.key)
        return MISUSE(error, "--seat needs --seat-key KEY, from that seat's first letter");
    return !viewpoint.key || require_seat(viewpoint.seat, error);
}

static bool open_inquiry(struct inquiry *inquiry, const GArray *exhibits, GError **error)
{
    const struct exhibit *first = &g_array_index(exhibits, struct exhibit, 0);

    *inquiry =
        (struct inquiry){games_find(first->file->header.rules, error), first, (int)exhibits->len};
    if (!inquiry->rules || !viewpoint.key)
        return inquiry->rules != NULL;
    inquiry->seat = seat_in(CLAMP(first->file->seat_count, 1, MAX_SEATS), viewpoint.seat, error);
    return inquiry->seat && box_key_from_text(viewpoint.key, &inquiry->key, error);
}

static bool audit_files(char **names, GError **error)
{
    g_autoptr(GArray) exhibits = exhibits_read(names, fingerprint, error);
    struct inquiry inquiry;

    if (!exhibits || !open_inquiry(&inquiry, exhibits, error))
        return false;

    OWNED(audit) audit = audit_game(&inquiry, error);
    if (!audit)
        return false;

    g_autofree char *text = as_json ? NULL : audit_to_text(audit);
    g_autofree char *finding = audit->finding.cause ? finding_to_text(&audit->finding) : NULL;
    bool printed = as_json ? print_json(audit_to_value(audit), error) : print_text(text, error);
    return printed && (!finding || FAIL(error, "%s", finding));
}

static bool run(const struct invocation *invocation, GError **error)
{
    if (!check_seat(error) || !limit_work(seconds, error))
        return false;
    if (audit_files(invocation->operands, error))
        return true;

    /* An error may quote what a stranger's file holds. */
    g_autofree char *message = (*error)->message;
    (*error)->message = printable(message);
    return false;
}

const struct subcommand audit_subcommand = {
    .name = "audit",
    .usage = "FILE [EARLIER...] [--key FINGERPRINT] [--seat N --seat-key KEY] [--json]",
    .summary = "Replay a finished game, check that it was straight, and print its orders",
    .details = "FILE is attached to the game's last letter. Add any that came with your earlier\n"
               "letters, in any order: they are what shows a rewritten history. No office is "
               "needed.\n"
               "\n"
               "Example:\n"
               "  pennypost audit last.game kept/*.game",
    .least_operands = 1,
    .most_operands = G_MAXINT,
    .options = options,
    .run = run,
};
