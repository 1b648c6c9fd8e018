#include "cli/terminal.h"
#include "office/batch.h"

#include <unistd.h>

/* Cron mails whatever is printed, so a trouble is printed only when it is news. */
static bool run(const struct invocation *invocation, GError **error)
{
    OWNED(shift) shift = begin_shift(invocation, error);
    struct batch batch = {0};

    if (!shift)
        return false;

    bool done = run_batch(shift, &batch, error);
    end_shift(shift);
    if (!done || !batch.needs_host)
        return done;
    return FAIL(error, "%s",
                isatty(STDERR_FILENO) ? "mail is held up; \"pennypost queue\" says why" : "");
}

const struct subcommand run_subcommand = {
    .name = "run",
    .usage = "",
    .summary = "Take in waiting mail, enforce deadlines and send",
    .details = "It prints nothing unless something needs you, and then only the first time.\n"
               "\n"
               "Example, as a line of a crontab:\n"
               "  */5 * * * * pennypost --office ~/umpire run",
    .run = run,
};
