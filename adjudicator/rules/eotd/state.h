/* The position. None of it is secret: darkness limits what the figures see, not the players. */
#pragma once

#include "engine/view.h"
#include "rules/eotd/content.h"

enum { RIPPERS_SEAT = 1, DETECTIVES_SEAT = 2, OCCURRENCE_COST = 2 };

/* The results of a wound, mildest first. A flesh wound leaves a figure fit. */
enum health { FIT, DAZED, DOWN, REMOVED };

struct figure {
    struct model model;
    int wounds; /* that it has left */
    enum health health;
    bool engaged; /* with the Ripper, who is in every fight. His own is never set */
    bool shot;    /* and so of no use to him */
    spot_id body; /* where a Peeler or one of the Public fell */

    /* These last for a round. */
    bool sighted; /* it and the Ripper could see each other as the round began */
    bool moved, charged;
    bool entranced; /* it was drawn into its fight, and will not strike */
};

/* The figure that is acting, and how far it has got. */
struct activation {
    figure_id who;
    bool stepped; /* its chance to move has gone */
    bool walked;
    bool spent; /* so has its action */
};

struct eotd {
    int figure_count;
    struct figure figures[MAX_CAST];
    int influence[SIDES];
    seat_id initiative;
    degrees edge; /* toward the one where the Ripper began */
    int alarm;    /* the round in which it was raised, or 0 */
    int harvests;
    int slain;     /* victims that wait until he has no opponent left */
    bool deducing; /* the activations in hand are the extra ones */
    struct activation active;
};

extern const struct shape eotd_state_shape;
extern const struct domain eotd_healths;

static inline const struct eotd *eotd_state(const struct view *view)
{
    return view->state;
}

/* Blank for NOBODY. */
const struct figure *eotd_figure(const struct view *view, figure_id figure);

/* The seat that wishes it well, whoever moves it: all but the Ripper are the detectives'. */
seat_id eotd_side(const struct view *view, figure_id figure);
int eotd_influence(const struct view *view, seat_id seat);

int eotd_count_opponents(const struct view *view);
bool eotd_is_engaged(const struct view *view, figure_id figure);

/* On the table, on its feet and in no fight. */
bool eotd_is_free(const struct view *view, figure_id figure);

/* A Peeler who only walks, for whoever has the initiative: until the round after the alarm. */
bool eotd_is_on_beat(const struct view *view, figure_id figure);

/* A detective or a roused Peeler, on the table. */
bool eotd_is_hunter(const struct view *view, figure_id figure);

/* One of the Public, on the table, who would count toward his victory. */
bool eotd_is_prey(const struct view *view, figure_id figure);

/* The seat's, free, and yet to act. */
bool eotd_is_ready(const struct view *view, seat_id seat, figure_id figure);

/* Whether it may be the next to act. Peelers on the beat go after the rest. */
bool eotd_may_begin(const struct view *view, seat_id seat, figure_id figure);

/* Who could invoke the seat's Unusual Occurrence now, or NOBODY. */
figure_id eotd_invoker(const struct view *view, seat_id seat);

/* The Ripper, if his share of the harvests that he needs is more than the night's that has gone. */
bits eotd_leader(const struct view *view);

const char *eotd_broken(const struct view *view);
