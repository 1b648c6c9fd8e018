#include "rules/smog/worth.h"

#include "rules/smog/profile.h"
#include "rules/smog/victory.h"

static int skill_with(const struct view *view, figure_id figure, enum deck deck)
{
    const struct character *character = smog_character(view, figure);

    if (deck == MARKSMANSHIP)
        return character->marksmanship + (smog_marker(view, figure, RING) != NULL);
    return deck == COMBAT ? character->combat : character->ether;
}

/* The viewer's figures, or its enemies, that could ever play a top half of some deck. */
struct users {
    int count, skill;
};

static struct users users_of(const struct view *view, enum deck deck, bool own)
{
    struct users users = {0};

    FOR_EACH_FIGURE (figure, view) {
        if (smog_figure(view, figure)->fallen ||
            (smog_seat_of(view, figure) == view->viewer) != own)
            continue;
        users.count += skill_with(view, figure, deck) > 0;
        users.skill += skill_with(view, figure, deck);
    }
    return users;
}

static int worth_of_half(const struct view *view, enum deck deck, const struct half *half)
{
    bool strikes =
        smog_is_action(half->effect) || half->effect == AMBUSH || half->effect == DEFENSIVE_FIRE;

    if (smog_is_artefact(half->effect))
        return 4;
    if (half->effect == NO_EFFECT || users_of(view, deck, strikes).count == 0)
        return 0;

    switch (half->effect) {
    case PERFECT_ATTACK:
    case PERFECT_FIRE:
    case PERFECT_SPELL:
    case PERFECT_PARRY:
    case PERFECT_DODGE:
    case PERFECT_COUNTERSPELL:
        return 10;
    case RIPOSTE:
    case MALFUNCTION:
    case EMPTY:
    case HARM:
        return 8;
    case COUNTER_ATTACK:
    case AMBUSH:
    case DEFENSIVE_FIRE:
        return 6;
    case FIRE:
        return 1 + half->range;
    default:
        return 4;
    }
}

int smog_worth_of(const struct view *view, card_id card)
{
    enum deck deck = smog_card(view, card)->deck;

    return worth_of_half(view, deck, smog_top(view, card)) +
           worth_of_half(view, deck, smog_bottom(view, card));
}

/*
 * A deck's share of the hand: for those who can use it, and against those who can. A fight goes to
 * the longer hand of combat cards, and they are also what a runner pays to get away.
 */
static int appetite_for(const struct view *view, enum deck deck)
{
    struct users own = users_of(view, deck, true);
    struct users feared = users_of(view, deck, false);

    if (deck == COMBAT && smog_wins_by(view, view->viewer, ESCAPE))
        return 30;
    if (deck == COMBAT)
        return 10 * MAX(own.count, feared.count > 0);
    return 3 * own.skill + (deck == MARKSMANSHIP ? 2 * feared.skill : feared.count);
}

enum deck smog_best_deck(const struct view *view, union mix held)
{
    const struct league *league = smog_league(view, view->viewer);
    enum deck best = COMBAT;
    int most = -1;

    FOR_EACH_DECK (deck) {
        const struct pile *pile = smog_pile(view, deck);
        bool supplied = held.of[deck] - league->held.of[deck] < pile->left + pile->discard_count;
        int claim = supplied ? 1 + 1000 * appetite_for(view, deck) / (held.of[deck] + 1) : 0;

        if (claim > most) {
            best = deck;
            most = claim;
        }
    }
    return best;
}
