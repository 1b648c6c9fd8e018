/* What can happen in Smog. Everybody sees every event; only the cards in a draw are private. */
#pragma once

#include "engine/frame.h"
#include "rules/smog/state.h"

enum {
    EVENT(round_began),
    EVENT(deployed),
    EVENT(drew),
    EVENT(reshuffled),
    EVENT(discarded),
    EVENT(activated),
    EVENT(rested),
    EVENT(stepped),
    EVENT(turned),
    EVENT(engaged),
    EVENT(perfected),
    EVENT(fizzled),
    EVENT(struck),
    EVENT(parried),
    EVENT(enraged),
    EVENT(stopped),
    EVENT(fired),
    EVENT(dodged),
    EVENT(cast),
    EVENT(countered),
    EVENT(marked),
    EVENT(unmarked),
    EVENT(wounded),
    EVENT(healed),
    EVENT(fell),
    EVENT(round_ended),
    EVENT(won),
    EVENT(mustered),
    EVENT(yielded),
    EVENT(offered),
    EVENT(defected),
    EVENT(lamed),
};

extern const struct kind smog_events[];

/* A League that its player chose is revealed. Its figures are numbered in a row. */
struct mustered {
    seat_id seat;
    figure_id first, last;
};

/* The eldest of those tied for the lead has let another go first. */
struct yielded {
    seat_id seat, to;
};

/* The betrayed seat puts forward two figures, one of which will change sides. */
struct offered {
    seat_id seat;
    figure_id one, other;
};

struct defected {
    figure_id who;
    seat_id from, to;
};

struct round_began {
    int round;
};

struct deployed {
    figure_id who;
    square_id square;
    enum direction facing;
};

/* Why cards were drawn or discarded. */
enum card_cause {
    FOR_APPROACH,
    FOR_RENEWAL, /* the Draw Phase */
    FOR_PERFECT,
    FOR_RING,
    FOR_FORTUNE,
    FOR_SURPLUS, /* over the hand limit */
    FOR_DISENGAGING,
    FOR_SNEAKING,
    FOR_RANGE,
    FOR_COUNTERING,
    FOR_REPAIR,
    FOR_CORROSION,
};

struct drew {
    seat_id seat;
    figure_id who; /* on whose account, if anyone's */
    enum card_cause cause;
    union mix mix;
    int card_count;
    card_id cards[2 * MAX_PRINTED]; /* the drawer's secret */
};

struct reshuffled {
    enum deck deck;
};

enum { MAX_PAID = 40 };

struct discarded {
    seat_id seat;
    figure_id who;
    enum card_cause cause;
    int card_count;
    card_id cards[MAX_PAID];
};

struct activated {
    figure_id who;
    int actions;
    bool again;
};

/* An activation has ended. */
struct rested {
    figure_id who;
    int spent;
};

/* Any cards that a step costs are discarded just before it. */
struct stepped {
    figure_id who;
    square_id from, to;
    bool disengaging, sneaking;
    bool leaping; /* its talent saved it a card */
    bool through_door;
    bool through_wall; /* or a window, as only the ethereal can */
};

struct turned {
    figure_id who;
    enum direction facing;
    figure_id toward; /* the enemy next to it that it now faces, if it faces one */
};

struct engaged {
    figure_id who, whom;
};

/* A perfect card was played. Its draw follows, then the card that it protects, or `fizzled`. */
struct perfected {
    figure_id who;
    card_id card;
};

struct fizzled {
    figure_id who;
};

enum manner {
    OPENING_BLOW,
    OVERWHELMING_BLOW, /* any combat card, played as an attack by weight of numbers */
    COUNTER_BLOW,
    RIPOSTE_BLOW,
    ENRAGED_BLOW,
    DEFENSIVE_SHOT,
};

/*
 * The moves of a close combat are numbered from 1 as they are made: blows, and the parries, rages
 * and dodges that answer them. Blows are then settled from the last, each by `wounded` or
 * `stopped`.
 */
struct struck {
    int number;
    figure_id by, at;
    enum manner manner;
    enum height height; /* none for a shot */
    card_id card;
    bool perfect;
};

struct parried {
    int number, blow;
    figure_id who;
    enum height height;
    card_id card;
    bool riposte; /* a blow of its own is to come */
};

/* It takes the blow, meaning to strike back harder. */
struct enraged {
    int number, blow;
    figure_id who;
    card_id card;
};

/* A blow failed because the one that answered it landed first. */
struct stopped {
    int blow, by_blow;
};

/* Any cards added for range are discarded just after it. */
struct fired {
    figure_id by, at;
    card_id card;
    int distance, range;
    bool ambush, perfect;
    bool long_shot; /* it would have fallen short but for the talent */
};

/* The card's reaction says how: a dodge, or a mishap that marks the firer. */
struct dodged {
    int number, blow; /* 0 unless the shot was part of a close combat */
    figure_id who, firer;
    card_id card;
};

struct cast {
    figure_id by, on;
    card_id card;
    int strength;
    bool perfect;
};

/* Any cards that make up for weaker ether are discarded just after it. */
struct countered {
    figure_id who, caster;
    card_id card;
    int ether, against;
    bool resolute; /* its talent saved it a card */
};

struct marked {
    struct marker marker;
    bool deftly; /* an artefact was played for no action, by a talent */
};

enum ending { EXPIRED, REPAIRED, USED_UP, RESISTED, BURNT_OUT /* corrosion, about to bite */ };

struct unmarked {
    struct marker marker;
    enum ending ending;
};

enum injury { BY_BLOW, BY_SHOT, BY_SPELL, BY_CORROSION, BY_CLOCKWORK };

/* after = before - (power + bonus - absorbed), but no less than 0, or than 1 if `pinned`. */
struct wounded {
    figure_id who, by;
    enum injury injury;
    int blow; /* its number in a close combat, else 0 */
    int before, power, bonus, absorbed, after;
    bool pinned;
    bool frenzied; /* the striker's talent took life or aegis that the blow alone would not have */
    int uncut;     /* the damage as it was dealt, if it was cut to 1 for the hunted; else 0 */
};

/* In place of `wounded`: the hunted has kept its last life, and lost an action for good. */
struct lamed {
    figure_id who, by;
    enum injury injury;
    int blow;
    int actions; /* that are left to it */
};

enum cure { BY_ELIXIR, BY_HEALING, BY_LEECHING, BY_REGENERATION };

/* after = before + amount, but no more than the figure began with. */
struct healed {
    figure_id who;
    enum cure cure;
    int before, amount, after;
};

struct fell {
    figure_id who;
    square_id square;
    bool captured; /* it was hunted, and is taken alive */
};

/* Every figure has acted; lasting effects come next. */
struct round_ended {
    int round;
};

enum margin { SOLE_CLAIM, MORE_PRESTIGE, SENIORITY };

struct won {
    seat_id seat; /* NOBODY if the board is empty and the game is drawn */
    enum margin margin;
    enum victory victory;
    bool on_time; /* by no victory, but at the limit on rounds */
};

extern const struct domain smog_card_causes, smog_manners, smog_injuries;
extern const struct shape smog_marker_shape;
