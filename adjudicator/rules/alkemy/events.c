#include "rules/alkemy/events.h"

#include "engine/shorthand.h"
#include "rules/alkemy/decisions.h"

static const struct domain stakes =
    WORDS("stake", "deployment", "initiative", "escape", "first blow");
static const struct domain gaits =
    WORDS("gait", "walked", "ran", "charged", "engaged", "dodged", "hastened");
static const struct domain manners = WORDS("manner", "combat", "parting", "shot", "shot back");
static const struct domain colours = WORDS("colour", "white", "yellow", "red");

#define CARD(tag, member) FIELD(struct tag, member, .domain = &alkemy_cards, .required = true)
#define TOSS(tag) FIELD(struct tag, toss, .shape = &toss_shape)

static const struct shape toss_shape =
    SHAPE(struct toss, BY_ALL, FIGURE(toss, who), OF(toss, colour, colours), SIGNED(toss, stat),
          LIST(struct toss, sides, count, .most = DIE_SIDES - 1));

/* clang-format off */
const struct kind alkemy_events[] = {
    EVENT_OF(contested, OF(contested, stake, stakes),
             ARRAY(struct contested, tosses, .shape = &toss_shape), FIGURE(contested, winner)),
    EVENT_OF(chosen_to_site, SEAT(chosen_to_site, seat)),
    EVENT_OF(sited, SEAT(sited, seat), OF(sited, piece, alkemy_scenery), SPOT(sited, place)),
    EVENT_OF(stocked, SEAT(stocked, seat), SPOT(stocked, place)),
    EVENT_OF(relaid, PLAIN(relaid, for_a_component)),
    EVENT_OF(deployed, FIGURE(deployed, who), SPOT(deployed, place)),
    EVENT_OF(began, PLAIN(began, round)),
    EVENT_OF(led, SEAT(led, seat), SEAT(led, first)),
    EVENT_OF(activated, FIGURE(activated, who), PLAIN(activated, again)),
    EVENT_OF(passed, SEAT(passed, seat), PLAIN(passed, early)),
    EVENT_OF(moved, FIGURE(moved, who), FIELD(struct moved, track, .shape = &track_shape),
             OF(moved, gait, gaits), FIGURE(moved, foe)),
    EVENT_OF(worked, FIGURE(worked, who), OF(worked, manhole, alkemy_manholes),
             PLAIN(worked, price), PLAIN(worked, taken), PLAIN(worked, by_mind)),
    EVENT_OF(showed, FIGURE(showed, attacker), FIGURE(showed, defender),
             CARD(showed, attack), CARD(showed, defence),
             PLAIN(showed, spent)),
    EVENT_OF(parried, TOSS(parried)),
    EVENT_OF(struck, TOSS(struck), FIGURE(struck, at), OF(struck, manner, manners),
             PLAIN(struck, need), SIGNED(struck, shift), PLAIN(struck, damage)),
    EVENT_OF(covered, FIGURE(covered, who), ARRAY(struct covered, dice), FIGURE(covered, figure),
             OF(covered, piece, alkemy_scenery), PLAIN(covered, stopped)),
    EVENT_OF(hurt, FIGURE(hurt, who), PLAIN(hurt, damage), PLAIN(hurt, life),
             OF(hurt, before, colours), OF(hurt, after, colours)),
    EVENT_OF(fell, FIGURE(fell, who), SPOT(fell, place)),
    EVENT_OF(concentrated, FIGURE(concentrated, who), PLAIN(concentrated, level)),
    EVENT_OF(distracted, FIGURE(distracted, who)),
    EVENT_OF(collected, FIGURE(collected, who), OF(collected, piece, alkemy_scenery),
             PLAIN(collected, gain), PLAIN(collected, stones)),
    EVENT_OF(cast, TOSS(cast), FIGURE(cast, at), OF(cast, formula, alkemy_formulas),
             PLAIN(cast, passed)),
    EVENT_OF(healed, FIGURE(healed, who), PLAIN(healed, gain), PLAIN(healed, life)),
    EVENT_OF(drained, FIGURE(drained, who), PLAIN(drained, points)),
    EVENT_OF(scored, SEAT(scored, seat), FIELD(struct scored, line, .most = LINE - 1),
             PLAIN(scored, score)),
    {NULL},
};
/* clang-format on */
