/* Dealing cards in the street, and listing them. No card is ever made or lost. */
#include "tests/rules/smog/street.h"

#include "rules/smog/frames/figures.h"

#include <stdlib.h>

/* The half that tells a card of the fixture from the others. */
static const struct half *telling_half(card_id card)
{
    const struct half *top = smog_top(street_view(), card);
    const struct half *bottom = smog_bottom(street_view(), card);

    return bottom->effect && !smog_is_perfect(top->effect) ? bottom : top;
}

static card_id card_named(const char *name)
{
    for (card_id card = 1; card <= smog_pack(street_view())->card_count; card++) {
        if (g_str_equal(telling_half(card)->name, name) ||
            g_str_equal(smog_bottom(street_view(), card)->name, name))
            return card;
    }
    fail_msg("no card is called \"%s\"", name);
    return NO_CARD;
}

/* Reads "Dodge" or "2 Dodge". */
static int copies_named(const char *entry, card_id *card)
{
    char *rest = NULL;
    int copies = (int)strtol(entry, &rest, 10);

    *card = card_named(rest == entry ? entry : rest + 1);
    return rest == entry ? 1 : copies;
}

static struct pile *pile_for(card_id card)
{
    return &smog_in(street_game()->play)->piles[smog_card(street_view(), card)->deck - COMBAT];
}

static void add(card_id *cards, int *count, card_id card)
{
    int at = (*count)++;

    for (; at > 0 && cards[at - 1] > card; at--)
        cards[at] = cards[at - 1];
    cards[at] = card;
}

static bool take(card_id *cards, int *count, card_id card)
{
    int at = 0;

    while (at < *count && cards[at] != card)
        at++;
    if (at == *count)
        return false;
    for (--*count; at < *count; at++)
        cards[at] = cards[at + 1];
    cards[at] = NO_CARD;
    return true;
}

static void put_in_deck(card_id card)
{
    struct pile *pile = pile_for(card);

    add(pile->stock, &pile->stock_count, card);
    pile->left = pile->stock_count;
}

static void fetch(card_id card)
{
    struct pile *pile = pile_for(card);

    if (!take(pile->discards, &pile->discard_count, card) &&
        !take(pile->stock, &pile->stock_count, card))
        fail_msg("no %s is left", telling_half(card)->name);
    pile->left = pile->stock_count;
}

void deal_cards(seat_id seat, const char *const *cards)
{
    struct league *league = smog_league_in(street_game()->play, seat);
    card_id card = NO_CARD;

    while (league->hand_count > 0) {
        put_in_deck(league->hand[0]);
        take(league->hand, &league->hand_count, league->hand[0]);
    }
    league->held = (union mix){0};
    for (; *cards; cards++) {
        for (int copies = copies_named(*cards, &card); copies > 0; copies--) {
            fetch(card);
            add(league->hand, &league->hand_count, card);
            league->held.of[smog_card(street_view(), card)->deck]++;
        }
    }
}

void stack_cards(const char *const *cards)
{
    card_id card = NO_CARD;

    copies_named(*cards, &card);
    for (struct pile *pile = pile_for(card); pile->stock_count > 0;) {
        add(pile->discards, &pile->discard_count, pile->stock[0]);
        take(pile->stock, &pile->stock_count, pile->stock[0]);
    }
    for (; *cards; cards++) {
        for (int copies = copies_named(*cards, &card); copies > 0; copies--) {
            fetch(card);
            put_in_deck(card);
        }
    }
}

void lay_on(const char *name, const char *card_name, int strength)
{
    struct smog *smog = smog_in(street_game()->play);
    card_id card = card_named(card_name);

    fetch(card);
    smog->markers[smog->marker_count++] = (struct marker){.on = figure_named(name),
                                                          .card = card,
                                                          .effect = telling_half(card)->effect,
                                                          .strength = strength,
                                                          .cause = figure_of(name)->seat};
}

static const char *list_of(const card_id *cards, int count)
{
    g_autoptr(GString) list = g_string_new(NULL);
    int copies = 0;

    for (int i = 0; i < count; i++) {
        copies++;
        if (i + 1 < count && cards[i + 1] == cards[i])
            continue;
        if (list->len > 0)
            g_string_append(list, ", ");
        if (copies > 1)
            g_string_append_printf(list, "%d ", copies);
        g_string_append(list, telling_half(cards[i])->name);
        copies = 0;
    }
    return g_intern_string(list->str);
}

int cards_held(seat_id seat)
{
    return smog_league(street_view(), seat)->hand_count;
}

const char *hand_of(seat_id seat)
{
    const struct league *league = smog_league(street_view(), seat);

    return list_of(league->hand, league->hand_count);
}

const char *discards_of(enum deck deck)
{
    const struct pile *pile = smog_pile(street_view(), deck);

    return list_of(pile->discards, pile->discard_count);
}

const char *cards_on(const char *name)
{
    const struct smog *smog = smog_state(street_view());
    card_id cards[MAX_MARKERS];
    int count = 0;

    for (int i = 0; i < smog->marker_count; i++) {
        if (smog->markers[i].on == figure_named(name))
            add(cards, &count, smog->markers[i].card);
    }
    return list_of(cards, count);
}
