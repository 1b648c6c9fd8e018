#include "cli/quantities.h"
#include "cli/subcommand.h"
#include "cli/terminal.h"
#include "cli/terms.h"
#include "cli/viewpoint.h"
#include "report/report.h"
#include "report/text.h"
#include "umpire/adjudicate.h"

#include <stdio.h>
#include <string.h>

static struct {
    char *seat, *seats;
} given;

static const GOptionEntry options[] = {
    SEAT_OPTION(given.seat, "Which seat is yours (1)"),
    {"seats", 0, 0, G_OPTION_ARG_FILENAME, &given.seats, "How many seats there are (2)", "N"},
    TERMS_OPTIONS("Fix the luck, to have the same game again"),
    {0},
};

#define HOW_TO_ANSWER \
    "Type an order, or press Enter to take my suggestion. Also: help, rules, quit.\n"

static bool show(const struct game *game, seat_id seat, const char *help, bool first,
                 GError **error)
{
    OWNED(outlook) outlook = outlook_of(game, seat);
    OWNED(report) report = report_for_terminal(outlook, help, first);
    g_autoptr(GArray) passages = story_to_passages(report->story);
    g_autofree char *story = passages_to_flowed(passages);
    g_autofree char *text =
        g_strconcat("\n", story, "\n", game->play->view.over ? "" : HOW_TO_ANSWER, NULL);

    return print_text(text, error);
}

/* Adds a line and its newline. One that is too long is kept just long enough to be refused. */
static bool read_line(const char *prompt, GString *text)
{
    int byte = print_text(prompt, NULL) ? getchar() : EOF;

    if (byte == EOF)
        return false;
    for (; byte != EOF && byte != '\n'; byte = getchar()) {
        if (text->len <= MAX_ORDERS_SIZE)
            g_string_append_c(text, (char)byte);
    }
    g_string_append_c(text, '\n');
    return true;
}

static char *gist_of_line(const char *line)
{
    return g_strstrip(g_ascii_strdown(line, -1));
}

/* A heading, such as "Honk:" or "standing orders", runs on to the next empty line. */
static void read_block(GString *text)
{
    for (size_t start = text->len; read_line(". ", text); start = text->len) {
        g_autofree char *gist = gist_of_line(text->str + start);

        if (!*gist)
            return;
    }
}

/* False if the player has left. */
static bool read_orders(const struct game *game, seat_id seat, GString *text)
{
    if (!read_line("> ", text))
        return false;

    g_autofree char *gist = gist_of_line(text->str);
    if (g_str_has_suffix(gist, ":") || g_str_equal(gist, "standing orders") ||
        g_str_equal(gist, "standing orders add"))
        read_block(text);
    if (!*gist) {
        OWNED(play) seen = play_as_seen(game->play, seat);

        g_string_truncate(text, 0);
        seen->view.rules->suggest(&seen->view, text);
    }
    return !g_strv_contains((const char *[]){"quit", "exit", "q", NULL}, gist);
}

static bool take_turn(struct game *game, seat_id seat, const GString *text, GError **error)
{
    g_autoptr(GError) refusal = NULL;
    struct receipt receipt;

    if (adjudicate(game, seat, text->str, text->len, &receipt, &refusal))
        return show(game, seat, help_wanted(&receipt), false, error);
    return print_text(refusal->message, error) && print_text("\n", error);
}

static bool play_out(struct game *game, seat_id seat, GError **error)
{
    bool well = show(game, seat, NULL, true, error);

    while (well && !game->play->view.over && (game_people(game) & BIT(seat))) {
        g_autoptr(GString) text = g_string_new(NULL);

        if (!read_orders(game, seat, text))
            return print_text("\nThe game is left unfinished, and is not kept.\n", error);
        well = take_turn(game, seat, text, error);
    }
    return well;
}

static bool run(const struct invocation *invocation, GError **error)
{
    const char *players[MAX_SEATS];
    int seat_count = 2;

    if (!read_number_option("--seats", given.seats, 2, MAX_SEATS, &seat_count, error) ||
        (given.seat && !require_seat(given.seat, error)))
        return false;

    seat_id seat = seat_in(seat_count, given.seat ? given.seat : "1", error);
    OWNED(game_terms) terms = seat ? terms_as_typed(invocation->operands[0], error) : NULL;
    if (!terms)
        return false;

    for (seat_id each = 1; each <= seat_count; each++)
        players[each - 1] = each == seat ? "you" : "auto";
    terms->players = players;
    terms->player_count = seat_count;

    OWNED(game) game = game_start(terms, error);
    return game && play_out(game, seat, error);
}

const struct subcommand play_subcommand = {
    .name = "play",
    .usage = "RULES [--scenario NAME] [--seat N]",
    .summary = "Try a game here, against the built-in player",
    .details = "It needs no office, sends no mail and keeps nothing.\n"
               "\n"
               "Example:\n"
               "  pennypost play smog",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = run,
};
