#include "office/site/edition.h"

#include "office/league/elo.h"
#include "office/series/public_name.h"

/* A member's name is refused if it has one, and so is a decree's reason. */
static void withhold_addresses(struct league *league)
{
    g_autofree char *title = league->series->title;

    league->series->title = without_addresses(title);
    for (guint i = 0; i < league->members->len; i++) {
        struct member *member = league->members->pdata[i];

        g_clear_pointer(&member->address, g_free);
    }
}

static GArray *rounds_of(const GArray *fixtures)
{
    GArray *rounds = g_array_new(false, false, sizeof(struct round));

    for (guint i = 0; i < fixtures->len; i++) {
        const struct fixture *fixture = &g_array_index(fixtures, struct fixture, i);

        if (i == 0 || fixture->round != fixture[-1].round)
            g_array_append_vals(rounds, &(struct round){fixture->round, fixture}, 1);
        g_array_index(rounds, struct round, rounds->len - 1).count++;
    }
    return rounds;
}

static void notice_clear(void *notice)
{
    g_free(((struct notice *)notice)->text);
}

static GArray *notices_of(struct shift *shift, gint64 league)
{
    static const char query[] = "SELECT time, text FROM notices WHERE series = ? ORDER BY id DESC";
    GArray *notices = g_array_new(false, false, sizeof(struct notice));
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(league));

    g_array_set_clear_func(notices, notice_clear);
    while (rows_next(rows)) {
        struct notice notice = {rows_number(rows, 0), without_addresses(rows_text(rows, 1))};

        g_array_append_val(notices, notice);
    }
    return notices;
}

struct edition *edition_open(struct shift *shift, gint64 id, struct folder *folder, GError **error)
{
    OWNED(league) league = league_load(shift, id, error);

    if (!league)
        return NULL;
    withhold_addresses(league);

    OWNED(edition) edition = g_new(struct edition, 1);
    *edition = (struct edition){shift, folder, .season = league_season(league)};
    edition->table = table_of(&edition->season);
    edition->ratings = ratings_after(&edition->season);
    edition->is_decided = league_is_decided(league);
    edition->rounds = rounds_of(league->fixtures);
    edition->notices = notices_of(shift, id);
    edition->league = g_steal_pointer(&league);
    return store_is_well(shift->store, error) ? g_steal_pointer(&edition) : NULL;
}

void edition_free(struct edition *edition)
{
    g_array_unref(edition->table);
    g_array_unref(edition->ratings);
    g_array_unref(edition->rounds);
    g_array_unref(edition->notices);
    league_free(edition->league);
    g_free(edition);
}

const struct round *latest_round(const struct edition *edition)
{
    const GArray *rounds = edition->rounds;

    return rounds->len > 0 ? &g_array_index(rounds, struct round, rounds->len - 1) : NULL;
}

const char *member_name(const struct edition *edition, int number)
{
    return league_member(edition->league, number)->name;
}

G_GNUC_PRINTF(1, 2) static struct place_in_site place_of(const char *format, ...)
{
    struct place_in_site place;
    va_list arguments;

    va_start(arguments, format);
    g_vsnprintf(place.text, sizeof place.text, format, arguments);
    va_end(arguments);
    return place;
}

struct place_in_site table_place(int page)
{
    return page == 1 ? place_of("index.html") : place_of("table/%d.html", page);
}

struct place_in_site notices_place(int page)
{
    return place_of("notices/%d.html", page);
}

struct place_in_site round_place(int round, int page)
{
    return page == 1 ? place_of("rounds/%d.html", round)
                     : place_of("rounds/%d-%d.html", round, page);
}

struct place_in_site player_place(int number)
{
    return place_of("players/%d.html", number);
}

struct place_in_site game_place(const struct fixture *fixture)
{
    return place_of("games/%d-%d/index.html", fixture->round, fixture->number);
}

struct place_in_site step_place(const struct fixture *fixture, int step)
{
    return place_of("games/%d-%d/%d.html", fixture->round, fixture->number, step);
}

struct place_in_site map_place(const struct fixture *fixture, int step)
{
    return place_of("games/%d-%d/%d.png", fixture->round, fixture->number, step);
}
