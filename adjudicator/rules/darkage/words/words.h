/* The parts of Dark Age's wording. `struct wording` says what each is for. */
#pragma once

#include "rules/darkage/state.h"
#include "rules/skirmish/briefing.h"

extern const struct carry_over darkage_campaign;

void darkage_explain(const struct view *view, const struct refusal *refusal, GString *out);
void darkage_occasion(const struct view *view, GString *out);
void darkage_demand(const struct view *view, GString *out);
void darkage_request(const struct view *view, struct story *story);
void darkage_options(const struct view *view, struct story *story);
void darkage_introduce(const struct view *view, struct story *story);
void darkage_gist(const struct view *view, const struct record *events, size_t count, GString *out);
void darkage_narrate(const struct view *view, const struct record *events, size_t count,
                     struct story *story);
void darkage_scene(const struct view *view, const struct record *events, size_t count,
                   struct scene *scene);
void darkage_describe(const struct view *view, struct story *story);

/* "You lead by 125 PV to 50." */
const char *darkage_standing(const struct voice *voice);

/* "Mandible", or "the Hounds" */
static inline const char *group_words(const struct voice *voice, figure_id who)
{
    const struct group *group = group_of(voice->view, who);

    return group->count > 1 ? voice_text(voice, "the %s", group->name) : group->name;
}
