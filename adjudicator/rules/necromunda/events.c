#include "rules/necromunda/events.h"

#include "engine/shorthand.h"

const struct domain necro_entrances =
    WORDS("entrance", "deployed", "broke off", "sprang", "flushed out", "reinforced");
const struct domain necro_gaits =
    WORDS("gait", "walked", "crawled", "charged", "fell short", "retreated", "ran broken",
          "ran ablaze", "advanced", "withdrew", "took cover", "wandered", "regrouped", "ran off");
const struct domain necro_harms = WORDS("harm", "shot", "area", "blow", "flames", "hazard");
const struct domain necro_exposers = WORDS("exposure", "sight", "hit", "scan");

static const struct domain unmaskings = WORDS("cause", "firing", "power", "flames", "scanner");
static const struct domain tests =
    WORDS("test", "target", "nerve", "rally", "flee", "scream", "hack", "force", "retreat", "catch",
          "hazard", "ammo", "reload", "template", "blaze", "douse", "refractor", "holochromatic",
          "hanger-on", "placing");
static const struct domain fates = WORDS("fate", "down", "out", "finished off", "left", "escorted");
static const struct domain handlings =
    WORDS("handling", "opened", "shut", "hacked", "forced", "grabbed", "jammed");

#define WEAPON(tag) FIELD(struct tag, weapon, .most = MAX_ARMOURY)
#define DICE(tag) ARRAY(struct tag, dice, .most = D6)
#define MODIFIERS(tag) FIELD(struct tag, modifiers, .shape = &modifiers_shape)

static const struct shape modifiers_shape =
    SHAPE(struct modifiers, BY_ALL, SIGNED(modifiers, accuracy), SIGNED(modifiers, aim),
          SIGNED(modifiers, cover), SIGNED(modifiers, engaged), SIGNED(modifiers, prone),
          SIGNED(modifiers, field), SIGNED(modifiers, ground), SIGNED(modifiers, turning),
          SIGNED(modifiers, assists), SIGNED(modifiers, interference), SIGNED(modifiers, broken));

static const struct shape noted_shape = SHAPE(struct noted, BY_ALL, FIGURE(noted, who));
static const struct shape glimpsed_shape =
    SHAPE(struct glimpsed, BY_ALL, FIGURE(glimpsed, who), SPOT(glimpsed, place));

#define EVENT_AS(tag, body) [EVENT(tag)] = {#tag, &body##_shape}

/* clang-format off */
const struct kind necro_events[] = {
    EVENT_OF(sided, SEAT(sided, attacker), OF(sided, by, necro_keywords),
             ARRAY(struct sided, ratings)),
    EVENT_OF(goaded, SEAT(goaded, seat), PLAIN(goaded, gap), PLAIN(goaded, bands)),
    EVENT_OF(carded, SEAT(carded, seat), FIGURE(carded, who)),
    EVENT_OF(armed, FIGURE(armed, who), FIELD(struct armed, loadout, .most = MAX_LOADOUTS - 1),
             SEAT(armed, by)),
    EVENT_OF(placed, FIGURE(placed, who), SPOT(placed, place),
             OF(placed, entrance, necro_entrances), FIGURE(placed, blip), SEAT(placed, by),
             PLAIN(placed, pinned)),
    EVENT_OF(began, PLAIN(began, round), DICE(began), SEAT(began, priority)),
    EVENT_OF(activated, FIGURE(activated, who), SEAT(activated, by)),
    EVENT_OF(led, FIGURE(led, who), ARRAY(struct led, followers, .domain = &figure_domain)),
    EVENT_AS(hid, noted),
    EVENT_AS(vanished, glimpsed),
    EVENT_AS(sighted, glimpsed),
    EVENT_OF(revealed, FIGURE(revealed, who), SPOT(revealed, place), OF(revealed, how, unmaskings)),
    EVENT_OF(moved, FIGURE(moved, who), FIELD(struct moved, track, .shape = &track_shape),
             OF(moved, gait, necro_gaits), FIGURE(moved, toward), PLAIN(moved, rolled),
             PLAIN(moved, stopped)),
    EVENT_OF(turned, FIGURE(turned, who), PLAIN(turned, facing)),
    EVENT_AS(stood, noted),
    EVENT_AS(aimed, noted),
    EVENT_AS(scanned, noted),
    EVENT_OF(tested, FIGURE(tested, who), OF(tested, test, tests), DICE(tested),
             SIGNED(tested, bonus), PLAIN(tested, need), PLAIN(tested, passed),
             FIGURE(tested, other), FIELD(struct tested, thing, .most = MAX_PIECES)),
    EVENT_OF(fired, FIGURE(fired, who), FIGURE(fired, target), WEAPON(fired), SPOT(fired, from),
             SPOT(fired, aim), PLAIN(fired, long_range), PLAIN(fired, skill), MODIFIERS(fired),
             DICE(fired), PLAIN(fired, hit), PLAIN(fired, firepower), PLAIN(fired, hits),
             PLAIN(fired, bearing)),
    EVENT_OF(landed, FIGURE(landed, who), WEAPON(landed), SPOT(landed, aim), SPOT(landed, place),
             PLAIN(landed, scatter), PLAIN(landed, smoke)),
    EVENT_OF(struck, FIGURE(struck, who), FIGURE(struck, target), WEAPON(struck),
             PLAIN(struck, charging), PLAIN(struck, reacting), PLAIN(struck, skill),
             MODIFIERS(struck), LIST(struct struck, dice, count, .most = D6), PLAIN(struck, hits),
             PLAIN(struck, firepower)),
    EVENT_AS(pinned, noted),
    EVENT_OF(wounded, FIGURE(wounded, who), FIGURE(wounded, by), WEAPON(wounded),
             OF(wounded, harm, necro_harms), PLAIN(wounded, strength), PLAIN(wounded, toughness),
             PLAIN(wounded, need), PLAIN(wounded, die), PLAIN(wounded, save_need),
             PLAIN(wounded, save_die), PLAIN(wounded, field), PLAIN(wounded, critical),
             PLAIN(wounded, damage), PLAIN(wounded, wounds)),
    EVENT_OF(injured, FIGURE(injured, who), LIST(struct injured, dice, count, .most = D6),
             PLAIN(injured, discarded), PLAIN(injured, flesh_wounds)),
    EVENT_OF(fell, FIGURE(fell, who), FIGURE(fell, by), OF(fell, fate, fates), SPOT(fell, place)),
    EVENT_OF(outlawed, SEAT(outlawed, seat), FIGURE(outlawed, victim), PLAIN(outlawed, x)),
    EVENT_AS(broke, noted),
    EVENT_AS(rallied, noted),
    EVENT_AS(revived, noted),
    EVENT_AS(doused, noted),
    EVENT_OF(handled, FIGURE(handled, who), SEAT(handled, seat),
             FIELD(struct handled, piece, .most = MAX_PIECES - 1), OF(handled, how, handlings)),
    EVENT_OF(exposed, FIGURE(exposed, blip), FIGURE(exposed, by), SPOT(exposed, place),
             OF(exposed, how, necro_exposers), PLAIN(exposed, die)),
    EVENT_OF(lifted, FIGURE(lifted, blip), SPOT(lifted, place), PLAIN(lifted, empty)),
    EVENT_AS(despaired, noted),
    EVENT_OF(behaved, FIGURE(behaved, who), DICE(behaved), PLAIN(behaved, desperate),
             FIELD(struct behaved, row, .most = MAX_ROWS - 1)),
    EVENT_OF(performed, FIGURE(performed, who),
             FIELD(struct performed, special, .most = MAX_SPECIALS - 1)),
    EVENT_OF(wavered, SEAT(wavered, seat), DICE(wavered), PLAIN(wavered, losses),
             PLAIN(wavered, crew)),
    EVENT_OF(bottled, SEAT(bottled, seat), PLAIN(bottled, by_choice)),
    EVENT_OF(nursed, FIGURE(nursed, who), FIGURE(nursed, helper), DICE(nursed),
             PLAIN(nursed, extra), PLAIN(nursed, flesh_wounds)),
    EVENT_OF(thinned, SPOT(thinned, place), PLAIN(thinned, die), PLAIN(thinned, cleared)),
    EVENT_OF(ticked, PLAIN(ticked, die), PLAIN(ticked, stopped)),
    EVENT_OF(summoned, SEAT(summoned, seat), PLAIN(summoned, die), PLAIN(summoned, count)),
    EVENT_OF(pooled, SEAT(pooled, seat), FIGURE(pooled, who)),
    EVENT_OF(ended, ARRAY(struct ended, scores, .least = -MAX_NUMBER), ARRAY(struct ended, beaten)),
    {NULL},
};
/* clang-format on */
