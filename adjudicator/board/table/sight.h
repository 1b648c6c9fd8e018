/* Sight runs from a viewer's centre along three lines: to the target's centre, and to each side. */
#pragma once

#include "board/table/outline.h"

enum { MIDDLE_LINE = 1, LEFT_LINE = 2, RIGHT_LINE = 4, ALL_LINES = 7 };

struct sightlines {
    struct point from;
    struct point to[3];
};

struct sightlines sightlines_between(struct point viewer, struct outline target);

/* The set of those that meet a thing. The middle line is the same from either end. */
unsigned lines_meeting(const struct sightlines *lines, struct outline screen);
