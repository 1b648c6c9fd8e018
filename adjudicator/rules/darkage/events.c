#include "rules/darkage/events.h"

static const struct domain stakes = WORDS("stake", "deployment", "infiltration", "initiative");
static const struct domain gaits = WORDS("gait", "walked", "vaulted", "fled", "pushed");
static const struct domain manners =
    WORDS("manner", "plainly", "charging", "vaulting", "latching", "parting");

static const struct shape check_shape =
    SHAPE(struct check, BY_ALL, FIELD(struct check, need, .least = -MAX_NUMBER),
          LIST(struct check, dice, count, .least = 1, .most = D20));

#define PLAIN(tag, member) FIELD(struct tag, member)
#define OF(tag, member, domain_) FIELD(struct tag, member, .domain = &(domain_))
#define FIGURE(tag, member) OF(tag, member, figure_domain)
#define LIFE(tag, member) FIELD(struct tag, member, .least = -MAX_NUMBER)
#define CHECK(tag) FIELD(struct tag, check, .shape = &check_shape)
#define TRACK(tag) FIELD(struct tag, track, .shape = &track_shape)

#define EVENT_OF(tag, ...) \
    [EVENT(tag)] = {#tag, &(const struct shape)SHAPE(struct tag, BY_ALL, __VA_ARGS__)}

/* clang-format off */
const struct kind darkage_events[] = {
    EVENT_OF(rolled_off, OF(rolled_off, stake, stakes),
             ARRAY(struct rolled_off, dice), OF(rolled_off, winner, seat_domain)),
    EVENT_OF(began, PLAIN(began, round)),
    EVENT_OF(nominated, FIGURE(nominated, who)),
    EVENT_OF(placed, FIGURE(placed, who), OF(placed, place, spot_domain), PLAIN(placed, again),
             FIGURE(placed, spotter)),
    EVENT_OF(regenerated, FIGURE(regenerated, who), CHECK(regenerated), LIFE(regenerated, before),
             LIFE(regenerated, life)),
    EVENT_OF(activated, FIGURE(activated, who)),
    EVENT_OF(daunted, FIGURE(daunted, who), FIGURE(daunted, by), PLAIN(daunted, immune)),
    EVENT_OF(stood, FIGURE(stood, who)),
    EVENT_OF(broke, FIGURE(broke, who), CHECK(broke)),
    EVENT_OF(moved, FIGURE(moved, who), TRACK(moved), OF(moved, gait, gaits),
             FIGURE(moved, charged)),
    EVENT_OF(attacked, FIGURE(attacked, by), FIGURE(attacked, at),
             FIELD(struct attacked, weapon, .least = 1, .most = MAX_WEAPONS),
             OF(attacked, manner, manners), CHECK(attacked), PLAIN(attacked, hits),
             PLAIN(attacked, malfunctions), PLAIN(attacked, gang), PLAIN(attacked, elusive),
             PLAIN(attacked, ranged)),
    EVENT_OF(poisoned, FIGURE(poisoned, who)),
    EVENT_OF(knocked, FIGURE(knocked, who), PLAIN(knocked, back), CHECK(knocked)),
    EVENT_OF(thrown, FIGURE(thrown, who), PLAIN(thrown, die), TRACK(thrown),
             PLAIN(thrown, crashed)),
    EVENT_OF(tested, FIGURE(tested, who), CHECK(tested), PLAIN(tested, lost), LIFE(tested, life)),
    EVENT_OF(fell, FIGURE(fell, who), OF(fell, place, spot_domain), PLAIN(fell, dying),
             PLAIN(fell, expired)),
    EVENT_OF(strayed, FIGURE(strayed, who)),
    EVENT_OF(shaken, FIGURE(shaken, who), CHECK(shaken)),
    {NULL},
};
/* clang-format on */
