/*
 * The pieces that Smog's sentences are made of. A voice speaks to one viewer, and owns every
 * string that it returns, so that pieces can be nested without a thought for memory.
 */
#pragma once

#include "engine/story.h"
#include "rules/smog/profile.h"

struct voice {
    const struct view *view;
    GStringChunk *scraps;
};

struct voice *smog_voice_new(const struct view *view);
void smog_voice_free(struct voice *voice);
DEFINE_OWNED(voice, smog_voice_free)

const char *smog_text(const struct voice *voice, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *smog_capital(const struct voice *voice, const char *text);

/* "1 action", "3 actions" */
const char *smog_count(const struct voice *voice, int count, const char *noun);

/* "a, b and c", given " and ". */
const char *smog_list(const struct voice *voice, const char *const *items, int count,
                      const char *last);

/* "you" or "seat 2" */
const char *smog_side(const struct voice *voice, seat_id seat);

/* "2 combat cards and 1 ether card", or "no cards" */
const char *smog_mix_text(const struct voice *voice, union mix mix);

/* Whole names, parted by semicolons since a name may have a comma. */
const char *smog_card_list(const struct voice *voice, const card_id *cards, int count);

/* "h5 in the market", or the square alone. */
const char *smog_place(const struct voice *voice, square_id square);

/* " (Great Leap)" if the figure's talent told, and otherwise nothing. */
const char *smog_thanks_to(const struct voice *voice, bool told, figure_id figure,
                           enum knack knack);

struct pronouns {
    const char *he, *him, *his, *himself;
};

const struct pronouns *smog_pronouns(const struct voice *voice, figure_id figure);

static inline const char *name_of(const struct voice *voice, figure_id figure)
{
    return figure_name(voice->view, figure);
}
