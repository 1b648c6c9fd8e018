/* A journal is evidence only if it replays. */
#pragma once

#include "umpire/game.h"

/*
 * Sends the orders in one game's journal to a fresh game on the same terms, and checks that every
 * turn makes the same entry, and so the same position.
 */
bool check_replay(const struct game *played, struct game *fresh, GError **error);
