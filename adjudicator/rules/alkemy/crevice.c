/* Boxes are halved until one rule bars all four corners, and so, being convex, all between. */
#include "rules/alkemy/crevice.h"

static int64_t remoteness(const struct search *search, struct outline box)
{
    return squared_distance(search->wanted, core_nearest(box, search->wanted));
}

static bool is_barred(const struct search *search, struct outline box)
{
    bits common = ~(bits)0;

    for (degrees heading = 45; common && heading < 360; heading += 90)
        common &= search->bars(corner_toward(box, heading), search->rules);
    return common != 0;
}

void alkemy_search(struct search *search, struct outline area)
{
    struct point closest = core_nearest(area, search->wanted);
    struct outline first = area, second = area;

    if (area.low.x > area.high.x || area.low.y > area.high.y ||
        (search->found &&
         remoteness(search, area) >= squared_distance(search->wanted, search->nearest)))
        return;
    if (!search->bars(closest, search->rules)) {
        search->found = true;
        search->nearest = closest;
        return;
    }
    if (is_barred(search, area))
        return;

    if (area.high.x - area.low.x >= area.high.y - area.low.y) {
        first.high.x = middle_of(area).x;
        second.low.x = first.high.x + 1;
    } else {
        first.high.y = middle_of(area).y;
        second.low.y = first.high.y + 1;
    }

    bool in_order = remoteness(search, first) <= remoteness(search, second);
    alkemy_search(search, in_order ? first : second);
    alkemy_search(search, in_order ? second : first);
}
