/* The pieces of Smog's sentences that are its own. */
#pragma once

#include "engine/voice.h"
#include "rules/smog/profile.h"

/* "2 combat cards and 1 ether card", or "no cards" */
const char *smog_mix_text(const struct voice *voice, union mix mix);

/* Whole names, parted by semicolons since a name may have a comma. */
const char *smog_card_list(const struct voice *voice, const card_id *cards, int count);

/* "Honk 9"; but "Piotr 4's 6", where the name would run into the number. */
const char *smog_score(const struct voice *voice, const char *name, int number);

/* "h5 in the market", or the square alone. */
const char *smog_place(const struct voice *voice, square_id square);

/* " (Great Leap)" if the figure's talent told, and otherwise nothing. */
const char *smog_thanks_to(const struct voice *voice, bool told, figure_id figure,
                           enum knack knack);
