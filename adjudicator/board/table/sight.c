#include "board/table/sight.h"

/* The most by which a corner's cross product with a line changes, if the line's end moves so far.
 */
static int64_t sway(struct point corner, hundredths spread)
{
    return (int64_t)spread * (abs(corner.x) + abs(corner.y));
}

bool stands_across(const struct sightlines *lines, const struct outline *screen)
{
    struct point line = offset_between(lines->from, lines->to);
    struct point low = offset_between(lines->from, screen->low);
    struct point high = offset_between(lines->from, screen->high);
    struct flanks flanks = flanks_of(line, low, high);
    hundredths spread = spread_of(lines);

    return cross_product(line, flanks.left) >= sway(flanks.left, spread) &&
           -cross_product(line, flanks.right) >= sway(flanks.right, spread) &&
           MIN(line.x + spread, 0) <= high.x && MAX(line.x - spread, 0) >= low.x &&
           MIN(line.y + spread, 0) <= high.y && MAX(line.y - spread, 0) >= low.y;
}

unsigned lines_meeting_close(const struct sightlines *lines, const struct outline *screen)
{
    struct point line = offset_between(lines->from, lines->to);
    struct point aside = {lines->to.x - line.y, lines->to.y + line.x};
    struct point left = point_toward(lines->to, aside, lines->radius);
    struct point right = {2 * lines->to.x - left.x, 2 * lines->to.y - left.y};

    return (line_meets(lines->from, lines->to, *screen) ? MIDDLE_LINE : 0) |
           (line_meets(lines->from, left, *screen) ? LEFT_LINE : 0) |
           (line_meets(lines->from, right, *screen) ? RIGHT_LINE : 0);
}
