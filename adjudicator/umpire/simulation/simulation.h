/* Many games in memory, shared among threads. The totals do not depend on how many there are. */
#pragma once

#include "umpire/setting.h"
#include "umpire/simulation/totals.h"

struct simulation {
    const struct game_terms *terms; /* as for play_bout; game 7 has the seed "SEED/7" */
    const struct setting *setting;
    int games;
    int threads;

    /* Told how many games have been played, after each and by one thread at a time. May be NULL. */
    void (*progress)(const struct simulation *simulation, int played);
};

struct totals *simulate(const struct simulation *simulation, GError **error);
