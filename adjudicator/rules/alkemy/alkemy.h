/* Alkemy: a skirmish of bluff and alchemy, for nine manholes. See docs/alkemy.md. */
#pragma once

#include "engine/rule_set.h"

extern const struct rule_set alkemy_rules;
