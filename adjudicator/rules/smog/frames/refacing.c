/* Figures whose opponent has left or fallen may turn. */
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"

enum { REFACING_NEXT, REFACING_ANSWERED };
const struct domain smog_refacing_steps = WORDS("step", "next", "answered");

enum flow smog_refacing(struct play *play, void *body)
{
    struct refacing *refacing = body;

    if (refacing->count == 0)
        return finish(play, 0);

    figure_id who = refacing->figures[refacing->count - 1];
    if (step_of(play) == REFACING_NEXT)
        return ASK(play, REFACING_ANSWERED, smog_seat_of(&play->view, who), who, facing, chore,
                   .target = refacing->leaver);
    smog_turn(play, who, deed_given(play)->facing);

    /* The active figure's own orders come later, and may say how it is to face. */
    if (who == smog_in(play)->active.figure)
        smog_in(play)->active.free_to_turn = true;
    refacing->figures[--refacing->count] = NOBODY;
    return go_to(play, REFACING_NEXT);
}
