#include "rules/darkage/frames/frames.h"

#include "engine/shorthand.h"

#define INTENT(tag) FIELD(struct tag, intent, .shape = &intent_shape)

static const struct domain means = WORDS("means", "any", "hand to hand", "from here");

static const struct shape intent_shape =
    SHAPE(struct intent, BY_ALL, FIGURE(intent, target), FIGURE(intent, other),
          FIELD(struct intent, weapon, .most = MAX_WEAPONS),
          FIELD(struct intent, means, .domain = &means));

/* clang-format off */
const struct frame_kind darkage_frames[] = {
    FRAME_OF(darkage, battle, BY_ALL, SEAT(battle, seat)),
    FRAME_OF(darkage, deployment, BY_ALL, SEAT(deployment, winner), SEAT(deployment, seat),
             PLAIN(deployment, opening), PLAIN(deployment, infiltrating),
             FIELD(struct deployment, scouted, .most = SIDES)),
    FRAME_OF(darkage, turn, BY_ALL, SEAT(turn, seat)),
    FRAME_OF(darkage, assault, BY_NOBODY, FIGURE(assault, who), INTENT(assault),
             PLAIN(assault, first), PLAIN(assault, once), PLAIN(assault, finishing)),
    FRAME_OF(darkage, advance, BY_NOBODY, FIGURE(advance, who),
             FIELD(struct advance, track, .shape = &track_shape), PLAIN(advance, points),
             PLAIN(advance, vault), INTENT(advance), FIGURE(advance, holder)),
    {.run = NULL},
};
/* clang-format on */

const remit darkage_remits[MAX_FRAME_KINDS] = {
    [FRAME(battle)] = CALLS(deployment) | CALLS(turn),
    [FRAME(deployment)] = ASKS(deployment) | ASKS(scouting),
    [FRAME(turn)] = CALLS(advance) | CALLS(assault) | ASKS(action) | LOOPS,
    [FRAME(assault)] = CALLS(advance),
    [FRAME(advance)] = ASKS(parting),
};
