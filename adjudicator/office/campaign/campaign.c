#include "office/campaign/campaign.h"

#include "office/schema.h"
#include "umpire/campaign/ledger_file.h"

#include <string.h>

const char campaign_tables[] =
    /* The columns are members of struct campaign, and of struct chapter. */
    "CREATE TABLE campaigns ("
    "  series INTEGER PRIMARY KEY REFERENCES series, length INTEGER NOT NULL, scenarios TEXT,"
    "  notices_told INTEGER NOT NULL DEFAULT 0, wavering INTEGER NOT NULL DEFAULT 0);"

    "CREATE TABLE chapters ("
    "  series INTEGER NOT NULL REFERENCES series, number INTEGER NOT NULL,"
    "  game INTEGER NOT NULL REFERENCES games, tale TEXT, carried BLOB,"
    "  PRIMARY KEY (series, number));";

static void chapter_clear(void *data)
{
    struct chapter *chapter = data;

    g_free(chapter->name);
    g_free(chapter->tale);
    g_clear_pointer(&chapter->carried, g_bytes_unref);
}

void campaign_free(struct campaign *campaign)
{
    if (!campaign)
        return;
    series_free(campaign->series);
    g_strfreev(campaign->scenarios);
    g_clear_pointer(&campaign->members, g_ptr_array_unref);
    g_clear_pointer(&campaign->chapters, g_array_unref);
    ledger_free(campaign->ledger);
    g_free(campaign);
}

static GArray *chapters_of(struct shift *shift, gint64 series)
{
    static const char query[] = "SELECT game, name, tale, carried FROM chapters "
                                "JOIN games ON games.id = game WHERE chapters.series = ? "
                                "ORDER BY number";
    GArray *chapters = g_array_new(false, false, sizeof(struct chapter));
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(series));

    g_array_set_clear_func(chapters, chapter_clear);
    while (rows_next(rows)) {
        struct chapter chapter = {rows_number(rows, 0), g_strdup(rows_text(rows, 1)),
                                  g_strdup(rows_text(rows, 2)), rows_bytes(rows, 3)};

        g_array_append_val(chapters, chapter);
    }
    return chapters;
}

struct ledger *ledger_after(struct shift *shift, const struct chapter *chapter, GError **error)
{
    struct public_key signer;
    OWNED(ledger) ledger = ledger_open(chapter->carried, shift->find_rules, &signer, error);

    if (ledger && (memcmp(&signer, &shift->office->signer, sizeof signer) == 0 ||
                   FAIL(error, "another office signed it")))
        return g_steal_pointer(&ledger);
    g_prefix_error(error, "what was carried from %s cannot be used: ", chapter->name);
    return NULL;
}

/* A ruling changes the score. What came of the game stands, as later games were played on it. */
static void heed_ruling(struct shift *shift, gint64 game, struct result *result)
{
    OWNED(rows) rows = SELECT(shift->store, "SELECT winners FROM games WHERE id = ?", NUMBER(game));

    if (rows_next(rows) && (bits)rows_number(rows, 0) != result->winners) {
        result->winners = (bits)rows_number(rows, 0);
        result->leavers &= ~BIT(result->departure.seat);
        result->overruled = true;
    }
}

static bool load_ledger(struct shift *shift, struct campaign *campaign, GError **error)
{
    int entered = (int)campaign->chapters->len;

    while (entered > 0 && !chapter_at(campaign, entered - 1)->carried)
        entered--;
    if (entered == 0) {
        campaign->ledger = g_new0(struct ledger, 1);
        campaign->ledger->rules = campaign->series->rules;
        return true;
    }
    campaign->ledger = ledger_after(shift, chapter_at(campaign, entered - 1), error);
    for (int i = 0; campaign->ledger && i < entered; i++)
        heed_ruling(shift, chapter_at(campaign, i)->game, &campaign->ledger->results[i]);
    return campaign->ledger != NULL;
}

/* Takes over the series, which may be NULL after a failure. */
static struct campaign *campaign_of(struct shift *shift, struct series *series, GError **error)
{
    static const char query[] =
        "SELECT length, scenarios, notices_told, wavering FROM campaigns WHERE series = ?";

    if (!series)
        return NULL;

    OWNED(campaign) campaign = g_new0(struct campaign, 1);
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(series->id));
    campaign->series = series;
    if (rows_next(rows)) {
        campaign->length = rows_int(rows, 0);
        campaign->scenarios = rows_text(rows, 1) ? g_strsplit(rows_text(rows, 1), "\n", 0) : NULL;
        campaign->notices_told = rows_number(rows, 2);
        campaign->wavering = (bits)rows_number(rows, 3);
    }
    campaign->members = members_of(shift, series->id);
    campaign->chapters = chapters_of(shift, series->id);
    return load_ledger(shift, campaign, error) ? g_steal_pointer(&campaign) : NULL;
}

struct campaign *campaign_load(struct shift *shift, gint64 id, GError **error)
{
    return campaign_of(shift, series_load(shift, id, error), error);
}

struct campaign *campaign_find(struct shift *shift, const char *name, GError **error)
{
    return campaign_of(shift, series_find(shift, CAMPAIGN, name, error), error);
}

void campaign_save(struct shift *shift, const struct campaign *campaign)
{
    CHANGE(shift->store, "UPDATE campaigns SET notices_told = ?, wavering = ? WHERE series = ?",
           NUMBER(campaign->notices_told), NUMBER(campaign->wavering),
           NUMBER(campaign->series->id));
    series_save(shift, campaign->series);
}

int last_game(const struct campaign *campaign)
{
    return campaign->length + campaign->ledger->result_count - games_counted(campaign->ledger);
}

struct seating players_remaining(const struct campaign *campaign)
{
    struct seating players = {0};

    for (int number = 1; number <= (int)campaign->members->len; number++) {
        if (!campaign_member(campaign, number)->has_left)
            players.players[players.count++] = number;
    }
    return players;
}

bool campaign_withdraw(struct shift *shift, struct series *series, int member, GError **error)
{
    OWNED(member) leaver = member_numbered(shift, series->id, member);

    if (series->over)
        return FAIL(error, "%s is over", series->title);
    if (!leaver || leaver->has_left)
        return FAIL(error, "%s is not in %s", leaver ? leaver->name : "that player", series->title);
    leaver->has_left = true;
    member_save(shift, series->id, leaver);
    post_notice(shift, series->id, "%s has withdrawn.", leaver->name);
    series->wake = AT_ONCE;
    series_save(shift, series);
    return true;
}
