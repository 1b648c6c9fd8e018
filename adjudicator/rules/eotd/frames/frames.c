#include "rules/eotd/frames/frames.h"

#include "engine/shorthand.h"

/* clang-format off */
const struct frame_kind eotd_frames[] = {
    FRAME_OF(eotd, night, BY_ALL, SEAT(night, placer)),
    FRAME_OF(eotd, round, BY_ALL, SEAT(round, first)),
    FRAME_OF(eotd, recovery, BY_ALL, FIGURE(recovery, who)),
    FRAME_OF(eotd, occurrences, BY_ALL, PLAIN(occurrences, asked)),
    FRAME_OF(eotd, wandering, BY_ALL, FIGURE(wandering, who)),
    FRAME_OF(eotd, action, BY_ALL, SEAT(action, seat), PLAIN(action, heard)),
    FRAME_OF(eotd, gunshot, BY_ALL, FIGURE(gunshot, by), FIGURE(gunshot, at)),
    FRAME_OF(eotd, mesmerism, BY_ALL, FIGURE(mesmerism, target), SPOT(mesmerism, place)),
    FRAME_OF(eotd, combat, BY_ALL, FIELD(struct combat, agenda, .shape = &eotd_agenda_shape)),
    FRAME_OF(eotd, fight, BY_ALL, FIGURE(fight, opponent)),
    FRAME_OF(eotd, wounding, BY_ALL, FIGURE(wounding, by), FIGURE(wounding, whom),
             FIELD(struct wounding, strength, .least = 1, .most = MAX_RATING),
             PLAIN(wounding, by_gun), PLAIN(wounding, rolls), PLAIN(wounding, effects),
             PLAIN(wounding, inflicted), OF(wounding, worst, eotd_healths)),
    FRAME_OF(eotd, fall, BY_ALL, FIGURE(fall, who), FIGURE(fall, finished_by)),
    FRAME_OF(eotd, influence, BY_ALL, FIELD(struct influence, toss, .shape = &eotd_toss_shape),
             FIELD(struct influence, calls, .most = 2 * SIDES)),
    {.run = NULL},
};
/* clang-format on */

const remit eotd_remits[MAX_FRAME_KINDS] = {
    [FRAME(night)] = CALLS(round) | ASKS(deployment) | ASKS(placement),
    [FRAME(round)] = CALLS(recovery) | CALLS(occurrences) | CALLS(wandering) | CALLS(action) |
                     CALLS(combat) | CALLS(influence),
    [FRAME(recovery)] = CALLS(fall) | CALLS(influence) | LOOPS,
    [FRAME(occurrences)] = CALLS(action) | ASKS(occurrence),
    [FRAME(wandering)] = CALLS(influence),
    [FRAME(action)] = CALLS(gunshot) | CALLS(mesmerism) | ASKS(action) | ASKS(beat),
    [FRAME(gunshot)] = CALLS(wounding) | CALLS(influence),
    [FRAME(mesmerism)] = CALLS(influence),
    [FRAME(combat)] = CALLS(fight) | ASKS(precedence),
    [FRAME(fight)] = CALLS(fall) | CALLS(wounding) | CALLS(influence),
    [FRAME(wounding)] = CALLS(fall) | CALLS(influence),
    [FRAME(influence)] = ASKS(influence),
};
