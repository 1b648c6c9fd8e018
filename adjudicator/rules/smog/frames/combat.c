/* Close combat. A blow is answered before it lands, and the answer may itself be a blow. */
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"

static bool both_stand(const struct view *view, figure_id one, figure_id other)
{
    return smog_is_on_board(view, one) && smog_is_on_board(view, other);
}

static int next_move(struct play *play)
{
    return ++smog_in(play)->chain.moves;
}

static int bonus_of(const struct blow *blow)
{
    return blow->manner == ENRAGED_BLOW;
}

enum { FIGHT_BEGUN, FIGHT_SETTLED };
const struct domain smog_fight_steps = WORDS("step", "begun", "settled");

/* A riposte strikes only once every blow before it is settled, and not at all after a death. */
enum flow smog_run_fight(struct play *play, void *body)
{
    const struct fight *fight = body;
    const struct view *view = &play->view;

    if (step_of(play) == FIGHT_BEGUN) {
        bool as_printed = smog_top(view, fight->card)->height == fight->height;

        return CALL(play, FIGHT_SETTLED, blow, .by = fight->by, .at = fight->at,
                    .manner = as_printed ? OPENING_BLOW : OVERWHELMING_BLOW,
                    .height = fight->height, .card = fight->card, .perfect = fight->perfect,
                    .depth = 1);
    }

    struct chain waiting = smog_in(play)->chain;
    smog_in(play)->chain = (struct chain){.moves = waiting.moves};
    if (!waiting.riposter || !both_stand(view, fight->by, fight->at))
        return finish(play, 0);

    const struct half *riposte = smog_bottom(view, waiting.riposte);
    return CALL(play, FIGHT_SETTLED, blow, .by = waiting.riposter,
                .at = waiting.riposter == fight->by ? fight->at : fight->by,
                .manner = riposte->effect == RIPOSTE ? RIPOSTE_BLOW : ENRAGED_BLOW,
                .height = riposte->height, .card = waiting.riposte, .depth = 1);
}

enum { BLOW_STRUCK, BLOW_FALLING, BLOW_ANSWERED, BLOW_COUNTERED, BLOW_LANDED };
const struct domain smog_blow_steps =
    WORDS("step", "struck", "falling", "answered", "countered", "landed");

static enum flow land(struct play *play, const struct blow *blow)
{
    return CALL(play, BLOW_LANDED, wound, .who = blow->at, .by = blow->by, .injury = BY_BLOW,
                .height = blow->height, .blow = blow->number,
                .power = smog_combat(&play->view, blow->by), .bonus = bonus_of(blow));
}

static bool might_fire_back(const struct view *view, const struct blow *blow)
{
    return !blow->perfect && smog_marksmanship(view, blow->at) > 0 &&
           smog_might_play_marksmanship(view, smog_seat_of(view, blow->at));
}

static enum flow offer_defence(struct play *play, const struct blow *blow)
{
    const struct view *view = &play->view;
    const struct league *league = smog_league(view, smog_seat_of(view, blow->at));

    if (league->held.combat == 0 && !might_fire_back(view, blow))
        return land(play, blow);
    return ASK(play, BLOW_ANSWERED, league->seat, blow->at, defence, threat, .by = blow->by,
               .at = blow->at, .card = blow->card, .height = blow->height,
               .damage =
                   smog_damage_to(view, blow->at, smog_combat(view, blow->by) + bonus_of(blow)),
               .blow = blow->number, .depth = blow->depth, .perfect = blow->perfect);
}

static void promise_riposte(struct play *play, figure_id who, card_id card)
{
    smog_in(play)->chain.riposter = who;
    smog_in(play)->chain.riposte = card;
}

static enum flow parry(struct play *play, const struct blow *blow, card_id card)
{
    enum effect effect = smog_bottom(&play->view, card)->effect;
    bool riposte = effect == RIPOSTE && smog_combat(&play->view, blow->at) > 0;

    EMIT(play, parried, .number = next_move(play), .blow = blow->number, .who = blow->at,
         .height = blow->height, .card = card, .riposte = riposte);
    if (riposte)
        promise_riposte(play, blow->at, card);
    if (effect == PERFECT_PARRY)
        smog_draw_one(play, blow->at, FOR_PERFECT, COMBAT);
    return finish(play, 0);
}

static enum flow fire_back(struct play *play, const struct blow *blow, card_id card)
{
    int number = next_move(play);

    EMIT(play, struck, .number = number, .by = blow->at, .at = blow->by, .manner = DEFENSIVE_SHOT,
         .card = card);
    return CALL(play, BLOW_COUNTERED, shot, .by = blow->at, .at = blow->by, .card = card,
                .number = number, .depth = blow->depth + 1);
}

static enum flow meet(struct play *play, const struct blow *blow, card_id card)
{
    const struct half *reaction = smog_bottom(&play->view, card);

    if (card == NO_CARD)
        return land(play, blow);
    smog_play_card(play, blow->at, card);

    switch (reaction->effect) {
    case COUNTER_ATTACK:
        return CALL(play, BLOW_COUNTERED, blow, .by = blow->at, .at = blow->by,
                    .manner = COUNTER_BLOW, .height = reaction->height, .card = card,
                    .depth = blow->depth + 1);
    case DEFENSIVE_FIRE:
        return fire_back(play, blow, card);
    case ENRAGED_RIPOSTE:
        EMIT(play, enraged, .number = next_move(play), .blow = blow->number, .who = blow->at,
             .card = card);
        promise_riposte(play, blow->at, card);
        return land(play, blow);
    default:
        return parry(play, blow, card);
    }
}

enum flow smog_run_blow(struct play *play, void *body)
{
    struct blow *blow = body;

    switch (step_of(play)) {
    case BLOW_STRUCK:
        blow->number = next_move(play);
        EMIT(play, struck, .number = blow->number, .by = blow->by, .at = blow->at,
             .manner = blow->manner, .height = blow->height, .card = blow->card,
             .perfect = blow->perfect);
        return go_to(play, BLOW_FALLING);
    case BLOW_FALLING:
        return offer_defence(play, blow);
    case BLOW_ANSWERED:
        if (uses_artefact(play))
            return smog_use_artefact(play, BLOW_FALLING);
        return meet(play, blow, deed_given(play)->card);
    case BLOW_COUNTERED:
        if (!both_stand(&play->view, blow->by, blow->at))
            return finish(play, 0);
        if (!result_of(play))
            return land(play, blow);
        EMIT(play, stopped, .blow = blow->number, .by_blow = result_of(play));
        return finish(play, 0);
    default:
        return finish(play, blow->number);
    }
}
