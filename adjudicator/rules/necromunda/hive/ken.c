#include "rules/necromunda/hive/ken.h"

bool hive_is_enemy(const struct ken *ken, figure_id other)
{
    return is_present(&ken->view, other) && necro_are_enemies(&ken->view, ken->who, other);
}

bool hive_sees_enemy(const struct ken *ken, figure_id other)
{
    return hive_is_enemy(ken, other) && necro_could_see(&ken->view, ken->who, other);
}

bool hive_sees_friend(const struct ken *ken, figure_id other)
{
    return necro_are_friends(&ken->view, ken->who, other) &&
           necro_could_see(&ken->view, ken->who, other);
}

static figure_id nearest_of(const struct ken *ken, ken_test *passes, bool even_down)
{
    const struct view *view = &ken->view;
    figure_id nearest = NOBODY;

    FOR_EACH_FIGURE (other, view) {
        if ((even_down || !is_down(view, other)) && passes(ken, other) &&
            (!nearest || gap_of(view, ken->who, other) < gap_of(view, ken->who, nearest)))
            nearest = other;
    }
    return nearest;
}

figure_id hive_nearest(const struct ken *ken, ken_test *passes)
{
    return nearest_of(ken, passes, true);
}

figure_id hive_nearest_viable(const struct ken *ken, ken_test *passes)
{
    figure_id nearest = nearest_of(ken, passes, false);

    return nearest ? nearest : nearest_of(ken, passes, true);
}

static enum position position_in_range(const struct ken *ken)
{
    struct threat threat = necro_loadout(&ken->view, ken->who)->threat_range;
    figure_id nearest = hive_nearest(ken, hive_sees_enemy);

    if (!nearest || gap_of(&ken->view, ken->who, nearest) > threat.far)
        return IF_TOO_FAR;
    return gap_of(&ken->view, ken->who, nearest) < threat.near ? IF_TOO_CLOSE : IF_WITHIN_THREAT;
}

static bool watches(const struct ken *ken, figure_id other)
{
    return hive_is_enemy(ken, other) && necro_sees(&ken->view, other, ken->who);
}

static bool is_in_the_open(const struct ken *ken)
{
    const struct view *view = &ken->view;
    figure_id enemy = hive_nearest_viable(ken, hive_sees_enemy);

    return enemy && necro_cover(view, base_of(view, enemy), base_of(view, ken->who)) == NO_COVER;
}

static bool is_bloodied(const struct view *view, figure_id who)
{
    return plight_of(view, who)->flesh_wounds > 0 ||
           plight_of(view, who)->wounds < necro_stats(view, who).w;
}

bool hive_holds(const struct ken *ken, enum position position)
{
    switch (position) {
    case IF_TOO_CLOSE:
    case IF_TOO_FAR:
    case IF_WITHIN_THREAT:
        return position_in_range(ken) == position;
    case IF_ENGAGED:
        return is_engaged(&ken->view, ken->who) &&
               necro_slot_with(&ken->view, ken->who, TRAIT_MELEE) == NO_SLOT;
    case IF_HIDDEN:
        return !hive_nearest(ken, watches);
    case IF_OPEN:
        return is_in_the_open(ken);
    case IF_BLOODIED:
        return is_bloodied(&ken->view, ken->who);
    case IF_ANY:
        break;
    }
    return true;
}
