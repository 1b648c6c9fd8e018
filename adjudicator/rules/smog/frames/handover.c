/* Passing the lead. Of two players the elder wins a tie; of more, the eldest in it chooses. */
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"
#include "rules/smog/initiative.h"

enum { HANDOVER_BEGUN, HANDOVER_CHOSEN };
const struct domain smog_handover_steps = WORDS("step", "begun", "chosen");

enum flow smog_run_handover(struct play *play, void *body)
{
    struct handover *handover = body;
    bits contenders = smog_contenders(&play->view);

    if (step_of(play) == HANDOVER_BEGUN) {
        handover->eldest = smog_eldest(contenders);
        if (contenders != BIT(handover->eldest) && play->view.seat_count > 2)
            return ASK(play, HANDOVER_CHOSEN, handover->eldest, NOBODY, tie, chore, 0);
    } else if (answered_with(play, VERB(yield))) {
        smog_in(play)->lead = deed_given(play)->seat;
        EMIT(play, yielded, .seat = handover->eldest, .to = smog_in(play)->lead);
        return finish(play, 0);
    }
    smog_in(play)->lead = handover->eldest;
    return finish(play, 0);
}
