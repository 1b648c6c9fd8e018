/* Where a figure can walk. */
#pragma once

#include "rules/smog/profile.h"

enum { UNREACHABLE = 10000 };

/* Shortest ways from one square. They may end in an enemy's contact zone, but never pass through.
 */
struct routes {
    square_id start;
    int steps[MAX_SQUARES + 1];
    square_id previous[MAX_SQUARES + 1];
};

/* A mover that is `fleeing` a fight must leave every enemy's contact zone with its first step. */
void smog_find_routes(const struct view *view, figure_id mover, square_id start, bool fleeing,
                      struct routes *routes);

/* Steps from each square to `goal` as if the board were empty of figures. */
void smog_find_distances(const struct view *view, figure_id mover, square_id goal,
                         struct routes *routes);

/* The same, to any square of a border. */
void smog_find_distances_to_border(const struct view *view, figure_id mover, enum direction border,
                                   struct routes *routes);

/* Writes the squares after the start, up to `to`, and returns how many. They must fit. */
int smog_trace(const struct routes *routes, square_id to, square_id *path);

/* Combat cards that it costs the figure to break away from its foes, or to slip in quietly. */
int smog_cost_to_disengage(const struct view *view, figure_id figure);
int smog_cost_to_sneak(const struct view *view, figure_id figure);
