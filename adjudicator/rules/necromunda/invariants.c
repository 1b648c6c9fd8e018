/* What must be true of the whole position whenever play stops. */
#include "rules/necromunda/decisions.h"
#include "rules/necromunda/paths.h"

static bool is_in_the_scenario(const struct view *view, figure_id who)
{
    const struct fighter *it = fighter_of(view, who);
    seat_id seat = it->model.seat;

    if (it->breed != GANG_FIGHTER && it->whereabouts == IN_POOL)
        return false;
    if (it->breed == NPC)
        return !seat && !it->carded && it->entry < scenario_of(view)->extra_count &&
               it->loadout < necro_character(view, who)->loadout_count;
    if (seat < 1 || seat > SIDES || (it->carded && !gang_of(view, seat)->card_number))
        return false;
    return it->entry < (it->breed == BLIP ? necro_line_up(view, seat)->blips
                                          : gang_of(view, seat)->fighter_count);
}

static const char *plight_broken(const struct view *view, figure_id who)
{
    const struct plight *plight = plight_of(view, who);

    if (plight->wounds > necro_stats(view, who).w || necro_toughness(view, who) < 1)
        return "a fighter's Wounds or Toughness are beyond its card";
    if (plight->posture == DOWN && plight->wounds > 0)
        return "a fighter is Down with Wounds left";
    if (plight->hidden && (!scenario_of(view)->darkness || plight->ablaze))
        return "a fighter is hidden that cannot be";
    return NULL;
}

static const char *figure_broken(const struct view *view, figure_id who)
{
    const struct fighter *it = fighter_of(view, who);
    struct course course;

    if ((it->whereabouts == ON_TABLE) != (it->model.spot != NOWHERE) ||
        it->model.fallen != (it->whereabouts > ON_TABLE || it->whereabouts == AT_HOME))
        return "a figure's whereabouts and its place disagree";
    if (it->whereabouts == IN_POOL && view->round > 0 && !necro_blips(view, it->model.seat))
        return "a pool has no blip";
    for (int viewer = 0; viewer < it->memory_count; viewer++) {
        if (it->memories[viewer].lost && !it->plight.hidden)
            return "a fighter that is not hidden has been lost from sight";
    }
    if (it->whereabouts != ON_TABLE)
        return NULL;
    necro_course(view, who, CLOSING_IN, &course);
    if (!may_stand(&course, course.start))
        return "a base is off the table, or on terrain, a shut door or another base";
    return it->breed == BLIP ? NULL : plight_broken(view, who);
}

static bool asks_about_nobody(const struct view *view)
{
    bits about_somebody = BIT(DECISION(reaction)) | BIT(DECISION(coup)) | BIT(DECISION(placing)) |
                          BIT(DECISION(loadout));

    return is_asked(view) && (about_somebody & BIT(view->asked.decision.kind)) &&
           !prompt_of(view)->whom;
}

const char *necro_broken(const struct view *view)
{
    const char *broken = NULL;

    FOR_EACH_FIGURE (who, view) {
        if (!is_in_the_scenario(view, who))
            return "a figure is not the scenario's";
    }
    if (asks_about_nobody(view))
        return "a question lacks the figure that it is about";
    if (is_asked(view) && view->asked.decision.kind == DECISION(loadout) &&
        !is_npc(view, prompt_of(view)->whom))
        return "a loadout is asked for a figure that is no character";
    if (view->viewer != THE_UMPIRE)
        return NULL; /* a hidden fighter's place and plight are not the true ones */
    FOR_EACH_FIGURE (who, view)
        broken = broken ? broken : figure_broken(view, who);
    return broken;
}
