#include "cli/terminal.h"
#include "formats/json.h"
#include "office/catalogue.h"

static gboolean as_json;

static const GOptionEntry options[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "For a program to read"},
    {0},
};

static struct value *deadline_of(const struct listed_seat *seat)
{
    g_autofree char *time = seat->deadline ? time_to_text(seat->deadline) : NULL;

    return time ? value_text(time) : value_null();
}

static struct value *summary_of(const struct listed_game *game)
{
    struct value *summary = value_map();

    value_put(summary, "name", value_text(game->name));
    value_put(summary, "rules", value_text(game->rules));
    value_put(summary, "turn", value_int(game->turn));
    value_put(summary, "over", value_bool(game->over));
    value_put(summary, "paused", value_bool(game->health == PAUSED));
    value_put(summary, "damaged", value_bool(game->health == DAMAGED));

    struct value *waiting = value_put(summary, "waiting", value_list());
    struct value *left = value_put(summary, "left", value_list());
    struct value *players = value_put(summary, "players", value_list());
    struct value *deadlines = value_put(summary, "deadlines", value_list());
    for (seat_id number = 1; number <= game->seat_count; number++) {
        const struct listed_seat *seat = &game->seats[number];

        if (seat->waited_for)
            value_append(waiting, value_int(number));
        if (seat->has_left)
            value_append(left, value_int(number));
        value_append(players, value_text(seat->address ? seat->address : "auto"));
        value_append(deadlines, deadline_of(seat));
    }
    return summary;
}

static char *json_of(const GPtrArray *games)
{
    OWNED(value) list = value_list();

    for (guint i = 0; i < games->len; i++)
        value_append(list, summary_of(games->pdata[i]));

    g_autofree char *json = value_to_json(list);
    return g_strconcat(json, "\n", NULL);
}

static const char *state_of(const struct listed_game *game)
{
    if (game->health != HEALTHY)
        return game->health == PAUSED ? ", PAUSED" : ", DAMAGED";
    return game->over ? ", over" : "";
}

static void describe(GString *text, const struct listed_game *game)
{
    g_string_append_printf(text, "%s: %s, turn %d%s\n", game->name, game->rules, game->turn,
                           state_of(game));
    for (seat_id number = 1; number <= game->seat_count; number++) {
        const struct listed_seat *seat = &game->seats[number];
        g_autofree char *deadline = seat->deadline ? time_to_text(seat->deadline) : NULL;

        g_string_append_printf(text, "  Seat %d: %s", number,
                               seat->address ? seat->address : "auto");
        if (seat->has_left)
            g_string_append(text, ", who has left the seat to auto");
        if (seat->waited_for)
            g_string_append(text, ", to move");
        if (deadline)
            g_string_append_printf(text, " by %s", deadline);
        g_string_append(text, seat->bounced ? " (a letter bounced)\n" : "\n");
    }
}

static char *text_of(const GPtrArray *games)
{
    GString *text = g_string_new(games->len == 0 ? "The office has no games.\n" : "");

    for (guint i = 0; i < games->len; i++)
        describe(text, games->pdata[i]);
    return g_string_free(text, false);
}

static bool run(const struct invocation *invocation, GError **error)
{
    OWNED(shift) shift = begin_shift(invocation, error);
    g_autoptr(GPtrArray) games = shift ? catalogue_of(shift, error) : NULL;

    if (!games)
        return false;

    g_autofree char *text = as_json ? json_of(games) : text_of(games);
    return print_text(text, error);
}

const struct subcommand list_subcommand = {
    .name = "list",
    .usage = "[--json]",
    .summary = "List the office's games, who is to move, and by when",
    .details = "Example:\n"
               "  pennypost list --json",
    .options = options,
    .run = run,
};
