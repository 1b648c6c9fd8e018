/* Finding room for labels. */
#pragma once

#include "report/map/labels.h"

/*
 * Places as many as it can, near their tokens and over as little clutter as may be. A placed label
 * lies within the sheet's field, and covers no token, label or line to a label. Its own line passes
 * under no other token.
 */
void place_labels(const struct sheet *sheet, const struct scene *scene,
                  const struct clutter *clutter, struct label *labels);
