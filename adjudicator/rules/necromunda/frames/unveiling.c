/* A blip is exposed, and its owner's rival places those who come out of it. */
#include "rules/necromunda/frames/frames.h"

enum { UNVEILING_BEGUN, UNVEILING_PLACING, UNVEILING_HITTING };
const struct domain necro_unveiling_steps = WORDS("step", "begun", "placing", "hitting");

static enum flow expose(struct play *play, struct unveiling *it)
{
    const struct view *view = &play->view;
    seat_id seat = seat_of(view, it->blip);
    spot_id place = model_of(view, it->blip)->spot;
    int die = necro_blips(view, seat) > 1 ? necro_d3(play) : 0;

    necro_tell_apart(play, it->by ? necro_witnesses(view, it->by) : EVERYONE,
                     RECORD(EVENT(exposed), exposed, it->blip, it->by, place, it->how, die),
                     RECORD(EVENT(exposed), exposed, it->blip, NOBODY, place, it->how, die));
    it->count = necro_draw(play, seat, IN_POOL, die ? die : MAX_ROSTER, it->drawn);
    return go_to(play, UNVEILING_PLACING);
}

static enum flow place_next(struct play *play, struct unveiling *it)
{
    const struct view *view = &play->view;
    seat_id placer = rival_of(seat_of(view, it->blip));
    figure_id viewer =
        it->by && seat_of(view, it->by) == placer && is_present(view, it->by) ? it->by : NOBODY;

    if (it->next < it->count)
        return CALL(play, UNVEILING_PLACING, placing, it->drawn[it->next++], placer, FLUSHED_OUT,
                    it->blip, viewer, .pinned = true);
    necro_lift_blips(play, rival_of(placer), it->blip);
    it->next = 0;
    return go_to(play, UNVEILING_HITTING);
}

enum flow necro_run_unveiling(struct play *play, void *body)
{
    struct unveiling *it = body;

    switch (step_of(play)) {
    case UNVEILING_BEGUN:
        return is_rehearsal(play) ? go_blind(play) : expose(play, it);
    case UNVEILING_PLACING:
        return place_next(play, it);
    default:
        if (it->how != BY_HIT || it->next >= it->count)
            return finish(play, 0);
        return CALL(play, UNVEILING_HITTING, hit, it->drawn[it->next++], it->hit.by, it->hit.weapon,
                    it->hit.harm);
    }
}
