#include "cli/terminal.h"
#include "cli/viewpoint.h"
#include "formats/json.h"
#include "report/report.h"

static struct viewpoint viewpoint;
static gboolean as_json;

static const GOptionEntry options[] = {
    SEAT_OPTION(viewpoint.seat, "What this seat sees, and not the public"),
    SEAT_KEY_OPTION(viewpoint.key),
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "For a program to read"},
    {0},
};

static char *json_of(const struct outlook *outlook)
{
    OWNED(value) summary = outlook_summary(outlook);
    g_autofree char *json = value_to_json(summary);
    return g_strconcat(json, "\n", NULL);
}

static char *text_of(const struct outlook *outlook)
{
    OWNED(report) report = report_showing(outlook);
    return report_to_text(report);
}

static bool run(const struct invocation *invocation, GError **error)
{
    OWNED(outlook) outlook = viewpoint_open(&viewpoint, invocation, error);
    if (!outlook)
        return false;

    g_autofree char *text = as_json ? json_of(outlook) : text_of(outlook);
    return print_text(text, error);
}

const struct subcommand show_subcommand = {
    .name = "show",
    .usage = "GAME [--seat N] [--json]",
    .summary = "Print the public view of a game, or a seat's",
    .details = "Example:\n"
               "  pennypost show first.game --seat 2",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = run,
};
