/* The three actions that play a card's top half, and the perfect cards that can go before it. */
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"
#include "rules/smog/hand.h"

enum { VENTURE_BEGUN, VENTURE_ARRIVED, VENTURE_PLAYING, VENTURE_FOLLOWED, VENTURE_OVER };
const struct domain smog_venture_steps =
    WORDS("step", "begun", "arrived", "playing", "followed", "over");

static figure_id target_of(const struct deed *deed)
{
    return deed->target ? deed->target : deed->whom;
}

/* An attack on a neighbour that is not yet a foe begins a fight, as walking up to it would. */
static void square_up(struct play *play, figure_id who, figure_id target)
{
    struct activation *active = &smog_in(play)->active;
    bool newcomer = active->bound || !smog_is_engaged(&play->view, who);

    if (!smog_is_engaged_with(&play->view, who, target))
        smog_engage(play, who, target);
    if (newcomer)
        smog_turn_toward(play, who, target);
    active->bound = false;
}

static void spend_action(struct play *play, enum deck deck)
{
    struct activation *active = &smog_in(play)->active;

    active->spent++;
    active->free_to_turn = false;
    active->attacked |= deck == COMBAT;
    active->fired |= deck == MARKSMANSHIP;
    active->used_ether |= deck == ETHER;
}

/* A perfect card does nothing itself: it draws a card, and protects the one that follows it. */
static enum flow play_perfect(struct play *play, struct venture *venture, enum deck deck)
{
    const struct deed *deed = &venture->deed;

    venture->perfect = true;
    EMIT(play, perfected, .who = venture->who, .card = deed->card);
    smog_draw_one(play, venture->who, FOR_PERFECT, deck);
    return ASK(play, VENTURE_FOLLOWED, smog_seat_of(&play->view, venture->who), venture->who,
               follow_up, chore, .deck = deck, .target = target_of(deed), .height = deed->height,
               .spell = deed->spell);
}

static enum flow play_card(struct play *play, struct venture *venture)
{
    const struct deed *deed = &venture->deed;
    enum deck deck = smog_card(&play->view, deed->card)->deck;
    figure_id target = target_of(deed);

    if (deck == COMBAT)
        square_up(play, venture->who, target);
    smog_play_card(play, venture->who, deed->card);
    if (!deed->plainly && smog_is_perfect(smog_top(&play->view, deed->card)->effect))
        return play_perfect(play, venture, deck);

    switch (deck) {
    case COMBAT:
        return CALL(play, VENTURE_OVER, fight, .by = venture->who, .at = target,
                    .height = deed->height, .card = deed->card, .perfect = venture->perfect);
    case MARKSMANSHIP:
        return smog_fire(
            play, VENTURE_OVER, deed,
            (struct fired){.by = venture->who, .at = target, .perfect = venture->perfect});
    default:
        return CALL(play, VENTURE_OVER, spell, .by = venture->who, .on = target, .card = deed->card,
                    .perfect = venture->perfect);
    }
}

enum flow smog_run_venture(struct play *play, void *body)
{
    struct venture *venture = body;
    struct deed *deed = &venture->deed;

    switch (step_of(play)) {
    case VENTURE_BEGUN:
        if (deed->place)
            return CALL(play, VENTURE_ARRIVED, walk, .who = venture->who, .deed = *deed);
        spend_action(play, smog_card(&play->view, deed->card)->deck);
        return go_to(play, VENTURE_PLAYING);
    case VENTURE_ARRIVED:
        /* An ambush on the way can cost the attacker its life, nerve, action or card. */
        if (!result_of(play) || smog_actions_left(&play->view, venture->who) == 0 ||
            !smog_holds(&play->view, venture->who, &deed->card, 1))
            return finish(play, 0);
        spend_action(play, COMBAT);
        return go_to(play, VENTURE_PLAYING);
    case VENTURE_PLAYING:
        return play_card(play, venture);
    case VENTURE_FOLLOWED:
        if (deed_given(play)->card == NO_CARD) {
            EMIT(play, fizzled, .who = venture->who);
            return finish(play, 0);
        }
        *deed = *deed_given(play);
        return go_to(play, VENTURE_PLAYING);
    default:
        return finish(play, 0);
    }
}
