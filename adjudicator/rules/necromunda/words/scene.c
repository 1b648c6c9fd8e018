/* The table as it is to be drawn. */
#include "rules/necromunda/area.h"
#include "rules/necromunda/words/hooks.h"
#include "rules/skirmish/tableau.h"

static struct spoor shot_spoor(const struct fired *fired)
{
    struct spoor spoor = {TRACE_SHOT, fired->who, .spot = fired->aim, .source = fired->from};

    if (fired->skill == 0) {
        spoor.kind = TRACE_SPRAY;
        spoor.spot = spot_at(
            point_on_bearing(point_of(fired->from), fired->bearing, BASE_RADIUS + TEMPLATE_LENGTH));
        spoor.spread = TEMPLATE_WIDTH / 2;
    }
    return spoor;
}

static struct spoor spoor_of(const struct record *event)
{
    const struct moved *move = BODY(moved, event);
    const struct landed *landed = BODY(landed, event);
    const struct fell *fall = BODY(fell, event);

    if (event->kind == EVENT(moved))
        return (struct spoor){TRACE_MOVE, move->who, &move->track};
    if (event->kind == EVENT(fired))
        return shot_spoor(BODY(fired, event));
    if (event->kind == EVENT(landed) && !landed->smoke)
        return (struct spoor){TRACE_BLAST, landed->who, .spot = landed->place,
                              .spread = BLAST_RADIUS};
    if (event->kind == EVENT(fell) && (fall->fate == WENT_OUT || fall->fate == FINISHED_OFF))
        return (struct spoor){TRACE_FALL, fall->who, .spot = fall->place, .fate = "is Out"};
    return (struct spoor){0};
}

static void dress_fighter(const struct view *view, figure_id who, struct token *token)
{
    const struct plight *plight = plight_of(view, who);

    if (plight->posture != STANDING)
        token->lying = plight->posture == DOWN ? "Down" : "Pinned";
    else if (!is_npc(view, who))
        token->facing = facing_on(plight->facing);
    token->guise = plight->hidden ? LURKING : IN_PERSON;
    token->ablaze = plight->ablaze;
    token->note = plight->broken ? "Broken" : NULL;
    token->harmless = necro_is_bystander(view, who);
    if (is_npc(view, who))
        token->folk = token->harmless ? "bystanders" : "nobody's";
}

static void dress(const struct view *view, figure_id who, struct token *token)
{
    token->acting = who == active_in(view)->who && !view->over;
    if (is_blip(view, who)) {
        token->guise = UNKNOWN;
        token->harmless = !is_on_table(view, who); /* so that its last move is not traced */
        token->life = 0;
    } else if (!is_lost(view, who)) {
        dress_fighter(view, who, token);
    } else if (memory_of(view, who)->spot) {
        token->guise = REMEMBERED;
        token->at = point_of(memory_of(view, who)->spot);
        token->life = 0;
        token->acting = false;
    }
}

/* A base is seen if its edge is in range, so the light reaches that far from the viewer's edge. */
static void add_gazes(const struct view *view, struct scene *scene)
{
    FOR_EACH_FIGURE (who, view) {
        bool is_ours =
            view->viewer == THE_PUBLIC ? !is_npc(view, who) : seat_of(view, who) == view->viewer;

        if (is_ours && is_present(view, who) && !is_down(view, who))
            scene->gazes[scene->gaze_count++] = (struct gaze){
                point_under(view, who), plight_of(view, who)->facing,
                is_prone(view, who) ? 360 : VISION_ARC, BASE_RADIUS + necro_sight(view, who),
                BASE_RADIUS + necro_sight(view, who) / 2};
    }
}

static void add_things(const struct view *view, struct scene *scene)
{
    const struct scenario *scenario = scenario_of(view);
    const struct necromunda *state = state_of(view);

    for (int i = 0; i < state->door_count; i++)
        scene->doors[i] = state->doors[i].state;
    for (int i = 0; i < state->cloud_count; i++)
        add_cloud(scene, disc(point_of(state->clouds[i]), CLOUD_RADIUS));
    for (int i = 0; i < scenario->loot_count; i++)
        if (state->loot[i])
            scene->gone |= (uint64_t)1 << (scenario->first_loot + i);
        else
            add_pin(scene, (struct pin){PIN_PRIZE, "loot", point_of(scenario->loot[i].at)});
    for (const struct award *award = scenario->scoring;
         award < scenario->scoring + scenario->award_count; award++)
        if (award->each == EACH_HOLDING)
            add_patch(scene, (struct patch){ZONE_GOAL, "ground to hold",
                                            landmark_of(view, award->subject)->outline});
}

G_STATIC_ASSERT(MAX_AWARDS + MAX_ROSTER <= MAX_PATCHES);

static void mark_berths(const struct view *view, struct scene *scene)
{
    const struct line_up *line_up = necro_line_up(view, view->viewer);

    for (int i = 0; i < line_up->place_count; i++)
        add_patch(scene,
                  (struct patch){ZONE_START, "where you may deploy",
                                 disc(point_of(line_up->places[i]), scenario_of(view)->leeway)});
}

void necro_scene(const struct view *view, const struct record *events, size_t count,
                 struct scene *scene)
{
    static const struct tableau tableau = {IRON_DECK, spoor_of, dress, necro_are_engaged};

    set_tableau(&tableau, view, events, count, scene);
    add_things(view, scene);
    scene->dark = scenario_of(view)->darkness > 0;
    if (scene->dark)
        add_gazes(view, scene);
    if (is_at(view, AT(deployment)))
        mark_berths(view, scene);
}
