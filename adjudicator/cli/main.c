#include "cli/commands.h"
#include "cli/games.h"
#include "cli/shared_options.h"
#include "cli/terminal.h"

#include <malloc.h>
#include <signal.h>
#include <sys/mman.h>

enum { EXIT_DONE, EXIT_REFUSED, EXIT_MISUSED };

static char *overview(void)
{
    g_autofree char *commands = subcommands_listed("");
    g_autofree char *games = games_listed();

    return g_strdup_printf("An umpire for tabletop games played by email.\n\n"
                           "Commands:\n%s\nGames: %s",
                           commands, games);
}

/* For one command, or with NULL for what comes before it. */
static GOptionContext *context_for(const struct subcommand *subcommand)
{
    static const char example[] =
        "Example:\n"
        "  pennypost init . --address umpire@example.org\n"
        "  pennypost new smog --player you@example.org --player auto --out first.game\n"
        "  echo auto | pennypost adjudicate first.game --seat 1\n"
        "\n"
        "Each command has a --help of its own.";

    g_autofree char *usage = subcommand ? g_strjoin(" ", subcommand->name, subcommand->usage, NULL)
                                        : g_strdup("COMMAND ...");
    g_autofree char *summary = subcommand ? g_strdup(subcommand->summary) : overview();

    GOptionContext *context = g_option_context_new(usage);
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, subcommand ? subcommand->details : example);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_strict_posix(context, !subcommand);
    if (subcommand && subcommand->options)
        g_option_context_add_main_entries(context, subcommand->options, NULL);
    g_option_context_add_main_entries(context, shared_options, NULL);
    return context;
}

static bool answer_query(GOptionContext *context, GError **error)
{
    if (!query.help)
        return print_text("pennypost " PENNYPOST_VERSION "\n", error);

    g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
    return print_text(help, error);
}

static bool invoke(const struct subcommand *subcommand, int argc, char **argv, GError **error)
{
    g_auto(GStrv) operands = NULL;
    const GOptionEntry remaining[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands},
        {0},
    };
    g_autoptr(GOptionContext) context = context_for(subcommand);
    g_option_context_add_main_entries(context, remaining, NULL);

    if (!g_option_context_parse(context, &argc, &argv, error))
        return false;
    if (query.help || query.version)
        return answer_query(context, error);

    int count = operands ? (int)g_strv_length(operands) : 0;
    if (count < subcommand->least_operands || count > subcommand->most_operands)
        return MISUSE(error, "expected: %s %s", subcommand->name, subcommand->usage);

    char *none[] = {NULL};
    struct invocation invocation = {.name = subcommand->name,
                                    .office = office_folder(),
                                    .operands = operands ? operands : none};
    return read_clock(&invocation.now, error) && subcommand->run(&invocation, error);
}

static bool no_such_command(const char *word, GError **error)
{
    g_autofree char *hint = subcommand_hint(word);

    return MISUSE(error, "there is no command \"%s\"%s", word, hint);
}

/* Reads any shared options after the first word, which is then dropped. */
static bool pass_word(GOptionContext *context, int *count, char ***words, GError **error)
{
    if (!g_option_context_parse(context, count, words, error))
        return false;
    --*count;
    ++*words;
    return true;
}

/* `words` begin with one that is no command by itself. */
static bool invoke_in_family(int count, char **words, const struct subcommand **subcommand,
                             GError **error)
{
    g_autoptr(GOptionContext) context = context_for(NULL);
    g_autofree char *prefix = g_strconcat(words[0], " ", NULL);
    g_autofree char *family = subcommands_listed(prefix);

    if (!*family)
        return no_such_command(words[0], error);
    if (!pass_word(context, &count, &words, error))
        return false;

    g_autofree char *name = g_strconcat(prefix, count > 0 ? words[0] : "", NULL);
    *subcommand = subcommand_named(name);
    if (*subcommand)
        return invoke(*subcommand, count, words, error);
    if (query.help)
        return print_text(family, error);
    if (query.version)
        return answer_query(context, error);
    return MISUSE(error, "expected one of:\n%s", g_strchomp(family));
}

static bool run(int count, char **words, const struct subcommand **subcommand, GError **error)
{
    g_autoptr(GOptionContext) context = context_for(NULL);

    if (!pass_word(context, &count, &words, error))
        return false;
    if (count > 0 && g_str_equal(words[0], "help")) {
        query.help = true;
        if (!pass_word(context, &count, &words, error))
            return false;
    }
    if (count < 1 && (query.help || query.version))
        return answer_query(context, error);
    if (count < 1)
        return MISUSE(error, "a command is needed");

    *subcommand = subcommand_named(words[0]);
    if (!*subcommand)
        return invoke_in_family(count, words, subcommand, error);
    return invoke(*subcommand, count, words, error);
}

/*
 * Touching fresh memory a small page at a time costs a tenth of a turn. So the heap starts with
 * room for a map, in huge pages where the kernel has them, and what is freed of that is kept.
 */
static void prepare_heap(void)
{
    enum { HUGE_PAGE = 2 << 20, ROOM = 6 * HUGE_PAGE };

    mallopt(M_MMAP_THRESHOLD, 2 * ROOM);
    mallopt(M_TRIM_THRESHOLD, 2 * ROOM);

    void *room = g_aligned_alloc(1, ROOM, HUGE_PAGE);
    madvise(room, ROOM, MADV_HUGEPAGE);
    g_aligned_free(room);
}

int main(int argc, char **argv)
{
    /* A write that cannot be done must fail like any other, and not end the program. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    g_set_prgname("pennypost");
    prepare_heap();

    const struct subcommand *subcommand = NULL;
    g_autoptr(GError) error = NULL;
    if (run(argc, argv, &subcommand, &error))
        return EXIT_DONE;

    if (*error->message)
        complain("%s", error->message);
    if (error->domain != G_OPTION_ERROR)
        return subcommand && subcommand->failure_status ? subcommand->failure_status : EXIT_REFUSED;

    complain("try \"pennypost %s%s--help\"", subcommand ? subcommand->name : "",
             subcommand ? " " : "");
    return EXIT_MISUSED;
}
