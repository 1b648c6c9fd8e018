/* Help for a player: the rules in brief, and the orders of this game and of every game. */
#pragma once

#include "engine/rule_set.h"

/* `topic` is one word: a part of the help, or a verb. Any other gets it all. */
void help_write(const struct view *view, const char *topic, struct story *story);
