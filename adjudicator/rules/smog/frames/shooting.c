/* Shots, whether fired as an action, from ambush or in defence. */
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"
#include "rules/smog/sight.h"

enum flow smog_fire(struct play *play, int step, const struct deed *deed, struct fired fired)
{
    const struct view *view = &play->view;

    fired.card = deed->card;
    fired.distance = smog_distance(view, fired.by, fired.at);
    fired.range = smog_top(view, deed->card)->range + smog_knack(view, fired.by, LONG_SHOT);
    for (int i = 0; i < deed->paid_count; i++)
        fired.range += smog_top(view, deed->paid[i])->range;
    fired.long_shot = fired.distance > fired.range - smog_knack(view, fired.by, LONG_SHOT);

    emit(play, EVERYONE, record_of(EVENT(fired), &fired, sizeof fired));
    smog_discard(play, smog_seat_of(view, fired.by), fired.by, FOR_RANGE, deed->paid,
                 deed->paid_count);
    return CALL(play, step, shot, .by = fired.by, .at = fired.at, .card = fired.card,
                .perfect = fired.perfect);
}

enum { SHOT_FLYING, SHOT_ANSWERED, SHOT_HIT };
const struct domain smog_shot_steps = WORDS("step", "flying", "answered", "hit");

static enum flow hit(struct play *play, const struct shot *shot)
{
    return CALL(play, SHOT_HIT, wound, .who = shot->at, .by = shot->by, .injury = BY_SHOT,
                .blow = shot->number, .power = smog_marksmanship(&play->view, shot->by));
}

static enum flow offer_dodge(struct play *play, const struct shot *shot)
{
    const struct view *view = &play->view;
    seat_id seat = smog_seat_of(view, shot->at);

    if (shot->perfect || !smog_might_play_marksmanship(view, seat))
        return hit(play, shot);
    return ASK(play, SHOT_ANSWERED, seat, shot->at, dodge, threat, .by = shot->by, .at = shot->at,
               .card = shot->card,
               .damage = smog_damage_to(view, shot->at, smog_marksmanship(view, shot->by)),
               .blow = shot->number, .depth = shot->depth);
}

static enum flow dodge(struct play *play, const struct shot *shot, card_id card)
{
    enum effect effect = smog_bottom(&play->view, card)->effect;
    int number = shot->number ? ++smog_in(play)->chain.moves : 0;

    smog_play_card(play, shot->at, card);
    EMIT(play, dodged, .number = number, .blow = shot->number, .who = shot->at, .firer = shot->by,
         .card = card);
    if (effect == MALFUNCTION || effect == EMPTY)
        smog_mark(play, (struct marker){.on = shot->by,
                                        .card = card,
                                        .effect = effect,
                                        .cause = smog_seat_of(&play->view, shot->at)});
    if (effect == PERFECT_DODGE)
        smog_draw_one(play, shot->at, FOR_PERFECT, MARKSMANSHIP);
    return finish(play, 0);
}

static void corrode(struct play *play, const struct shot *shot)
{
    const struct view *view = &play->view;
    int strength = smog_knack(view, shot->by, CORROSION);

    if (strength > 0 && smog_is_on_board(view, shot->at))
        smog_mark(play, (struct marker){.on = shot->at,
                                        .card = shot->card,
                                        .corrosion = true,
                                        .by = shot->by,
                                        .strength = strength,
                                        .cause = smog_seat_of(view, shot->by)});
}

enum flow smog_run_shot(struct play *play, void *body)
{
    const struct shot *shot = body;

    switch (step_of(play)) {
    case SHOT_FLYING:
        return offer_dodge(play, shot);
    case SHOT_ANSWERED:
        if (uses_artefact(play))
            return smog_use_artefact(play, SHOT_FLYING);
        if (deed_given(play)->card == NO_CARD)
            return hit(play, shot);
        return dodge(play, shot, deed_given(play)->card);
    default:
        if (result_of(play) > 0)
            corrode(play, shot);
        return finish(play, MAX(shot->number, 1));
    }
}
