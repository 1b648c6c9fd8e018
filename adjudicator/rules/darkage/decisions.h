/* What a seat is asked, what it can answer, and why an answer is refused. */
#pragma once

#include "engine/decision.h"
#include "rules/darkage/tactics.h"
#include "rules/skirmish/refusals.h"
#include "rules/skirmish/way.h"

enum { DECISION(deployment), DECISION(scouting), DECISION(action), DECISION(parting) };

/* The body of every decision. */
struct prompt {
    bool opening;      /* the seat has won the roll to deploy, and may nominate */
    bool infiltrating; /* it is the infiltrators' turn to be placed */
    bool again;        /* a Scout has had them lifted */
    figure_id leaver;  /* who has failed to break away */
};

static inline const struct prompt *prompt_in(const struct view *view)
{
    return BODY(prompt, &view->asked.decision);
}

enum {
    VERB(attack),
    VERB(charge),
    VERB(shoot),
    VERB(move),
    VERB(advance),
    VERB(vault),
    VERB(stand),
    VERB(done),
    VERB(strike),
    VERB(spare),
    VERB(deploy),
    VERB(nominate),
    VERB(redeploy),
    VERB(remain),
};

/* The body of every command. */
struct deed {
    struct way way;
    figure_id target, other;
    figure_id squad; /* to attack whichever of its members is best */
    int weapon;      /* by its place in the armoury */
    bool first;      /* other enemies come after the target */
    bool once;
};

static inline const struct deed *deed_of(const struct command *command)
{
    return BODY(deed, &command->record);
}

enum {
    REFUSED_NO_POINTS = SKIRMISH_REASONS,
    REFUSED_NOT_AN_ENEMY,   /* `whom` */
    REFUSED_FALLEN,         /* `whom` */
    REFUSED_UNARMED,        /* for that kind of attack */
    REFUSED_NO_SUCH_WEAPON, /* `thing` is its place in the armoury */
    REFUSED_WRONG_WEAPON,   /* `thing` is its number on the card */
    REFUSED_SPENT,          /* likewise, or 0 for all that would serve */
    REFUSED_HELD,           /* it cannot shoot */
    REFUSED_FIGHT_BEGUN,    /* since the order was written */
    REFUSED_UNSEEN,         /* `whom` */
    REFUSED_OUT_OF_RANGE,   /* `whom` is `need` away, and the range is `have` */
    REFUSED_BEYOND_REACH,   /* every enemy, or `whom` at `need`; a charge goes `have` */
    REFUSED_NO_VAULT,       /* it cannot, or has already */
    REFUSED_NO_LANDING,     /* at `place` or beside `whom`; `need` is the nearest that there is */
    REFUSED_NOT_PRONE,
    REFUSED_DEPLOYED,
    REFUSED_NO_SCOUT,
    REFUSED_NO_NOMINATION, /* not now, or not of `whom` */
};

extern const struct decision_kind darkage_decisions[];
extern const struct verb darkage_verbs[];
extern const struct term darkage_terms[];
extern const struct shape darkage_topic_shape;
extern const struct domain darkage_weapons;

bool darkage_is_due(const struct view *view, const struct command *command);
bool darkage_is_conceivable(const struct view *view, const struct command *command,
                            struct refusal *refusal);

/* The number on a unit's card of the weapon that a deed names, or 0. */
int darkage_weapon_named(const struct view *view, figure_id who, int word);

/* What an order to attack, charge or shoot intends. */
struct intent darkage_intent(const struct view *view, const struct command *command);

void darkage_suggest(const struct view *view, GString *orders);
