/* Taking a stored game out of the office as a file, and bringing one in. */
#pragma once

#include "office/games/stored_game.h"

/* Replaces any file at `path`, in one step. */
bool export_game(struct shift *shift, const char *name, const char *path, GError **error);

/* The game file that `raw` is, or that it has attached if it is a mail. */
GBytes *game_file_within(GBytes *raw, GError **error);

struct import {
    GBytes *file;
    const char *name;          /* that the game must have, or NULL */
    const char *fallback_name; /* else for a game that is new, and of no series; or NULL */
    bool was_known;            /* set if the office had that very file, and nothing changed */
};

/*
 * Stores a file that this office signed: as a game that it does not have, or in place of a copy
 * that is damaged or is an earlier turn of the same history. No turn is made. If a token has
 * named a later turn, the game is paused. If not, earlier tokens are spent, and the seats that are
 * waited for get a report and a full period. It is a transaction of its own.
 */
struct stored_game *import_game(struct shift *shift, struct import *import, GError **error);

/*
 * An unfinished game whose file is damaged, at its last turn that is whole, and paused for
 * resume_game. NULL for any other game, or if it has no such turn. For use in a transaction.
 */
struct stored_game *salvage_game(struct shift *shift, gint64 id);
