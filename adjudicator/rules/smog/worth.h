/* What cards are worth to the viewer's League, for choices that its player has left open. */
#pragma once

#include "rules/smog/state.h"

/* Rough, and only good for choosing which card to part with. A useless card is worth 0. */
int smog_worth_of(const struct view *view, card_id card);

/* The deck that the viewer's League would do best to draw from next, were it holding `held`. */
enum deck smog_best_deck(const struct view *view, union mix held);
