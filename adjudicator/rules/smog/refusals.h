/*
 * Why Smog refuses a command. Each reason lists the members of `struct refusal` that it fills in;
 * `who` is always the figure that was to act, if there is one.
 */
#pragma once

#include "engine/rule_set.h"

enum reason {
    REFUSED_FALLEN = 1,   /* whom: is dead */
    REFUSED_NOT_DEPLOYED, /* whom: is not on the board yet */
    REFUSED_NOT_AN_ENEMY, /* whom */
    REFUSED_NOT_A_FRIEND, /* whom */
    REFUSED_NO_TARGET,    /* none was named, and `have` are possible: none, or more than one */
    REFUSED_OFF_THE_MAP,  /* place */
    REFUSED_OCCUPIED,     /* place, whom */
    REFUSED_DEPLOYED,     /* `who` is on the board already */
    REFUSED_NOT_A_BORDER, /* place is not for deploying */
    REFUSED_WHICH_BORDER, /* place is a corner, and so does not say which border is taken */
    REFUSED_WRONG_BORDER, /* place is not on the border named, which is `thing` */
    REFUSED_HAS_DRAWN,    /* `who` has had its cards, and only needs placing */

    REFUSED_NO_ACTIONS,      /* need, have */
    REFUSED_ONCE_ONLY,       /* thing: the verb that it has used in this activation */
    REFUSED_MUST_ATTACK,     /* it has just engaged; whom: one of its foes */
    REFUSED_NO_COMBAT,       /* the characteristic is 0 */
    REFUSED_NO_MARKSMANSHIP, /* thing: MALFUNCTION or EMPTY if that is why */
    REFUSED_NO_ETHER,
    REFUSED_NO_TALENT, /* it cannot act again */
    REFUSED_TOO_WEAK,  /* need, have: life */

    REFUSED_NO_WAY,       /* no route to place */
    REFUSED_TOO_FAR,      /* place takes `need` steps, and it has `have` actions */
    REFUSED_OUT_OF_REACH, /* whom; need: actions to get there and strike, or 0 if no way; have */
    REFUSED_NOT_BESIDE,   /* place is not in contact with whom */
    REFUSED_BESIDE_ENEMY, /* place is in whom's contact zone: attack, or go quietly */
    REFUSED_NO_ESCAPE,    /* cornered, or no first step is clear of enemies */
    REFUSED_NOT_ENGAGED,
    REFUSED_ENGAGED,       /* it cannot shoot or turn while it fights whom */
    REFUSED_FIGHT_BEGUN,   /* whom has engaged it since the order was written */
    REFUSED_MUST_FACE_FOE, /* whom */

    REFUSED_NO_LINE,      /* whom; place: a square within a walk that has a line, if any has */
    REFUSED_SHIELDED,     /* whom is fighting a friend */
    REFUSED_OUT_OF_RANGE, /* whom; need: the distance; have: the range on offer */
    REFUSED_UNSEEN,       /* whom is outside its visual field */
    REFUSED_NOT_JAMMED,   /* nothing to clear */
    REFUSED_NOT_EMPTY,    /* nothing to reload */
    REFUSED_NOBODY_ABLE,  /* thing: the verb; no figure of the seat is placed to react */

    REFUSED_NOT_HELD,     /* thing: a pick that is not in the hand, or not so many times */
    REFUSED_WRONG_CARD,   /* thing: a pick that is held, but does not do this */
    REFUSED_NO_CARD,      /* thing: the effect wanted; place: at this height, if any */
    REFUSED_CANNOT_PAY,   /* thing: the deck; need, have: cards of it */
    REFUSED_OVERPAID,     /* need: cards that it costs; have: cards named */
    REFUSED_CARDS_NEEDED, /* the only cards that would do are kept back for the plan or by `keep` */
    REFUSED_WRONG_HEIGHT, /* a parry must be at the blow's height, which is `thing` */
    REFUSED_PERFECT,      /* a perfect card shuts this reaction out */
    REFUSED_NO_ARTEFACT,  /* thing: ELIXIR or RING, which it does not bear */
    REFUSED_NO_NUMBER,    /* a draw names no cards, and does not say "nothing" */
    REFUSED_WRONG_COUNT,  /* cards to draw or discard: `have` named, where `need` is exact */
    REFUSED_TOO_MANY,     /* the same, where `need` is the most */

    REFUSED_NO_MUSTER,       /* the seat has no League to choose */
    REFUSED_RECRUITED_TWICE, /* thing: the character */
    REFUSED_LEAGUE_SIZE,    /* have: figures; thing: a character that would mend it, if one would */
    REFUSED_LEAGUE_COST,    /* have: prestige; thing: likewise */
    REFUSED_NO_TRAITOR,     /* there is none to come */
    REFUSED_OFFERED_TWICE,  /* whom */
    REFUSED_NOT_OFFERED,    /* whom */
    REFUSED_NOT_TIED,       /* thing: the seat */
    REFUSED_NO_SUCH_EFFECT, /* the seat has none like that to resolve */
};
