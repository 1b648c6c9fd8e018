/* A seat's private papers: its orders for the future, and all that its next report will tell it. */
#pragma once

#include "engine/view.h"

struct remark {
    seat_id seat;
    seat_id to; /* NOBODY for the whole table */
    char *text;
};

struct papers {
    GPtrArray *standing; /* struct order: its own rules, first to last */
    GPtrArray *plan;     /* struct order */
    figure_id acting;    /* the figure whose orders the plan is working through */
    bool underway;       /* it has been followed in this round, at a turn that is delegable */
    char *halt;          /* why the plan has stopped and asks, or NULL */

    /* Since the seat last wrote. */
    GArray *events;     /* struct record, as the seat saw them */
    GArray *remarks;    /* struct remark */
    GPtrArray *echo;    /* paragraphs: how each line was read, and what became of it */
    GPtrArray *firings; /* sentences: which standing order answered what, and how */
    int decrees;        /* how many have been made */
};

struct papers *papers_new(void);
void papers_free(struct papers *papers);
DEFINE_OWNED(papers, papers_free)

struct papers *papers_copy(const struct papers *papers);

/* Forgets what the seat has been told, for it has written since. */
void papers_turn_over(struct papers *papers);

/*
 * Forgets all but the latest table talk. Each remark went out in a letter when it was made, and one
 * who talks much to a silent seat could else swell the game's file without end.
 */
enum { REMARKS_KEPT = 100, TALK_KEPT = 16 << 10 }; /* the second is in bytes */
void papers_forget_old_talk(struct papers *papers);

void papers_hear(struct papers *papers, seat_id speaker, seat_id to, const char *text);

/* Orders are stored as their canonical text, which every later version can read. */
struct value *papers_write(const struct papers *papers, const struct view *view);
struct papers *papers_read(const struct value *value, const struct view *view, GError **error);
