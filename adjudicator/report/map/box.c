#include "report/map/box.h"

#include <freetype/fttrigon.h>

struct box box_around(struct point centre, int width, int height)
{
    return (struct box){centre.x - width / 2, centre.y - height / 2, width, height};
}

struct box box_grown(struct box box, int margin)
{
    return (struct box){box.x - margin, box.y - margin, box.width + 2 * margin,
                        box.height + 2 * margin};
}

struct point box_centre(struct box box)
{
    return (struct point){box.x + box.width / 2, box.y + box.height / 2};
}

bool box_holds(struct box outer, struct box inner)
{
    return outer.x <= inner.x && right_of(inner) <= right_of(outer) && outer.y <= inner.y &&
           bottom_of(inner) <= bottom_of(outer);
}

struct point box_nearest(struct box box, struct point point)
{
    return (struct point){CLAMP(point.x, box.x, right_of(box)),
                          CLAMP(point.y, box.y, bottom_of(box))};
}

/* 1 on one side of the line, -1 on the other, and 0 on it. */
static int side_of(struct point from, struct point to, struct point point)
{
    int turn = (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
    return (turn > 0) - (turn < 0);
}

bool line_crosses_box(struct point from, struct point to, struct box box)
{
    struct box span = {MIN(from.x, to.x), MIN(from.y, to.y), ABS(to.x - from.x),
                       ABS(to.y - from.y)};
    if (!boxes_overlap(span, box))
        return false;

    int corners = side_of(from, to, (struct point){box.x, box.y}) +
                  side_of(from, to, (struct point){right_of(box), box.y}) +
                  side_of(from, to, (struct point){box.x, bottom_of(box)}) +
                  side_of(from, to, (struct point){right_of(box), bottom_of(box)});
    return ABS(corners) < 3;
}

bool lines_cross(struct point from, struct point to, struct point other_from, struct point other_to)
{
    return side_of(from, to, other_from) * side_of(from, to, other_to) < 0 &&
           side_of(other_from, other_to, from) * side_of(other_from, other_to, to) < 0;
}

int line_length(struct point from, struct point to)
{
    return (int)FT_Vector_Length(&(FT_Vector){to.x - from.x, to.y - from.y});
}

struct point line_point(struct point from, struct point to, int distance)
{
    int length = MAX(1, line_length(from, to));
    return (struct point){from.x + (to.x - from.x) * distance / length,
                          from.y + (to.y - from.y) * distance / length};
}
