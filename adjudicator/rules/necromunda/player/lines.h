/*
 * One figure's line of a plan. Rivals act before it is due, so it gives aims and not places, and
 * each action has something to fall back on.
 */
#pragma once

#include "rules/necromunda/player/errands.h"

/* The higher, the sooner it should act. A shot adds its chance, in 36ths. */
enum urgency { IDLE = 1, MARCHING, SHOOTING, RACING = SHOOTING + 40, ACTING = RACING + 40 };

/* fighters.c */
int necro_fighter_urgency(const struct view *view, figure_id who, const struct errand *errand);
void necro_plan_fighter(const struct view *view, figure_id who, const struct errand *errand,
                        GString *orders);

/* For one that is yet to come out of a blip. */
void necro_plan_newcomer(const struct view *view, figure_id who, const struct errand *errand,
                         bool pinned, GString *orders);

/* blips.c */

/* Those who will still be in the pool, and the blips that will still hide them. */
struct pool {
    int count, blips;
    figure_id fighters[MAX_ROSTER];
};

struct pool necro_pool(const struct view *view);
int necro_blip_urgency(const struct view *view, figure_id blip, const struct errand *errand);

/* It writes the lines of those who come out as well, and takes them from the pool. */
void necro_plan_blip(struct agenda *agenda, figure_id blip, struct pool *pool, GString *orders);
