/* What follows when a stored game moves: a seal, spent tokens, new clocks, and reports. */
#pragma once

#include "office/post/letters.h"
#include "umpire/adjudicate.h"

struct turn_news {
    int asks_before;  /* the play's count of them, to tell whether it has moved on */
    bits told;        /* the seats that are due a report */
    seat_id author;   /* whose turn it was, if anyone's; the caller writes that seat's report */
    bool spends;      /* the author's tokens */
    bits spoken_to;   /* the seats that are told even if they have asked for quiet */
    bits passed_over; /* those besides the author to whom the caller writes */
};

/* All of these are for use in a transaction, and leave the game to be saved. */

/* Seals and keeps the file of a new turn, and tells nobody. `mover` is as for record_turn. */
bool seal_turn(struct shift *shift, struct stored_game *stored, seat_id mover);

/* That, and all that follows. */
void conclude_turn(struct shift *shift, struct stored_game *stored, struct turn_news news);

/* Plays orders that have been read, and concludes their turn if they make one. */
bool play_orders(struct shift *shift, struct stored_game *stored, const struct outlook *outlook,
                 struct orders *orders, struct receipt *receipt, GError **error);

/* The same for text that the host has typed for a seat, which is sent its report too. */
bool enter_orders(struct shift *shift, struct stored_game *stored, seat_id seat, GBytes *text,
                  struct receipt *receipt, GError **error);

/* A seat's report as things stand. `help` is as for report_of. */
struct report *stored_report(const struct stored_game *stored, seat_id seat, const char *help);

/* Its first letter, which has its key. */
struct report *stored_invitation(struct shift *shift, const struct stored_game *stored,
                                 seat_id seat);

/* Puts a word or two, such as "Reminder.", before its subject. */
void flag_subject(struct report *report, const char *flag);

/* Writes one beneath a notice, which may be NULL. */
void write_report_beneath(struct shift *shift, struct stored_game *stored, seat_id seat,
                          const char *notice);

/* Writes one that says nothing more, unless the seat has nothing to do and has asked for quiet. */
void write_plain_report(struct shift *shift, struct stored_game *stored, seat_id seat,
                        unsigned sort);

/* Stores a game that has just started, which it takes over. Its players have yet to be invited. */
struct stored_game *store_started_game(struct shift *shift, const char *name, struct game *started,
                                       GError **error);

/* `preface` may be NULL. */
void invite_players(struct shift *shift, struct stored_game *stored, const char *preface);
void invite_player(struct shift *shift, struct stored_game *stored, seat_id seat,
                   const char *preface);
