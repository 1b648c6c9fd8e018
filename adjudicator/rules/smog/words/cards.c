/* Tells of cards drawn and discarded. */
#include "rules/smog/words/teller.h"

/* More cards than this would swamp a sentence, and are listed beneath it. */
enum { MOST_IN_A_SENTENCE = 4 };

static const char *cards_drawn(const struct voice *voice, const struct drew *drew)
{
    if (drew->seat != voice->view->viewer || drew->card_count == 0 ||
        drew->card_count > MOST_IN_A_SENTENCE)
        return smog_mix_text(voice, drew->mix);

    const char *cards = smog_card_list(voice, drew->cards, drew->card_count);
    if (drew->card_count == 1)
        return cards;
    return voice_text(voice, "%d cards: %s", drew->card_count, cards);
}

/* A card's name may bring its own stop: "Empty!" */
static const char *closed(const struct voice *voice, const char *cards)
{
    return g_str_has_suffix(cards, "!") ? cards : voice_text(voice, "%s.", cards);
}

void smog_tell_drew(struct teller *teller, const struct drew *drew)
{
    const struct voice *voice = teller->voice;
    const char *sentence = voice_text(voice, "%s drew %s", voice_side(voice, drew->seat),
                                      closed(voice, cards_drawn(voice, drew)));

    /* The cards come first, but the entrance reads better ahead of them. */
    const struct deployed *deployed = TAKE(teller, deployed);
    if (deployed) {
        smog_tell_deployed(teller, deployed);
    } else if (drew->cause == FOR_APPROACH) {
        smog_end_passage(teller);
        smog_say_of(teller, drew->who, "made ready.");
    }

    if (drew->cause == FOR_RENEWAL)
        smog_say_line(teller, "%s", sentence);
    else
        smog_say_also(teller, "%s", sentence);
    if (drew->seat == voice->view->viewer && drew->card_count > MOST_IN_A_SENTENCE)
        smog_say_line(teller, "(%s)", smog_card_list(voice, drew->cards, drew->card_count));
}

void smog_tell_reshuffled(struct teller *teller, const struct reshuffled *reshuffled)
{
    smog_say_also(teller, "the %s discards were shuffled into a new deck.",
                  smog_deck_name(reshuffled->deck));
}

/* A payment is told of with whatever it paid for. */
static void tell_payment(struct teller *teller, const struct discarded *payment)
{
    for (int i = 0; i < payment->card_count; i++)
        smog_note_card(teller, payment->seat, payment->cards[i]);

    bool for_a_step = payment->cause == FOR_DISENGAGING || payment->cause == FOR_SNEAKING;
    const struct stepped *step = for_a_step ? TAKE(teller, stepped) : NULL;
    if (step)
        smog_tell_stepped(teller, step, payment->card_count);
}

void smog_tell_discarded(struct teller *teller, const struct discarded *discarded)
{
    if (discarded->card_count == 0)
        return;

    const char *side = voice_side(teller->voice, discarded->seat);
    const char *cards = closed(
        teller->voice, smog_card_list(teller->voice, discarded->cards, discarded->card_count));

    if (discarded->cause == FOR_RENEWAL)
        smog_say_line(teller, "%s discarded %s", side, cards);
    else if (discarded->cause == FOR_FORTUNE)
        smog_say(teller, "%s then discarded %s", side, cards);
    else if (discarded->cause == FOR_SURPLUS)
        smog_say_line(teller, "over the hand limit, %s discarded %s", side, cards);
    else
        tell_payment(teller, discarded);
}

void smog_tell_perfected(struct teller *teller, const struct perfected *perfected)
{
    const struct half *half = smog_top(teller->voice->view, perfected->card);
    const char *poise = half->effect == PERFECT_FIRE    ? "took careful aim"
                        : half->effect == PERFECT_SPELL ? "gathered the ether"
                                                        : "saw an opening";

    smog_note_played(teller, perfected->who, perfected->card);
    smog_say_of(teller, perfected->who, "%s (%s).", poise, half->name);
}

void smog_tell_fizzled(struct teller *teller, const struct fizzled *fizzled)
{
    smog_say_of(teller, fizzled->who, "did not follow it up, and the moment passed.");
}
