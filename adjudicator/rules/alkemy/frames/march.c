/* A walk or a run. A figure that is caught leaving a fight may be struck by each that it leaves. */
#include "rules/alkemy/frames/frames.h"

enum { MARCH_BEGUN, MARCH_CAUGHT, MARCH_ANSWERED };
const struct domain alkemy_march_steps = WORDS("step", "begun", "caught", "answered");

void alkemy_walk(struct play *play, figure_id who, spot_id place, enum gait gait)
{
    struct route route;

    route_for(&play->view, who, place, &route);
    figure_in(play, who)->model.spot = place;
    EMIT(play, moved, who, track_of(&route), gait);
}

static enum flow arrive(struct play *play, const struct march *march)
{
    if (is_on_table(&play->view, march->who))
        alkemy_walk(play, march->who, march->place, march->runs ? RAN : WALKED);
    if (march->runs)
        alkemy_distract(play, march->who);
    return finish(play, 0);
}

/* The next enemy in contact, or NOBODY. */
static figure_id holder_after(const struct view *view, figure_id who, figure_id last)
{
    FOR_EACH_MODEL (other, view) {
        if (other > last && is_foe(view, who, other) && are_touching(view, who, other))
            return other;
    }
    return NOBODY;
}

static struct contender reflexes_of(const struct view *view, figure_id who)
{
    return (struct contender){who, profile_of(view, who)->reflexes};
}

static bool is_caught(struct play *play, figure_id who)
{
    const struct view *view = &play->view;
    figure_id quickest = holder_after(view, who, NOBODY);

    for (figure_id holder = quickest; holder; holder = holder_after(view, who, holder)) {
        if (profile_of(view, holder)->reflexes > profile_of(view, quickest)->reflexes)
            quickest = holder;
    }
    return quickest && alkemy_oppose(play, FOR_ESCAPE, reflexes_of(view, who),
                                     reflexes_of(view, quickest)) != who;
}

static void strike_at_leaver(struct play *play, figure_id by, figure_id at)
{
    alkemy_distract(play, by);
    alkemy_hurt(play, at,
                alkemy_strike(play, (struct strike){by, at, AT_A_LEAVER},
                              alkemy_blow(&play->view, by, at, QUICK)));
}

enum flow alkemy_run_march(struct play *play, void *body)
{
    const struct view *view = &play->view;
    struct march *march = body;

    switch (step_of(play)) {
    case MARCH_BEGUN:
        return is_caught(play, march->who) ? go_to(play, MARCH_CAUGHT) : arrive(play, march);
    case MARCH_CAUGHT:
        march->holder = holder_after(view, march->who, march->holder);
        if (!march->holder)
            return arrive(play, march);
        return ASK(play, MARCH_ANSWERED, seat_of(view, march->holder), march->holder, parting,
                   prompt, march->who);
    default:
        if (answer(play)->record.kind == VERB(strike))
            strike_at_leaver(play, march->holder, march->who);
        return go_to(play, MARCH_CAUGHT);
    }
}
