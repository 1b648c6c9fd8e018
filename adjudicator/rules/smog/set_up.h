/* Checks that a pack's set-up can be played: that Leagues can be raised, deployed and can win. */
#pragma once

#include "rules/smog/content.h"

/* Every name in the scenario must have been looked up. */
bool smog_check_set_up(const struct pack *pack, const struct scenario *scenario, struct flaw *flaw);
