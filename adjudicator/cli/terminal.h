/* What the program reads from its user, and what it says back. Both are UTF-8 in any locale. */
#pragma once

#include "cli/subcommand.h"
#include "office/games/stored_game.h"
#include "office/post/mailbag.h"

/*
 * Reads a file, or with "-" or NULL standard input. It stops one byte past `limit`, which is enough
 * for whoever owns the limit to refuse it.
 */
GBytes *read_input(const char *path, size_t limit, GError **error);

/* As --now takes it: "2027-01-31T12:00:00Z". */
char *time_to_text(gint64 time);

/* To standard output. */
bool print_text(const char *text, GError **error);

/* The same as JSON, with a line's end. It frees the value. */
bool print_json(struct value *value, GError **error);

/* clang-format off */
#define JSON_OPTION(flag) {"json", 0, 0, G_OPTION_ARG_NONE, &(flag), "For a program to read"}
/* clang-format on */

/* To standard error. */
void complain(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Prints what a command has done. It stands even if it cannot be printed, so this cannot fail. */
void announce(const char *text);

/* False if nothing was committed. Letters that are only delayed are a warning, and no error. */
bool was_committed(enum dispatch dispatch, GError **error);

/* Opens the office for work on its stored games. */
struct shift *begin_shift(const struct invocation *invocation, GError **error);

/* After a commit: posts its letters or warns that they must wait, and prints the shift's news. */
void end_shift(struct shift *shift);

/* Commits the transaction in hand, and then ends the shift. */
bool commit_shift(struct shift *shift, GError **error);

/* The same, and says what was done. */
bool commit_and_say(struct shift *shift, const char *text, GError **error);

/* Begins a transaction and loads a game; saves it, commits and ends the shift. */
struct stored_game *hold_game(struct shift *shift, const char *name, GError **error);
bool commit_game(struct shift *shift, const struct stored_game *stored, GError **error);

/* Refuses a game that is paused. */
bool is_in_play(const struct stored_game *stored, GError **error);
