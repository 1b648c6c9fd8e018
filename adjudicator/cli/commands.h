/* The list of the program's commands, in the order of its help. */
#pragma once

#include "cli/subcommand.h"

/* Each in turn, from 0, and then NULL. */
const struct subcommand *subcommand_at(int index);

/* NULL if there is none. */
const struct subcommand *subcommand_named(const char *name);

/* To end a message about a word that begins no command: `. Did you mean "show"?`, or "". */
char *subcommand_hint(const char *word);

/* Those whose names begin so, a line each, with an empty line between families; or "". */
char *subcommands_listed(const char *prefix);
