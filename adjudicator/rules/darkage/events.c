#include "rules/darkage/events.h"

#include "engine/shorthand.h"

static const struct domain stakes = WORDS("stake", "deployment", "infiltration", "initiative");
static const struct domain gaits = WORDS("gait", "walked", "vaulted", "fled", "pushed");
static const struct domain manners =
    WORDS("manner", "plainly", "charging", "vaulting", "latching", "parting");

static const struct shape check_shape =
    SHAPE(struct check, BY_ALL, SIGNED(check, need),
          LIST(struct check, dice, count, .least = 1, .most = D20));

#define CHECK(tag) FIELD(struct tag, check, .shape = &check_shape)
#define TRACK(tag) FIELD(struct tag, track, .shape = &track_shape)

/* clang-format off */
const struct kind darkage_events[] = {
    EVENT_OF(rolled_off, OF(rolled_off, stake, stakes),
             ARRAY(struct rolled_off, dice), SEAT(rolled_off, winner)),
    EVENT_OF(began, PLAIN(began, round)),
    EVENT_OF(nominated, FIGURE(nominated, who)),
    EVENT_OF(placed, FIGURE(placed, who), SPOT(placed, place), PLAIN(placed, again),
             FIGURE(placed, spotter)),
    EVENT_OF(regenerated, FIGURE(regenerated, who), CHECK(regenerated), SIGNED(regenerated, before),
             SIGNED(regenerated, life)),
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
    EVENT_OF(tested, FIGURE(tested, who), CHECK(tested), PLAIN(tested, lost), SIGNED(tested, life)),
    EVENT_OF(fell, FIGURE(fell, who), SPOT(fell, place), PLAIN(fell, dying),
             PLAIN(fell, expired)),
    EVENT_OF(strayed, FIGURE(strayed, who)),
    EVENT_OF(shaken, FIGURE(shaken, who), CHECK(shaken)),
    {NULL},
};
/* clang-format on */
