/*
 * The built-in player. From its seat's view alone it writes the orders that a good player would: a
 * line for each figure that has yet to act. The first line is for the board as it is. The rest give
 * aims and fallbacks, since rivals will have moved before they come due.
 */
#pragma once

#include "engine/view.h"

void smog_suggest(const struct view *view, GString *orders);
