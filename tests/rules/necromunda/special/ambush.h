/* A story's terms for Fog of War that binds seat 2 alone, which has one blip or two. */
#pragma once

#include "tests/rules/necromunda/underhive.h"

#define SEAT_1_ATTACKS "{rule: Attacker and Defender, by: Selector}"
#define FOG(count) SEAT_1_ATTACKS ", {rule: Fog of War, side: defender, x: " #count "}"

/* The first blip is in the open, and the second is shut in the hall. */
#define ONE_BLIP .rules = FOG(1), .blips[1] = "[10, 20]"
#define TWO_BLIPS                                                                  \
    .rules = FOG(2), .blips[1] = "[10, 20], [35, 15]" /* the second is in the hall \
                                                       */
#define SEAT_2_FIRST .dice = {1, 6}
