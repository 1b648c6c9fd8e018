/* The traitor: the dearest League offers two figures, and the cheapest takes one of them. */
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"
#include "rules/smog/treason.h"

enum { TREACHERY_BEGUN, TREACHERY_OFFERED, TREACHERY_PICKED };
const struct domain smog_treachery_steps = WORDS("step", "begun", "offered", "picked");

/* It keeps its square and its facing, and takes no cards with it. */
static enum flow defect(struct play *play, const struct treachery *treachery, figure_id who)
{
    struct figure *figure = smog_figure_in(play, who);

    figure->seat = treachery->tempter;
    figure->unlisted = true;
    EMIT(play, defected, .who = who, .from = treachery->betrayed, .to = treachery->tempter);
    return finish(play, 0);
}

enum flow smog_run_treachery(struct play *play, void *body)
{
    struct treachery *treachery = body;
    const struct view *view = &play->view;
    const struct deed *deed = deed_given(play);

    switch (step_of(play)) {
    case TREACHERY_BEGUN:
        *treachery = (struct treachery){smog_betrayed(view), smog_tempter(view)};
        if (!treachery->betrayed)
            return finish(play, 0);
        if (smog_foretold_traitor(view))
            return defect(play, treachery, smog_foretold_traitor(view));
        return ASK(play, TREACHERY_OFFERED, treachery->betrayed, NOBODY, betrayal, chore, 0);
    case TREACHERY_OFFERED:
        EMIT(play, offered, .seat = treachery->betrayed, .one = deed->whom, .other = deed->other);
        return ASK(play, TREACHERY_PICKED, treachery->tempter, NOBODY, traitor, chore,
                   .target = deed->whom, .other = deed->other);
    default:
        return defect(play, treachery, deed->target);
    }
}
