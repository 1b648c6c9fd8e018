/*
 * A view: the game as one viewer knows it. Reports, orders and the built-in player are given a
 * seat's view and nothing else, so they cannot leak or cheat.
 */
#pragma once

#include "engine/record.h"

/* An order with its slots filled in. Its kind is a verb. */
struct command {
    figure_id figure; /* who is to do it, if that has been said */
    struct record record;
};

/* A decision that is open. */
struct question {
    seat_id seat;
    figure_id figure; /* whom it concerns, or nobody if the seat may choose */
    struct record decision;
};

struct view {
    const struct rule_set *rules;
    const void *content;
    const void *state; /* with all that the viewer may not see zeroed */
    int viewer;        /* a seat, THE_PUBLIC or THE_UMPIRE */
    int scenario;
    int seat_count;
    int round; /* 0 while the game is being set up */
    bool over;
    bits winners;
    bits waiting;
    struct question asked; /* the viewer's own question, if it is among those waited for */
    int setback; /* while standing orders stand in for an order that was refused, the reason */
};

static inline bool is_asked(const struct view *view)
{
    return view->asked.seat != NOBODY;
}

/* What the layers that know no game may know of a figure. */
struct figure_facts {
    const char *name;
    const char *full_name;
    const char *pronoun; /* "he", "she"; anything else fits every pronoun */
    const char *squad;   /* a name by which it can be ordered together with others, or NULL */
    seat_id seat;
    bool bystander; /* if it is not the viewer's, it is no enemy either */
    bool fallen;
    bool acted; /* in this round */
    int life;
    int fights; /* how many fights enemies have begun with it */
};

/* False if the view holds no such figure. */
bool figure_facts(const struct view *view, figure_id figure, struct figure_facts *facts);
const char *figure_name(const struct view *view, figure_id figure);

/* Figures as orders name them. Each takes a view as its context. */
extern const struct domain figure_domain, own_figure_domain, enemy_figure_domain;
