/* The parts of Smog's wording. `struct wording` says what each is for. */
#pragma once

#include "board/scene.h"
#include "engine/rule_set.h"

void smog_explain(const struct view *view, const struct refusal *refusal, GString *out);
void smog_occasion(const struct view *view, GString *out);
void smog_demand(const struct view *view, GString *out);
void smog_request(const struct view *view, struct story *story);
void smog_options(const struct view *view, struct story *story);
void smog_introduce(const struct view *view, struct story *story);
void smog_list_landmarks(const struct view *view, struct story *story);
void smog_gist(const struct view *view, const struct record *events, size_t count, GString *out);
void smog_narrate(const struct view *view, const struct record *events, size_t count,
                  struct story *story);
void smog_scene(const struct view *view, const struct record *events, size_t count,
                struct scene *scene);
void smog_describe(const struct view *view, struct story *story);

/* A figure's letter on the map. It keeps it for the whole game. */
char smog_letter(const struct view *view, figure_id figure);
