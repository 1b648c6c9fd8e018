/* A shot: at one fighter, or over an area. */
#include "rules/necromunda/frames/frames.h"

#include "rules/necromunda/area.h"

#include <string.h>

enum { SHOOTING_BEGUN, SHOOTING_HITTING };
const struct domain necro_shooting_steps = WORDS("step", "begun", "hitting");

static const struct weapon *gun_of(const struct view *view, const struct shooting *it)
{
    return weapon_in(view, it->shot.who, it->shot.slot);
}

static int number_of(const struct view *view, const struct shooting *it)
{
    return necro_kit(view, it->shot.who)->weapons[it->shot.slot];
}

static void take_sight(struct play *play, struct shot *shot)
{
    OWNED(play) known = necro_as_known_to(play, shot->who);
    figure_id closer = necro_closer_target(&known->view, *shot);

    necro_turn_to(play, shot->who, middle_of(necro_mark(&play->view, *shot)));
    necro_reveal(play, shot->who, BY_FIRING);
    necro_keep_watch(play);
    if (closer && !TAKE_TEST(play, shot->who, TEST_TARGET, .other = closer)) {
        shot->target = closer;
        necro_turn_to(play, shot->who, point_under(&play->view, closer));
    }
}

static bool reaches(int die, int need)
{
    return die > 1 && die >= need;
}

static void roll_to_hit(struct play *play, struct fired *fired)
{
    int need = fired->skill - necro_sum(&fired->modifiers);

    fired->dice[0] = necro_d6(play);
    if (need > D6 && fired->dice[0] == D6)
        fired->dice[1] = necro_d6(play);
    fired->hit = need > D6 ? reaches(fired->dice[1], fired->skill) : reaches(fired->dice[0], need);
}

static struct fired fire(struct play *play, const struct shooting *it)
{
    const struct view *view = &play->view;
    const struct weapon *gun = gun_of(view, it);
    struct shot shot = it->shot;
    struct fired fired = {shot.who,
                          shot.target,
                          number_of(view, it),
                          .from = model_of(view, shot.who)->spot,
                          .aim = spot_at(middle_of(necro_mark(view, shot))),
                          .long_range = necro_is_long_range(view, shot),
                          .modifiers = necro_shot_modifiers(view, shot),
                          .hit = true,
                          .bearing = plight_of(view, shot.who)->facing};

    if (!has_trait(gun, TRAIT_TEMPLATE)) {
        fired.skill = necro_stats(view, shot.who).bs;
        roll_to_hit(play, &fired);
    }
    fired.firepower = necro_roll_firepower(play, shot.who, shot.slot);
    if (fired.hit)
        fired.hits = has_trait(gun, TRAIT_RAPID_FIRE) ? MAX(fired.firepower / 2, 1) : 1;
    emit(play, EVERYONE, record_of(EVENT(fired), &fired, sizeof fired));
    necro_check_ammo(play, shot.who, shot.slot, fired.firepower);
    return fired;
}

/* With more than there is room for, the oldest drifts away. */
static void add_cloud(struct necromunda *state, spot_id place)
{
    if (state->cloud_count == MAX_CLOUDS)
        memmove(state->clouds, state->clouds + 1, (size_t)--state->cloud_count * sizeof(spot_id));
    state->clouds[state->cloud_count++] = place;
}

static spot_id land(struct play *play, const struct shooting *it, const struct fired *fired)
{
    const struct view *view = &play->view;
    bool smoke = has_trait(gun_of(view, it), TRAIT_SMOKE);
    spot_id place = fired->aim;
    int scatter = 0;

    if (!fired->hit) {
        scatter = necro_d6(play);
        scatter += scenario_of(view)->darkness && fired->long_range ? necro_d6(play) : 0;
        place = necro_scatter(view, point_of(place), roll(play, 360), scatter * INCH);
    }
    EMIT(play, landed, fired->who, fired->weapon, fired->aim, place, scatter, .smoke = smoke);
    if (smoke && place)
        add_cloud(state_in(play), place);
    return smoke ? NOWHERE : place;
}

static void spray(struct play *play, struct shooting *it)
{
    const struct view *view = &play->view;

    FOR_EACH_FIGURE (who, view) {
        if (necro_would_catch(view, it->shot, who) &&
            (!scenario_of(view)->darkness || TAKE_TEST(play, who, TEST_TEMPLATE, .need = 4)))
            it->victims[it->victim_count++] = who;
    }
}

static void burst(const struct view *view, struct shooting *it, spot_id centre)
{
    FOR_EACH_FIGURE (who, view) {
        if (centre && is_on_table(view, who) &&
            necro_blast_hits(view, point_of(centre), base_of(view, who)))
            it->victims[it->victim_count++] = who;
    }
}

static enum flow shoot(struct play *play, struct shooting *it)
{
    const struct weapon *gun = gun_of(&play->view, it);

    take_sight(play, &it->shot);

    struct fired fired = fire(play, it);
    if (has_trait(gun, TRAIT_TEMPLATE))
        spray(play, it);
    else if (covers_ground(gun))
        burst(&play->view, it, land(play, it, &fired));
    while (!covers_ground(gun) && it->victim_count < fired.hits)
        it->victims[it->victim_count++] = it->shot.target;
    return go_to(play, SHOOTING_HITTING);
}

static enum flow hit_next(struct play *play, struct shooting *it)
{
    const struct view *view = &play->view;
    struct hit hit = {.by = it->shot.who,
                      .weapon = number_of(view, it),
                      .harm = covers_ground(gun_of(view, it)) ? HARM_AREA : HARM_SHOT};

    while (it->next < it->victim_count) {
        hit.who = it->victims[it->next++];
        if (is_present(view, hit.who))
            return call(play, SHOOTING_HITTING, record_of(FRAME(hit), &hit, sizeof hit));
        if (is_on_table(view, hit.who))
            return CALL(play, SHOOTING_HITTING, unveiling, hit.who, hit.by, BY_HIT, hit);
    }
    if (it->shot.target)
        necro_test_holochromatic(play, it->shot.target);
    return finish(play, 0);
}

enum flow necro_run_shooting(struct play *play, void *body)
{
    return step_of(play) == SHOOTING_BEGUN ? shoot(play, body) : hit_next(play, body);
}
