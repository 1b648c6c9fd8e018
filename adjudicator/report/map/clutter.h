/* What is on the picture already, and how great a pity it would be to write over it. */
#pragma once

#include "idioms/owned.h"
#include "report/map/box.h"

/* For each pixel that is covered. */
enum pity { SOME_PITY = 3, GREAT_PITY = 12, CRYING_SHAME = 30 };

struct clutter;

struct clutter *clutter_new(void);
void clutter_free(struct clutter *clutter);
DEFINE_OWNED(clutter, clutter_free)

void clutter_add(struct clutter *clutter, struct box box, enum pity pity);
void clutter_add_line(struct clutter *clutter, struct point from, struct point to, enum pity pity);

/* Only what reaches into an area, which is quicker to search. */
struct clutter *clutter_within(const struct clutter *clutter, struct box area);

/* Whether anything is under a box, and the pity of covering all that is. */
bool clutter_covers(const struct clutter *clutter, struct box box);
int clutter_under(const struct clutter *clutter, struct box box);
