/* How an organiser's instruction is worded. It is the same on the command line and in a mail. */
#pragma once

#include "idioms/failure.h"
#include "idioms/owned.h"

enum { MAX_ANNOUNCEMENT_LENGTH = 4000 }; /* characters */

enum power {
    TO_PAUSE,
    TO_RESUME,
    TO_EXTEND_UNTIL,
    TO_EXTEND_BY,
    TO_SUBSTITUTE,
    TO_READDRESS,
    TO_AWARD,
    TO_DECLARE_A_DRAW,
    TO_FORGIVE,
    TO_TAKE_BACK,
    TO_NOTE,
    TO_ANNOUNCE,
    TO_ENTER,
    TO_WITHDRAW,
    TO_ADD_OBSERVER,
    TO_REMOVE_OBSERVER,
    TO_APPOINT,
    TO_DISMISS,
    TO_SEND_LETTER,

    /* These change nothing, and are for a mail's answer to meet. */
    TO_LIST,
    TO_SEE_STANDINGS,
    TO_GET_HELP,
};

/* Whatever its power has no use for, or was left out, is NULL. */
struct instruction {
    enum power power;
    char *name; /* of a game, a league or a campaign */
    char *who;  /* a seat, a player's name or an address */
    char *what; /* a period, a date, a turn, a newcomer or an address */
    char *text; /* a reason, or an announcement */
};

/* `text` may be NULL. A refusal shows what would work. */
struct instruction *instruction_read(const char *words, const char *text, GError **error);

/* The same for a line of a mail, in which the text follows a colon or "because". */
struct instruction *instruction_from_line(const char *line, GError **error);

void instruction_free(struct instruction *instruction);
DEFINE_OWNED(instruction, instruction_free)

/* The verb that a word is, or is a slip for; else NULL. */
const char *verb_like(const char *word);
