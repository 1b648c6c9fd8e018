/* What each of a seat's figures is to make for: what the scenario scores, or else the enemy. */
#pragma once

#include "rules/necromunda/paths.h"

enum purpose { TO_HUNT, TO_GRAB, TO_ESCORT, TO_HOLD };

struct errand {
    enum purpose purpose;
    figure_id whom; /* a figure or a landmark */
    int landmark;
    spot_id place; /* to go to instead, if need be */

    hundredths way; /* until it is in reach of that, were the doors open */
    bool shut;      /* a door on the way is not */
    bool barred;    /* there is no way for now, and that is only the way to come near */
    int lock;       /* the landmark of a locked door that is worth breaking through, or 0 */
};

struct agenda {
    const struct view *view;
    struct errand errands[MAX_FIGURES + 1]; /* by figure */

    int open_count; /* of errands that nobody has yet been given */
    struct errand open[MAX_LOOT + MAX_EXTRAS + MAX_AWARDS];
};

/* Shares them out among the viewer's figures that are on the table, nearest first. */
void necro_draw_up(const struct view *view, struct agenda *agenda);

/* Another for one that is to come out of a blip: one that is near and open, or else the hunt. */
struct errand necro_errand_from(struct agenda *agenda, figure_id blip);

/* As an order names it. */
struct goal_name {
    char text[PIECE_NAME_SIZE];
};

struct goal_name necro_goal_name(const struct view *view, const struct errand *errand);

/* What the loot and the characters that are still on the table could bring a seat. */
int necro_points_at_large(const struct view *view);

/* How many rounds the battle is sure to last, counting this one. */
int necro_rounds_left(const struct view *view);

/* approach.c */

/* Fills in the way to an errand, and any place to go to instead. */
void necro_scout_out(const struct view *view, figure_id who, struct errand *errand);
struct outline necro_goal_of(const struct view *view, const struct errand *errand);

/* Whether a base centred there would hold the errand's ground. */
bool necro_would_hold(const struct view *view, const struct errand *errand, struct point place);
