#include "office/organiser/remit.h"

#include "mailer/address.h"

bool is_host(const struct shift *shift, const struct official *official)
{
    const char *host = shift->office->host;

    return official->is_at_desk || (host && address_equal(host, official->address));
}

bool plays_in(struct shift *shift, const char *address, gint64 game)
{
    static const char query[] =
        "SELECT 1 FROM games JOIN seats ON game = id "
        "LEFT JOIN members ON members.series = games.series AND number = member "
        "WHERE id = ?1 AND (seats.address = ?2 OR members.address = ?2)";

    return SELECTS_ANY(shift->store, query, NUMBER(game), TEXT(address));
}

static bool share_a_campaign(struct shift *shift, const char *one, const char *other)
{
    static const char query[] =
        "SELECT 1 FROM members AS a JOIN members AS b USING (series) JOIN series ON id = series "
        "WHERE a.address = ? AND b.address = ? AND sort = ? "
        "AND NOT (over OR a.has_left OR b.has_left)";

    return SELECTS_ANY(shift->store, query, TEXT(one), TEXT(other), NUMBER(CAMPAIGN));
}

/* Their game may be waiting for the end of a holiday. */
static bool are_paired(struct shift *shift, const char *one, const char *other)
{
    static const char query[] =
        "SELECT 1 FROM members AS a JOIN members AS b USING (series) "
        "CROSS JOIN fixtures AS f INDEXED BY fixtures_unstarted ON f.series = a.series "
        "WHERE a.address = ? AND b.address = ? AND game IS NULL AND upshot1 = 0 "
        "AND a.number IN (player1, player2) AND b.number IN (player1, player2)";

    return SELECTS_ANY(shift->store, query, TEXT(one), TEXT(other));
}

bool are_rivals(struct shift *shift, const char *one, const char *other)
{
    static const char query[] =
        "SELECT game FROM seats JOIN games ON id = game WHERE address = ? AND NOT over";

    if (!one || !other || address_equal(one, other))
        return false;

    OWNED(rows) games = SELECT(shift->store, query, TEXT(other));
    while (rows_next(games)) {
        if (plays_in(shift, one, rows_number(games, 0)))
            return true;
    }
    return share_a_campaign(shift, one, other) || are_paired(shift, one, other);
}

GPtrArray *judges_of(struct shift *shift, gint64 series, gint64 game)
{
    GPtrArray *judges = organisers_of(shift, series);

    for (guint i = judges->len; i-- > 0;) {
        if (plays_in(shift, judges->pdata[i], game))
            g_ptr_array_remove_index(judges, i);
    }
    if (judges->len == 0 && shift->office->host)
        g_ptr_array_add(judges, g_strdup(shift->office->host));
    return judges;
}

bool is_in_remit(struct shift *shift, const struct official *official, gint64 series, gint64 game)
{
    if (official->series && official->series != series)
        return false;
    if (official->is_at_desk || has_organiser(shift, series, official->address))
        return true;

    g_autoptr(GPtrArray) judges = judges_of(shift, series, game);
    return judges->len > 0 && address_equal(judges->pdata[0], official->address);
}
