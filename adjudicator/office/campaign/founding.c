#include "office/campaign/founding.h"

#include "mailer/address.h"
#include "office/campaign/sequel.h"
#include "office/series/public_name.h"
#include "umpire/campaign/programme.h"

#include <string.h>

enum { USUAL_LENGTH = 3 };

/* A programme passes over a scenario that does not fit, so each that was asked for is tried. */
static GStrv checked_programme(const struct campaign_terms *terms, GError **error)
{
    struct game_terms game = terms->game;

    for (char **name = terms->scenarios; name && *name; name++) {
        game.scenario = *name;

        OWNED(setting) setting = setting_for(&game, error);
        if (!setting)
            return NULL;
    }

    g_auto(GStrv) programme = programme_for(&game, terms->scenarios, error);
    if (!programme || *programme)
        return g_steal_pointer(&programme);
    FAIL(error, "%s has no scenario for %d player%s",
         game.pack_name ? game.pack_name : game.rules->title, game.player_count,
         plural(game.player_count));
    return NULL;
}

/* The first ledger, once every scenario is known to suit it. */
static struct ledger *opening_ledger(struct game_terms terms, char *const *programme, int length,
                                     GError **error)
{
    OWNED(ledger) ledger = NULL;

    for (int i = 0; i < length && programme[i]; i++) {
        terms.scenario = programme[i];

        OWNED(setting) setting = setting_for(&terms, error);
        if (setting && !ledger)
            ledger = ledger_begin(terms.rules, setting->content, setting->scenario);
        if (!setting || !ledger_muster(ledger, setting, error))
            return NULL;
    }
    return g_steal_pointer(&ledger);
}

/* A name is public and an address is not, so ann@example.org is Ann. */
static char *name_for(const struct campaign_terms *terms, int player)
{
    const char *address = terms->game.players[player];

    if (terms->names[player] && !address_equal(terms->names[player], address))
        return g_strdup(terms->names[player]);
    if (g_str_equal(address, "auto"))
        return g_strdup("Automaton");

    char *name = g_strndup(address, strcspn(address, "@"));
    name[0] = g_ascii_toupper(name[0]);
    return name;
}

static GPtrArray *names_for(const struct campaign_terms *terms, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    for (int player = 0; player < terms->game.player_count; player++) {
        g_autofree char *typed = name_for(terms, player);
        char *name = public_name(typed, error);

        if (!name) {
            g_prefix_error(error, "%s: ", terms->game.players[player]);
            return NULL;
        }
        g_ptr_array_add(names, name);
    }
    return g_steal_pointer(&names);
}

static bool has_a_namesake(const GPtrArray *names, guint player)
{
    g_autofree char *key = public_name_key(names->pdata[player]);

    for (guint other = 0; other < names->len; other++) {
        g_autofree char *others = public_name_key(names->pdata[other]);

        if (other != player && g_str_equal(key, others))
            return true;
    }
    return false;
}

static bool enter_players(struct shift *shift, gint64 series, const struct campaign_terms *terms,
                          GError **error)
{
    g_autoptr(GPtrArray) names = names_for(terms, error);

    for (guint player = 0; names && player < names->len; player++) {
        const char *address = terms->game.players[player], *name = names->pdata[player];
        OWNED(member) twin = member_at(shift, series, address);
        g_autofree char *numbered = g_strdup_printf("%s %u", name, player + 1);

        if (twin)
            return FAIL(error, "%s is given twice, and nobody may hold two places", address);
        member_add(shift, series, has_a_namesake(names, player) ? numbered : name,
                   g_str_equal(address, "auto") ? NULL : address);
    }
    return names != NULL;
}

static struct campaign *enter_campaign(struct shift *shift, const struct campaign_terms *terms,
                                       int length, GError **error)
{
    g_autofree char *scenarios = terms->scenarios ? g_strjoinv("\n", terms->scenarios) : NULL;
    struct game_terms game = terms->game;

    game.scenario = NULL;

    OWNED(series) series = series_add(shift, CAMPAIGN, terms->name, terms->title, &game, error);
    if (!series || !enter_players(shift, series->id, terms, error))
        return NULL;
    CHANGE(shift->store, "INSERT INTO campaigns (series, length, scenarios) VALUES (?, ?, ?)",
           NUMBER(series->id), NUMBER(length), TEXT(scenarios));
    series->wake = AT_ONCE;
    series_save(shift, series);
    return campaign_load(shift, series->id, error);
}

struct campaign *found_campaign(struct shift *shift, const struct campaign_terms *terms,
                                GError **error)
{
    g_auto(GStrv) programme = checked_programme(terms, error);

    if (!programme)
        return NULL;

    int length = terms->length ? terms->length : MAX((int)g_strv_length(programme), USUAL_LENGTH);
    OWNED(ledger) ledger = opening_ledger(terms->game, programme, length, error);
    OWNED(campaign) campaign = ledger ? enter_campaign(shift, terms, length, error) : NULL;
    if (!campaign)
        return NULL;
    campaign->ledger->holdings = g_steal_pointer(&ledger->holdings);

    OWNED(sequel) first = plan_sequel(campaign, error);
    if (!first || !start_sequel(shift, campaign, first, error))
        return NULL;
    return campaign_load(shift, campaign->series->id, error);
}
