/* The figures of a scenario whose forces are lists of groups: lone figures, and squads. */
#pragma once

#include "rules/skirmish/skirmish.h"

/* Where in the pack a figure comes from. */
struct recruit {
    seat_id seat;
    int group, member, profile; /* each from 0: in its force, in its group, and in the pack */
    char name[MODEL_NAME_SIZE];
    char squad[MODEL_NAME_SIZE]; /* empty if it is alone */
};

/* In the order of the figures' numbers, so that a group's members follow one another. */
struct levy {
    int count;
    struct recruit recruits[MAX_FIGURES];
};

/*
 * Adds a group of `count` like the first, for which there must be room. One alone has the first's
 * name and no squad. Several have it with a number: Hound 1, Hound 2.
 */
void levy_enlist(struct levy *levy, struct recruit first, int count);

/* Claims the name of each figure and squad: see formats/names.h. A clash is a flaw in `where`. */
bool levy_claim_names(const struct levy *levy, GHashTable *claimed, const void *where,
                      struct flaw *flaw);

/* Its model as the game begins, off the table. */
struct model model_for(const struct recruit *recruit, hundredths radius);

/* NULL if it is alone. */
static inline const char *squad_of(const struct recruit *recruit)
{
    return *recruit->squad ? recruit->squad : NULL;
}
