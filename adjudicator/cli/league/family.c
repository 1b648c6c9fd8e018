#include "cli/league/family.h"

#include "cli/terminal.h"
#include "office/league/roster.h"

const struct subcommand *const league_subcommands[] = {
    &league_new_subcommand,
    &league_start_subcommand,
    &league_standings_subcommand,
    &league_round_subcommand,
    &league_list_subcommand,
    &league_enter_subcommand,
    &league_withdraw_subcommand,
    &league_open_subcommand,
    &league_close_subcommand,
    &league_publish_subcommand,
    NULL,
};

struct league *hold_league(struct shift *shift, const char *name, GError **error)
{
    store_begin(shift->store);
    return league_find(shift, name, error);
}

bool enter_roster(struct shift *shift, struct league *league, const char *path, int *count,
                  GError **error)
{
    g_autoptr(GBytes) csv = read_input(path, MAX_ROSTER_SIZE, error);
    g_autoptr(GPtrArray) rows = csv ? roster_read(csv, error) : NULL;

    if (!rows)
        return false;
    for (guint i = 0; i < rows->len; i++) {
        const struct roster_row *row = rows->pdata[i];

        if (!league_enter(shift, league, row->name, row->address, error)) {
            g_prefix_error(error, "nobody was entered, because of row %d: ", row->row);
            return false;
        }
        if (row->is_namesake && row->address)
            complain("row %d has the name of an earlier row, so %s is entered as \"%s\"", row->row,
                     row->address, row->name);
    }
    *count = (int)rows->len;
    return true;
}
