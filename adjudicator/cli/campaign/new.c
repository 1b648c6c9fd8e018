#include "cli/campaign/family.h"
#include "cli/quantities.h"
#include "cli/terminal.h"
#include "cli/terms.h"
#include "mailer/address.h"
#include "office/campaign/founding.h"
#include "office/organiser/weekly.h"

static struct {
    char **players, **organisers;
    char *games, *deadline, *title;
} given;

static const GOptionEntry options[] = {
    {"player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.players,
     "Who plays: an address, \"Name <address>\" or \"auto\"", "ADDR"},
    {"games", 0, 0, G_OPTION_ARG_FILENAME, &given.games,
     "How many; otherwise each scenario once, or three", "N"},
    TERMS_OPTIONS("Fix the luck, for a practice campaign"),
    {"deadline", 0, 0, G_OPTION_ARG_FILENAME, &given.deadline, "Time for a move, in m, h, d or w",
     "3d"},
    {"title", 0, 0, G_OPTION_ARG_FILENAME, &given.title, "What its letters call it", "TEXT"},
    {"organiser", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.organisers,
     "Who settles its disputes, in place of the host", "ADDR"},
    {0},
};

static bool read_people(char *const *typed, bool may_be_built_in, GPtrArray *addresses,
                        GPtrArray *names, GError **error)
{
    for (; typed && *typed; typed++) {
        char *name = NULL;
        char *address = may_be_built_in && g_str_equal(*typed, "auto")
                            ? g_strdup(*typed)
                            : address_read(*typed, &name, error);

        if (!address)
            return false;
        g_ptr_array_add(addresses, address);
        if (names)
            g_ptr_array_add(names, name);
        else
            g_free(name);
    }
    return true;
}

static bool read_numbers(struct campaign_terms *terms, GError **error)
{
    return read_number_option("--games", given.games, 1, MAX_CAMPAIGN_GAMES, &terms->length,
                              error) &&
           read_period_option("--deadline", given.deadline, &terms->game.deadline, error);
}

static void announce_campaign(const struct campaign *campaign, const struct office *office)
{
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "Started %s, a campaign of %d game%s of %s\n", campaign->series->name,
                    campaign->length, plural(campaign->length), campaign->series->rules->title);
    for (int number = 1; number <= (int)campaign->members->len; number++) {
        const struct member *member = campaign_member(campaign, number);

        g_string_append_printf(text, "%s: %s\n", member->name,
                               member->address ? member->address : "the built-in player");
    }
    g_string_append_printf(text,
                           "Its first game is %s, and \"pennypost run\" starts each of the rest\n"
                           "Letters are posted to %s/new\n",
                           chapter_at(campaign, 0)->name, office->outbox);
    announce(text->str);
}

static bool found(const struct invocation *invocation, const struct campaign_terms *terms,
                  const GPtrArray *organisers, GError **error)
{
    OWNED(shift) shift = begin_shift(invocation, error);

    if (!shift)
        return false;
    store_begin(shift->store);

    OWNED(campaign) campaign = found_campaign(shift, terms, error);
    if (!campaign)
        return false;
    for (guint i = 0; i < organisers->len; i++)
        organiser_add(shift, campaign->series->id, organisers->pdata[i]);
    if (organisers->len > 0)
        welcome_organisers(shift, campaign->series, NULL);
    if (!commit_shift(shift, error))
        return false;
    announce_campaign(campaign, shift->office);
    return true;
}

static bool run(const struct invocation *invocation, GError **error)
{
    g_autoptr(GPtrArray) players = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) organisers = g_ptr_array_new_with_free_func(g_free);

    if (!given.players)
        return MISUSE(error, "say who plays, with a --player ADDR for each");

    OWNED(game_terms) game = terms_as_typed(invocation->operands[1], error);
    if (!game || !read_people(given.players, true, players, names, error) ||
        !read_people(given.organisers, false, organisers, NULL, error))
        return false;
    game->player_count = (int)players->len;
    game->players = (const char *const *)players->pdata;

    g_auto(GStrv) scenarios = game->scenario ? g_strsplit(game->scenario, ",", 0) : NULL;
    struct campaign_terms terms = {invocation->operands[0], given.title, *game, scenarios,
                                   .names = (const char *const *)names->pdata};
    return read_numbers(&terms, error) && found(invocation, &terms, organisers, error);
}

const struct subcommand campaign_new_subcommand = {
    .name = "campaign new",
    .usage = "NAME RULES --player ADDR ... [--games N]",
    .summary = "Start a series of games among the same players",
    .details = "It goes through the scenarios that fit its players, or through those that\n"
               "--scenario lists, with commas between them.\n"
               "\n"
               "Example:\n"
               "  pennypost campaign new feud necromunda --games 5 \\\n"
               "      --player ann@example.org --player bob@example.org",
    .least_operands = 2,
    .most_operands = 2,
    .options = options,
    .run = run,
};
