/*
 * The pieces that a game's sentences are made of. A voice speaks to one viewer, and owns every
 * string that it returns, so that pieces can be nested without a thought for memory.
 */
#pragma once

#include "engine/story.h"
#include "engine/view.h"

struct voice {
    const struct view *view;
    GStringChunk *scraps;
};

struct voice *voice_new(const struct view *view);
void voice_free(struct voice *voice);
DEFINE_OWNED(voice, voice_free)

const char *voice_text(const struct voice *voice, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *voice_capital(const struct voice *voice, const char *text);

/* "1 action", "3 actions" */
const char *voice_count(const struct voice *voice, int count, const char *noun);

/* "a, b and c", given " and ". */
const char *voice_list(const struct voice *voice, const char *const *items, int count,
                       const char *last);

/* "6, 4 and 1" */
const char *voice_numbers(const struct voice *voice, const int *numbers, int count);

/* "you" or "seat 2" */
const char *voice_side(const struct voice *voice, seat_id seat);

/* "your", "their" where there is only one rival, or "seat 2's" */
const char *voice_owner(const struct voice *voice, seat_id seat);

struct pronouns {
    const char *he, *him, *his, *himself;
};

const struct pronouns *voice_pronouns(const struct voice *voice, figure_id figure);

static inline const char *name_of(const struct voice *voice, figure_id figure)
{
    return figure_name(voice->view, figure);
}
