/* Smog's voice: everything that a player reads of it, but for the phrases of its orders. */
#pragma once

#include "engine/rule_set.h"

extern const struct wording smog_words;
