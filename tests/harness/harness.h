/*
 * The harness plays seeded random games of any rule set, by mail, and checks what every game must
 * keep to. The checks are listed in question.h, for each decision, and in match.h, for each mail.
 *
 * Games are numbered, and a number always gives the same game. To play others, or more:
 *
 *     FIRST_GAME=500 GAMES=1000 make test ONLY=random_play
 */
#pragma once

#include "tests/harness/tally.h"

/*
 * Changes at random what `viewer` cannot see of the umpire's play, and nothing else, so that the
 * position is still a possible one. The viewer is a seat or THE_PUBLIC.
 */
typedef void redeal_function(struct play *play, int viewer, GRand *luck);

struct setup {
    int seat_count;
    GBytes *pack;         /* NULL for the house pack */
    const char *scenario; /* NULL for the pack's first */
    const char *const *options;
};

struct trial {
    struct tally *tally;     /* of the rule set to be played */
    redeal_function *redeal; /* NULL if the position holds no secret */
    bool (*discloses)(
        const struct record *event); /* whether the rules tell a secret by it; or NULL */
    const struct setup *setups;      /* games take them in turn */
    int setup_count;
    int games;
    int spare_games; /* more to play, for as long as the tally has gaps */
    int most_mails;  /* by which a game must end; the built-in player takes over after a quarter */
};

/* Stops at the first fault. The error gives the game's seed and its mails, and then the fault. */
bool harness_play(const struct trial *trial, GError **error);

/* Fails the test at a fault, or if some part of the rules was never reached. */
void assert_trial_passes(const struct trial *trial);
