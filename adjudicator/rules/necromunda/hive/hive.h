/*
 * All that the umpire chooses for itself: what a non-player character does, where a Broken fighter
 * runs, and where a fighter is put down if nobody says.
 */
#pragma once

#include "rules/necromunda/paths.h"

/* How far apart the places are that it weighs. */
enum { GRID = INCH / 2 };

/* The frame for a character's activation, once that has begun. Only `who` is to be given. */
struct npc {
    figure_id who;
    int dice[2];   /* until they have been told */
    int roll;      /* where it has got to in its table */
    int rows_left; /* that it has not come to */
    int next;      /* of the row's actions */
    bool told;     /* of this row */
    bool advanced; /* its last action counts as a charge */
    int slot;      /* that it is reloading */
};

extern const struct shape hive_npc_shape;
extern const struct domain necro_npc_steps;
enum flow necro_run_npc(struct play *play, void *body);

/* As ready markers are placed, characters that see too many enemies turn desperate. */
void hive_despair(struct play *play);

/* The way that a Broken fighter runs, from the enemies that are in the view. It may stay put. */
void hive_refuge(const struct view *view, figure_id who, hundredths limit, struct route *route);

/*
 * Where a fighter comes onto the table: at the wish if the rules allow that, else as near to it as
 * they do. With no wish, one that leaves a blip goes as near as it can to the `viewer` and in its
 * sight, or else beside the blip. A reinforcement goes nearest its Leader or the table's centre,
 * or if the enemy places it, farthest from its friends.
 */
spot_id hive_spot_by_blip(const struct view *view, figure_id who, figure_id blip, figure_id viewer,
                          spot_id wish);
spot_id hive_edge_spot(const struct view *view, figure_id who, bool by_enemy, spot_id wish);
