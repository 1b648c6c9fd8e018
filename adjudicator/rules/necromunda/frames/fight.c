/* A Fight and a Retreat, to both of which the enemy may reply. */
#include "rules/necromunda/frames/frames.h"
#include "rules/necromunda/paths.h"

enum { FIGHT_BEGUN, FIGHT_REPLYING, FIGHT_FINISHING };
const struct domain necro_fight_steps = WORDS("step", "begun", "replying", "finishing");

enum { RETREAT_BEGUN, RETREAT_REPLYING, RETREAT_ENDED };
const struct domain necro_retreat_steps = WORDS("step", "begun", "replying", "ended");

/* Moves on to the next opponent that can make reaction attacks. False if there is none. */
static bool next_replier(const struct view *view, figure_id who, figure_id *replier)
{
    while (model_of(view, *replier + 1)) {
        if (necro_are_engaged(view, who, ++*replier) && !plight_of(view, *replier)->ablaze)
            return true;
    }
    return false;
}

static bool lies_at_mercy(const struct view *view, figure_id who, figure_id whom)
{
    return whom && is_down(view, whom) && necro_are_within(view, who, whom, ARMS_LENGTH) &&
           necro_is_active(view, who) && !plight_of(view, who)->broken;
}

static enum flow finish_off(struct play *play, const struct fight *it, bool wanted)
{
    if (wanted)
        necro_befall(play, it->target, FINISHED_OFF, it->who);
    return finish(play, 0);
}

static enum flow offer_coup(struct play *play, struct fight *it)
{
    const struct view *view = &play->view;

    if (!lies_at_mercy(view, it->who, it->target))
        it->target = it->other;
    if (!lies_at_mercy(view, it->who, it->target))
        return finish(play, 0);
    if (is_npc(view, it->who))
        return finish_off(play, it, true);
    return ASK(play, FIGHT_FINISHING, seat_of(view, it->who), it->who, coup, prompt, it->target);
}

enum flow necro_run_fight(struct play *play, void *body)
{
    struct fight *it = body;

    switch (step_of(play)) {
    case FIGHT_BEGUN:
        return CALL(play, FIGHT_REPLYING, blows, it->who, it->target, it->other, it->slot,
                    it->charging);
    case FIGHT_REPLYING:
        if (!next_replier(&play->view, it->who, &it->replier))
            return offer_coup(play, it);
        return CALL(play, FIGHT_REPLYING, blows, it->replier, it->who, .slot = NO_SLOT,
                    .reacting = true);
    default:
        return finish_off(play, it, verb_given(play) == VERB(finish));
    }
}

static enum flow fall_back(struct play *play, const struct retreat *it)
{
    int rolled = necro_d6(play);
    OWNED(play) known = necro_as_known_to(play, it->who);
    struct way way = {.heading = it->toward, .away = !it->toward};
    struct refusal refusal;
    struct route route = {.count = 1, .points = {point_under(&play->view, it->who)}};

    if (necro_settle_way(&known->view, it->who, rolled * INCH, &way, &refusal))
        necro_route(&known->view, it->who, point_of(way.place), rolled * INCH, &route);
    return CALL(play, RETREAT_ENDED, movement, it->who, track_of(&route), RETREATED,
                .rolled = rolled);
}

static enum flow run_the_gauntlet(struct play *play, struct retreat *it)
{
    const struct view *view = &play->view;

    while (next_replier(view, it->who, &it->replier)) {
        if (TAKE_TEST(play, it->replier, TEST_CATCH, .other = it->who))
            return CALL(play, RETREAT_REPLYING, blows, it->replier, it->who, .slot = NO_SLOT,
                        .reacting = true);
    }

    bool escapes = it->passed && is_present(view, it->who) && !is_prone(view, it->who);

    /* One that broke under those blows has had its run already. */
    if (!escapes || it->running || plight_of(view, it->who)->broken)
        return finish(play, escapes);
    return fall_back(play, it);
}

enum flow necro_run_retreat(struct play *play, void *body)
{
    struct retreat *it = body;

    if (step_of(play) == RETREAT_BEGUN) {
        it->passed = TAKE_TEST(play, it->who, TEST_RETREAT);
        return go_to(play, RETREAT_REPLYING);
    }
    return step_of(play) == RETREAT_REPLYING ? run_the_gauntlet(play, it) : finish(play, 0);
}
