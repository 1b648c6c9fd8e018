#include "rules/smog/frames/cards.h"

#include "rules/smog/frames/figures.h"
#include "rules/smog/profile.h"

#include <string.h>

/* Lists are kept in the pack's order, so that none tells the order in which its cards came. */
static void file_card(card_id *cards, int *count, card_id card)
{
    int at = (*count)++;

    for (; at > 0 && cards[at - 1] > card; at--)
        cards[at] = cards[at - 1];
    cards[at] = card;
}

static card_id take_at(card_id *cards, int *count, int at)
{
    card_id card = cards[at];

    (*count)--;
    memmove(&cards[at], &cards[at + 1], (size_t)(*count - at) * sizeof *cards);
    cards[*count] = NO_CARD;
    return card;
}

static void take_card(card_id *cards, int *count, card_id card)
{
    for (int at = 0; at < *count; at++) {
        if (cards[at] == card) {
            take_at(cards, count, at);
            return;
        }
    }
}

static struct pile *pile_for(struct play *play, card_id card)
{
    return &smog_in(play)->piles[MAX(smog_card(&play->view, card)->deck, COMBAT) - COMBAT];
}

static void throw_away(struct play *play, card_id card)
{
    struct pile *pile = pile_for(play, card);

    if (pile->discard_count < MAX_DECK)
        file_card(pile->discards, &pile->discard_count, card);
}

static void lay_on_table(struct play *play, card_id card)
{
    struct smog *smog = smog_in(play);

    if (smog->played_count < (int)G_N_ELEMENTS(smog->played))
        smog->played[smog->played_count++] = card;
}

static void take_from_hand(struct play *play, seat_id seat, card_id card)
{
    struct league *league = smog_league_in(play, seat);

    take_card(league->hand, &league->hand_count, card);
    league->held.of[smog_card(&play->view, card)->deck]--;
}

void smog_stack_decks(struct play *play)
{
    FOR_EACH_DECK (deck)
        smog_in(play)->piles[deck - COMBAT].deck = deck;

    for (card_id card = 1; card <= smog_pack(&play->view)->card_count; card++) {
        struct pile *pile = pile_for(play, card);

        for (int i = 0; i < smog_card(&play->view, card)->copies; i++)
            file_card(pile->stock, &pile->stock_count, card);
        pile->left = pile->stock_count;
    }
}

static void rebuild_if_empty(struct play *play, struct pile *pile)
{
    if (pile->left > 0 || pile->discard_count == 0)
        return;
    memcpy(pile->stock, pile->discards, sizeof pile->stock);
    memset(pile->discards, 0, sizeof pile->discards);
    pile->left = pile->stock_count = pile->discard_count;
    pile->discard_count = 0;
    EMIT(play, reshuffled, .deck = pile->deck);
}

static card_id draw_from(struct play *play, struct pile *pile)
{
    rebuild_if_empty(play, pile);
    if (pile->left == 0)
        return NO_CARD;

    int at = roll(play, pile->left);
    if (play->blind)
        return NO_CARD;

    card_id card = take_at(pile->stock, &pile->stock_count, at);
    pile->left--;
    rebuild_if_empty(play, pile);
    return card;
}

void smog_draw(struct play *play, seat_id seat, figure_id who, enum card_cause cause, union mix mix)
{
    struct league *league = smog_league_in(play, seat);
    struct drew drew = {.seat = seat, .who = who, .cause = cause};
    int room = MIN(MAX_HELD - league->hand_count, (int)G_N_ELEMENTS(drew.cards));

    FOR_EACH_DECK (deck) {
        for (int i = 0; i < mix.of[deck] && drew.card_count < room; i++) {
            card_id card = draw_from(play, &smog_in(play)->piles[deck - COMBAT]);

            if (card == NO_CARD)
                break;
            file_card(league->hand, &league->hand_count, card);
            file_card(drew.cards, &drew.card_count, card);
            league->held.of[deck]++;
            drew.mix.of[deck]++;
        }
    }
    if (drew.card_count > 0)
        emit(play, EVERYONE, record_of(EVENT(drew), &drew, sizeof drew));
}

void smog_draw_one(struct play *play, figure_id who, enum card_cause cause, enum deck deck)
{
    union mix mix = {0};

    mix.of[deck] = 1;
    smog_draw(play, smog_seat_of(&play->view, who), who, cause, mix);
}

void smog_play_card(struct play *play, figure_id who, card_id card)
{
    take_from_hand(play, smog_seat_of(&play->view, who), card);
    lay_on_table(play, card);
}

void smog_clear_table(struct play *play)
{
    struct smog *smog = smog_in(play);

    while (smog->played_count > 0)
        throw_away(play, take_at(smog->played, &smog->played_count, smog->played_count - 1));
    smog->chain = (struct chain){0};
}

void smog_discard(struct play *play, seat_id seat, figure_id who, enum card_cause cause,
                  const card_id *cards, int count)
{
    struct discarded discarded = {.seat = seat, .who = who, .cause = cause, .card_count = count};

    for (int i = 0; i < count; i++) {
        discarded.cards[i] = cards[i];
        take_from_hand(play, seat, cards[i]);
        if (cause == FOR_RANGE || cause == FOR_COUNTERING)
            lay_on_table(play, cards[i]);
        else
            throw_away(play, cards[i]);
    }
    if (count > 0)
        emit(play, EVERYONE, record_of(EVENT(discarded), &discarded, sizeof discarded));
}

void smog_mark(struct play *play, struct marker marker)
{
    struct smog *smog = smog_in(play);

    take_card(smog->played, &smog->played_count, marker.card);
    if (smog->marker_count < MAX_MARKERS)
        smog->markers[smog->marker_count++] = marker;
    EMIT(play, marked, .marker = marker,
         .deftly =
             smog_is_artefact(marker.effect) && smog_knack(&play->view, marker.on, ANTIQUARIAN));
}

static void remove_marker(struct play *play, int at)
{
    struct smog *smog = smog_in(play);

    throw_away(play, smog->markers[at].card);
    smog->marker_count--;
    memmove(&smog->markers[at], &smog->markers[at + 1],
            (size_t)(smog->marker_count - at) * sizeof *smog->markers);
    smog->markers[smog->marker_count] = (struct marker){0};
}

void smog_unmark(struct play *play, const struct marker *marker, enum ending ending)
{
    EMIT(play, unmarked, .marker = *marker, .ending = ending);
    remove_marker(play, (int)(marker - smog_in(play)->markers));
}

void smog_strip_markers(struct play *play, figure_id figure)
{
    for (int at = smog_in(play)->marker_count - 1; at >= 0; at--) {
        if (smog_in(play)->markers[at].on == figure)
            remove_marker(play, at);
    }
}
