/* What a Blast or a Template covers. Walls and shut doors shield; smoke and barricades do not. */
#pragma once

#include "rules/necromunda/state.h"

enum { BLAST_RADIUS = 150, TEMPLATE_LENGTH = 8 * INCH, TEMPLATE_WIDTH = 250 };

bool necro_blast_hits(const struct view *view, struct point centre, struct outline base);
bool necro_template_hits(const struct view *view, struct outline firer, degrees bearing,
                         struct outline base);

/* Where a Blast that has missed comes down. It stops at a wall, and is NOWHERE off the table. */
spot_id necro_scatter(const struct view *view, struct point aim, degrees bearing,
                      hundredths distance);
