#include "rules/smog/events.h"

#include "engine/shorthand.h"

const struct domain smog_card_causes =
    WORDS("cause", "approach", "renewal", "perfect", "ring", "fortune", "surplus", "disengaging",
          "sneaking", "range", "countering", "repair", "corrosion");
const struct domain smog_manners =
    WORDS("manner", "opening", "overwhelming", "counter", "riposte", "enraged", "defensive shot");
const struct domain smog_injuries =
    WORDS("injury", "blow", "shot", "spell", "corrosion", "clockwork");
static const struct domain endings =
    WORDS("ending", "expired", "repaired", "used up", "resisted", "burnt out");
static const struct domain cures = WORDS("cure", "elixir", "healing", "leeching", "regeneration");
static const struct domain margins = WORDS("margin", "sole claim", "prestige", "seniority");

#define SQUARE(tag, member) OF(tag, member, square_domain)
#define CARD(tag) OF(tag, card, smog_cards)

/* clang-format off */
const struct kind smog_events[] = {
    EVENT_OF(round_began, PLAIN(round_began, round)),
    EVENT_OF(deployed, FIGURE(deployed, who), SQUARE(deployed, square),
             OF(deployed, facing, facing_domain)),
    EVENT_OF(drew, FIELD(struct drew, seat, .domain = &seat_domain, .owner = true),
             FIGURE(drew, who), OF(drew, cause, smog_card_causes),
             FIELD(struct drew, mix, .shape = &smog_mix_shape),
             LIST(struct drew, cards, card_count, .domain = &smog_cards, .seen = BY_OWNER)),
    EVENT_OF(reshuffled, OF(reshuffled, deck, smog_decks)),
    EVENT_OF(discarded, OF(discarded, seat, seat_domain), FIGURE(discarded, who),
             OF(discarded, cause, smog_card_causes),
             LIST(struct discarded, cards, card_count, .domain = &smog_cards)),
    EVENT_OF(activated, FIGURE(activated, who), PLAIN(activated, actions), PLAIN(activated, again)),
    EVENT_OF(rested, FIGURE(rested, who), PLAIN(rested, spent)),
    EVENT_OF(stepped, FIGURE(stepped, who), SQUARE(stepped, from), SQUARE(stepped, to),
             PLAIN(stepped, disengaging), PLAIN(stepped, sneaking), PLAIN(stepped, through_door),
             PLAIN(stepped, through_wall), PLAIN(stepped, leaping)),
    EVENT_OF(turned, FIGURE(turned, who), OF(turned, facing, facing_domain),
             FIGURE(turned, toward)),
    EVENT_OF(engaged, FIGURE(engaged, who), FIGURE(engaged, whom)),
    EVENT_OF(perfected, FIGURE(perfected, who), CARD(perfected)),
    EVENT_OF(fizzled, FIGURE(fizzled, who)),
    EVENT_OF(struck, PLAIN(struck, number), FIGURE(struck, by), FIGURE(struck, at),
             OF(struck, manner, smog_manners), OF(struck, height, smog_heights), CARD(struck),
             PLAIN(struck, perfect)),
    EVENT_OF(parried, PLAIN(parried, number), PLAIN(parried, blow), FIGURE(parried, who),
             OF(parried, height, smog_heights), CARD(parried), PLAIN(parried, riposte)),
    EVENT_OF(enraged, PLAIN(enraged, number), PLAIN(enraged, blow), FIGURE(enraged, who),
             CARD(enraged)),
    EVENT_OF(stopped, PLAIN(stopped, blow), PLAIN(stopped, by_blow)),
    EVENT_OF(fired, FIGURE(fired, by), FIGURE(fired, at), CARD(fired), PLAIN(fired, distance),
             PLAIN(fired, range), PLAIN(fired, ambush), PLAIN(fired, perfect),
             PLAIN(fired, long_shot)),
    EVENT_OF(dodged, PLAIN(dodged, number), PLAIN(dodged, blow), FIGURE(dodged, who),
             FIGURE(dodged, firer), CARD(dodged)),
    EVENT_OF(cast, FIGURE(cast, by), FIGURE(cast, on), CARD(cast), PLAIN(cast, strength),
             PLAIN(cast, perfect)),
    EVENT_OF(countered, FIGURE(countered, who), FIGURE(countered, caster), CARD(countered),
             PLAIN(countered, ether), PLAIN(countered, against), PLAIN(countered, resolute)),
    EVENT_OF(marked, FIELD(struct marked, marker, .shape = &smog_marker_shape),
             PLAIN(marked, deftly)),
    EVENT_OF(unmarked, FIELD(struct unmarked, marker, .shape = &smog_marker_shape),
             OF(unmarked, ending, endings)),
    EVENT_OF(wounded, FIGURE(wounded, who), FIGURE(wounded, by), OF(wounded, injury, smog_injuries),
             PLAIN(wounded, blow), PLAIN(wounded, before), PLAIN(wounded, power),
             PLAIN(wounded, bonus), PLAIN(wounded, absorbed), PLAIN(wounded, after),
             PLAIN(wounded, pinned), PLAIN(wounded, frenzied), PLAIN(wounded, uncut)),
    EVENT_OF(healed, FIGURE(healed, who), OF(healed, cure, cures), PLAIN(healed, before),
             PLAIN(healed, amount), PLAIN(healed, after)),
    EVENT_OF(fell, FIGURE(fell, who), SQUARE(fell, square), PLAIN(fell, captured)),
    EVENT_OF(round_ended, PLAIN(round_ended, round)),
    EVENT_OF(won, OF(won, seat, seat_domain), OF(won, margin, margins),
             OF(won, victory, smog_victories), PLAIN(won, on_time)),
    EVENT_OF(mustered, OF(mustered, seat, seat_domain), FIGURE(mustered, first),
             FIGURE(mustered, last)),
    EVENT_OF(yielded, OF(yielded, seat, seat_domain), OF(yielded, to, seat_domain)),
    EVENT_OF(offered, OF(offered, seat, seat_domain), FIGURE(offered, one), FIGURE(offered, other)),
    EVENT_OF(defected, FIGURE(defected, who), OF(defected, from, seat_domain),
             OF(defected, to, seat_domain)),
    EVENT_OF(lamed, FIGURE(lamed, who), FIGURE(lamed, by), OF(lamed, injury, smog_injuries),
             PLAIN(lamed, blow), PLAIN(lamed, actions)),
    {NULL},
};
/* clang-format on */
