#include "cli/subcommand.h"
#include "cli/terminal.h"
#include "keys/fingerprint.h"

static char *fingerprint;

static const GOptionEntry options[] = {
    {"key", 0, 0, G_OPTION_ARG_FILENAME, &fingerprint,
     "Accept only this signer, as given in a first letter", "FINGERPRINT"},
    {0},
};

struct exhibit {
    const char *name;
    struct kept_game *kept;
};

static void exhibit_clear(void *exhibit)
{
    kept_game_free(((struct exhibit *)exhibit)->kept);
}

static int turn_of(const struct exhibit *exhibit)
{
    return (int)exhibit->kept->file->header.earlier->len;
}

static int by_turn(const void *a, const void *b)
{
    return turn_of(a) - turn_of(b);
}

static bool admit(GArray *exhibits, const char *name, GError **error)
{
    struct exhibit exhibit = {name, kept_game_read(name, NULL, error)};
    if (!exhibit.kept)
        return false;
    g_array_append_val(exhibits, exhibit);

    const struct public_key *signer = &exhibit.kept->file->signer;
    if (!fingerprint || fingerprint_matches(fingerprint, signer))
        return true;

    g_autofree char *found = fingerprint_of(signer);
    return FAIL(error, "%s was signed by %s, which is not the signer given with --key", name,
                found);
}

static bool are_one_history(const GArray *exhibits, GError **error)
{
    for (guint i = 1; i < exhibits->len; i++) {
        const struct exhibit *earlier = &g_array_index(exhibits, struct exhibit, i - 1);
        const struct exhibit *later = &g_array_index(exhibits, struct exhibit, i);
        if (!game_file_descends(later->kept->file, earlier->kept->file, error)) {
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
                               turn_of(exhibit), i > 0 ? ", same history" : "");
    }

    const struct exhibit *first = &g_array_index(exhibits, struct exhibit, 0);
    g_autofree char *signer = fingerprint_of(&first->kept->file->signer);
    g_string_append_printf(text, "Signer: %s\n", signer);
    return print_text(text->str, error);
}

static bool run(const struct invocation *invocation, GError **error)
{
    g_autoptr(GArray) exhibits = g_array_new(FALSE, FALSE, sizeof(struct exhibit));
    g_array_set_clear_func(exhibits, exhibit_clear);
    for (char **name = invocation->operands; *name; name++)
        if (!admit(exhibits, *name, error))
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
