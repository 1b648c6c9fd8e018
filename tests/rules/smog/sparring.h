/* Games of the house pack with no umpire: the built-in player takes turns, and reacts if it can. */
#pragma once

#include "rules/smog/decisions.h"

enum { TICKLENOTT = 1, HONK, JACK, PIOTR };

/* A new game, waiting for its first deployment. */
struct play *sparring_start(int seed);

/* A copy of the game as the seat that is waited for sees it. */
struct play *sparring_seen(const struct play *play);

/* What that seat would answer. Fails the test if it has nothing legal to say. */
struct command sparring_choice(const struct play *play);
void sparring_step(struct play *play);

/* Deploys everybody, so that seat 1 is asked for its first action. */
void sparring_deploy(struct play *play);
