#include "board/table/sight.h"

struct sightlines sightlines_between(struct point viewer, struct outline target)
{
    struct point centre = middle_of(target);
    struct point left = {centre.x - (centre.y - viewer.y), centre.y + (centre.x - viewer.x)};

    return (struct sightlines){viewer,
                               {centre, point_toward(centre, left, target.radius),
                                point_toward(centre, left, -target.radius)}};
}

unsigned lines_meeting(const struct sightlines *lines, struct outline screen)
{
    unsigned met = 0;

    for (unsigned i = 0; i < 3; i++)
        met |= (unsigned)line_meets(lines->from, lines->to[i], screen) << i;
    return met;
}
