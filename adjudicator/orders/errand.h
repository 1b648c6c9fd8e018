/* Errands: what a player can ask of the umpire besides a move. They are the same in every game. */
#pragma once

#include "orders/reader.h"

enum errand {
    ERRAND_HELP, /* about a topic, or "" */
    ERRAND_RULES,

    /* These have a meaning only in a mail to an office. */
    ERRAND_CHECK,
    ERRAND_GAMES,
    ERRAND_DECLINE,
    ERRAND_TIMEZONE, /* about a zone */
    ERRAND_QUIET,    /* this and the next four are about "on" or "off" */
    ERRAND_TEXT_ONLY,
    ERRAND_HTML,
    ERRAND_ENCRYPT,
    ERRAND_SIGNED_ONLY,
    ERRAND_AWAY, /* about when: "until 3 March", "for a week", "3 to 17 August" */
    ERRAND_BACK,
    ERRAND_CANCEL_HOLIDAY,
    ERRAND_ADDRESS,         /* about the new one */
    ERRAND_CONFIRM_ADDRESS, /* about a code */
    ERRAND_OFFER_DRAW,
    ERRAND_OFFER_PAUSE,
    ERRAND_OFFER_TAKE_BACK, /* about a reason, or "" */
    ERRAND_REMATCH,
    ERRAND_ACCEPT, /* this and the next are about "draw", "pause", "take back", "rematch" or "" */
    ERRAND_REFUSE,
    ERRAND_RESUME,
    ERRAND_REPORT,      /* about which: "round 2", "2", a date, a word such as "first", or "" */
    ERRAND_SAVE_ORDERS, /* about "on" or "off" */
    ERRAND_STANDINGS,
    ERRAND_JOIN, /* about a league, and perhaps a name */
    ERRAND_WITHDRAW,
    ERRAND_CONFIRM_WITHDRAW,
    ERRAND_DISPUTE, /* about its text */
    ERRAND_CONFIRM, /* about a code, or "resign", or "" */
    ERRAND_COUNT,

    /* From here on they are put in words that could as well be talk: "back", "table", "accept". */
    FIRST_EVERYDAY_ERRAND = ERRAND_AWAY,
};

struct errand_reading {
    enum errand errand;
    const struct phrasing *phrasing;
    int about;           /* the byte at which what it is about begins */
    const char *subject; /* unless its own words have said that; else NULL */
};

/* Reads the rest of the line as an errand. A reader with no view takes it to be about no game. */
bool read_errand(struct reader *reader, struct errand_reading *reading);

/* Whether talk has "away until" or the like somewhere in it. */
bool speaks_of_a_holiday(const char *line);

/* What the errand is about, given the line that was read. */
char *errand_subject(const struct errand_reading *reading, const char *line);

/* "signed only" */
char *errand_name(enum errand errand);
