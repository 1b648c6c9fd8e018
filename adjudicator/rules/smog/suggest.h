/* The built-in player. */
#pragma once

#include "engine/rule_set.h"

void smog_suggest(const struct view *view, GString *orders);
