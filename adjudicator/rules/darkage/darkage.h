/* Dark Age: a skirmish on an open table, with twenty-sided dice. See docs/darkage.md. */
#pragma once

#include "engine/rule_set.h"

extern const struct rule_set darkage_rules;
