#include "rules/necromunda/sight.h"

static unsigned lines_blocked(const struct view *view, const struct prospect *prospect)
{
    const struct necromunda *state = state_of(view);
    const struct table *table = &scenario_of(view)->ground;
    unsigned blocked = prospect->hidden;

    for (int i = 0; i < state->door_count && blocked != ALL_LINES; i++) {
        if (table->terrain[i].kind == DOOR && state->doors[i].state != DOOR_OPEN)
            blocked |= lines_meeting(&prospect->lines, table->terrain[i].outline);
    }
    for (int i = 0; i < state->cloud_count && blocked != ALL_LINES; i++)
        blocked |= lines_meeting(&prospect->lines, disc(point_of(state->clouds[i]), CLOUD_RADIUS));
    return blocked;
}

enum cover necro_cover(const struct view *view, struct outline viewer, struct outline target)
{
    struct prospect prospect = table_prospect(&scenario_of(view)->ground, viewer, target);
    unsigned blocked = lines_blocked(view, &prospect);

    if (blocked == ALL_LINES)
        return NO_LINE;
    if (blocked & (blocked - 1))
        return FULL_COVER;
    return blocked || prospect.screened ? PARTIAL_COVER : NO_COVER;
}

hundredths necro_sight(const struct view *view, figure_id who)
{
    if (!scenario_of(view)->darkness)
        return ENDLESS_SIGHT;

    const struct gear *lumens = necro_gear(view, who, GEAR_LUMENS);
    return scenario_of(view)->darkness + (lumens ? lumens->range : 0);
}

bool necro_faces(const struct view *view, figure_id who, struct point point)
{
    return is_npc(view, who) || is_prone(view, who) ||
           is_in_arc(point_under(view, who), plight_of(view, who)->facing, VISION_ARC, point);
}

static bool has_eyes(const struct view *view, figure_id who)
{
    return is_present(view, who) && !is_down(view, who);
}

static bool is_near_enough_to_see(const struct view *view, figure_id who, figure_id whom)
{
    return who != whom && has_eyes(view, who) && is_on_table(view, whom) &&
           are_within(base_of(view, who), base_of(view, whom),
                      necro_sight(view, who) / (plight_of(view, whom)->hidden ? 2 : 1));
}

static bool has_line(const struct view *view, figure_id who, struct outline target)
{
    return necro_cover(view, base_of(view, who), target) != NO_LINE;
}

bool necro_could_see(const struct view *view, figure_id who, figure_id whom)
{
    return is_near_enough_to_see(view, who, whom) && has_line(view, who, base_of(view, whom));
}

bool necro_sees(const struct view *view, figure_id who, figure_id whom)
{
    return is_near_enough_to_see(view, who, whom) &&
           necro_faces(view, who, point_under(view, whom)) &&
           has_line(view, who, base_of(view, whom));
}

bool necro_could_see_spot(const struct view *view, figure_id who, struct outline spot)
{
    return has_eyes(view, who) && are_within(base_of(view, who), spot, necro_sight(view, who)) &&
           has_line(view, who, spot);
}

enum exposure necro_exposure(const struct view *view, struct outline viewer, struct outline target)
{
    hundredths darkness = scenario_of(view)->darkness;
    enum cover cover = darkness && !are_within(viewer, target, darkness)
                           ? NO_LINE
                           : necro_cover(view, viewer, target);

    return cover == NO_LINE ? OUT_OF_SIGHT : cover ? IN_COVER : IN_THE_OPEN;
}
