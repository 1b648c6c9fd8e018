/* Smog's frames: what each is given, and what it returns if anything. */
#pragma once

#include "rules/smog/decisions.h"
#include "rules/smog/lasting.h"

enum {
    FRAME(session),
    FRAME(deployment),
    FRAME(whole_round),
    FRAME(renewal),
    FRAME(drawing),
    FRAME(shedding),
    FRAME(activity),
    FRAME(walk),
    FRAME(refacing),
    FRAME(venture),
    FRAME(fight),
    FRAME(blow),
    FRAME(shot),
    FRAME(spell),
    FRAME(wound),
    FRAME(offer),
    FRAME(artefact_use),
    FRAME(resolution),
    FRAME(muster),
    FRAME(handover),
    FRAME(treachery),
};

/* The whole game. */
struct session {
    int deployed; /* figures */
};

/* The Leagues are raised. */
struct muster {
    seat_id chooser; /* the last of the seats that are being asked */
};

/* The lead passes to the seat that is to deploy or act next. */
struct handover {
    seat_id eldest; /* of those that are entitled to it */
};

/* A figure of the dearest League changes sides. */
struct treachery {
    seat_id betrayed, tempter;
};

/* One figure of the Approach. */
struct deployment {
    seat_id seat;
    figure_id who;
    square_id place; /* NOWHERE if it is to be chosen after the draw */
    enum direction facing;
    enum direction border; /* if the place is a corner, and so does not say */
};

struct whole_round {
    int drawn;        /* seats that have had their Draw Phase */
    figure_id encore; /* the last figure offered a second activation */
};

/* One seat's Draw Phase. */
struct renewal {
    seat_id seat;
};

/* A seat chooses the decks, and draws. */
struct drawing {
    seat_id seat;
    figure_id who;
    enum card_cause cause;
    int count;
};

/* A seat discards so many cards of its choice. */
struct shedding {
    seat_id seat;
    enum card_cause cause;
    int count;
};

/* One activation. */
struct activity {
    seat_id seat;
    figure_id who; /* NOBODY until the seat has chosen */
};

/* Returns whether the walker reached its place. */
struct walk {
    figure_id who;
    struct deed deed;
    int steps_taken, cards_paid;
    seat_id watcher; /* the last seat offered an ambush at this step */
    bool ambushed;
};

/* Figures that have lost an opponent may turn. */
struct refacing {
    figure_id leaver;
    int count;
    figure_id figures[MAX_FOES];
};

/* An attack, a shot or a spell as an action, with the walk and the perfect cards before it. */
struct venture {
    figure_id who;
    struct deed deed;
    bool perfect;
};

/* Returns its number if it lands, else 0. */
struct blow {
    figure_id by, at;
    enum manner manner;
    enum height height;
    card_id card;
    bool perfect;
    int number, depth;
};

/* A blow, and then each riposte that follows. */
struct fight {
    figure_id by, at;
    enum height height;
    card_id card;
    bool perfect;
};

/* A shot that has been announced. Returns its number, or 1 if it has none, if it hits; else 0. */
struct shot {
    figure_id by, at;
    card_id card;
    bool perfect;
    int number, depth; /* if it is part of a close combat */
};

struct spell {
    figure_id by, on;
    card_id card;
    bool perfect;
    int strength;
    seat_id rival; /* the last seat offered a counterspell */
};

/* Returns the life lost. */
struct wound {
    figure_id who, by;
    enum injury injury;
    enum height height;
    int blow, power, bonus;
    int lost;
};

/* A chance to use artefacts: for the figure that is threatened, or if none is for every bearer. */
struct offer {
    struct threat threat;
    figure_id bearer; /* the last that was asked */
};

struct artefact_use {
    figure_id who;
    enum effect effect;
};

/* The end of a round: lasting effects, seat by seat. */
struct resolution {
    int seats_done;
    struct effect_sought chosen;
};

extern const struct frame_kind smog_frames[];
extern const remit smog_remits[MAX_FRAME_KINDS];

/* Each frame has a function, and names for its steps. */
#define DECLARE_FRAME(tag)                                   \
    enum flow smog_run_##tag(struct play *play, void *body); \
    extern const struct domain smog_##tag##_steps

DECLARE_FRAME(session);
DECLARE_FRAME(deployment);
DECLARE_FRAME(whole_round);
DECLARE_FRAME(renewal);
DECLARE_FRAME(drawing);
DECLARE_FRAME(shedding);
DECLARE_FRAME(activity);
DECLARE_FRAME(walk);
DECLARE_FRAME(refacing);
DECLARE_FRAME(venture);
DECLARE_FRAME(fight);
DECLARE_FRAME(blow);
DECLARE_FRAME(shot);
DECLARE_FRAME(spell);
DECLARE_FRAME(wound);
DECLARE_FRAME(offer);
DECLARE_FRAME(artefact_use);
DECLARE_FRAME(resolution);
DECLARE_FRAME(muster);
DECLARE_FRAME(handover);
DECLARE_FRAME(treachery);

/* What a seat answered. */
static inline const struct deed *deed_given(const struct play *play)
{
    return BODY(deed, &answer(play)->record);
}

static inline bool answered_with(const struct play *play, int verb)
{
    return answer(play)->record.kind == verb;
}

/* An artefact may be used in answer to several questions, each of which is then asked again. */
static inline bool uses_artefact(const struct play *play)
{
    return answered_with(play, VERB(drink)) || answered_with(play, VERB(pawn));
}

/* Calls the frame for the artefact that the answer uses. */
enum flow smog_use_artefact(struct play *play, int step);

/* Announces a shot whose card is on the table, pays for its range, and calls its frame. */
enum flow smog_fire(struct play *play, int step, const struct deed *deed, struct fired fired);

/* Announces the result, and ends the game. */
enum flow smog_conclude(struct play *play, struct won won);
