#include "rules/necromunda/area.h"

static unsigned lines_walled(const struct view *view, const struct sightlines *lines)
{
    const struct table *table = table_of(view);
    unsigned walled = 0;

    for (int i = 0; i < table->piece_count; i++) {
        if (table->terrain[i].kind == SOLID || is_shut_door(view, i))
            walled |= lines_meeting(lines, table->terrain[i].outline);
    }
    return walled;
}

static bool is_shielded(const struct view *view, struct point from, struct outline target)
{
    struct sightlines lines = sightlines_between(from, target);

    return lines_walled(view, &lines) == ALL_LINES;
}

bool necro_blast_hits(const struct view *view, struct point centre, struct outline base)
{
    return gap_between(disc(centre, BLAST_RADIUS), base) <= 0 && !is_shielded(view, centre, base);
}

static bool is_right_of(struct point from, struct point to, struct point point)
{
    return (int64_t)(to.x - from.x) * (point.y - from.y) <=
           (int64_t)(to.y - from.y) * (point.x - from.x);
}

/* The Template is a triangle, with its tip at the edge of the firer's base. */
bool necro_template_hits(const struct view *view, struct outline firer, degrees bearing,
                         struct outline base)
{
    struct point end = point_on_bearing(firer.low, bearing, firer.radius + TEMPLATE_LENGTH);
    struct point corners[] = {point_on_bearing(firer.low, bearing, firer.radius),
                              point_on_bearing(end, bearing - 90, TEMPLATE_WIDTH / 2),
                              point_on_bearing(end, bearing + 90, TEMPLATE_WIDTH / 2)};
    bool inside = true;
    bool grazed = false;

    for (int i = 0; i < 3; i++) {
        inside &= is_right_of(corners[i], corners[(i + 1) % 3], base.low);
        grazed |= line_meets(corners[i], corners[(i + 1) % 3], widened(base, TOUCH));
    }
    return (inside || grazed) && !is_shielded(view, firer.low, base);
}

spot_id necro_scatter(const struct view *view, struct point aim, degrees bearing,
                      hundredths distance)
{
    enum { STEP = 5 };
    struct point end = aim;

    for (hundredths along = STEP; along <= distance; along += STEP) {
        struct point next = point_on_bearing(aim, bearing, along);

        if (is_shielded(view, end, disc(next, 0)))
            break;
        end = next;
    }
    return lies_within(disc(end, 0), table_outline(table_of(view))) ? spot_at(end) : NOWHERE;
}
