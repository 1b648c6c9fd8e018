/* Empire of the Dead: the Ripper against Holmes and Watson, on an open table. */
#pragma once

#include "engine/rule_set.h"

extern const struct rule_set eotd_rules;
