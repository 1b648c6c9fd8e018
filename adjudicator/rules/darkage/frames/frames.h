/* The rules in motion: a frame for whatever may have to wait for a player, and what they share. */
#pragma once

#include "rules/darkage/decisions.h"
#include "rules/darkage/events.h"

enum { FRAME(battle), FRAME(deployment), FRAME(turn), FRAME(assault), FRAME(advance) };

/* The whole game. */
struct battle {
    seat_id seat; /* that activates next */
};

struct deployment {
    seat_id winner; /* of the first roll-off */
    seat_id seat;   /* that places next */
    bool opening, infiltrating;
    int scouted; /* how many seats have had their chance to */
};

/* One group's activation. */
struct turn {
    seat_id seat;
};

/* An order to attack, followed until the target falls or the AP run out. */
struct assault {
    figure_id who;
    struct intent intent;
    bool first, once;
    bool finishing; /* the target was Dying from the start */
};

/* One move, from any Break test to any charge. */
struct advance {
    figure_id who;
    struct track track;
    int points;
    bool vault;
    struct intent intent;
    figure_id holder; /* the last that was offered a parting blow */
};

#define DECLARE_FRAME(tag)                            \
    extern const struct domain darkage_##tag##_steps; \
    enum flow darkage_run_##tag(struct play *play, void *body)

DECLARE_FRAME(battle);
DECLARE_FRAME(deployment);
DECLARE_FRAME(turn);
DECLARE_FRAME(assault);
DECLARE_FRAME(advance);

extern const struct frame_kind darkage_frames[];
extern const remit darkage_remits[MAX_FRAME_KINDS];

static inline struct unit *unit_in(struct play *play, figure_id who)
{
    return &((struct darkage *)play->state)->units[index_for(who)];
}

static inline struct activation *activation_in(struct play *play)
{
    return &((struct darkage *)play->state)->active;
}

static inline const struct deed *deed_given(const struct play *play)
{
    return deed_of(answer(play));
}

/* dice.c */
struct check darkage_roll(struct play *play, int count, int need);
seat_id darkage_roll_off(struct play *play, enum stake stake);

/* blows.c: one use of a weapon, to its end. If `other` is in contact too, it gets half. */
void darkage_attack(struct play *play, struct blow blow, figure_id other);

/* wounds.c */
void darkage_test_armour(struct play *play, figure_id who, int power, int dice);
void darkage_expire(struct play *play, figure_id who);
void darkage_regenerate(struct play *play, figure_id who);

/* knocks.c: what a hit does before armour is tested. */
void darkage_knock_prone(struct play *play, struct blow blow);
void darkage_knock_back(struct play *play, struct blow blow);

/* nerve.c */
void darkage_face_fear(struct play *play, figure_id who);
void darkage_face_panic(struct play *play);

/* coherency.c: a squad's test as it ends its activation, and a straggler's once it has moved. */
void darkage_test_coherency(struct play *play, figure_id group);
void darkage_rejoin(struct play *play, figure_id who);
