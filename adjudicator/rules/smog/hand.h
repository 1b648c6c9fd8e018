/* Choosing cards from a hand: the least useful that will do, and not those that the plan needs. */
#pragma once

#include "rules/smog/decisions.h"

/* Whether the figure's player holds all these cards, each as often as it is listed. */
bool smog_holds(const struct view *view, figure_id who, const card_id *cards, int count);

enum { SNIPING_CARDS = 2 }; /* the most that "move and fire" spends on a shot */

/* How far a figure of the viewer's could shoot with so many of the cards in hand. */
int smog_range_with(const struct view *view, figure_id who, int cards);

/* The cards that would do. What is left at zero does not matter. */
struct want {
    enum deck deck;
    enum effect top, bottom;
    enum height height; /* of whichever half is wanted */
    int range;          /* at least */
    card_pick pick;
    bool longest; /* the most range, however useful the card */
    bool useless; /* only a card of which the League can use neither half */
};

/* The cards of a hand that a command has not yet spent. */
struct purse {
    const struct choice *choice;
    bool thrifty;
    int count;
    card_id cards[MAX_HELD];
};

struct purse smog_purse(const struct choice *choice);

bool smog_has(const struct purse *purse, struct want want);
bool smog_take(struct purse *purse, struct want want, card_id *card, struct refusal *refusal);

/* Takes the cards that a deed names in payment, and turns its picks into those cards. */
bool smog_take_named(struct purse *purse, enum deck deck, struct deed *deed,
                     struct refusal *refusal);

/* Adds spare cards to the named ones until there are `cost`. NO_DECK takes them from any. */
bool smog_make_up(struct purse *purse, enum deck deck, int cost, struct deed *deed,
                  struct refusal *refusal);
