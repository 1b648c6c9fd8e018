#include "cli/league/family.h"
#include "cli/quantities.h"
#include "cli/terminal.h"
#include "cli/terms.h"
#include "mailer/address.h"
#include "office/league/forecast.h"
#include "office/organiser/weekly.h"

enum { USUAL_DEADLINE = 3 * DAY, MOVES_IN_A_ROUND = 10, MAX_ROUNDS = 1000 };

static struct {
    char *roster, *format, *rounds, *deadline, *round_length, *grace, *title;
    char **organisers;
    gboolean open;
} given;

static const GOptionEntry options[] = {
    {"roster", 0, 0, G_OPTION_ARG_FILENAME, &given.roster,
     "The players, in columns \"name\" and \"email\"", "CSV"},
    {"open", 0, 0, G_OPTION_ARG_NONE, &given.open, "Let anybody join by mail"},
    {"format", 0, 0, G_OPTION_ARG_FILENAME, &given.format, "How players are paired (swiss)",
     "swiss|round-robin|knockout"},
    {"rounds", 0, 0, G_OPTION_ARG_FILENAME, &given.rounds,
     "How many rounds (enough to find a winner)", "N"},
    {"deadline", 0, 0, G_OPTION_ARG_FILENAME, &given.deadline,
     "Time for a move, in m, h, d or w (3d)", "3d"},
    {"round-length", 0, 0, G_OPTION_ARG_FILENAME, &given.round_length,
     "Time for a round, if not that of ten moves", "30d"},
    {"grace", 0, 0, G_OPTION_ARG_FILENAME, &given.grace,
     "Time to dispute the last round before orders are revealed", "PERIOD"},
    {"title", 0, 0, G_OPTION_ARG_FILENAME, &given.title, "What letters and pages call it", "TEXT"},
    {"organiser", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.organisers,
     "Who runs it, if not the host; give it once for each", "ADDR"},
    TERMS_OPTIONS("Fix the lots and the luck, for practice"),
    {0},
};

static bool read_format(enum format *format, GError **error)
{
    for (*format = SWISS; *format <= KNOCKOUT; (*format)++) {
        if (!given.format || g_ascii_strcasecmp(given.format, format_name(*format)) == 0)
            return true;
    }
    return MISUSE(error, "--format is swiss, round-robin or knockout, not \"%s\"", given.format);
}

static bool read_periods(int *deadline, struct league_terms *terms, GError **error)
{
    *deadline = USUAL_DEADLINE;
    if (!read_period_option("--deadline", given.deadline, deadline, error))
        return false;

    terms->round_length = MOVES_IN_A_ROUND * *deadline;
    if (!read_period_option("--round-length", given.round_length, &terms->round_length, error))
        return false;
    if (terms->round_length < *deadline)
        return MISUSE(error, "--round-length must leave time for a move; see --deadline");
    return read_period_option("--grace", given.grace, &terms->grace, error);
}

static bool read_options(int *deadline, struct league_terms *terms, GError **error)
{
    if (!given.roster && !given.open)
        return MISUSE(error, "say who plays, with --roster CSV, or let them join, with --open");
    for (char **address = given.organisers; address && *address; address++) {
        if (!address_check(*address, error))
            return false;
    }
    terms->is_open = given.open;
    return read_format(&terms->format, error) &&
           read_number_option("--rounds", given.rounds, 1, MAX_ROUNDS, &terms->rounds, error) &&
           read_periods(deadline, terms, error);
}

static bool found(struct shift *shift, const char *name, const struct game_terms *games,
                  struct league_terms terms, GError **error)
{
    store_begin(shift->store);

    OWNED(series) series = series_add(shift, LEAGUE, name, given.title, games, error);
    OWNED(league) league = series ? league_add(shift, series, terms, error) : NULL;
    int count = 0;
    if (!league || (given.roster && !enter_roster(shift, league, given.roster, &count, error)))
        return false;
    if (count == 0 && !given.open)
        return FAIL(error, "the roster has no players; with --open they could join by mail");
    for (char **address = given.organisers; address && *address; address++)
        organiser_add(shift, series->id, *address);
    league_load_season(shift, league);

    g_autofree char *forecast = forecast_for(league, shift->office);
    g_autofree char *text = g_strdup_printf(
        "Made %s, %s of %s, with %d player%s.\n%s\n\"pennypost league start %s\" starts it.\n",
        name, format_phrase(league->format), series->rules->title, count, plural(count), forecast,
        name);
    welcome_organisers(shift, series, forecast);
    return commit_and_say(shift, text, error);
}

static bool run(const struct invocation *invocation, GError **error)
{
    struct league_terms terms = {0};
    int deadline = 0;

    if (!read_options(&deadline, &terms, error))
        return false;

    OWNED(game_terms) games = terms_as_typed(invocation->operands[1], error);
    if (!games)
        return false;
    games->deadline = deadline;

    OWNED(shift) shift = begin_shift(invocation, error);
    return shift && measure_mails(games, &terms.mails, error) &&
           found(shift, invocation->operands[0], games, terms, error);
}

const struct subcommand league_new_subcommand = {
    .name = "league new",
    .usage = "NAME RULES (--roster CSV | --open)",
    .summary = "Make a league and enter its players",
    .details = "No player is written to until \"pennypost league start\".\n"
               "\n"
               "Example:\n"
               "  pennypost league new winter smog --roster players.csv --rounds 6",
    .least_operands = 2,
    .most_operands = 2,
    .options = options,
    .run = run,
};
