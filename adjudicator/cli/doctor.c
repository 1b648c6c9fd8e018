#include "cli/quantities.h"
#include "cli/terminal.h"
#include "office/host/checkup.h"

static char *wait_given;

static const GOptionEntry options[] = {
    {"wait", 0, 0, G_OPTION_ARG_FILENAME, &wait_given, "How long mail may take to come round (60)",
     "SECONDS"},
    {0},
};

static void tell(enum diagnosis diagnosis, const char *text)
{
    static const char *const labels[] = {
        [ALL_WELL] = "ok", [WORTH_KNOWING] = "note", [TO_MEND] = "MEND"};
    g_autofree char *line = g_strdup_printf("%-6s%s\n", labels[diagnosis], text);

    announce(line);
}

static bool run(const struct invocation *invocation, GError **error)
{
    int patience = MINUTE;

    if (!read_number_option("--wait", wait_given, 0, HOUR, &patience, error))
        return false;

    OWNED(shift) shift = begin_shift(invocation, error);
    struct checkup checkup = {shift, patience, tell};

    if (!shift)
        return false;
    check_up(&checkup);
    return checkup.faults == 0 ||
           FAIL(error, "%d thing%s to mend", checkup.faults, plural(checkup.faults));
}

const struct subcommand doctor_subcommand = {
    .name = "doctor",
    .usage = "[--wait SECONDS]",
    .summary = "Check the office, send a mail round the loop, and say what to mend",
    .details = "Exits with 1 if something must be mended.\n"
               "\n"
               "Example:\n"
               "  pennypost --office ~/umpire doctor",
    .options = options,
    .run = run,
};
