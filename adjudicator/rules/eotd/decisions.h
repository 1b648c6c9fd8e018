/* What a seat can be asked, and the verbs that answer. */
#pragma once

#include "engine/decision.h"
#include "rules/eotd/reach.h"

enum {
    DECISION(placement),  /* of one of the Public, or a Peeler */
    DECISION(deployment), /* of a figure of the seat's own */
    DECISION(action),
    DECISION(beat), /* a walk for a Peeler, who stands still if he has no orders */
    DECISION(occurrence),
    DECISION(influence),  /* its body is a toss */
    DECISION(precedence), /* which fight is next */
};

/* The body of every other decision. */
struct agenda {
    bits fights; /* the Ripper's opponents who have yet to fight this round */
};

enum {
    VERB(place),
    VERB(deploy),
    VERB(move),
    VERB(run),
    VERB(charge),
    VERB(stay),
    VERB(shoot),
    VERB(mesmerise),
    VERB(done),
    VERB(relocate),
    VERB(deduce),
    VERB(spend),
    VERB(fight),
    VERB(pass),
};

/* The body of every command. */
struct deed {
    struct way way;
    figure_id target;
    bool up, down; /* of a die */
};

extern const struct shape eotd_agenda_shape;
extern const struct decision_kind eotd_decisions[];

/* Asked which fight is next, the Ripper takes the feeblest and the detectives the ablest. */
figure_id eotd_first_fight(const struct view *view);
