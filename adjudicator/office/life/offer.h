/*
 * An offer as the office keeps it: one of each sort for each seat of a game. Nothing has to be done
 * for one to lapse, as that is worked out whenever it is looked at. All is for use in a
 * transaction.
 */
#pragma once

#include "office/games/stored_game.h"

enum { OFFER_LIFE = WEEK };

/* They are stored, so add to them only at the end. */
enum offer_sort { A_DRAW, A_PAUSE, A_TAKE_BACK, A_REMATCH, OFFER_SORTS };

enum offer_state {
    OFFER_OPEN,
    OFFER_REFUSED,
    OFFER_EXPIRED,
    OFFER_OVERTAKEN, /* play has moved on, or a seat has changed hands */
};

struct offer {
    enum offer_sort sort;
    seat_id seat; /* that made it */
    gint64 time;
    bits agreed, refused; /* the seats that have said so; its maker has agreed */
    int undoes;           /* the turn that a take-back would undo, with all after it */
    char *reason;         /* for a take-back, or NULL */
    enum offer_state state;
};

/* As it is typed after "accept", and as it stands in a sentence: "take back", "a take-back". */
const char *offer_word(enum offer_sort sort);
const char *offer_noun(enum offer_sort sort);

/* Whether a move makes it another bargain, and so makes it lapse. */
bool rests_on_position(enum offer_sort sort);

/* Records a new offer, in the game's present position. */
void offer_add(struct shift *shift, const struct stored_game *stored, const struct offer *offer);

/* The last of a sort to have been made in the game, or NULL. */
struct offer *offer_latest(struct shift *shift, const struct stored_game *stored,
                           enum offer_sort sort);
void offer_save_answers(struct shift *shift, gint64 game, const struct offer *offer);
void offer_free(struct offer *offer);
DEFINE_OWNED(offer, offer_free)

/* Forgets a game's offers of one sort, for it has been agreed. */
void offer_close(struct shift *shift, gint64 game, enum offer_sort sort);

/* When a seat's player may next make one. The wait doubles with each that came to nothing. */
gint64 next_offer_allowed(struct shift *shift, const struct stored_game *stored, seat_id seat,
                          enum offer_sort sort);

/* The ids of the games with an offer that was never refused, and whose life has ended since then.
 */
GArray *games_with_offers_expiring(struct shift *shift, gint64 since);

/* Forgets those that are too old to hold anybody back. */
void sweep_offers(struct shift *shift);
