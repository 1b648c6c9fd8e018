/* Necromunda: gangs in the dark, with the special rules that scenarios are built from. */
#pragma once

#include "engine/rule_set.h"

extern const struct rule_set necromunda_rules;
