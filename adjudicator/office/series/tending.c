#include "office/series/tending.h"

#include "office/campaign/campaign.h"
#include "office/league/season.h"
#include "office/organiser/weekly.h"
#include "office/series/strays.h"

static bool tend(struct shift *shift, gint64 id, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autofree char *key = g_strdup_printf("series %" G_GINT64_FORMAT, id);
    OWNED(series) series = series_load(shift, id, &fault);

    if (series)
        (series->sort == LEAGUE ? tend_league : tend_campaign)(shift, id, &fault);
    if (fault && is_store_failure(fault)) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return false;
    }
    store_begin(shift->store);
    if (fault)
        report_trouble(shift, NO_GAME, key, 0, "I cannot go on with %s: %s",
                       series ? series->name : "a league or campaign", fault->message);
    else
        trouble_is_over(shift, NO_GAME, key);
    return store_commit(shift->store, error);
}

static GArray *series_to_tend(struct shift *shift)
{
    return SELECT_IDS(shift->store, "SELECT id FROM series WHERE wake <= ? AND NOT is_paused",
                      NUMBER(shift->now));
}

bool tend_all_series(struct shift *shift, GError **error)
{
    g_autoptr(GArray) ids = series_to_tend(shift);

    for (guint i = 0; i < ids->len; i++) {
        if (!tend(shift, g_array_index(ids, gint64, i), error))
            return false;
    }
    return disclose_strays(shift, error) && write_weekly_letters(shift, error);
}
