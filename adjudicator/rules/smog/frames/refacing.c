/* Figures whose opponent has left or fallen may turn. One with a single foe left must face it. */
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"

enum { REFACING_NEXT, REFACING_ANSWERED };
const struct domain smog_refacing_steps = WORDS("step", "next", "answered");

enum flow smog_run_refacing(struct play *play, void *body)
{
    struct refacing *refacing = body;

    if (refacing->count == 0)
        return finish(play, 0);

    figure_id who = refacing->figures[refacing->count - 1];
    const struct figure *figure = smog_figure(&play->view, who);

    if (step_of(play) == REFACING_ANSWERED)
        smog_turn(play, who, deed_given(play)->facing);
    else if (figure->foe_count == 1)
        smog_turn_toward(play, who, figure->foes[0]);
    else
        return ASK(play, REFACING_ANSWERED, figure->seat, who, facing, chore,
                   .target = refacing->leaver);

    /* The active figure's own orders come later, and may say how it is to face. */
    if (who == smog_in(play)->active.figure)
        smog_in(play)->active.free_to_turn = true;
    refacing->figures[--refacing->count] = NOBODY;
    return go_to(play, REFACING_NEXT);
}
