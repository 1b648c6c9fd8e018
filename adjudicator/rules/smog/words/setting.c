#include "rules/smog/words/setting.h"

#include "rules/smog/berths.h"
#include "rules/smog/treason.h"

static const char *size_text(const struct voice *voice, struct budget budget)
{
    if (budget.least_figures == budget.most_figures)
        return voice_count(voice, budget.most_figures, "character");
    return voice_text(voice, "%d to %d characters", budget.least_figures, budget.most_figures);
}

const char *smog_budget_text(const struct voice *voice, seat_id seat)
{
    struct budget budget = smog_budget(voice->view, seat);
    const char *size = size_text(voice, budget);

    if (budget.floor > 0)
        return voice_text(voice, "%s worth %d to %d prestige", size, budget.floor, budget.limit);
    return voice_text(voice, "%s worth up to %d prestige", size, budget.limit);
}

const char *smog_levy_order(const struct voice *voice, const struct levy *levy)
{
    const char *names[G_N_ELEMENTS(levy->recruits)];

    for (int i = 0; i < levy->count; i++)
        names[i] = smog_characters.name(voice->view, levy->recruits[i]);
    return voice_text(voice, "recruit %s", voice_list(voice, names, levy->count, ", "));
}

static const char *areas_text(const struct voice *voice, const struct roster *roster)
{
    const char *areas[MAX_AREAS];
    int count = 0;

    for (int i = 0; i < roster->area_count; i++) {
        const struct area *area = &roster->areas[i];

        if (smog_area_applies(area, voice->view->seat_count))
            areas[count++] = voice_text(voice, "from %s to %s", square_name(area->north_west),
                                        square_name(area->south_east));
    }
    return voice_text(voice, "on the squares %s", voice_list(voice, areas, count, " or "));
}

static const char *border_text(const struct voice *voice, seat_id seat)
{
    const struct scenario *scenario = smog_scenario(voice->view);
    enum direction own = smog_league(voice->view, seat)->border;
    const char *border = own ? voice_text(voice, "the %s border", direction_name(own))
                         : scenario->short_borders ? "a short border"
                                                   : "a border";

    if (scenario->corners == 0)
        return voice_text(voice, "on %s", border);
    return voice_text(voice, "on %s, but not on the %s at either end", border,
                      voice_count(voice, scenario->corners, "square"));
}

const char *smog_zone_text(const struct voice *voice, seat_id seat)
{
    const struct roster *roster = smog_roster(voice->view, seat);

    if (smog_has_area(roster, voice->view->seat_count))
        return areas_text(voice, roster);
    if (roster->deploys == INLAND)
        return voice_text(voice, "inland, with at least %s between it and every edge of the map",
                          voice_count(voice, roster->inset, "square"));
    return border_text(voice, seat);
}

const char *smog_sides(const struct voice *voice, bits seats, const char *last)
{
    const char *sides[MAX_SEATS];
    int count = 0;

    FOR_EACH_SEAT (seat, voice->view)
        if (seats & BIT(seat))
            sides[count++] = voice_side(voice, seat);
    return voice_list(voice, sides, count, last);
}

const char *smog_treason_text(const struct voice *voice)
{
    const struct view *view = voice->view;
    const char *tempter = voice_side(voice, smog_tempter(view));

    if (!smog_scenario(view)->traitor || view->round > 0)
        return NULL;
    if (!smog_all_are_mustered(view))
        return "The League with most prestige will lose a traitor to the one with least, once "
               "everyone is deployed.";
    if (!smog_betrayed(view))
        return NULL;
    if (smog_foretold_traitor(view))
        return voice_text(voice,
                          "%s is a traitor, and will go over to %s once everyone is deployed.",
                          name_of(voice, smog_foretold_traitor(view)), tempter);
    return voice_text(voice,
                      "Once everyone is deployed, %s must offer two figures, and %s will take one "
                      "as a traitor. Unless told (\"offer\", \"suborn\"), I offer the two cheapest "
                      "and take the dearer.",
                      voice_side(voice, smog_betrayed(view)), tempter);
}
