#include "rules/smog/frames/frames.h"

#include "engine/shorthand.h"

#define CARD(tag) OF(tag, card, smog_cards)
#define HEIGHT(tag) OF(tag, height, smog_heights)
#define DEED_IN(tag) FIELD(struct tag, deed, .shape = &smog_deed_shape)

/* clang-format off */
const struct frame_kind smog_frames[] = {
    FRAME_OF(smog, session, BY_ALL, FIELD(struct session, deployed, .most = MAX_CAST)),
    FRAME_OF(smog, deployment, BY_ALL, SEAT(deployment, seat), FIGURE(deployment, who),
             FIELD(struct deployment, place, .domain = &square_domain, .seen = BY_NOBODY),
             FIELD(struct deployment, facing, .domain = &facing_domain, .seen = BY_NOBODY),
             FIELD(struct deployment, border, .domain = &facing_domain, .seen = BY_NOBODY)),
    FRAME_OF(smog, whole_round, BY_ALL, FIELD(struct whole_round, drawn, .most = MAX_SEATS),
             FIGURE(whole_round, encore)),
    FRAME_OF(smog, renewal, BY_NOBODY, SEAT(renewal, seat)),
    FRAME_OF(smog, drawing, BY_NOBODY, SEAT(drawing, seat), FIGURE(drawing, who),
             OF(drawing, cause, smog_card_causes), PLAIN(drawing, count)),
    FRAME_OF(smog, shedding, BY_NOBODY, SEAT(shedding, seat), OF(shedding, cause, smog_card_causes),
             PLAIN(shedding, count)),
    FRAME_OF(smog, activity, BY_ALL, SEAT(activity, seat), FIGURE(activity, who)),
    FRAME_OF(smog, walk, BY_NOBODY, FIGURE(walk, who), DEED_IN(walk),
             FIELD(struct walk, steps_taken, .most = MAX_ACTIONS),
             FIELD(struct walk, cards_paid, .most = MAX_PAID), SEAT(walk, watcher),
             PLAIN(walk, ambushed)),
    FRAME_OF(smog, refacing, BY_NOBODY, FIGURE(refacing, leaver),
             LIST(struct refacing, figures, count, .domain = &figure_domain)),
    FRAME_OF(smog, venture, BY_NOBODY, FIGURE(venture, who), DEED_IN(venture),
             PLAIN(venture, perfect)),
    FRAME_OF(smog, fight, BY_NOBODY, FIGURE(fight, by), FIGURE(fight, at), HEIGHT(fight),
             CARD(fight), PLAIN(fight, perfect)),
    FRAME_OF(smog, blow, BY_NOBODY, FIGURE(blow, by), FIGURE(blow, at),
             OF(blow, manner, smog_manners), HEIGHT(blow), CARD(blow), PLAIN(blow, perfect),
             PLAIN(blow, number), PLAIN(blow, depth)),
    FRAME_OF(smog, shot, BY_NOBODY, FIGURE(shot, by), FIGURE(shot, at), CARD(shot),
             PLAIN(shot, perfect), PLAIN(shot, number), PLAIN(shot, depth)),
    FRAME_OF(smog, spell, BY_NOBODY, FIGURE(spell, by), FIGURE(spell, on), CARD(spell),
             PLAIN(spell, perfect), PLAIN(spell, strength), SEAT(spell, rival)),
    FRAME_OF(smog, wound, BY_NOBODY, FIGURE(wound, who), FIGURE(wound, by),
             OF(wound, injury, smog_injuries), HEIGHT(wound), PLAIN(wound, blow),
             PLAIN(wound, power), PLAIN(wound, bonus), PLAIN(wound, lost)),
    FRAME_OF(smog, offer, BY_NOBODY, FIELD(struct offer, threat, .shape = &smog_threat_shape),
             FIGURE(offer, bearer)),
    FRAME_OF(smog, artefact_use, BY_NOBODY, FIGURE(artefact_use, who),
             OF(artefact_use, effect, smog_effects)),
    FRAME_OF(smog, resolution, BY_NOBODY, FIELD(struct resolution, seats_done, .most = MAX_SEATS),
             FIGURE(resolution, chosen.on), OF(resolution, chosen.spell, smog_spells),
             PLAIN(resolution, chosen.corrosion)),
    FRAME_OF(smog, muster, BY_ALL, SEAT(muster, chooser)),
    FRAME_OF(smog, handover, BY_NOBODY, SEAT(handover, eldest)),
    FRAME_OF(smog, treachery, BY_NOBODY, SEAT(treachery, betrayed), SEAT(treachery, tempter)),
    {.run = NULL},
};
/* clang-format on */

const remit smog_remits[MAX_FRAME_KINDS] = {
    [FRAME(session)] =
        CALLS(muster) | CALLS(handover) | CALLS(treachery) | CALLS(deployment) | CALLS(whole_round),
    [FRAME(deployment)] = CALLS(drawing) | ASKS(approach) | ASKS(placement),
    [FRAME(whole_round)] = CALLS(offer) | CALLS(renewal) | CALLS(handover) | CALLS(activity) |
                           CALLS(shedding) | CALLS(resolution) | ASKS(encore),
    [FRAME(renewal)] = CALLS(drawing) | ASKS(renewal),
    [FRAME(drawing)] = ASKS(draw),
    [FRAME(shedding)] = ASKS(surplus),
    [FRAME(activity)] =
        CALLS(offer) | CALLS(artefact_use) | CALLS(walk) | CALLS(venture) | ASKS(action),
    [FRAME(walk)] =
        CALLS(refacing) | CALLS(artefact_use) | CALLS(shot) | ASKS(ambush) | ASKS(ambushed),
    [FRAME(refacing)] = ASKS(facing),
    [FRAME(venture)] = CALLS(walk) | CALLS(fight) | CALLS(spell) | CALLS(shot) | ASKS(follow_up),
    [FRAME(fight)] = CALLS(blow),
    [FRAME(blow)] = CALLS(artefact_use) | CALLS(blow) | CALLS(wound) | CALLS(shot) | ASKS(defence),
    [FRAME(shot)] = CALLS(artefact_use) | CALLS(wound) | ASKS(dodge) | LOOPS,
    [FRAME(spell)] =
        CALLS(shedding) | CALLS(artefact_use) | CALLS(wound) | CALLS(drawing) | ASKS(counterspell),
    [FRAME(wound)] = CALLS(offer) | CALLS(refacing),
    [FRAME(offer)] = CALLS(artefact_use) | ASKS(artefact) | LOOPS,
    [FRAME(artefact_use)] = CALLS(shedding),
    [FRAME(resolution)] =
        CALLS(wound) | CALLS(artefact_use) | ASKS(precedence) | ASKS(corrosion) | LOOPS,
    [FRAME(muster)] = ASKS(muster),
    [FRAME(handover)] = ASKS(tie),
    [FRAME(treachery)] = ASKS(betrayal) | ASKS(traitor),
};
