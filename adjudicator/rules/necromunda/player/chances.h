/* What a fighter could do to the enemy from where it stands, as its seat sees things. */
#pragma once

#include "rules/necromunda/odds.h"

/* Its best chance of hitting one that is not Down, in 36ths; 0 if it has no such shot. */
int necro_best_chance(const struct view *view, figure_id who);

/* Whether a charge would most likely reach one, and it has a Melee weapon to use there. */
bool necro_has_a_charge(const struct view *view, figure_id who);

/* Whether its scanner reaches a blip, or where an enemy was lost from sight. */
bool necro_has_a_scent(const struct view *view, figure_id who);

/* Where to drop a Blast on a blip, or one that lies in cover or has just vanished; or NOWHERE. */
spot_id necro_spot_to_shell(const struct view *view, figure_id who);

/* Smoke between it and guns that outmatch its own. The slot is NO_SLOT if there is no call. */
struct shot necro_smoke_screen(const struct view *view, figure_id who);

/* Whether one whom its seat is paid to escort is within a charge, or nearly. */
bool necro_has_a_ward_near(const struct view *view, figure_id who);
