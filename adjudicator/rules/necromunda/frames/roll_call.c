/* Who is at the battle, and on which side. */
#include "rules/necromunda/frames/frames.h"

static void add_figure(struct play *play, const char *name, seat_id seat, enum breed breed,
                       int entry)
{
    struct necromunda *state = state_in(play);
    struct fighter *it = &state->fighters[state->fighter_count++];

    *it = (struct fighter){.model = {.seat = seat, .radius = BASE_RADIUS},
                           breed,
                           entry,
                           .whereabouts = breed == GANG_FIGHTER ? UNTOLD : TO_PLACE};
    g_strlcpy(it->model.name, name, sizeof it->model.name);
}

static void hang_doors(struct necromunda *state, const struct scenario *scenario)
{
    for (int i = 0; i < scenario->ground.piece_count; i++) {
        if (scenario->ground.terrain[i].kind == DOOR)
            state->door_count = i + 1;
    }
    for (int i = 0; i < scenario->lock_count; i++)
        state->doors[scenario->locks[i]] = (struct doorway){DOOR_LOCKED, true};
}

static void goad_the_lesser(struct play *play)
{
    int lead = necro_gang_rating(&play->view, 1) - necro_gang_rating(&play->view, 2);
    seat_id seat = lead < 0 ? 1 : 2;
    int gap = ABS(lead);

    if (gap == 0)
        return;
    crew_in(play, seat)->proving = gap > 250   ? RECKLESS
                                   : gap > 100 ? DRIVEN_LEADER
                                               : NO_BOTTLE_TESTS;
    EMIT(play, goaded, seat, gap, crew_in(play, seat)->proving);
}

void necro_enrol(struct play *play)
{
    const struct view *view = &play->view;
    const struct scenario *scenario = scenario_of(view);

    for (seat_id seat = 1; seat <= SIDES; seat++) {
        for (int i = 0; i < gang_of(view, seat)->fighter_count; i++)
            add_figure(play, gang_of(view, seat)->fighters[i].name, seat, GANG_FIGHTER, i);
    }
    for (int i = 0; i < scenario->extra_count; i++) {
        add_figure(play, scenario->npcs[i].title, NOBODY, NPC, i);
        necro_enter(play, &(struct placing){state_of(view)->fighter_count}, scenario->npcs[i].at);
    }
    hang_doors(state_in(play), scenario);
    if (scenario->something_to_prove)
        goad_the_lesser(play);
}

static int crew_rating(const struct view *view, seat_id seat)
{
    int rating = 0;

    FOR_EACH_FIGURE (who, view) {
        if (seat_of(view, who) == seat && fighter_of(view, who)->whereabouts == TO_PLACE)
            rating += necro_member(view, who)->cost;
    }
    return rating;
}

static seat_id lower_of(int first, int second)
{
    return first == second ? NOBODY : first < second ? 1 : 2;
}

void necro_pick_sides(struct play *play)
{
    const struct view *view = &play->view;
    struct sided sided = {.by = scenario_of(view)->keyword};

    if (sided.by == BY_GANG_RATING) {
        for (seat_id seat = 1; seat <= SIDES; seat++)
            sided.ratings[seat - 1] = necro_gang_rating(view, seat);
        sided.attacker = lower_of(sided.ratings[0], sided.ratings[1]);
        sided.by = sided.attacker ? sided.by : BY_SELECTOR;
    }
    if (sided.by == BY_SELECTOR)
        sided.attacker = scenario_of(view)->selector;
    if (sided.by == BY_CREW_RATING)
        sided.attacker = lower_of(crew_rating(view, 1), crew_rating(view, 2));
    if (!sided.attacker) {
        sided.by = BY_RANDOM;
        sided.attacker = 1 + roll(play, SIDES);
    }
    state_in(play)->attacker = sided.attacker;
    emit(play, EVERYONE, record_of(EVENT(sided), &sided, sizeof sided));
}

void necro_pick_crew(struct play *play, seat_id seat, const struct deed *picked)
{
    FOR_EACH_FIGURE (who, &play->view) {
        if (seat_of(&play->view, who) == seat)
            fighter_in(play, who)->whereabouts = AT_HOME;
    }
    for (int i = 0; i < picked->party_count; i++)
        fighter_in(play, picked->party[i])->whereabouts = TO_PLACE;
    for (int i = 0; i < picked->other_count; i++)
        fighter_in(play, picked->others[i])->whereabouts = TO_COME;
}

static bool is_caught_at_home(struct play *play, figure_id who)
{
    const struct view *view = &play->view;

    return necro_role(view, who) == ROLE_HANGER_ON && !necro_member(view, who)->absent &&
           is_on_home_turf(view, seat_of(view, who)) &&
           !TAKE_TEST(play, who, TEST_HANGER_ON, .need = 4);
}

void necro_line_up_crew(struct play *play, seat_id seat)
{
    const struct view *view = &play->view;
    int blips = necro_line_up(view, seat)->blips;
    int named = seat == 1 ? 0 : necro_line_up(view, 1)->blips;

    FOR_EACH_FIGURE (who, view) {
        struct fighter *it = fighter_in(play, who);

        if (it->model.seat != seat)
            continue;
        if (it->whereabouts == TO_PLACE || is_caught_at_home(play, who)) {
            it->whereabouts = blips ? IN_POOL : TO_PLACE;
            it->took_part = true;
            crew_in(play, seat)->deployed++;
        }
        it->model.fallen = it->whereabouts == AT_HOME;
    }
    for (int i = 0; i < blips; i++) {
        g_autofree char *name = g_strdup_printf("Blip %d", named + i + 1);

        add_figure(play, name, seat, BLIP, i);
    }
}
