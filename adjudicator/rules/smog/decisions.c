#include "rules/smog/decisions.h"

const struct shape smog_threat_shape =
    SHAPE(struct threat, BY_ALL, FIELD(struct threat, by, .domain = &figure_domain),
          FIELD(struct threat, at, .domain = &figure_domain),
          FIELD(struct threat, card, .domain = &smog_cards),
          FIELD(struct threat, height, .domain = &smog_heights), FIELD(struct threat, damage),
          FIELD(struct threat, blow), FIELD(struct threat, depth), FIELD(struct threat, perfect));

static const struct shape chore_shape =
    SHAPE(struct chore, BY_NOBODY, FIELD(struct chore, cause, .domain = &smog_card_causes),
          FIELD(struct chore, count, .most = MAX_PAID), FIELD(struct chore, exactly),
          FIELD(struct chore, deck, .domain = &smog_decks),
          FIELD(struct chore, target, .domain = &figure_domain),
          FIELD(struct chore, height, .domain = &smog_heights),
          FIELD(struct chore, spell, .domain = &smog_picks),
          FIELD(struct chore, other, .domain = &figure_domain));

const struct decision_kind smog_decisions[] = {
    [DECISION(muster)] = {{"muster", &chore_shape}, TURN, NO_VERB},
    [DECISION(approach)] = {{"approach", &chore_shape}, TURN, NO_VERB},
    [DECISION(placement)] = {{"placement", &chore_shape}, TURN, NO_VERB},
    [DECISION(action)] = {{"action", &chore_shape}, TURN, VERB(done)},
    [DECISION(encore)] = {{"encore", &chore_shape}, OPTION, VERB(pass)},
    [DECISION(defence)] = {{"defence", &smog_threat_shape}, REACTION, VERB(suffer)},
    [DECISION(dodge)] = {{"dodge", &smog_threat_shape}, REACTION, VERB(suffer)},
    [DECISION(ambush)] = {{"ambush", &smog_threat_shape}, REACTION, VERB(pass)},
    [DECISION(counterspell)] = {{"counterspell", &smog_threat_shape}, REACTION, VERB(pass)},
    [DECISION(artefact)] = {{"artefact", &smog_threat_shape}, REACTION, VERB(pass)},
    [DECISION(corrosion)] = {{"corrosion", &smog_threat_shape}, REACTION, VERB(suffer)},
    [DECISION(ambushed)] = {{"ambushed", &chore_shape}, ROUTINE, VERB(pass)},
    [DECISION(facing)] = {{"facing", &chore_shape}, ROUTINE, VERB(face)},
    [DECISION(follow_up)] = {{"follow_up", &chore_shape}, ROUTINE, VERB(follow_up)},
    [DECISION(renewal)] = {{"renewal", &chore_shape}, ROUTINE, VERB(discard)},
    [DECISION(surplus)] = {{"surplus", &chore_shape}, ROUTINE, VERB(discard)},
    [DECISION(draw)] = {{"draw", &chore_shape}, ROUTINE, VERB(refill)},
    [DECISION(tie)] = {{"tie", &chore_shape}, ROUTINE, VERB(lead)},
    [DECISION(betrayal)] = {{"betrayal", &chore_shape}, ROUTINE, VERB(offer)},
    [DECISION(traitor)] = {{"traitor", &chore_shape}, ROUTINE, VERB(suborn)},
    [DECISION(precedence)] = {{"precedence", &chore_shape}, ROUTINE, VERB(resolve)},
    {.nature = TURN},
};
