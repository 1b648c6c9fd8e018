/* Who sees whom: past walls, shut doors and smoke, within an arc, and in the dark. */
#pragma once

#include "rules/necromunda/state.h"

enum { VISION_ARC = 90, CLOUD_RADIUS = 250, ENDLESS_SIGHT = 2 * MAX_TABLE_SIDE };

enum cover { NO_COVER, PARTIAL_COVER, FULL_COVER, NO_LINE };

/* What the table does to the three lines, however far apart the bases are. */
enum cover necro_cover(const struct view *view, struct outline viewer, struct outline target);

/* How far it sees, from edge to edge. It sees the hidden at half of that. */
hundredths necro_sight(const struct view *view, figure_id who);

/* Only a gang's standing fighter has an arc. */
bool necro_faces(const struct view *view, figure_id who, struct point point);

/*
 * These are false unless both are on the table, and for a viewer that is Down or a blip. The first
 * supposes that the viewer turns to look, as it may before any action.
 */
bool necro_could_see(const struct view *view, figure_id who, figure_id whom);
bool necro_sees(const struct view *view, figure_id who, figure_id whom);

/* Likewise for a base that is not hidden, or a bare point. */
bool necro_could_see_spot(const struct view *view, figure_id who, struct outline spot);

/* For taking cover: how well a base is seen by a viewer with no gear to help it. */
enum exposure necro_exposure(const struct view *view, struct outline viewer, struct outline target);
