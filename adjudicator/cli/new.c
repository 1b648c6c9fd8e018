#include "cli/quantities.h"
#include "cli/subcommand.h"
#include "cli/terminal.h"
#include "cli/terms.h"
#include "mailer/address.h"
#include "office/games/turns.h"
#include "office/post/kept_letters.h"

static struct {
    char **players;
    char *deadline, *out, *name;
} given;

static const GOptionEntry options[] = {
    {"player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.players,
     "Who has the next seat; \"auto\" is the built-in player", "ADDR"},
    TERMS_OPTIONS("Fix the luck, for a practice game"),
    {"deadline", 0, 0, G_OPTION_ARG_FILENAME, &given.deadline,
     "Time for a move, in m, h, d or w (with --name)", "3d"},
    {"out", 0, 0, G_OPTION_ARG_FILENAME, &given.out, "The game file to make", "FILE"},
    {"name", 0, 0, G_OPTION_ARG_FILENAME, &given.name,
     "Store the game in the office, to be played by mail", "NAME"},
    {0},
};

static bool check_options(GError **error)
{
    if (!given.players)
        return MISUSE(error, "say who plays, with a --player ADDR for each seat");
    if (given.out && given.name)
        return MISUSE(error, "give --out or --name, but not both");
    if (!given.name && (!given.out || !*given.out))
        return MISUSE(error, "say where to keep the game, with --out FILE or --name NAME");

    for (char **player = given.players; *player; player++)
        if (!g_str_equal(*player, "auto") && !address_check(*player, error))
            return false;
    return true;
}

static struct game *start(const char *rules, GError **error)
{
    int deadline = 0;
    if (!read_period_option("--deadline", given.deadline, &deadline, error))
        return NULL;

    OWNED(game_terms) terms = terms_as_typed(rules, error);
    if (!terms)
        return NULL;

    terms->deadline = deadline;
    terms->player_count = (int)g_strv_length(given.players);
    terms->players = (const char *const *)given.players;
    return game_start(terms, error);
}

static void announce_game(const struct game *game, const struct office *office)
{
    const struct view *view = &game->play->view;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "Started %s %s %s\n", view->rules->title, given.name ? "as" : "in",
                    given.name ? given.name : given.out);
    if (typed_terms.pack)
        g_string_append_printf(text, "Scenario: %s\n",
                               view->rules->scenario(view->content, view->scenario).name);
    FOR_EACH_SEAT (seat, view) {
        const char *address = game->seats[seat].address;
        g_string_append_printf(text, "Seat %d: %s%s\n", seat,
                               address ? address : "the built-in player",
                               view->waiting & BIT(seat) ? ", to move" : "");
    }
    g_string_append_printf(text, "Letters are posted to %s/new\n", office->outbox);
    announce(text->str);
}

static bool keep_in_file(const struct invocation *invocation, struct game *started, GError **error)
{
    OWNED(game) game = started;
    OWNED(office) office = office_open(invocation->office, error);

    if (!office ||
        !was_committed(post_invitations(office, game, given.out, invocation->now, error), error))
        return false;
    announce_game(game, office);
    return true;
}

static bool keep_in_store(const struct invocation *invocation, struct game *started, GError **error)
{
    OWNED(game) game = started;
    OWNED(shift) shift = begin_shift(invocation, error);

    if (!shift)
        return false;
    store_begin(shift->store);

    OWNED(stored_game) stored =
        store_started_game(shift, given.name, g_steal_pointer(&game), error);
    if (!stored)
        return false;
    invite_players(shift, stored, NULL);
    if (!commit_game(shift, stored, error))
        return false;
    announce_game(stored->game, shift->office);
    return true;
}

static bool run(const struct invocation *invocation, GError **error)
{
    struct game *game = check_options(error) ? start(invocation->operands[0], error) : NULL;

    return game && (given.name ? keep_in_store : keep_in_file)(invocation, game, error);
}

const struct subcommand new_subcommand = {
    .name = "new",
    .usage = "RULES --player ADDR ... (--out FILE | --name NAME)",
    .summary = "Start a game and post the first reports",
    .details = "Example:\n"
               "  pennypost new smog --player ann@example.org --player auto --out first.game",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = run,
};
