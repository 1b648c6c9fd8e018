/* Sight runs from a viewer's centre along three lines: to the target's centre, and to each side. */
#pragma once

#include "board/table/outline.h"

enum { MIDDLE_LINE = 1, LEFT_LINE = 2, RIGHT_LINE = 4, ALL_LINES = 7 };

struct sightlines {
    struct point from, to; /* the ends of the middle line */
    hundredths radius;     /* of the target */
};

static inline struct sightlines sightlines_between(struct point viewer, struct outline target)
{
    return (struct sightlines){viewer, middle_of(target), target.radius};
}

/* How far from the middle line the others may be, once their ends are rounded. */
static inline hundredths spread_of(const struct sightlines *lines)
{
    return lines->radius + 2;
}

/* A quick test that rules out most things: those well to one side, behind, or beyond. */
static inline bool are_clear_of(const struct sightlines *lines, const struct outline *screen)
{
    struct point line = offset_between(lines->from, lines->to);
    struct point size = offset_between(screen->low, screen->high);

    /*
     * From the middle of the line to the middle of the screen. This and what follows are doubled.
     */
    struct point apart = {screen->low.x + screen->high.x - lines->from.x - lines->to.x,
                          screen->low.y + screen->high.y - lines->from.y - lines->to.y};
    int64_t margin = 2 * (int64_t)(screen->radius + spread_of(lines));
    struct point span = {abs(line.x), abs(line.y)};

    return llabs(cross_product(line, apart)) >
               span.x * (size.y + margin) + span.y * (size.x + margin) ||
           abs(apart.x) > span.x + size.x + margin || abs(apart.y) > span.y + size.y + margin;
}

/* Another, for most of the rest: wherever the three lines end, they go right through it. */
bool stands_across(const struct sightlines *lines, const struct outline *screen);

/* Line by line, with no short cut. */
unsigned lines_meeting_close(const struct sightlines *lines, const struct outline *screen);

/* The set of those that meet a thing. The middle line is the same from either end. */
static inline unsigned lines_meeting(const struct sightlines *lines, struct outline screen)
{
    if (are_clear_of(lines, &screen))
        return 0;
    return stands_across(lines, &screen) ? ALL_LINES : lines_meeting_close(lines, &screen);
}

static inline bool middle_line_meets(const struct sightlines *lines, struct outline screen)
{
    return !are_clear_of(lines, &screen) && line_meets(lines->from, lines->to, screen);
}
