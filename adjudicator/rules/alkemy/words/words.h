/* The parts of Alkemy's wording. `struct wording` says what each is for. */
#pragma once

#include "rules/alkemy/decisions.h"
#include "rules/skirmish/briefing.h"

extern const struct carry_over alkemy_campaign;

void alkemy_explain(const struct view *view, const struct refusal *refusal, GString *out);
void alkemy_occasion(const struct view *view, GString *out);
void alkemy_demand(const struct view *view, GString *out);
void alkemy_request(const struct view *view, struct story *story);
void alkemy_options(const struct view *view, struct story *story);
void alkemy_introduce(const struct view *view, struct story *story);
void alkemy_appendix(const struct view *view, struct story *story);
void alkemy_gist(const struct view *view, const struct record *events, size_t count, GString *out);
void alkemy_narrate(const struct view *view, const struct record *events, size_t count,
                    struct story *story);
void alkemy_scene(const struct view *view, const struct record *events, size_t count,
                  struct scene *scene);
void alkemy_describe(const struct view *view, struct story *story);

/* "1-4-7" */
const char *alkemy_line_words(const struct voice *voice, seat_id seat, int line);

/* "You have 1 VP and 4 manholes; seat 2 has none and 3." */
const char *alkemy_standing(const struct voice *voice);

/* That to kill some side's last figure would draw the game; or NULL, while each has several. */
const char *alkemy_warning(const struct voice *voice);

static inline const char *colour_word(enum wound_colour colour)
{
    return (const char *const[]){"white", "yellow", "red"}[colour];
}

static inline const char *edge_words(seat_id seat)
{
    return seat == 1 ? "south and north" : "west and east";
}

/* "you have", "seat 2 has" */
static inline const char *side_has(const struct voice *voice, seat_id seat)
{
    return seat == voice->view->viewer ? "you have" : voice_text(voice, "seat %d has", seat);
}

static inline const char *card_word(enum card card)
{
    return alkemy_cards.words[card];
}
