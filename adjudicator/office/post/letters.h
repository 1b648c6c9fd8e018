/* The letters of stored games. They are written in the transaction that gives rise to them. */
#pragma once

#include "office/games/stored_game.h"
#include "office/post/ticket.h"
#include "report/report.h"

/* A reply may quote a whole thread, so this many of a seat's or a ticket's letters are kept. */
#define THREAD_KEPT 8

/* What sort of letter it is. */
enum letter_sort {
    A_REPORT = 1,    /* it has the game's file and the deadline */
    OVERTAKABLE = 2, /* it says nothing that the next report will not */
    AN_ANSWER = 4,   /* it answers a mail */
    UNTIMED = 8,     /* it is not about the present turn, and says nothing of deadlines */
};

/* Writes to a seat's registered address, under the token of the present turn. `sort` is bits. */
void write_to_seat(struct shift *shift, struct stored_game *stored, seat_id seat,
                   struct report *report, unsigned sort);

/* Writes to a ticket's holder, under its token. Of `sort`, only AN_ANSWER counts. */
void write_on_ticket(struct shift *shift, const struct ticket *ticket, const struct report *report,
                     unsigned sort);

/* A letter that belongs to no game, and has no token. */
void write_to_address(struct shift *shift, const char *address, const struct report *report);

/* The same with a token, as text. */
void write_under_token(struct shift *shift, const char *address, const char *token,
                       const struct report *report);

/* The words of the letters, and of their pages, that a reply under this token might quote. */
GPtrArray *letters_quotable(struct shift *shift, gint64 game, const struct reply_token *token);

GPtrArray *letters_quotable_on(struct shift *shift, const struct ticket *ticket);
