#include "rules/darkage/berths.h"

#include "rules/skirmish/way.h"

enum { RANK_SPACING = 3 * INCH / 2 }; /* between the middles of a squad's members */

struct arrival {
    const struct view *view;
    figure_id who;
};

static bool is_placed_enemy(const struct view *view, figure_id who, figure_id other)
{
    return seat_of(view, other) != seat_of(view, who) && is_on_table(view, other);
}

figure_id darkage_spotter_of(const struct view *view, figure_id who, struct point place)
{
    FOR_EACH_MODEL (enemy, view) {
        if (is_placed_enemy(view, who, enemy) && has_ability(view, enemy, SPOTTER) &&
            gap_between(base_of(view, enemy), base_put_at(view, who, place)) <=
                card_of(view, enemy)->ps * INCH)
            return enemy;
    }
    return NOBODY;
}

figure_id darkage_watcher_of(const struct view *view, figure_id who, struct point place)
{
    FOR_EACH_MODEL (enemy, view) {
        if (is_placed_enemy(view, who, enemy) &&
            darkage_skirmish.exposure(view, base_of(view, enemy), base_put_at(view, who, place)) !=
                OUT_OF_SIGHT)
            return enemy;
    }
    return NOBODY;
}

static int if_unseen(struct point place, const void *aim)
{
    const struct arrival *it = aim;
    bool barred = darkage_spotter_of(it->view, it->who, place) ||
                  darkage_watcher_of(it->view, it->who, place);

    return barred ? USELESS : 0;
}

static int if_at_home(struct point place, const void *aim)
{
    const struct arrival *it = aim;
    struct outline home =
        home_ground(table_of(it->view), scenario_of(it->view)->zone, seat_of(it->view, it->who));

    return lies_within(base_put_at(it->view, it->who, place), home) ? 0 : USELESS;
}

/* Each limit gives way to the next if it leaves no room at all. The last allows any place. */
static appraisal *const infiltrators_limits[] = {if_unseen, if_at_home, NULL};
static appraisal *const usual_limits[] = {if_at_home, NULL};

bool darkage_check_berth(const struct view *view, figure_id who, spot_id place,
                         struct refusal *refusal)
{
    struct course course;

    course_among(view, who, BERTH_MARGIN, NOBODY, &course);
    return check_berth(who, &course, place,
                       has_ability(view, who, INFILTRATE) ? infiltrators_limits : usual_limits,
                       &(struct arrival){view, who}, refusal);
}

spot_id darkage_berth_near(const struct view *view, figure_id who, struct point wish)
{
    struct refusal refusal;
    spot_id place = spot_at(core_nearest(table_outline(table_of(view)), wish));

    return darkage_check_berth(view, who, place, &refusal) ? place : refusal.need;
}

struct point darkage_usual_place(const struct view *view, figure_id who)
{
    const struct table *table = table_of(view);
    spot_id at = group_of(view, who)->at;
    struct point place = at ? point_of(at) : (struct point){table->width / 2, 3 * INCH};

    if (seat_of(view, who) == 2)
        place.y = table->depth - place.y;
    FOR_EACH_MEMBER (mate, view, who) {
        if (mate != who && is_on_table(view, mate))
            place = point_on_bearing(point_under(view, mate), bearing_toward(EAST), RANK_SPACING);
    }
    return place;
}

struct point darkage_scouted_place(const struct view *view, figure_id who)
{
    struct outline home = home_ground(table_of(view), scenario_of(view)->zone, seat_of(view, who));
    figure_id nearest = nearest_foe(view, who);

    FOR_EACH_MODEL (enemy, view) {
        if (is_foe(view, who, enemy) &&
            gap_between(home, base_of(view, enemy)) < gap_between(home, base_of(view, nearest)))
            nearest = enemy;
    }
    return point_under(view, nearest);
}
