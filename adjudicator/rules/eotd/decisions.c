#include "rules/eotd/decisions.h"

const struct shape eotd_agenda_shape =
    SHAPE(struct agenda, BY_ALL, FIELD(struct agenda, fights, .most = BIT(MAX_CAST + 1)));

const struct decision_kind eotd_decisions[] = {
    [DECISION(placement)] = {{"placement", &eotd_agenda_shape}, TURN, NO_VERB},
    [DECISION(deployment)] = {{"deployment", &eotd_agenda_shape}, TURN, NO_VERB},
    [DECISION(action)] = {{"action", &eotd_agenda_shape}, TURN, VERB(done)},
    [DECISION(beat)] = {{"beat", &eotd_agenda_shape}, OPTION, VERB(done)},
    [DECISION(occurrence)] = {{"occurrence", &eotd_agenda_shape}, OPTION, VERB(pass)},
    [DECISION(influence)] = {{"influence", &eotd_toss_shape}, REACTION, VERB(pass)},
    [DECISION(precedence)] = {{"precedence", &eotd_agenda_shape}, ROUTINE, VERB(fight)},
    {.nature = TURN},
};
