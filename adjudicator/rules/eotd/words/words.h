/* The game's voice: gaslight melodrama, with the dice on the table and the horrors left unsaid. */
#pragma once

#include "rules/eotd/events.h"
#include "rules/skirmish/words.h"

extern const struct wording eotd_words;
extern const struct carry_over eotd_campaign;

/* Each of these needs a `voice` in scope. */
#define SAY(...) voice_text(voice, __VA_ARGS__)
#define CAPITAL(text) voice_capital(voice, text)

/* As prose has it: "Holmes", "the Ripper". The second is for the start of a sentence. */
const char *eotd_called(const struct voice *voice, figure_id figure);
const char *eotd_subject(const struct voice *voice, figure_id figure);

/* "Holmes and the Bobby" */
const char *eotd_company(const struct voice *voice, company figures);

/* "the Ripper" or "the detectives" */
const char *eotd_party(const struct voice *voice, seat_id seat);

/* A run of tosses of one test, as one line of the story. */
void eotd_tell_tosses(const struct voice *voice, const struct record *events, size_t count,
                      struct story *story);

/* The hooks of a `struct wording`. */
void eotd_explain(const struct view *view, const struct refusal *refusal, GString *out);
void eotd_occasion(const struct view *view, GString *out);
void eotd_demand(const struct view *view, GString *out);
void eotd_request(const struct view *view, struct story *story);
void eotd_options(const struct view *view, struct story *story);
void eotd_introduce(const struct view *view, struct story *story);
void eotd_describe(const struct view *view, struct story *story);
void eotd_gist(const struct view *view, const struct record *events, size_t count, GString *out);
void eotd_narrate(const struct view *view, const struct record *events, size_t count,
                  struct story *story);
void eotd_scene(const struct view *view, const struct record *events, size_t count,
                struct scene *scene);
