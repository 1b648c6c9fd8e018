/* Necromunda's voice: terse, and with every die beside what it needed. */
#pragma once

#include "engine/wording.h"

extern const struct wording necro_words;
