/* How much a figure stands to be hurt, wherever it ends its walk, when its enemies next act. */
#pragma once

#include "rules/smog/route.h"

enum { ONE_LIFE = 100 };

/*
 * Fills in the peril of each square that is within so many steps by the figure's routes. It is a
 * rough expectation, in hundredths of a life, from public facts.
 */
void smog_survey_peril(const struct view *view, figure_id who, const struct routes *routes,
                       int steps, int peril[MAX_SQUARES + 1]);
