/* Upright rectangles and straight lines, in whole pixels. */
#pragma once

#include "board/scene.h"

struct box {
    int x, y, width, height;
};

static inline int right_of(struct box box)
{
    return box.x + box.width;
}

static inline int bottom_of(struct box box)
{
    return box.y + box.height;
}

/* Boxes that only touch do not overlap. */
static inline bool boxes_overlap(struct box one, struct box other)
{
    return one.x < right_of(other) && other.x < right_of(one) && one.y < bottom_of(other) &&
           other.y < bottom_of(one);
}

struct box box_around(struct point centre, int width, int height);
struct box box_grown(struct box box, int margin);
struct point box_centre(struct box box);
bool box_holds(struct box outer, struct box inner);

/* The point of a box that is nearest to another. */
struct point box_nearest(struct box box, struct point point);

bool line_crosses_box(struct point from, struct point to, struct box box);
bool lines_cross(struct point from, struct point to, struct point other_from,
                 struct point other_to);
int line_length(struct point from, struct point to);

/* The point so far along a line. */
struct point line_point(struct point from, struct point to, int distance);
