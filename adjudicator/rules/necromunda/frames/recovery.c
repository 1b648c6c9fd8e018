/* The recovery test of one who is Down. */
#include "rules/necromunda/frames/frames.h"

void necro_recover(struct play *play, figure_id who, figure_id helper)
{
    const struct view *view = &play->view;
    struct fighter *it = fighter_in(play, who);
    bits audience = necro_confidants(view, who);
    struct nursed test = {who, helper, {necro_roll_for(play, who, audience, D6)}};

    if (helper)
        test.dice[1] = necro_roll_for(play, who, audience, D6);
    if (it->model.seat && crew_of(view, it->model.seat)->proving >= RECKLESS)
        test.extra = necro_roll_for(play, who, audience, D6);

    int best = helper ? MIN(test.dice[0], test.dice[1]) : test.dice[0];
    enum injury injury = injury_on(test.extra == D6 ? D6 : best);
    it->plight.flesh_wounds += !helper && injury != MORTAL_INJURY;
    test.flesh_wounds = it->plight.flesh_wounds;
    emit(play, audience, record_of(EVENT(nursed), &test, sizeof test));

    if (injury == MORTAL_INJURY || necro_toughness(view, who) < 1) {
        necro_befall(play, who, WENT_OUT, it->harmed_by);
    } else if (injury == FLESH_WOUND) {
        it->plight.posture = PINNED;
        emit(play, EVERYONE, RECORD(EVENT(revived), noted, who));
        necro_stand_the_engaged(play);
    }
    necro_keep_watch(play);
}
