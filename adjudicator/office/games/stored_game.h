/* A game that is stored in the office under a name, with what the office knows of each seat. */
#pragma once

#include "keys/token.h"
#include "office/replies/mail_count.h"
#include "office/shift.h"
#include "umpire/game.h"

/* The numbers of these enums are stored, so add to them only at the end. */
enum health {
    HEALTHY,
    PAUSED, /* a player holds a later turn than the office does */
    DAMAGED,
};

enum clock {
    CLOCK_STOPPED, /* the seat is not waited for, or the game has no deadlines */
    CLOCK_POSTED,  /* its report has yet to be sent */
    CLOCK_RUNNING,
    CLOCK_REMINDING, /* its reminder has yet to be sent */
    CLOCK_REMINDED,
    CLOCK_BOUNCED, /* its letters are not arriving */
};

enum pause {
    NOT_PAUSED,
    BY_AGREEMENT, /* no clock runs */
    BY_ORGANISER, /* nor can anybody move */
};

struct chair {
    int member;     /* the number of whoever it is played for, in the game's league or campaign */
    int held_from;  /* tokens of earlier turns were another player's */
    int live_from;  /* tokens of this turn and later are live */
    int spent_from; /* and those from this turn up to that one were the last to be spent */
    bool has_written, has_moved, is_resigning;

    enum clock clock;
    gint64 due;
    gint64 grace;        /* by which a holiday or an extension put it more than a period away */
    gint64 clock_letter; /* the clock waits for this letter to be sent, or a later one */
    int misses;          /* deadlines running */

    struct mail_count count;
};

/* Spends all its tokens of earlier turns, and forgets any misses and any half-made resignation. */
void chair_start_afresh(struct chair *chair, int turn);

struct stored_game {
    gint64 id;
    char *name;
    gint64 series; /* its league or campaign, or 0 */
    enum health health;
    enum pause pause;
    int latest_turn; /* that any token has named */
    GBytes *file;
    struct game *game;
    struct chair chairs[MAX_SEATS + 1];
};

/* Each gives an id, or NO_GAME. The first says what is wrong. */
gint64 game_named(struct shift *shift, const char *name, GError **error);
gint64 game_tagged(struct shift *shift, const struct game_tag *tag);

/* `wanted`, or with "_2" or the like after it if that is the name of anything but `game`. */
char *free_game_name(struct shift *shift, const char *wanted, gint64 game);
void stored_game_rename(struct shift *shift, struct stored_game *stored, const char *wanted);

/* A game's file as it is stored, whole or not. */
GBytes *stored_file(struct shift *shift, gint64 id);

/* All that the tables say of a game. Its `game` is NULL. */
struct stored_game *stored_game_load_unopened(struct shift *shift, gint64 id);

/* Fails if the game's file cannot be opened. */
struct stored_game *stored_game_load(struct shift *shift, gint64 id, GError **error);

/* The same, but a game that is damaged is set aside and reported. For use in a transaction. */
struct stored_game *stored_game_load_or_set_aside(struct shift *shift, gint64 id);

/* Enters a sealed game that is not yet in the store, and takes it over even on failure. */
struct stored_game *stored_game_add(struct shift *shift, const char *name, struct game *game,
                                    GBytes *file, GError **error);

/* All but its file, which is kept with its turn: see history.h. */
void stored_game_save(struct shift *shift, const struct stored_game *stored);
void stored_game_free(struct stored_game *stored);
DEFINE_OWNED(stored_game, stored_game_free)

/*
 * A change of address makes no turn, so a file may have an old one, and the office's own record
 * rules. Loading does this; so must whoever puts a game from another file in `stored`.
 */
void take_addresses(struct shift *shift, struct stored_game *stored);

/* Opens a file that this office signed. */
struct game *game_from_file(struct shift *shift, GBytes *raw, GError **error);

/* It is also the key of the trouble that is a game which the office has lost. */
char *tag_to_text(const struct game_tag *tag);

/* A name can be told from a path: it has letters, digits, "-" and "_", and no "." or "/". */
bool is_game_name(const char *text);

bool is_waited_for(const struct stored_game *stored, seat_id seat);
