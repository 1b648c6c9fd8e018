/* The program's commands. Each is one file, which defines one of these. */
#pragma once

#include "idioms/failure.h"

/* What any command is given, besides its own options. */
struct invocation {
    const char *name;   /* the command's own */
    const char *office; /* its folder, whether or not there is an office in it */
    gint64 now;         /* seconds since 1970 */
    char **operands;    /* ends with NULL */
};

struct subcommand {
    const char *name;    /* one word, or two: "league new" */
    const char *usage;   /* what follows the name */
    const char *summary; /* for the list of commands */
    const char *details; /* for its own --help, with an example */
    int least_operands, most_operands;

    /* May be NULL. Text is taken as G_OPTION_ARG_FILENAME, which keeps its bytes in any locale. */
    const GOptionEntry *options;

    /* It may fail with an empty message, if the cause has been given before. */
    bool (*run)(const struct invocation *invocation, GError **error);
    int failure_status; /* to exit with, if it is not 1 */
};

/* Like FAIL, for a command line that makes no sense: the exit status is then 2, and not 1. */
#define MISUSE(error, ...) \
    (g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, __VA_ARGS__), false)

extern const struct subcommand play_subcommand, init_subcommand, new_subcommand,
    adjudicate_subcommand, check_subcommand, show_subcommand, verify_subcommand, audit_subcommand,
    simulate_subcommand, pack_show_subcommand, pack_check_subcommand, extract_subcommand,
    receive_subcommand, run_subcommand, list_subcommand, export_subcommand, import_subcommand,
    queue_subcommand, log_subcommand, resend_subcommand, forget_certificate_subcommand,
    backup_subcommand, restore_subcommand, doctor_subcommand, complete_subcommand;

/* Families of them, each with a folder of its own. Each ends with NULL. */
extern const struct subcommand *const league_subcommands[], *const campaign_subcommands[],
                                                                *const organiser_subcommands[];
