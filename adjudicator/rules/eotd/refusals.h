/* Why a command cannot be carried out, beyond the reasons that every open table has. */
#pragma once

#include "rules/skirmish/refusals.h"

enum {
    /* About `who`. */
    REFUSED_STEPPED = SKIRMISH_REASONS,
    REFUSED_SPENT,
    REFUSED_STARTLED,
    REFUSED_DAZED,
    REFUSED_ON_THE_BEAT,
    REFUSED_NO_GUN,
    REFUSED_NO_POWER,
    REFUSED_NOBODY_TO_CHARGE,
    REFUSED_NOBODY_IN_SIGHT,

    /* About `who` and its target, `whom`. */
    REFUSED_NO_ENEMY,
    REFUSED_UNSEEN,
    REFUSED_OUT_OF_RANGE, /* `need` is the distance and `have` the range */
    REFUSED_LONG_CHARGE,  /* `have` is how far it can charge */
    REFUSED_IN_A_FIGHT,
    REFUSED_NOT_NEAREST, /* `thing` is the figure that is */

    REFUSED_NOT_THE_INVOKER, /* `whom` is, and `who` is not */
    REFUSED_NO_INFLUENCE,    /* `need` and `have` */
    REFUSED_NO_FIGHT_LEFT,   /* for `whom`, this round */
    REFUSED_ALREADY_PLACED,  /* `whom`, or everybody */
    REFUSED_OUT_OF_ORDER,    /* `whom` is not of the kind that is being placed */
};
