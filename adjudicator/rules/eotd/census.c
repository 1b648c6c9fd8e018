/* For `simulate`: which abilities a scenario holds, and which an event shows at work. */
#include "rules/eotd/events.h"

enum feat {
    MESMERISE,
    PUGILIST,
    APOTHECARY,
    GUNSHOT,
    AIMED_SHOT,
    RUMOURS,
    ELEMENTARY,
    INFLUENCE,
    ALARM,
    HARVEST,
    FEATS,
};

static const char *const feat_names[FEATS] = {
    "Mesmerise",          "Pugilist",   "Apothecary", "Shooting", "Aimed shot",
    "Rumours and Gossip", "Elementary", "Influence",  "Alarm",    "Harvest"};

static bits feats_in_cast(const struct view *view)
{
    bits feats = BIT(HARVEST);

    if (eotd_scenario(view)->influence > 0)
        feats |= BIT(INFLUENCE);
    if (eotd_scenario(view)->influence >= OCCURRENCE_COST)
        feats |= BIT(RUMOURS) | BIT(ELEMENTARY);
    FOR_EACH_MODEL (figure, view) {
        const struct profile *profile = eotd_profile(view, figure);

        feats |= (profile->mesmerise ? BIT(MESMERISE) : 0) |
                 (profile->pugilist ? BIT(PUGILIST) : 0) |
                 (profile->apothecary ? BIT(APOTHECARY) : 0) |
                 (*profile->gun.name ? BIT(GUNSHOT) | BIT(AIMED_SHOT) : 0) |
                 (eotd_part(view, figure)->role == PEELER ? BIT(ALARM) : 0);
    }
    return feats;
}

static bits feats_in_toss(const struct view *view, const struct toss *toss)
{
    bits feats = toss->dice[0].shift || toss->dice[1].shift ? BIT(INFLUENCE) : 0;
    bool boxes =
        eotd_profile(view, toss->who)->pugilist || eotd_profile(view, toss->whom)->pugilist;

    if (toss->test == TO_MESMERISE)
        return feats | BIT(MESMERISE);
    if (toss->test == TO_FIGHT && boxes)
        return feats | BIT(PUGILIST);
    return toss->test == TO_RECOVER && toss->dice[0].modifier ? feats | BIT(APOTHECARY) : feats;
}

static bits feats_in(const struct view *view, const struct record *event)
{
    switch (event->kind) {
    case EVENT(toss):
        return feats_in_toss(view, BODY(toss, event));
    case EVENT(shot):
        return BIT(GUNSHOT) | (BODY(shot, event)->aimed ? BIT(AIMED_SHOT) : 0);
    case EVENT(moved):
        return BODY(moved, event)->gait == RUMOURED ? BIT(RUMOURS) : 0;
    case EVENT(deduced):
        return BIT(ELEMENTARY);
    case EVENT(alarm):
        return BIT(ALARM);
    case EVENT(harvested):
        return BIT(HARVEST);
    default:
        return 0;
    }
}

void eotd_census(const struct view *view, const struct record *event, GPtrArray *names)
{
    bits feats = event ? feats_in(view, event) : feats_in_cast(view);

    for (int feat = 0; feat < FEATS; feat++) {
        if (feats & BIT(feat))
            g_ptr_array_add(names, (void *)feat_names[feat]);
    }
}
