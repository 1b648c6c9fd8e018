#include "office/site/site.h"

#include "formats/json.h"
#include "office/league/standings.h"
#include "office/league/standings_csv.h"
#include "office/site/pages.h"
#include "office/site/stamps.h"
#include "office/site/style.h"

static void publish_games(const struct edition *edition, struct stamps *stamps,
                          struct print_run *run)
{
    const GArray *fixtures = edition->league->fixtures;

    for (guint i = 0; i < fixtures->len && folder_is_well(edition->folder, NULL); i++) {
        const struct fixture *fixture = &g_array_index(fixtures, struct fixture, i);
        g_autoptr(GError) error = NULL;

        if (!fixture->game)
            continue;
        run->games++;
        if (stamps_carry_over(stamps, edition, fixture))
            continue;
        run->redrawn++;
        if (publish_game(edition, fixture, &error))
            stamps_enter(stamps, edition, fixture);
        else
            g_ptr_array_add(
                edition->shift->news,
                g_strdup_printf("Game %d of round %d is published without its story: %s",
                                fixture->number, fixture->round, error->message));
    }
}

static void publish_standings(const struct edition *edition)
{
    OWNED(value) standings = standings_to_value(edition->league);
    g_autofree char *json = value_to_json(standings);
    g_autofree char *lines = g_strconcat(json, "\n", NULL);
    g_autofree char *csv = standings_csv(edition->league);

    folder_put_text(edition->folder, "standings.json", lines);
    folder_put_text(edition->folder, "standings.csv", csv);
}

/* The front page comes last, so that all that it leads to is there. */
static bool publish_edition(const struct edition *edition, struct print_run *run, GError **error)
{
    OWNED(stamps) stamps = stamps_open(edition);
    g_autofree char *style = site_style();

    folder_put_text(edition->folder, "site.css", style);
    folder_put_text(edition->folder, "site.js", site_script);
    publish_games(edition, stamps, run);
    publish_players(edition);
    publish_rounds(edition);
    publish_notices(edition);
    publish_standings(edition);
    publish_table(edition);
    if (run->redrawn > 0)
        folder_sync(edition->folder);
    return store_commit(edition->shift->store, error) && folder_is_well(edition->folder, error) &&
           stamps_save(stamps, error);
}

bool publish_league(struct shift *shift, const char *name, const char *path, struct print_run *run,
                    GError **error)
{
    /* One that waits for the folder must not then publish the league as it stood before. */
    OWNED(series) series = series_find(shift, LEAGUE, name, error);
    OWNED(folder) folder = series ? folder_claim(path, series->name, error) : NULL;

    if (!folder)
        return false;
    store_begin_reading(shift->store);

    OWNED(edition) edition = edition_open(shift, series->id, folder, error);
    return edition && publish_edition(edition, run, error);
}
