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

figure_id eotd_first_fight(const struct view *view)
{
    bits fights = BODY(agenda, &view->asked.decision)->fights;
    int sense = view->viewer == RIPPERS_SEAT ? -1 : 1;
    figure_id first = NOBODY;

    FOR_EACH_MODEL (figure, view) {
        int lead = eotd_profile(view, figure)->combat - eotd_profile(view, first)->combat;

        if ((fights & BIT(figure)) && (!first || sense * lead > 0))
            first = figure;
    }
    return first;
}
