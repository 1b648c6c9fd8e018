/* Artefacts may be used "at any time": between actions, before a reaction, and before a wound. */
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"

enum { OFFER_NEXT, OFFER_ANSWERED };
const struct domain smog_offer_steps = WORDS("step", "next", "answered");

enum flow smog_run_offer(struct play *play, void *body)
{
    struct offer *offer = body;
    const struct view *view = &play->view;

    if (step_of(play) == OFFER_ANSWERED && uses_artefact(play)) {
        offer->bearer--; /* it may bear another */
        return smog_use_artefact(play, OFFER_NEXT);
    }
    FOR_EACH_FIGURE (figure, view) {
        if (figure <= offer->bearer || !smog_bears_artefact(view, figure) ||
            (offer->threat.at && figure != offer->threat.at))
            continue;
        offer->bearer = figure;
        return ask(
            play, OFFER_ANSWERED,
            (struct question){smog_seat_of(view, figure), figure,
                              record_of(DECISION(artefact), &offer->threat, sizeof offer->threat)});
    }
    return finish(play, 0);
}

enum flow smog_use_artefact(struct play *play, int step)
{
    return CALL(play, step, artefact_use, .who = answer(play)->figure,
                .effect = answered_with(play, VERB(drink)) ? ELIXIR : RING);
}

enum { USE_BEGUN, USE_OVER };
const struct domain smog_artefact_use_steps = WORDS("step", "begun", "over");

enum flow smog_run_artefact_use(struct play *play, void *body)
{
    const struct artefact_use *use = body;
    seat_id seat = smog_seat_of(&play->view, use->who);

    if (step_of(play) == USE_OVER)
        return finish(play, 0);

    smog_unmark(play, smog_marker(&play->view, use->who, use->effect), USED_UP);
    if (use->effect == ELIXIR) {
        smog_heal(play, use->who, BY_ELIXIR, ELIXIR_LIFE);
        return finish(play, 0);
    }
    smog_draw_one(play, use->who, FOR_RING, MARKSMANSHIP);
    return CALL(play, USE_OVER, shedding, .seat = seat, .cause = FOR_SURPLUS,
                .count = smog_surplus(&play->view, seat));
}
