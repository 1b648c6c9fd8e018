/*
 * A host's desk: an empty folder in which to type shell commands, with the real program on the
 * path, $PENNYPOST_OFFICE set to "office" and $SOURCE to the project's folder. What these functions
 * return lasts until the test ends.
 */
#pragma once

#include "tests/mailer/parsed_letter.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* Opens a desk that has an office, and in it a.game between ann@ and bob@example.org. */
int desk_open(void **state);
int desk_close(void **state);
#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, desk_open, desk_close)

#define NEW_GAME "pennypost new smog --player ann@example.org --player bob@example.org --seed desk"

struct outcome {
    int status; /* 128 and more for a signal */
    const char *out, *err;
};

struct outcome typed(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Asserts that the command exits with 0 and no complaint, and returns what it printed. */
const char *done(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Assert an exit with 1 or 2, the cause on standard error, and every file as it was. */
void assert_refused(const char *command, const char *cause);
void assert_misused(const char *command, const char *cause);

void assert_has(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);

/* The name, mode and hash of all that is on the desk. */
const char *inventory(void);

GBytes *bytes_of(const char *path);

/* Takes the letters out of the outbox, oldest first: struct parsed_letter. */
const GPtrArray *collect_letters(void);

/* The last of them that is to this address, or NULL. */
const struct parsed_letter *letter_to(const GPtrArray *letters, const char *address);

/* The rest of the line that begins with `label`. */
const char *line_after(const char *text, const char *label);

/* A member of a game's public summary, or its first element if it is an array. */
int summary_number(const char *game, const char *name);

/* Of a.game: its turn, and the first seat that it waits for, or 0 if it is over. */
int turn_now(void);
int seat_to_move(void);

/* Plays "auto" in a.game for whoever is waited for. */
void play_a_turn(void);
