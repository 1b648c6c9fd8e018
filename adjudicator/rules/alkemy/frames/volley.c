/* A shot, and the target's reaction. Nobody reacts to a reaction. */
#include "rules/alkemy/frames/frames.h"
#include "rules/alkemy/ground.h"

enum { VOLLEY_LOOSED, VOLLEY_ANSWERED };
const struct domain alkemy_volley_steps = WORDS("step", "loosed", "answered");

static bool is_stopped(struct play *play, figure_id target, struct cover cover)
{
    int first = 1 + roll(play, DIE_SIDES);
    int second = 1 + roll(play, DIE_SIDES);
    bool stopped = first + second >= cover_need(&play->view, target);

    EMIT(play, covered, target, {first, second}, cover.figure, cover.piece, stopped);
    return stopped;
}

static void shoot(struct play *play, figure_id by, figure_id at, enum manner manner)
{
    const struct view *view = &play->view;
    struct cover cover = alkemy_cover(view, by, at);
    int damage = alkemy_strike(play, (struct strike){by, at, manner}, alkemy_shot(view, by, at));

    if (damage == 0 || cover.exposure != IN_COVER || !is_stopped(play, at, cover))
        alkemy_hurt(play, at, damage);
    else if (cover.figure)
        alkemy_hurt(play, cover.figure, damage);
}

enum flow alkemy_run_volley(struct play *play, void *body)
{
    const struct view *view = &play->view;
    const struct volley *volley = body;
    figure_id target = volley->target;

    if (step_of(play) == VOLLEY_LOOSED) {
        shoot(play, volley->shooter, target, BY_SHOT);
        if (!alkemy_is_free(view, target) || figure_of(view, target)->points == 0)
            return finish(play, 0);
        return ASK(play, VOLLEY_ANSWERED, seat_of(view, target), target, under_fire, prompt,
                   volley->shooter);
    }

    int verb = answer(play)->record.kind;
    if (verb != VERB(done))
        figure_in(play, target)->points--;
    if (verb == VERB(move))
        alkemy_walk(play, target, deed_given(play)->way.place, DODGED);
    if (verb == VERB(shoot_back))
        shoot(play, target, volley->shooter, BY_SHOT_BACK);
    return finish(play, 0);
}
