#include "cli/games.h"
#include "cli/subcommand.h"
#include "cli/terminal.h"

static bool run(const struct invocation *invocation, GError **error)
{
    if (!g_str_equal(invocation->operands[0], "show"))
        return MISUSE(error, "expected: pack %s", pack_subcommand.usage);

    const struct rule_set *rules = games_find(invocation->operands[1], error);
    return rules && print_text(rules->house_pack, error);
}

const struct subcommand pack_subcommand = {
    .name = "pack",
    .usage = "show RULES",
    .summary = "Print the content pack that a game ships with",
    .details = "Example:\n"
               "  pennypost pack show smog > mine.yaml",
    .least_operands = 2,
    .most_operands = 2,
    .run = run,
};
