/* GAME, --seat and --seat-key: which game a command is about, and through whose eyes. */
#pragma once

#include "cli/subcommand.h"
#include "umpire/outlook.h"

/* A seat is text until the game is open, and so NULL if it was not given. */
struct viewpoint {
    char *seat;
    char *key;
};

#define SEAT_OPTION(seat, help)                                 \
    {                                                           \
        "seat", 0, 0, G_OPTION_ARG_FILENAME, &(seat), help, "N" \
    }

#define SEAT_KEY_OPTION(key)                                                       \
    {                                                                              \
        "seat-key", 0, 0, G_OPTION_ARG_FILENAME, &(key),                           \
            "The key in that seat's first letter; then no office is needed", "KEY" \
    }

/* Whether GAME means a game stored in the office. A file of that name would come first. */
bool is_stored_game(const char *game);

/* For a command that cannot do without a seat to say so before it reads anything. */
bool require_seat(const char *text, GError **error);

/* One of the game's seats, or NOBODY and an error. */
seat_id seat_in(int seat_count, const char *text, GError **error);

/* The outlook of a seat, or else of the public, on the game that is the first operand. */
struct outlook *viewpoint_open(const struct viewpoint *viewpoint,
                               const struct invocation *invocation, GError **error);
