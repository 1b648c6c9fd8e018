/* What stands in a mover's way, and the doors and hazards that a route meets. */
#pragma once

#include "board/table/aim.h"
#include "rules/necromunda/state.h"
#include "rules/skirmish/track.h"

/* With none of these, shut doors block, hazards do not, and enemies not Down are kept CLEAR of. */
enum {
    THROUGH_DOORS = 1,    /* that it can open at once */
    THROUGH_LOCKS = 2,    /* and those that it cannot */
    SHUNNING_HAZARDS = 4, /* but for one that it is already in */
    CLOSING_IN = 8,       /* it may touch enemies */
};

/* One that is not on the table starts from `start`; else that is not looked at. */
void necro_course(const struct view *view, figure_id who, bits manner, struct course *course);
void necro_course_from(const struct view *view, figure_id who, struct point start, bits manner,
                       struct course *course);

/*
 * Where one that is not on the table can stand, nearest to a point: if need be, within an inch of
 * enemies. A pack's table always has room for that.
 */
spot_id necro_free_spot(const struct view *view, figure_id who, struct point wanted);

/* The way to within `gap` of something. It is false if none costs `limit` or less. */
bool necro_way_within(const struct view *view, figure_id who, bits manner, struct outline target,
                      hundredths gap, hundredths limit, struct route *route);

/* The way to a place that is in reach: round any hazards, if that is within the limit too. */
bool necro_route(const struct view *view, figure_id who, struct point end, hundredths limit,
                 struct route *route);

/* What a charge's D3 may add to a move. */
enum { LIKELY_RUSH = 2 * INCH, LONGEST_RUSH = 3 * INCH };

/* The way to touch an enemy, round hazards in the same way. */
bool necro_charge_route(const struct view *view, figure_id who, figure_id target, hundredths limit,
                        struct route *route);

/* Whether it could see the target, which must be on the table, and has any such way. */
bool necro_can_charge(const struct view *view, figure_id who, figure_id target, hundredths limit);

/* Pieces are given by their index in the terrain. */
enum { NO_PIECE = -1 };

int necro_door_across(const struct view *view, const struct route *route); /* the first shut one */
int necro_hazard_along(const struct view *view, const struct track *track);

bool necro_can_reach(const struct view *view, figure_id who, int piece);

/* Whether it is unlocked, or the figure has keys. */
bool necro_can_open(const struct view *view, figure_id who, int door);

figure_id necro_in_doorway(const struct view *view, int door); /* or NOBODY */

/* A Hack is an Int test at this, and a Force must reach that with a die and S. */
enum { HACKING = -2, FORCING = 9 };

/* Whichever of the two is likelier. */
enum action_name necro_way_to_unlock(const struct view *view, figure_id who);
