#include "rules/eotd/frames/frames.h"

#define PLAIN(tag, member) FIELD(struct tag, member)
#define OF(tag, member, domain_) FIELD(struct tag, member, .domain = &(domain_))
#define SEAT(tag, member) OF(tag, member, seat_domain)
#define FIGURE(tag, member) OF(tag, member, figure_domain)

#define FRAME_OF(tag, ...)                                                               \
    [FRAME(tag)] = {{#tag, &(const struct shape)SHAPE(struct tag, BY_ALL, __VA_ARGS__)}, \
                    &eotd_##tag##_steps,                                                 \
                    eotd_##tag##_frame}

/* clang-format off */
const struct frame_kind eotd_frames[] = {
    FRAME_OF(night, SEAT(night, placer)),
    FRAME_OF(round, SEAT(round, first)),
    FRAME_OF(recovery, FIGURE(recovery, who)),
    FRAME_OF(occurrences, PLAIN(occurrences, asked)),
    FRAME_OF(wandering, FIGURE(wandering, who)),
    FRAME_OF(action, SEAT(action, seat), PLAIN(action, heard)),
    FRAME_OF(gunshot, FIGURE(gunshot, by), FIGURE(gunshot, at)),
    FRAME_OF(mesmerism, FIGURE(mesmerism, target), OF(mesmerism, place, spot_domain)),
    FRAME_OF(combat, FIELD(struct combat, agenda, .shape = &eotd_agenda_shape)),
    FRAME_OF(fight, FIGURE(fight, opponent)),
    FRAME_OF(wounding, FIGURE(wounding, by), FIGURE(wounding, whom),
             FIELD(struct wounding, strength, .least = 1, .most = MAX_RATING),
             PLAIN(wounding, by_gun), PLAIN(wounding, rolls), PLAIN(wounding, effects),
             PLAIN(wounding, inflicted), OF(wounding, worst, eotd_healths)),
    FRAME_OF(fall, FIGURE(fall, who), FIGURE(fall, finished_by)),
    FRAME_OF(influence, FIELD(struct influence, toss, .shape = &eotd_toss_shape),
             FIELD(struct influence, calls, .most = 4)),
    {.run = NULL},
};
/* clang-format on */
