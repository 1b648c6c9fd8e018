#include "cli/exhibits.h"
#include "cli/subcommand.h"
#include "cli/terminal.h"
#include "keys/fingerprint.h"

static char *fingerprint;

static const GOptionEntry options[] = {
    SIGNER_OPTION(fingerprint),
    {0},
};

static int by_turn(const void *a, const void *b)
{
    return exhibit_turn(a) - exhibit_turn(b);
}

static bool are_one_history(const GArray *exhibits, GError **error)
{
    for (guint i = 1; i < exhibits->len; i++) {
        const struct exhibit *earlier = &g_array_index(exhibits, struct exhibit, i - 1);
        const struct exhibit *later = &g_array_index(exhibits, struct exhibit, i);
        if (!game_file_descends(later->file, earlier->file, error)) {
            g_prefix_error(error, "%s does not descend from %s: ", later->name, earlier->name);
            return false;
        }
    }
    return true;
}

static bool print_findings(const GArray *exhibits, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < exhibits->len; i++) {
        const struct exhibit *exhibit = &g_array_index(exhibits, struct exhibit, i);
        g_string_append_printf(text, "%s: turn %d, good signature%s\n", exhibit->name,
                               exhibit_turn(exhibit), i > 0 ? ", same history" : "");
    }

    const struct exhibit *first = &g_array_index(exhibits, struct exhibit, 0);
    g_autofree char *signer = fingerprint_of(&first->file->signer);
    g_string_append_printf(text, "Signer: %s\n", signer);
    return print_text(text->str, error);
}

static bool run(const struct invocation *invocation, GError **error)
{
    g_autoptr(GArray) exhibits = exhibits_read(invocation->operands, fingerprint, error);
    if (!exhibits)
        return false;

    g_array_sort(exhibits, by_turn);
    return are_one_history(exhibits, error) && print_findings(exhibits, error);
}

const struct subcommand verify_subcommand = {
    .name = "verify",
    .usage = "FILE... [--key FINGERPRINT]",
    .summary = "Check that game files are signed and tell one history",
    .details = "The files may come in any order. No office is needed.\n"
               "\n"
               "Example:\n"
               "  pennypost verify monday.game friday.game",
    .least_operands = 1,
    .most_operands = G_MAXINT,
    .options = options,
    .run = run,
};
