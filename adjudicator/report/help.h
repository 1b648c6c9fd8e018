/* The answer to "help": how orders are written, in every game and in this one. */
#pragma once

#include "engine/rule_set.h"

void help_write(const struct rule_set *rules, struct story *story);
