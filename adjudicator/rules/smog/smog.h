/* Smog: The Thirteenth Hour, a skirmish of cards on a grid of streets. See docs/smog.md. */
#pragma once

#include "engine/rule_set.h"

extern const struct rule_set smog_rules;
