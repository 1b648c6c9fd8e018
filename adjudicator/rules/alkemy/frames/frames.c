#include "rules/alkemy/frames/frames.h"

#include "engine/shorthand.h"

#define PARTY(tag, member) FIELD(struct tag, member, .domain = &figure_domain, .least = 1)

/* clang-format off */
const struct frame_kind alkemy_frames[] = {
    FRAME_OF(alkemy, battle, BY_ALL, SEAT(battle, seat),
             FIELD(struct battle, passes, .most = SIDES)),
    FRAME_OF(alkemy, set_up, BY_ALL, SEAT(set_up, starter), SEAT(set_up, seat)),
    FRAME_OF(alkemy, turn, BY_ALL, SEAT(turn, seat)),
    FRAME_OF(alkemy, march, BY_NOBODY, PARTY(march, who),
             SPOT(march, place), PLAIN(march, runs),
             FIGURE(march, holder)),
    FRAME_OF(alkemy, combat, BY_NOBODY, PARTY(combat, attacker), PARTY(combat, defender),
             PLAIN(combat, charging), FIELD(struct combat, card, .domain = &alkemy_cards)),
    FRAME_OF(alkemy, volley, BY_NOBODY, PARTY(volley, shooter), PARTY(volley, target)),
    {.run = NULL},
};
/* clang-format on */

const remit alkemy_remits[MAX_FRAME_KINDS] = {
    [FRAME(battle)] = CALLS(set_up) | CALLS(turn) | ASKS(initiative),
    [FRAME(set_up)] = ASKS(component) | ASKS(scenery) | ASKS(deployment),
    [FRAME(turn)] =
        CALLS(march) | CALLS(volley) | CALLS(combat) | ASKS(action) | ASKS(encore) | LOOPS,
    [FRAME(march)] = ASKS(parting),
    [FRAME(combat)] = ASKS(assault) | ASKS(defence),
    [FRAME(volley)] = ASKS(under_fire),
};
