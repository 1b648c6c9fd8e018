/* Choosing cards to draw and to discard. */
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/frames.h"

enum { RENEWAL_BEGUN, RENEWAL_DISCARDED, RENEWAL_DRAWN };
const struct domain smog_renewal_steps = WORDS("step", "begun", "discarded", "drawn");

/* A seat discards up to three cards, then draws up to its limit. */
enum flow smog_run_renewal(struct play *play, void *body)
{
    seat_id seat = ((const struct renewal *)body)->seat;
    const struct deed *deed = deed_given(play);

    switch (step_of(play)) {
    case RENEWAL_BEGUN:
        return ASK(play, RENEWAL_DISCARDED, seat, NOBODY, renewal, chore, .cause = FOR_RENEWAL,
                   .count = RENEWAL_DISCARDS);
    case RENEWAL_DISCARDED:
        smog_discard(play, seat, NOBODY, FOR_RENEWAL, deed->paid, deed->paid_count);
        return CALL(play, RENEWAL_DRAWN, drawing, .seat = seat, .cause = FOR_RENEWAL,
                    .count = smog_room_in_hand(&play->view, seat));
    default:
        return finish(play, 0);
    }
}

enum { CHOICE_BEGUN, CHOICE_MADE };
const struct domain smog_drawing_steps = WORDS("step", "begun", "chosen");
const struct domain smog_shedding_steps = WORDS("step", "begun", "chosen");

enum flow smog_run_drawing(struct play *play, void *body)
{
    const struct drawing *drawing = body;

    if (step_of(play) == CHOICE_MADE)
        smog_draw(play, drawing->seat, drawing->who, drawing->cause, deed_given(play)->mix);
    else if (drawing->count > 0)
        return ASK(play, CHOICE_MADE, drawing->seat, NOBODY, draw, chore, .cause = drawing->cause,
                   .count = drawing->count, .exactly = drawing->cause != FOR_RENEWAL);
    return finish(play, 0);
}

enum flow smog_run_shedding(struct play *play, void *body)
{
    const struct shedding *shedding = body;
    const struct deed *deed = deed_given(play);
    int count = MIN(shedding->count, smog_total(smog_league(&play->view, shedding->seat)->held));

    if (step_of(play) == CHOICE_MADE)
        smog_discard(play, shedding->seat, NOBODY, shedding->cause, deed->paid, deed->paid_count);
    else if (count > 0)
        return ASK(play, CHOICE_MADE, shedding->seat, NOBODY, surplus, chore,
                   .cause = shedding->cause, .count = count, .exactly = true);
    return finish(play, 0);
}
