/* Where a unit may be put on the table, and where it goes if nobody says. */
#pragma once

#include "rules/darkage/state.h"

/* Refuses a place that the rules of deployment forbid, with the nearest that they allow. */
bool darkage_check_berth(const struct view *view, figure_id who, spot_id place,
                         struct refusal *refusal);

/* The place that they allow which is nearest to a wish. */
spot_id darkage_berth_near(const struct view *view, figure_id who, struct point wish);

/* Beside the last of its squad to be placed, or else where its pack would have it. */
struct point darkage_usual_place(const struct view *view, figure_id who);

/* For a group that a Scout lets move: as near as it may be to the nearest enemy. */
struct point darkage_scouted_place(const struct view *view, figure_id who);

/* The enemy that forbids an infiltrator this place, by spotting or by seeing it; or NOBODY. */
figure_id darkage_spotter_of(const struct view *view, figure_id who, struct point place);
figure_id darkage_watcher_of(const struct view *view, figure_id who, struct point place);
