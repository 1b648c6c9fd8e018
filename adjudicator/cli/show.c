#include "cli/terminal.h"
#include "cli/viewpoint.h"
#include "mailer/disk/disk.h"
#include "mailer/disk/replacing.h"
#include "report/map/picture.h"
#include "report/page/page.h"

#include <stdio.h>
#include <string.h>

static struct viewpoint viewpoint;
static gboolean as_json;
static char *map_path, *page_path;

static const GOptionEntry options[] = {
    SEAT_OPTION(viewpoint.seat, "What this seat sees, and not the public"),
    SEAT_KEY_OPTION(viewpoint.key),
    JSON_OPTION(as_json),
    {"map", 0, 0, G_OPTION_ARG_FILENAME, &map_path, "Write the map there, as a PNG", "FILE"},
    {"html", 0, 0, G_OPTION_ARG_FILENAME, &page_path,
     "Write the report there, as a page that stands alone", "FILE"},
    {0},
};

static bool save(const char *path, const char *content, size_t size, GError **error)
{
    FILE *file = fopen(path, "w");
    bool written = file && fwrite(content, 1, size, file) == size;

    return (file && fclose(file) == 0 && written) || CANNOT(error, "write", path);
}

static bool save_pictures(const struct report *report, GError **error)
{
    g_autoptr(GBytes) map = scene_to_png(report->scene, error);
    if (!map)
        return false;

    size_t map_size = 0;
    const char *png = g_bytes_get_data(map, &map_size);
    g_autofree char *page = page_path ? report_to_lone_page(report, map) : NULL;

    if ((map_path && !may_replace(map_path, png, error)) ||
        (page && !may_replace(page_path, page, error)))
        return false;
    return (!map_path || save(map_path, png, map_size, error)) &&
           (!page || save(page_path, page, strlen(page), error));
}

static bool run(const struct invocation *invocation, GError **error)
{
    if (map_path && g_strcmp0(map_path, page_path) == 0)
        return MISUSE(error, "--map and --html each need a file of their own");

    OWNED(outlook) outlook = viewpoint_open(&viewpoint, invocation, error);
    if (!outlook)
        return false;

    bool saves = map_path || page_path;
    OWNED(report) report = saves || !as_json ? report_showing(outlook) : NULL;
    if (saves && !save_pictures(report, error))
        return false;
    if (as_json)
        return print_json(outlook_summary(outlook), error);
    if (saves)
        return true;

    g_autofree char *text = report_to_text(report);
    return print_text(text, error);
}

const struct subcommand show_subcommand = {
    .name = "show",
    .usage = "GAME [--seat N] [--json] [--map FILE.png] [--html FILE]",
    .summary = "Print the public view of a game, or a seat's",
    .details = "Example:\n"
               "  pennypost show first.game --seat 2\n"
               "  pennypost show first.game --html first.html",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = run,
};
