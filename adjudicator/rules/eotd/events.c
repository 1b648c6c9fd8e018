#include "rules/eotd/events.h"

#include "engine/shorthand.h"

static const struct domain gaits =
    WORDS("gait", "walk", "run", "charge", "stagger", "crawl", "trance", "rumour");
static const struct domain alarums = WORDS("cause", "attack", "body", "fight");
static const struct domain triumphs = WORDS("triumph", "harvest", "capture", "dawn");

/* clang-format off */
const struct kind eotd_events[] = {
    EVENT_OF(placed, FIGURE(placed, who), SPOT(placed, spot), SEAT(placed, seat)),
    EVENT_OF(round_began, PLAIN(round_began, round)),
    [EVENT(toss)] = {"toss", &eotd_toss_shape},
    EVENT_OF(deduced, FIGURE(deduced, who), PLAIN(deduced, companions)),
    EVENT_OF(moved, FIGURE(moved, who), OF(moved, gait, gaits),
             FIELD(struct moved, track, .shape = &track_shape), FIGURE(moved, engaging)),
    EVENT_OF(shot, FIGURE(shot, by), FIGURE(shot, at),
             PLAIN(shot, aimed), PLAIN(shot, walked), PLAIN(shot, long_range), PLAIN(shot, cover)),
    EVENT_OF(spared, FIGURE(spared, by), FIGURE(spared, whom), PLAIN(spared, entranced)),
    EVENT_OF(wounded, FIGURE(wounded, who), FIGURE(wounded, by), PLAIN(wounded, count),
             PLAIN(wounded, left), OF(wounded, health, eotd_healths)),
    EVENT_OF(fell, FIGURE(fell, who), SPOT(fell, spot), FIGURE(fell, finished_by)),
    EVENT_OF(harvested, PLAIN(harvested, count), PLAIN(harvested, total)),
    EVENT_OF(alarm, FIGURE(alarm, peeler), OF(alarm, cause, alarums)),
    EVENT_OF(won, OF(won, triumph, triumphs)),
    {NULL},
};
/* clang-format on */
