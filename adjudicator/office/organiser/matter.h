/*
 * The matter in hand: an instruction, who gave it, and what it is about. For the powers to share.
 */
#pragma once

#include "office/organiser/remit.h"
#include "office/organiser/wording.h"

struct matter {
    struct shift *shift;
    const struct official *official;
    const struct instruction *instruction;
    gint64 game;           /* that was named, or NO_GAME */
    struct series *series; /* that was named, or that the game belongs to; or NULL */
    GString *done;
};

/* Finds what the instruction names, and refuses what is outside the official's remit. */
struct matter *matter_open(struct shift *shift, const struct official *official,
                           const struct instruction *instruction, GError **error);
void matter_close(struct matter *matter);
DEFINE_OWNED(matter, matter_close)

/* Loads a game for a power to act on. Refuses one in which the official plays. */
struct stored_game *open_for_official(const struct matter *matter, gint64 game, GError **error);

/* For all to read: "the organiser" or "the host". */
const char *office_held(const struct matter *matter);

/* Ends a sentence with the instruction's reason, if it has one, and a full stop. */
char *with_reason(const struct matter *matter, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds a sentence to what was done, and posts it as a notice if the matter is a series'. */
void make_known(struct matter *matter, const char *sentence);

/* Whether the address is the official's own. It may be NULL. */
bool is_officials(const struct matter *matter, const char *address);
