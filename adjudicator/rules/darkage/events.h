/* What can happen. Everyone is told all of it. */
#pragma once

#include "rules/darkage/odds.h"
#include "rules/skirmish/track.h"

/* Dice that were rolled against one target number. */
struct check {
    int need;
    int count;
    int dice[MAX_DICE];
};

static inline int passes_in(const struct check *check)
{
    int passes = 0;

    for (int i = 0; i < check->count; i++)
        passes += check->dice[i] <= faces_for(check->need);
    return passes;
}

enum stake { FOR_DEPLOYMENT, FOR_INFILTRATION, FOR_INITIATIVE };

struct rolled_off {
    enum stake stake;
    int dice[SIDES];
    seat_id winner;
};

struct began {
    int round;
};

struct nominated {
    figure_id who;
};

struct placed {
    figure_id who;
    spot_id place;
    bool again;        /* thanks to a Scout */
    figure_id spotter; /* that kept an infiltrator from its usual place */
};

struct regenerated {
    figure_id who;
    struct check check;
    int before, life;
};

struct activated {
    figure_id who;
};

struct daunted {
    figure_id who, by;
    bool immune;
};

struct stood {
    figure_id who;
};

struct broke {
    figure_id who;
    struct check check;
};

enum gait { WALKED, VAULTED, FLED, PUSHED };

struct moved {
    figure_id who;
    struct track track;
    enum gait gait;
    figure_id charged;
};

struct attacked {
    figure_id by, at;
    int weapon;
    enum manner manner;
    struct check check; /* it has no dice if the hits were sure */
    int hits, malfunctions;
    int gang;
    bool elusive, ranged;
};

struct poisoned {
    figure_id who;
};

/* A roll to knock it Prone or back; or with no dice, another unit was thrown over it. */
struct knocked {
    figure_id who;
    bool back;
    struct check check;
};

struct thrown {
    figure_id who;
    int die;
    struct track track;
    bool crashed;
};

/* An armour check. */
struct tested {
    figure_id who;
    struct check check;
    int lost, life;
};

struct fell {
    figure_id who;
    spot_id place;
    bool dying;   /* and so still on the table */
    bool expired; /* it had been Dying, and no blow took it off */
};

struct strayed {
    figure_id who;
};

/* A squad's one test. It has no dice if the squad never panics. */
struct shaken {
    figure_id who;
    struct check check;
};

enum {
    EVENT(rolled_off),
    EVENT(began),
    EVENT(nominated),
    EVENT(placed),
    EVENT(regenerated),
    EVENT(activated),
    EVENT(daunted),
    EVENT(stood),
    EVENT(broke),
    EVENT(moved),
    EVENT(attacked),
    EVENT(poisoned),
    EVENT(knocked),
    EVENT(thrown),
    EVENT(tested),
    EVENT(fell),
    EVENT(strayed),
    EVENT(shaken),
};

extern const struct kind darkage_events[];

void darkage_census(const struct view *view, const struct record *event, GPtrArray *names);
