/*
 * The scenario's ground: nine manholes, the lines that they make, the deployment areas, and where
 * scenery and components may go. Seat 1 is Green, and has the south and north edges. Seat 2 is
 * Yellow, and everything of its is Green's with x and y exchanged.
 *
 *     1 2 3
 *     4 5 6
 *     7 8 9
 */
#pragma once

#include "rules/alkemy/content.h"

enum {
    LINE = 3, /* manholes in a line, and lines that each side has */
    MANHOLES = LINE * LINE,
    MANHOLE_RADIUS = INCH / 2,
    MANHOLE_TOLL = INCH,
    AREAS = 2,
    SCENERY_GAP = 3 * INCH,
    COMPONENT_GAP = 4 * INCH,
};

#define FOR_EACH_MANHOLE(manhole) for (int manhole = 1; (manhole) <= MANHOLES; (manhole)++)

/* A point of Green's as it is for a seat, and back again. */
static inline struct point seen_from(seat_id seat, struct point point)
{
    return seat == 1 ? point : (struct point){point.y, point.x};
}

/* Lines, and the steps along one, count from 0. Green's are columns and Yellow's rows. */
static inline int manhole_in_line(seat_id seat, int line, int step)
{
    return 1 + (seat == 1 ? line + LINE * step : LINE * line + step);
}

/* Whether it lies midway between the seat's two areas. */
static inline bool is_midway(seat_id seat, int manhole)
{
    return (seat == 1 ? (manhole - 1) / LINE : (manhole - 1) % LINE) == 1;
}

struct outline alkemy_manhole(const struct quarter *quarter, int manhole);

/* Area 0 is the south or the west. */
struct outline alkemy_area(const struct quarter *quarter, seat_id seat, int area);

/* Whose half a point is in. One on a diagonal is NOBODY's. */
seat_id alkemy_half_at(const struct quarter *quarter, struct point point);

/* What has been put down so far, and so is to be kept away from. */
struct layout {
    const struct quarter *quarter;
    int piece_count, component_count;
    struct outline pieces[SCENERY];
    struct point components[SIDES * COMPONENTS];
    int in_half[SIDES + 1][SIDES + 1]; /* how many each seat has put in each seat's half */
};

void alkemy_add_component(struct layout *layout, seat_id seat, struct point point);

enum misplacing {
    WELL_PLACED,
    NEAR_AN_EDGE,
    NEAR_A_MANHOLE,
    NEAR_A_PIECE,
    OFF_THE_SCENERY,
    NEAR_A_COMPONENT,
    ON_A_DIAGONAL,
    IN_THE_WRONG_HALF,
};

enum misplacing alkemy_judge_piece(const struct layout *layout, struct outline piece);
enum misplacing alkemy_judge_component(const struct layout *layout, seat_id seat,
                                       struct point point);

/* The rule that was broken, as a clause: "a piece keeps 3 inches from every manhole". */
const char *alkemy_placing_rule(enum misplacing misplacing);

/* A piece of this width and depth about a middle. An odd hundredth goes north and east. */
struct outline alkemy_piece_about(struct point middle, struct point extent);

/*
 * Each finds the very nearest legal point, or is false if there is none at all. A component is
 * tried on the pieces in the set `among`.
 */
bool alkemy_site_piece(const struct layout *layout, struct point extent, struct point wanted,
                       struct point *middle);
bool alkemy_site_component(const struct layout *layout, seat_id seat, bits among,
                           struct point wanted, struct point *point);
