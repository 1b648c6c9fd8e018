/* Where one that is Broken runs, and where a character takes cover. */
#include "rules/necromunda/hive/hive.h"
#include "rules/necromunda/sight.h"

enum { GRID = INCH / 2, SAFE_GAP = 3 * INCH };

struct pursuit {
    const struct view *view;
    int count;
    struct pursuer {
        struct outline base;
        hundredths sight;
    } pursuers[MAX_FIGURES];
};

/* It seeks, in order: to be over 3 inches from enemies, out of their sight, in cover, and far. */
static int safety_of(struct point place, const void *aim)
{
    const struct pursuit *pursuit = aim;
    struct outline base = disc(place, BASE_RADIUS);
    hundredths nearest = ENDLESS_SIGHT;
    enum cover least = NO_LINE;

    for (const struct pursuer *it = pursuit->pursuers; it < pursuit->pursuers + pursuit->count;
         it++) {
        hundredths gap = gap_between(it->base, base);

        nearest = MIN(nearest, gap);
        if (least > NO_COVER && gap <= it->sight) {
            enum cover cover = necro_cover(pursuit->view, it->base, base);

            least = MIN(least, cover);
        }
    }
    return ((nearest > SAFE_GAP) * (NO_LINE + 1) + (int)least) * (ENDLESS_SIGHT + 1) + nearest;
}

void hive_refuge(const struct view *view, figure_id who, hundredths limit, struct route *route)
{
    struct pursuit pursuit = {view};
    struct course course;

    FOR_EACH_FIGURE (other, view) {
        if (is_present(view, other) && !is_down(view, other) && necro_are_enemies(view, who, other))
            pursuit.pursuers[pursuit.count++] =
                (struct pursuer){base_of(view, other), necro_sight(view, other)};
    }
    necro_course(view, who, SHUNNING_HAZARDS, &course);

    OWNED(scout) scout = scout_new(&course);
    best_route(scout, &(struct quest){disc(course.start, limit), GRID, safety_of, &pursuit}, limit,
               route);
}
