/*
 * Combat cards and dice: what they are worth, which two are kept, and what a roll is likely to do.
 */
#pragma once

#include "rules/alkemy/state.h"

enum card { NO_CARD, BRUTAL, NORMAL, QUICK, PARRY, INACTIVE };
extern const struct domain alkemy_cards;

static inline bool is_attack(enum card card)
{
    return card >= BRUTAL && card <= QUICK;
}

/* Whether a card has a bonus die against another. */
bool alkemy_has_edge(enum card card, enum card against);

/* How many columns to the right a card moves its damage. */
static inline int shift_of(enum card card)
{
    return (card == BRUTAL) - (card == QUICK);
}

/* What it adds to Reflexes. */
static inline int speed_of(enum card card)
{
    return -2 * shift_of(card);
}

enum { KEPT_DICE = 2, MOST_DICE = 4 };

/* One roll. */
struct toss {
    figure_id who;
    enum wound_colour colour;
    int stat; /* with whatever modifies it */
    int count;
    int sides[MOST_DICE]; /* of its colour's die, from 0; the two that are kept come first */
};

/* Dice as they would be picked up, but not yet rolled. */
struct toss alkemy_toss(const struct view *view, figure_id who, int stat, int bonus_dice);

static inline struct face face_in(const struct view *view, const struct toss *toss, int die)
{
    return pack_of(view)->dice.faces[toss->colour][toss->sides[die]];
}

static inline int total_of(const struct view *view, const struct toss *toss)
{
    return face_in(view, toss, 0).number + face_in(view, toss, 1).number + toss->stat;
}

/* What a roll must come to, and what it does if it has a damage row. */
struct stroke {
    int need;
    const int *row; /* or NULL */
    int shift;
};

/* The column that the kept dice pick, from 0, and their damage: 0 for a miss. */
int alkemy_column(const struct view *view, const struct toss *toss, int shift);
int alkemy_damage(const struct view *view, const struct toss *toss, struct stroke stroke);

/* Brings to the front the hitting pair that does most damage, or else the highest pair. */
void alkemy_keep_best(const struct view *view, struct toss *toss, struct stroke stroke);

/* Over every way that the dice could fall. */
struct odds {
    int ways, hits, damage;
};

struct odds alkemy_odds(const struct view *view, struct toss toss, struct stroke stroke);

struct stroke alkemy_blow(const struct view *view, figure_id by, figure_id at, enum card card);
struct stroke alkemy_shot(const struct view *view, figure_id by, figure_id at);

/* What two plain dice must show for cover to stop a shot at this figure. */
static inline int cover_need(const struct view *view, figure_id target)
{
    return 4 + 2 * profile_of(view, target)->size;
}

/* The odds of a shot from where it stands, cover and all, and of a formula at a level. */
struct odds alkemy_shot_odds(const struct view *view, figure_id by, figure_id at);
struct odds alkemy_formula_odds(const struct view *view, figure_id who, int formula, int level);

/* Whether the best that one figure could roll, by a strike or a shot, would kill another. */
bool alkemy_could_kill(const struct view *view, figure_id by, figure_id at);
bool alkemy_could_shoot_dead(const struct view *view, figure_id by, figure_id at);
