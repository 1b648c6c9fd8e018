/* What the map shows of the action: fights, falls, and the latest moves, shots and spells. */
#pragma once

#include "board/scene.h"
#include "engine/view.h"

/* The events are those that led up to the view. */
void smog_add_traces(const struct view *view, const struct record *events, size_t count,
                     struct scene *scene);
