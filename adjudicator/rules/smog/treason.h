/* Who stands to lose a traitor, and who to gain one, while the Leagues are as they were raised. */
#pragma once

#include "rules/smog/state.h"

/* The seat whose League is dearer than any other and has two figures to offer, or NOBODY. */
seat_id smog_betrayed(const struct view *view);

/* The seat with the cheapest League; of several, the eldest. */
seat_id smog_tempter(const struct view *view);

/* The traitor that the set-up names, if every League is the recommended one; else NOBODY. */
figure_id smog_foretold_traitor(const struct view *view);
