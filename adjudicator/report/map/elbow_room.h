/* Tokens that are drawn larger than their bases would overlap where those are close. */
#pragma once

#include "report/map/sheet.h"

/* Eases such tokens apart until they only touch. Traces that end on one go with it. */
void give_elbow_room(struct scene *scene, const struct sheet *sheet);
