/* Which abilities and special rules an event shows in use, for `simulate` to count. */
#pragma once

#include "engine/view.h"

void eotd_census(const struct view *view, const struct record *event, GPtrArray *names);
