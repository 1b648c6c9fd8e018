/* The chances of a blow or a shot, from the make-up of the decks and how many cards are held. */
#pragma once

#include "rules/smog/state.h"

enum { CERTAIN = 1000 };

/* The chances that an exchange ends with a blow on the defender, and with one on the attacker. */
struct exchange {
    int given, taken;
};

/* The viewer attacks a figure, with an ordinary card. */
struct exchange smog_odds_of_attack(const struct view *view, figure_id target);

/* That an ordinary shot at the figure is not dodged. */
int smog_odds_of_shot(const struct view *view, figure_id target);
