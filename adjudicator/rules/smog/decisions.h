/* What Smog asks of a player, and the commands that answer. */
#pragma once

#include "engine/decision.h"
#include "engine/rule_set.h"
#include "rules/smog/events.h"
#include "rules/smog/profile.h"

enum {
    /* Turns. These and the next have no body to speak of. */
    DECISION(muster),    /* choose a League; rivals may be choosing at the same time */
    DECISION(approach),  /* name a figure to deploy */
    DECISION(placement), /* place one whose cards have been drawn */
    DECISION(action),    /* begin an activation, or go on with one */
    DECISION(encore),    /* pay life to act again? */

    /* Reactions, whose body is a threat. */
    DECISION(defence),
    DECISION(dodge),
    DECISION(ambush),
    DECISION(counterspell),
    DECISION(artefact), /* use one now? */
    DECISION(corrosion),

    /* Routine, whose body is a chore. */
    DECISION(ambushed), /* walk on? */
    DECISION(facing),
    DECISION(follow_up),
    DECISION(renewal), /* discard up to `count` */
    DECISION(surplus), /* discard exactly `count` */
    DECISION(draw),
    DECISION(tie),        /* which of the seats that are level goes first */
    DECISION(betrayal),   /* which two figures might be the traitor */
    DECISION(traitor),    /* which of those two is */
    DECISION(precedence), /* which lasting effect is resolved next */
};

extern const struct decision_kind smog_decisions[];

struct threat {
    figure_id by; /* the striker, firer, mover or caster */
    figure_id at; /* who stands to be hurt, or the spell's target */
    card_id card;
    enum height height;
    int damage;
    int blow;  /* its number in a close combat */
    int depth; /* blows waiting to be settled, this one among them */
    bool perfect;
};

extern const struct shape smog_threat_shape;

struct chore {
    enum card_cause cause;
    int count;
    bool exactly;       /* a draw may not be short of `count` */
    enum deck deck;     /* of a follow-up */
    figure_id target;   /* of a follow-up as first ordered; for a facing, who has just left */
    enum height height; /* of a follow-up as first ordered */
    card_pick spell;    /* likewise */
    figure_id other;    /* with `target`, the two from which a traitor is picked */
};

enum { RENEWAL_DISCARDS = 3 };

enum {
    VERB(deploy),
    VERB(prepare),
    VERB(move),
    VERB(advance),
    VERB(retreat),
    VERB(close_in),
    VERB(cover),
    VERB(escape),
    VERB(head_off),
    VERB(disengage),
    VERB(sneak),
    VERB(face),
    VERB(attack),
    VERB(pursue),
    VERB(fire),
    VERB(snipe),
    VERB(clear),
    VERB(reload),
    VERB(cast),
    VERB(seek),
    VERB(equip),
    VERB(drink),
    VERB(pawn),
    VERB(done),
    VERB(again),
    VERB(parry),
    VERB(riposte),
    VERB(counter_attack),
    VERB(enrage),
    VERB(fire_back),
    VERB(dodge),
    VERB(ambush),
    VERB(counterspell),
    VERB(react),
    VERB(resist),
    VERB(suffer),
    VERB(pass),
    VERB(halt),
    VERB(follow_up),
    VERB(discard),
    VERB(draw),
    VERB(refill),
    VERB(keep),
    VERB(recruit),
    VERB(lead),
    VERB(yield),
    VERB(offer),
    VERB(suborn),
    VERB(resolve),
};

extern const struct verb smog_verbs[];

/* Settles a command as if no other order were to follow it. */
bool smog_can_settle(const struct view *view, struct command *command);

/*
 * The body of every command but `recruit`, whose body is a levy. A verb's phrase says which members
 * a player may give, and settling fills in the rest: picks become whole cards, every way of moving
 * becomes `move`, and `refill` becomes `draw`.
 */
struct deed {
    figure_id target; /* an enemy */
    figure_id whom;   /* anyone */
    figure_id other;  /* a second, in an offer of traitors */
    seat_id seat;
    square_id place;
    int landmark;
    enum direction direction;
    int steps;
    enum direction facing, border;
    enum height height;
    card_pick card, spell, artefact, reaction;
    bool quietly, plainly, useless, nothing, corrosion;
    union mix mix;
    enum deck deck;
    int count;
    int path_count, paid_count;
    square_id path[MAX_ACTIONS]; /* the squares on the way to `place`, and not `place` itself */
    card_pick paid[MAX_PAID];
};

extern const struct shape smog_deed_shape;

/* A command of this verb: DEED(honk, attack, .target = jack) */
#define DEED(figure_, tag, ...) \
    ((struct command){.figure = (figure_), .record = RECORD(VERB(tag), deed, __VA_ARGS__)})
