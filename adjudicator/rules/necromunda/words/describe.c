/* How things stand: each figure, what the reader's can do, who is yet to show, and the score. */
#include "rules/necromunda/paths.h"
#include "rules/necromunda/words/hooks.h"

enum { D3 = 3 };

static const char *opponent(const struct voice *voice, figure_id who, figure_id foe)
{
    return necro_are_engaged(voice->view, who, foe) ? "" : NULL;
}

static const char *charge_at(const struct voice *voice, figure_id who, figure_id foe)
{
    const struct view *view = voice->view;
    hundredths move = necro_move(view, who), most = move + LONGEST_RUSH;
    struct route route;
    int ways = 0;

    if (!necro_is_fair_game(view, who, foe) || gap_of(view, who, foe) > most ||
        !necro_could_see(view, who, foe) || !necro_charge_route(view, who, foe, most, &route))
        return NULL;
    for (int die = 1; die <= D3; die++)
        ways += route.cost <= move + die * INCH;
    return ways == D3 ? "" : voice_text(voice, "%s to get there", chance_words(voice, ways, D3));
}

static const char *sighting(const struct voice *voice, figure_id who, figure_id foe)
{
    const struct view *view = voice->view;

    if (!necro_is_fair_game(view, who, foe) || !necro_could_see(view, who, foe))
        return NULL;

    struct shot shot = {who, .target = foe};
    const char *range = length_words(voice, gap_of(view, who, foe));

    shot.slot = necro_best_gun_for(view, shot);
    if (shot.slot == NO_SLOT)
        return voice_text(voice, "%s, no shot", range);
    return voice_text(voice, "%s, %s to hit", range,
                      chance_words(voice, necro_shot_chance(view, shot), (int64_t)D6 * D6));
}

/* An enemy or a rival's blip, whether or not it can be seen from there. */
static figure_id nearest_threat(const struct view *view, figure_id who)
{
    figure_id nearest = NOBODY;

    FOR_EACH_FIGURE (other, view)
        if (is_on_table(view, other) && seat_of(view, other) != seat_of(view, who) &&
            !necro_is_bystander(view, other) &&
            (!nearest || gap_of(view, who, other) < gap_of(view, who, nearest)))
            nearest = other;
    return nearest;
}

static void tell_chances(const struct voice *voice, figure_id who, struct story *story)
{
    const struct view *view = voice->view;
    figure_id nearest = nearest_threat(view, who);

    if (brief_reach(voice, story, who, "Engaged with", opponent))
        return;
    if (!brief_reach(voice, story, who, "Can see", sighting) && nearest)
        story_detail(story, "Sees no enemy. Nearest: %s, %s.", name_of(voice, nearest),
                     bearing_words(voice, who, nearest));
    if (!is_prone(view, who))
        brief_reach(voice, story, who, "Can charge", charge_at);
}

static void recite_plight(const struct voice *voice, figure_id who, struct litany *marks)
{
    static const char *const postures[] = {[PINNED] = "Pinned", [DOWN] = "Down"};
    const struct view *view = voice->view;
    const struct plight *plight = plight_of(view, who);

    recite(marks, postures[plight->posture]);
    recite(marks, plight->broken ? "Broken" : NULL);
    recite(marks, plight->ablaze ? "ablaze" : NULL);
    recite(marks, fighter_of(view, who)->desperate ? "desperate" : NULL);
    if (plight->flesh_wounds)
        recite(marks, voice_text(voice, "%s (T%d)",
                                 voice_count(voice, plight->flesh_wounds, "Flesh Wound"),
                                 necro_toughness(view, who)));
    FOR_EACH_SLOT (slot, view, who)
        if (plight->empty[slot])
            recite(marks, voice_text(voice, "%s empty", weapon_in(view, who, slot)->name));
    if (plight->refractor_spent || plight->holochromatic_spent)
        recite(marks, "field spent");
}

static bool has_acted(const struct view *view, figure_id who)
{
    return view->round > 0 && !view->over && model_of(view, who)->acted &&
           who != active_in(view)->who;
}

/* Its weapons, and the gear that bears on what it can do or whether it can hide. */
static const char *arms_words(const struct voice *voice, figure_id who)
{
    const struct view *view = voice->view;
    struct litany names = {0};

    FOR_EACH_SLOT (slot, view, who)
        recite(&names, weapon_in(view, who, slot)->name);
    for (enum gear_kind kind = GEAR_REFRACTOR; kind <= GEAR_SCANNER; kind++)
        if (necro_gear(view, who, kind))
            recite(&names, necro_gear(view, who, kind)->name);
    return litany_words(voice, &names, " and ");
}

static void tell_condition(const struct voice *voice, figure_id who, struct story *story)
{
    const struct view *view = voice->view;
    struct litany marks = {0};

    if (is_present(view, who) && !is_npc(view, who) && !is_prone(view, who))
        recite(&marks, voice_text(voice, "facing %s", facing_words(plight_of(view, who)->facing)));
    if (is_present(view, who) && plight_of(view, who)->hidden)
        recite(&marks, "hidden");
    recite_plight(voice, who, &marks);
    if (has_acted(view, who))
        recite(&marks, "has acted");

    const char *state = voice_capital(voice, litany_words(voice, &marks, ", "));
    const char *arms = voice_capital(voice, arms_words(voice, who));
    if (*arms)
        story_detail(story, "%s%s%s.", state, *state ? ". " : "", arms);
    else if (*state)
        story_detail(story, "%s.", state);
}

static const char *absence_words(const struct voice *voice, figure_id who)
{
    const struct memory *memory = memory_of(voice->view, who);

    if (!is_lost(voice->view, who) || !memory->spot)
        return "somewhere in the dark";
    return voice_text(voice, "last seen at %s, in round %d", place_words(voice, memory->spot),
                      memory->round);
}

static figure_id first_blip(const struct view *view, seat_id seat)
{
    FOR_EACH_FIGURE (who, view)
        if (is_blip(view, who) && seat_of(view, who) == seat && is_on_table(view, who))
            return who;
    return NOBODY;
}

/* A gang's blips share an entry, with what the reader knows of their pool. */
static void describe_blips(const struct voice *voice, seat_id seat, struct story *story)
{
    const struct view *view = voice->view;
    company pool = those_who_are(view, seat, IN_POOL);

    story_entry(story, (struct row){.side = seat}, "%s blips",
                voice_capital(voice, voice_owner(voice, seat)));
    story_stress(story, "blips");
    FOR_EACH_FIGURE (who, view)
        if (is_blip(view, who) && seat_of(view, who) == seat && is_on_table(view, who))
            story_detail(story, "%s: at %s.%s", name_of(voice, who),
                         place_words(voice, model_of(view, who)->spot),
                         has_acted(view, who) ? " Has acted." : "");
    if (pool)
        story_detail(story, "In the pool: %s. A blip moves %s an action.",
                     company_words(voice, pool, " and "),
                     inches_text(necro_move(view, first_blip(view, seat))).text);
}

static void describe_figure(const struct voice *voice, figure_id who, struct story *story)
{
    const struct view *view = voice->view;

    if (fighter_of(view, who)->whereabouts != ON_TABLE)
        return;
    if (is_blip(view, who)) {
        if (who == first_blip(view, seat_of(view, who)))
            describe_blips(voice, seat_of(view, who), story);
        return;
    }

    struct gauge wounds = {"Wounds", plight_of(view, who)->wounds, necro_stats(view, who).w};
    brief_entry(voice, story, who, necro_is_bystander(view, who) ? (struct gauge){0} : wounds,
                absence_words(voice, who));
    tell_condition(voice, who, story);
    if (is_readers(view, who) && !is_down(view, who) && !view->over)
        tell_chances(voice, who, story);
}

static void list_absent(const struct voice *voice, const char *lead, company figures,
                        struct story *story)
{
    if (figures)
        story_line(story, "%s: %s.", lead, company_words(voice, figures, " and "));
}

static void tell_departed(const struct voice *voice, struct story *story)
{
    static const char *const leads[] = {
        [OUT_OF_ACTION] = "Out of Action", [FLED] = "Gone home", [ESCORTED] = "Led to safety"};

    for (enum whereabouts fate = OUT_OF_ACTION; fate <= ESCORTED; fate++) {
        company figures = 0;

        for (seat_id seat = NOBODY; seat <= SIDES; seat++)
            figures |= those_who_are(voice->view, seat, fate);
        list_absent(voice, leads[fate], figures, story);
    }
}

static void tell_reserves(const struct voice *voice, seat_id seat, struct story *story)
{
    const struct view *view = voice->view;

    if (crew_of(view, seat)->bottled) {
        story_line(story, "%s has bottled.", voice_capital(voice, gang_words(voice, seat)));
        return;
    }
    if (view->round == 0)
        list_absent(voice,
                    voice_text(voice, "%s crew", voice_capital(voice, voice_owner(voice, seat))),
                    those_who_are(view, seat, TO_PLACE) |
                        (first_blip(view, seat) ? 0 : those_who_are(view, seat, IN_POOL)),
                    story);
    list_absent(
        voice,
        voice_text(voice, "%s reinforcements", voice_capital(voice, voice_owner(voice, seat))),
        those_who_are(view, seat, TO_COME), story);
    if (view->round > 0 && (first_blip(view, seat) || necro_line_up(view, seat)->to_come))
        list_absent(voice, voice_text(voice, "Of %s, yet to be seen", gang_words(voice, seat)),
                    those_who_are(view, seat, UNTOLD), story);
}

static void tell_things(const struct voice *voice, struct story *story)
{
    const struct scenario *scenario = scenario_of(voice->view);
    struct litany loot = {0};

    for (int i = 0; i < scenario->loot_count; i++)
        if (!state_of(voice->view)->loot[i])
            recite(&loot, voice_text(voice, "%s (%s)", scenario->loot[i].name,
                                     point_text(point_of(scenario->loot[i].at)).text));
    if (loot.count > 0)
        story_line(story, "Still to grab: %s.", litany_words(voice, &loot, " and "));
}

void necro_describe(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);

    brief_survivors(voice, story, describe_figure);
    story_begin(story, BLOCK_PARAGRAPH);
    tell_departed(voice, story);
    if (view->over)
        return;
    for (seat_id seat = 1; seat <= SIDES; seat++)
        tell_reserves(voice, view->viewer == SIDES ? rival_of(seat) : seat, story);
    tell_things(voice, story);
    if (view->round > 0)
        story_note(story, "%s %s%s", necro_score_words(voice), necro_clock_words(voice),
                   view->viewer == THE_PUBLIC ? ""
                                              : " \"rules\" has how to score, and every profile.");
}
