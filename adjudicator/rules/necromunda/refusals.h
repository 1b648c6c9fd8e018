/* Why an order is refused. `who` is the figure that was to carry it out. */
#pragma once

#include "rules/skirmish/refusals.h"

enum {
    /* `thing` is the enum action_name in these three. */
    REFUSED_NO_ACTIONS = SKIRMISH_REASONS, /* it takes `need`, with standing up; `have` are left */
    REFUSED_REPEATED,                      /* a Basic action */
    REFUSED_NOT_FOR_A_BLIP,

    REFUSED_MUST_ATTACK, /* a Leader with something to prove keeps its last action for that */
    REFUSED_IDLE_AIM,    /* no shot could follow */
    REFUSED_DOWN,
    REFUSED_ENGAGED,
    REFUSED_NOT_ENGAGED, /* with `whom`, or with anybody */
    REFUSED_NOT_PINNED,
    REFUSED_NOT_PRONE,
    REFUSED_NOT_COMPELLED, /* it is neither Broken nor ablaze */
    REFUSED_NO_TURNING,    /* it may turn once before an action, or after a move */

    /* A figure whose place the seat does not know is only ever REFUSED_NOT_ON_THE_TABLE. */
    REFUSED_NOT_AN_ENEMY,    /* `whom` */
    REFUSED_FALLEN,          /* `whom` */
    REFUSED_NO_TARGET,       /* there is nobody for the enum action_name `thing` */
    REFUSED_UNSEEN,          /* `whom` or `place`, from where it stands */
    REFUSED_OUT_OF_RANGE,    /* `whom` or `place` is `need` away, and the range is `have` */
    REFUSED_BEYOND_CHARGE,   /* the way to `whom` is `need`, or NO_WAY; at best it goes `have` */
    REFUSED_LYING_IN_COVER,  /* `whom` */
    REFUSED_NEEDS_A_FIGHTER, /* only a Blast, Smoke or Template can be fired at a point or blip */
    REFUSED_NOT_DOWN,        /* `whom` is not Down within an inch */
    REFUSED_NO_ESCORT,       /* `whom` is Down or not to be; or, with nobody, others are Engaged */

    /* `thing` is the weapon's number in the pack, or 0 for any. */
    REFUSED_NO_SUCH_WEAPON,
    REFUSED_WRONG_WEAPON, /* for that kind of attack */
    REFUSED_EMPTY,
    REFUSED_NO_RELOAD,   /* it is loaded, Scarce or a Grenade */
    REFUSED_ENDANGERING, /* a friend or a bystander; to name the weapon fires it regardless */

    /* `thing` is the landmark's number, from 1, or 0 for any. */
    REFUSED_NO_DOOR,         /* within an inch, that this could be done to */
    REFUSED_DOORWAY_BLOCKED, /* by `whom` */
    REFUSED_NO_LOOT,         /* within an inch */

    REFUSED_NO_SCANNER,
    REFUSED_NOT_A_BLIP,
    REFUSED_ONE_AT_A_TIME, /* `whom` is the second that is named to break off */
    REFUSED_NOT_IN_POOL,   /* `whom` */
    REFUSED_NO_LEADING,    /* it may lead `have`, and not once it or a group has begun */
    REFUSED_NO_FOLLOWER,   /* `whom`, or anybody, is not a ready friend within 3 inches */
    REFUSED_NOT_READY,     /* `whom`, or anybody, is not a ready character */

    REFUSED_SET_UP,       /* that part of setting up is over, or is not done by mail */
    REFUSED_CREW_SIZE,    /* `have` are named of `need`; `thing` is 1 for those to come */
    REFUSED_NOT_ELIGIBLE, /* `whom` is absent, a Hanger-on, or named twice */
    REFUSED_NOT_TO_DEPLOY,
    REFUSED_NO_USE_FOR_CARD, /* `whom`, or everybody, is not in the crew or has as good already */
    REFUSED_NOT_ITS_CARD,    /* the gang has another */
    REFUSED_NO_SUCH_LOADOUT, /* for `whom` */
};
