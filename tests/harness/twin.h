/* Twins: copies of a play or a game that differ only in what one viewer cannot see. */
#pragma once

#include "tests/harness/harness.h"
#include "umpire/game.h"

/* An exact copy, but for the events that it has emitted. */
struct play *copy_of_play(const struct play *play);

/* The hidden cards differ, though the dice to come are the same. */
struct play *twin_of_play(const struct play *play, int viewer, redeal_function *redeal,
                          GRand *luck);

/* The cards, the seed and the other seats' orders all differ. The game must outlive it. */
struct game *twin_of_game(const struct game *game, seat_id seat, redeal_function *redeal,
                          GRand *luck);
