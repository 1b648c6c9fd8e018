#include "cli/terminal.h"
#include "cli/viewpoint.h"
#include "report/report.h"
#include "umpire/adjudicate.h"

static struct viewpoint viewpoint;

static const GOptionEntry options[] = {
    SEAT_OPTION(viewpoint.seat, "Whose orders they are, counting from 1"),
    SEAT_KEY_OPTION(viewpoint.key),
    {0},
};

static bool run(const struct invocation *invocation, GError **error)
{
    if (!require_seat(viewpoint.seat, error))
        return false;

    OWNED(outlook) outlook = viewpoint_open(&viewpoint, invocation, error);
    if (!outlook)
        return false;

    g_autoptr(GBytes) orders = read_input(invocation->operands[1], MAX_ORDERS_SIZE, error);
    if (!orders)
        return false;

    size_t size = 0;
    const char *typed = g_bytes_get_data(orders, &size);
    OWNED(papers) papers = check_orders(outlook, typed, size, error);
    if (!papers)
        return false;

    OWNED(report) report = report_checking(outlook, papers);
    g_autofree char *text = report_to_text(report);
    return print_text(text, error);
}

const struct subcommand check_subcommand = {
    .name = "check",
    .usage = "GAME --seat N [ORDERS]",
    .summary = "Say how orders would be read, and change nothing",
    .details = "ORDERS is a file. Without it, or with \"-\", they are read from standard input.\n"
               "\n"
               "Example:\n"
               "  pennypost check first.game --seat 1 orders.txt",
    .least_operands = 1,
    .most_operands = 2,
    .options = options,
    .run = run,
};
