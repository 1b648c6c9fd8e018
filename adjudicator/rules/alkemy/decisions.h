/* What a seat is asked, what it can answer, and why an answer is refused. */
#pragma once

#include "engine/decision.h"
#include "rules/alkemy/dice.h"
#include "rules/skirmish/refusals.h"
#include "rules/skirmish/way.h"

enum {
    DECISION(scenery),
    DECISION(component),
    DECISION(deployment),
    DECISION(action),
    DECISION(encore), /* the same, for figures that have all had orders, or the rest of a card */
    DECISION(initiative),
    DECISION(assault), /* the attacker's card */
    DECISION(defence),
    DECISION(under_fire),
    DECISION(parting),
};

#define AT_A_TURN (AT(action) | AT(encore))

/* The body of every decision. */
struct prompt {
    figure_id foe; /* in a reaction */
    bool charging; /* the attacker is */
};

static inline const struct prompt *prompt_in(const struct view *view)
{
    return BODY(prompt, &view->asked.decision);
}

/* An attack comes down to one fight after another, and shooting to one shot after another. */
enum {
    VERB(done),
    VERB(pass),
    VERB(take),
    VERB(neutralise),
    VERB(move),
    VERB(attack),
    VERB(fight),
    VERB(shoot),
    VERB(shot),
    VERB(concentrate),
    VERB(collect),
    VERB(keep),
    VERB(parry),
    VERB(endure),
    VERB(play),
    VERB(shoot_back),
    VERB(strike),
    VERB(spare),
    VERB(lead),
    VERB(yield),
    VERB(site),
    VERB(stock),
    VERB(deploy),
    VERB(cast), /* last, so that "quick" is the card even if a formula is called Quicklime */
};

/* The body of every command. */
struct deed {
    struct way way;
    figure_id target;  /* an enemy */
    figure_id squad;   /* or whichever of a card's figures is best, by its first */
    figure_id patient; /* of a formula */
    int manhole, piece, formula;
    enum card card;
    int keep; /* AP that it must leave unspent */
    bool walk, run, charge, engage, turned;
};

static inline const struct deed *deed_of(const struct command *command)
{
    return BODY(deed, &command->record);
}

#define COMMAND(who, tag, ...) ((struct command){who, RECORD(VERB(tag), deed, __VA_ARGS__)})

enum {
    /* `who` needs `need` AP and has `have`, of which it is told to keep `thing`. */
    REFUSED_SHORT = SKIRMISH_REASONS,
    REFUSED_TOO_FAR_TO_WORK, /* the same, to reach the landmark `place` and work there */
    REFUSED_SPOKEN_FOR,      /* what it has left is kept, or wanted by its plan */
    REFUSED_HALTED,          /* by its charge */
    REFUSED_FIGHT_BEGUN,     /* since the order was written */
    REFUSED_ENGAGED,
    REFUSED_ONLY_A_WALK,

    REFUSED_NOT_AN_ENEMY, /* `whom` */
    REFUSED_NOT_A_FRIEND,
    REFUSED_FALLEN,
    REFUSED_UNSEEN,
    REFUSED_OUT_OF_RANGE, /* `whom` is `need` away, and the range is `have` */
    REFUSED_BEYOND_REACH, /* of a fight with `whom`, with `have` AP */
    REFUSED_NO_TARGET,
    REFUSED_NO_SHOOTER,

    REFUSED_HELD_ALREADY, /* the manhole `thing`, or all */
    REFUSED_NOT_THEIRS,   /* likewise */
    REFUSED_NO_WAY_THERE, /* to touch the landmark `place` */

    REFUSED_NO_ALCHEMIST,
    REFUSED_AT_THE_TOP,
    REFUSED_UNHURT,         /* `whom` */
    REFUSED_NO_COMPONENT,   /* on the piece `thing`, or on any */
    REFUSED_UNKNOWN_RECIPE, /* from here on, `thing` is the formula */
    REFUSED_NO_STONES,
    REFUSED_NO_PATIENT,
    REFUSED_TOO_SHALLOW, /* to concentrate and cast would take `need` AP, and it has `have` */
    REFUSED_WHITHER,     /* the friend's walk is not given, or is given to no purpose */

    REFUSED_SET_UP_IS_OVER,
    REFUSED_PLACED_ALREADY, /* `who`, or the piece `thing` */
    REFUSED_MISPLACED, /* at `place`, by the rule `thing`; `need` is the nearest that would do */
    REFUSED_NO_SITE,   /* for the piece `thing` that way round, or on it for a component */
    REFUSED_OUTSIDE_AREAS, /* `who` at `place`; `need` as before */
    REFUSED_UNEVEN,        /* likewise */
    REFUSED_NO_SUCH_EDGE,
};

extern const struct decision_kind alkemy_decisions[];
extern const struct verb alkemy_verbs[];
extern const struct term alkemy_terms[];
extern const struct shape alkemy_topic_shape;
extern const struct domain alkemy_manholes, alkemy_scenery, alkemy_formulas;

bool alkemy_is_due(const struct view *view, const struct command *command);
bool alkemy_is_conceivable(const struct view *view, const struct command *command,
                           struct refusal *refusal);

/* The AP that a settled command for a figure's turn costs. */
int alkemy_price(const struct view *view, const struct command *command);

/* The way that a settled fight takes into contact. False if its figure is there already. */
bool alkemy_way_to_fight(const struct view *view, figure_id who, const struct deed *deed,
                         struct route *route);
