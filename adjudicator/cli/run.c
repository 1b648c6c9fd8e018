#include "cli/terminal.h"
#include "office/batch.h"

static bool run(const struct invocation *invocation, GError **error)
{
    OWNED(shift) shift = begin_shift(invocation, error);
    struct batch batch = {0};

    if (!shift)
        return false;

    bool done = run_batch(shift, &batch, error);
    g_autofree char *hindrance = batch.hindrance;

    end_shift(shift);
    return done && (!hindrance || FAIL(error, "the courier needs you: %s", hindrance));
}

const struct subcommand run_subcommand = {
    .name = "run",
    .usage = "",
    .summary = "Take in waiting mail, enforce deadlines and send",
    .details = "It prints nothing unless something needs you.\n"
               "\n"
               "Example, as a line of a crontab:\n"
               "  */5 * * * * pennypost --office ~/umpire run",
    .run = run,
};
