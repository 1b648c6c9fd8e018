#include "rules/necromunda/frames/frames.h"

#include "engine/shorthand.h"
#include "rules/necromunda/hive/hive.h"

#define UP_TO(tag, member, most_) FIELD(struct tag, member, .most = (most_))
#define FIGURES(tag, member, count) LIST(struct tag, member, count, .domain = &figure_domain)
#define SLOT(tag) FIELD(struct tag, slot, .least = NO_SLOT, .most = MAX_CARRIED - 1)
#define TRACK(tag) FIELD(struct tag, track, .shape = &track_shape)
#define MELEE(tag) FIGURE(tag, who), FIGURE(tag, target), FIGURE(tag, other), SLOT(tag)

static const struct shape shot_shape = SHAPE(struct shot, BY_NOBODY, FIGURE(shot, who), SLOT(shot),
                                             FIGURE(shot, target), SPOT(shot, place));

static const struct shape blow_shape =
    SHAPE(struct blow, BY_NOBODY, FIGURE(blow, target), UP_TO(blow, weapon, MAX_ARMOURY),
          PLAIN(blow, critical));

static const struct shape hit_shape =
    SHAPE(struct hit, BY_NOBODY, FIGURE(hit, who), FIGURE(hit, by), UP_TO(hit, weapon, MAX_ARMOURY),
          OF(hit, harm, necro_harms), PLAIN(hit, critical), UP_TO(hit, die, D6),
          LIST(struct hit, dice, count, .most = D6));

/* For one whose shape has a name. */
#define FRAME_AS(tag, shape_) \
    [FRAME(tag)] = {{#tag, &(shape_)}, &necro_##tag##_steps, necro_run_##tag}

/* clang-format off */
const struct frame_kind necro_frames[] = {
    FRAME_OF(necro, battle, BY_ALL, SEAT(battle, seat)),
    FRAME_OF(necro, muster, BY_ALL, UP_TO(muster, seats_done, SIDES), FIGURE(muster, who)),
    FRAME_OF(necro, turn, BY_ALL, SEAT(turn, seat), PLAIN(turn, begun)),
    FRAME_OF(necro, action, BY_NOBODY, OF(action, name, necro_actions), FIGURE(action, target),
             FIGURE(action, other), SLOT(action), SPOT(action, place),
             UP_TO(action, piece, MAX_PIECES - 1), TRACK(action), OF(action, gait, necro_gaits),
             PLAIN(action, escorting), FIGURES(action, party, party_count),
             FIGURES(action, others, other_count)),
    FRAME_OF(necro, movement, BY_NOBODY, FIGURE(movement, who), TRACK(movement),
             OF(movement, gait, necro_gaits), FIGURE(movement, toward), PLAIN(movement, rolled)),
    FRAME_OF(necro, charge, BY_NOBODY, MELEE(charge), PLAIN(charge, escorting)),
    FRAME_OF(necro, shooting, BY_NOBODY, FIELD(struct shooting, shot, .shape = &shot_shape),
             FIGURES(shooting, victims, victim_count), UP_TO(shooting, next, MAX_FIGURES)),
    FRAME_OF(necro, fight, BY_NOBODY, MELEE(fight), PLAIN(fight, charging),
             FIGURE(fight, replier)),
    FRAME_OF(necro, blows, BY_NOBODY, MELEE(blows), PLAIN(blows, charging), PLAIN(blows, reacting),
             LIST(struct blows, landed, count, .shape = &blow_shape),
             UP_TO(blows, next, MAX_BLOWS)),
    FRAME_OF(necro, retreat, BY_NOBODY, FIGURE(retreat, who), SPOT(retreat, toward),
             PLAIN(retreat, running), PLAIN(retreat, passed), FIGURE(retreat, replier)),
    FRAME_AS(hit, hit_shape),
    FRAME_OF(necro, nerve, BY_NOBODY, FIGURE(nerve, who)),
    FRAME_OF(necro, flight, BY_NOBODY, FIGURE(flight, who)),
    FRAME_OF(necro, burning, BY_NOBODY, FIGURE(burning, who)),
    FRAME_OF(necro, unveiling, BY_NOBODY, FIGURE(unveiling, blip), FIGURE(unveiling, by),
             OF(unveiling, how, necro_exposers), FIELD(struct unveiling, hit, .shape = &hit_shape),
             FIGURES(unveiling, drawn, count), UP_TO(unveiling, next, MAX_ROSTER)),
    FRAME_OF(necro, placing, BY_NOBODY, FIGURE(placing, who), SEAT(placing, by),
             OF(placing, entrance, necro_entrances), FIGURE(placing, blip), FIGURE(placing, viewer),
             SPOT(placing, wish), PLAIN(placing, pinned)),
    FRAME_OF(necro, end_phase, BY_NOBODY, UP_TO(end_phase, seats_done, SIDES + 1),
             FIGURE(end_phase, who), ARRAY(struct end_phase, helped)),
    FRAME_OF(necro, arrivals, BY_NOBODY, SEAT(arrivals, seat), FIGURE(arrivals, who)),
    FRAME_AS(npc, hive_npc_shape),
    {.run = NULL},
};
/* clang-format on */

const remit necro_remits[MAX_FRAME_KINDS] = {
    [FRAME(battle)] = CALLS(muster) | CALLS(end_phase) | CALLS(turn),
    [FRAME(muster)] = ASKS(crew) | ASKS(deployment) | ASKS(loadout) | ASKS(card),
    [FRAME(turn)] = CALLS(action) | CALLS(npc) | ASKS(action) | LOOPS,
    [FRAME(action)] = CALLS(nerve) | CALLS(movement) | CALLS(charge) | CALLS(shooting) |
                      CALLS(fight) | CALLS(retreat) | CALLS(burning) | CALLS(flight) |
                      CALLS(unveiling) | CALLS(placing),
    [FRAME(movement)] = CALLS(unveiling) | CALLS(hit),
    [FRAME(charge)] = CALLS(movement) | CALLS(fight),
    [FRAME(shooting)] = CALLS(hit) | CALLS(unveiling),
    [FRAME(fight)] = CALLS(blows) | ASKS(coup),
    [FRAME(blows)] = CALLS(hit) | CALLS(nerve) | ASKS(reaction),
    [FRAME(retreat)] = CALLS(blows) | CALLS(movement),
    [FRAME(hit)] = ASKS(save) | ASKS(reroll),
    [FRAME(nerve)] = CALLS(flight),
    [FRAME(flight)] = CALLS(retreat) | CALLS(movement),
    [FRAME(burning)] = CALLS(hit) | CALLS(movement),
    [FRAME(unveiling)] = CALLS(hit) | CALLS(placing),
    [FRAME(placing)] = ASKS(placing),
    [FRAME(end_phase)] = CALLS(nerve) | CALLS(arrivals) | ASKS(bottle) | ASKS(aid),
    [FRAME(arrivals)] = CALLS(placing) | ASKS(card) | ASKS(arrival),
    [FRAME(npc)] = CALLS(action) | CALLS(nerve) | CALLS(movement),
};
