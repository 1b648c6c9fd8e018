/* The options by which every command that sets a game up is told which game, and on what terms. */
#pragma once

#include "umpire/setting.h"

extern struct typed_terms {
    char *scenario, *pack, *seed;
    char **options;
} typed_terms;

/* Four entries for a command's table of options. `seed_help` says what the seed does there. */
/* clang-format off */
#define TERMS_OPTIONS(seed_help)                                                                   \
    {"scenario", 0, 0, G_OPTION_ARG_FILENAME, &typed_terms.scenario,                               \
     "Which scenario, if not the first", "NAME"},                                                \
    {"option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed_terms.options,                            \
     "Set a field of the scenario; a bare name means true", "NAME[=VALUE]"},                       \
    {"pack", 0, 0, G_OPTION_ARG_FILENAME, &typed_terms.pack,                                       \
     "Your own content pack, in YAML", "FILE"},                                                    \
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &typed_terms.seed, seed_help, "TEXT"}
/* clang-format on */

/* Finds the rules and reads the pack's file. The caller adds the players and the deadline. */
struct game_terms *terms_as_typed(const char *rules, GError **error);
void terms_free(struct game_terms *terms);
DEFINE_OWNED(game_terms, terms_free)
