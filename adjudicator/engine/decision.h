/* Sets of a game's decisions, as a verb answers them or a term holds at them. */
#pragma once

#include "engine/frame.h"

#define AT(tag) BIT(DECISION(tag))

/* Whether the viewer is being asked one of these. */
static inline bool is_at(const struct view *view, bits decisions)
{
    return is_asked(view) && (decisions & BIT(view->asked.decision.kind));
}
