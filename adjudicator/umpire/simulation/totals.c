#include "umpire/simulation/totals.h"

#include <string.h>

static int by_name(const void *one, const void *other, void *data G_GNUC_UNUSED)
{
    return strcmp(one, other);
}

struct totals *totals_new(void)
{
    struct totals *totals = g_new0(struct totals, 1);

    totals->uses = g_tree_new_full(by_name, NULL, g_free, g_free);
    return totals;
}

void totals_free(struct totals *totals)
{
    if (totals)
        g_tree_unref(totals->uses);
    g_free(totals);
}

void totals_count_uses(struct totals *totals, const char *name, gint64 times)
{
    gint64 *count = g_tree_lookup(totals->uses, name);

    if (!count) {
        count = g_new0(gint64, 1);
        g_tree_insert(totals->uses, g_strdup(name), count);
    }
    *count += times;
}

static gboolean add_uses(void *name, void *count, void *totals)
{
    totals_count_uses(totals, name, *(gint64 *)count);
    return false;
}

void totals_add(struct totals *totals, const struct totals *more)
{
    totals->games += more->games;
    totals->finished += more->finished;
    totals->rounds += more->rounds;
    totals->actions += more->actions;
    totals->mails += more->mails;
    totals->mails_if_asked += more->mails_if_asked;
    for (seat_id seat = NOBODY; seat <= MAX_SEATS; seat++)
        totals->wins[seat] += more->wins[seat];
    g_tree_foreach(more->uses, add_uses, totals);
}

static gboolean write_uses(void *name, void *count, void *map)
{
    value_put(map, name, value_int(*(gint64 *)count));
    return false;
}

void totals_write(const struct totals *totals, int seat_count, struct value *map)
{
    value_put(map, "games", value_int(totals->games));
    value_put(map, "finished", value_int(totals->finished));

    struct value *wins = value_put(map, "wins", value_list());
    for (seat_id seat = 1; seat <= seat_count; seat++)
        value_append(wins, value_int(totals->wins[seat]));

    value_put(map, "draws", value_int(totals->wins[NOBODY]));
    value_put(map, "rounds", value_int(totals->rounds));
    value_put(map, "actions", value_int(totals->actions));
    value_put(map, "mails", value_int(totals->mails));
    value_put(map, "mails_if_asked", value_int(totals->mails_if_asked));
    g_tree_foreach(totals->uses, write_uses, value_put(map, "uses", value_map()));
}
