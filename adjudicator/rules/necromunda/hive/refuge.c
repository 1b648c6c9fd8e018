/* Where one that is Broken runs, and where a character takes cover. */
#include "rules/necromunda/hive/hive.h"
#include "rules/necromunda/sight.h"

enum { SAFE_GAP = 3 * INCH };

struct pursuit {
    const struct view *view;
    int to_match;
    int *keenest; /* the one that last ruled a place out, and so is likeliest to do so again */
    int count;
    struct pursuer {
        struct outline base;
        hundredths sight;
    } pursuers[MAX_FIGURES];
};

/* It seeks, in order: to be over 3 inches from enemies, out of their sight, in cover, and far. */
static int safety_from(hundredths nearest, enum cover least)
{
    return ((nearest > SAFE_GAP) * (NO_LINE + 1) + (int)least) * (ENDLESS_SIGHT + 1) + nearest;
}

static hundredths room_at_most(const struct pursuit *pursuit, struct outline patch)
{
    int64_t least = INT_MAX;

    for (int i = 0; i < pursuit->count; i++) {
        int64_t square = squared_reach(patch, pursuit->pursuers[i].base.low);

        least = MIN(least, square);
    }
    return MIN((hundredths)rounded_root(least) - 2 * BASE_RADIUS, ENDLESS_SIGHT);
}

static int safety_at_most(struct outline patch, const void *aim)
{
    return safety_from(room_at_most(aim, patch), NO_LINE);
}

static int safety_of(struct point place, const void *aim)
{
    const struct pursuit *pursuit = aim;
    struct outline base = disc(place, BASE_RADIUS);
    hundredths nearest = room_at_most(pursuit, disc(place, 0));
    enum cover least = NO_LINE;

    for (int i = 0; i < pursuit->count && least > NO_COVER; i++) {
        int index = (*pursuit->keenest + i) % pursuit->count;
        const struct pursuer *it = &pursuit->pursuers[index];

        if (!are_within(it->base, base, it->sight))
            continue;

        enum cover cover = necro_cover(pursuit->view, it->base, base);
        least = MIN(least, cover);
        if (safety_from(nearest, least) < pursuit->to_match) {
            *pursuit->keenest = index;
            return USELESS;
        }
    }
    return safety_from(nearest, least);
}

void hive_refuge(const struct view *view, figure_id who, hundredths limit, struct route *route)
{
    struct pursuit pursuit = {view, .keenest = &(int){0}};
    struct course course;

    FOR_EACH_FIGURE (other, view) {
        if (is_present(view, other) && !is_down(view, other) && necro_are_enemies(view, who, other))
            pursuit.pursuers[pursuit.count++] =
                (struct pursuer){base_of(view, other), necro_sight(view, other)};
    }
    necro_course(view, who, SHUNNING_HAZARDS, &course);

    OWNED(scout) scout = scout_new(&course);
    struct quest quest = {disc(course.start, limit), GRID, safety_of, &pursuit, safety_at_most,
                          &pursuit.to_match};
    best_route(scout, &quest, limit, route);
}
