/* Places, moves and chances in words. Prose gives places and lengths to a tenth of an inch. */
#pragma once

#include "engine/voice.h"
#include "rules/skirmish/skirmish.h"
#include "rules/skirmish/track.h"

/* "7.3 inches". It is rounded up, so that nothing seems within a range that it is beyond. */
const char *length_words(const struct voice *voice, hundredths distance);

/* "12,30 by the monument", "12,30 in Mill Lane" or "12,30" */
const char *place_words(const struct voice *voice, spot_id spot);

/* What follows "ran": "7.5 inches north to 12,30 by the monument" */
const char *move_words(const struct voice *voice, const struct track *track);

/* Where one figure is from another: "7.3 inches north-east" */
const char *bearing_words(const struct voice *voice, figure_id from, figure_id to);

/* "58%", for so many ways out of all. Only what is sure is 0% or 100%. */
const char *chance_words(const struct voice *voice, int64_t ways, int64_t all);

/* A set of figures. */
typedef uint64_t company;
#define ONLY_FIGURE(figure) ((company)1 << (figure))

company company_where(const struct view *view, model_test *test);
company company_of(const struct view *view, seat_id seat);

/* "Holmes, Hound 1, 2 and 4", given " and "; or "" for nobody. */
const char *company_words(const struct voice *voice, company figures, const char *last);

/*
 * Heads a story "Round 3, continued", or with `prelude` if its events begin before the first round.
 * `began` is the kind of event that opens a round, whose body must begin with the round's number.
 */
void head_story(const struct view *view, const struct record *events, size_t count, int began,
                const char *prelude, struct story *story);

/* Takes back the last heading if nothing has been told under it. For a round's end or a story's. */
void withdraw_bare_heading(const struct story *story);

/*
 * Two deeds of one figure make one sentence, with `joint` between them. `subject` is that of the
 * last sentence, if another deed can be joined to it, and is kept so.
 */
void tell_joined(const struct voice *voice, struct story *story, figure_id *subject,
                 const char *joint, figure_id who, const char *deed);
