/* The rule set's `census`: each card, each half of one, and each talent, as it is used. */
#pragma once

#include "engine/rule_set.h"

/* A card counts when it is played, and a talent only when it has changed something. */
void smog_census(const struct view *view, const struct record *event, GPtrArray *names);
