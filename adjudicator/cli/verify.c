#include "cli/campaign/verify.h"
#include "cli/exhibits.h"
#include "cli/patience.h"
#include "cli/subcommand.h"
#include "cli/terminal.h"
#include "keys/fingerprint.h"
#include "umpire/audit/succession.h"

static char *fingerprint;
static char *seconds;

static const GOptionEntry options[] = {
    SIGNER_OPTION(fingerprint),
    SECONDS_OPTION(seconds),
    {0},
};

static bool print_findings(const GArray *exhibits, const GArray *found, GError **error)
{
    static const char *const links[] = {
        [COMES_FIRST] = "",
        [SAME_HISTORY] = ", same history",
        [NEXT_GAME] = ", next game of the campaign",
        [NEXT_GAME_UNPROVED] = (", next game of the campaign; give the last file of the game "
                                "before, to check how that ended"),
    };
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < exhibits->len; i++) {
        const struct exhibit *exhibit = &g_array_index(exhibits, struct exhibit, i);
        g_string_append_printf(text, "%s: turn %d, good signature%s\n", exhibit->name,
                               exhibit_turn(exhibit), links[g_array_index(found, enum link, i)]);
    }

    const struct exhibit *first = &g_array_index(exhibits, struct exhibit, 0);
    g_autofree char *signer = fingerprint_of(&first->file->signer);
    g_string_append_printf(text, "Signer: %s\n", signer);
    return print_text(text->str, error);
}

static bool run(const struct invocation *invocation, GError **error)
{
    if (has_carried_state(invocation->operands))
        return limit_work(seconds, error) &&
               verify_campaign(invocation->operands, fingerprint, error);

    g_autoptr(GArray) exhibits = exhibits_read(invocation->operands, fingerprint, error);
    if (!exhibits)
        return false;

    g_autoptr(GArray) links = put_in_succession(exhibits, error);
    return links && print_findings(exhibits, links, error);
}

const struct subcommand verify_subcommand = {
    .name = "verify",
    .usage = "FILE... [--key FINGERPRINT]",
    .summary = "Check that game files are signed and tell one history",
    .details = "The files may come in any order, and be of successive games of a campaign.\n"
               "No office is needed.\n"
               "\n"
               "Example:\n"
               "  pennypost verify monday.game friday.game",
    .least_operands = 1,
    .most_operands = G_MAXINT,
    .options = options,
    .run = run,
};
