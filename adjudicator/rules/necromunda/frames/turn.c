/* One seat's turn: an activation, or those of a group. The first order says whose. */
#include "rules/necromunda/frames/frames.h"
#include "rules/necromunda/hive/hive.h"

#include <string.h>

enum { TURN_READY, TURN_ORDERED, TURN_CLOSING, TURN_CLOSED };
const struct domain necro_turn_steps = WORDS("step", "ready", "ordered", "closing", "closed");

static void begin_activation(struct play *play, struct turn *turn, figure_id who)
{
    turn->begun = true;
    *activation_in(play) = (struct activation){turn->seat, who, ACTIONS};
    EMIT(play, activated, who, turn->seat);
    necro_hide(play, who);
}

static enum flow end_activation(struct play *play, const struct turn *turn)
{
    struct fighter *it = fighter_in(play, activation_in(play)->who);

    it->model.acted = true;
    it->grouped = it->desperate = false;
    *activation_in(play) = (struct activation){turn->seat};
    return go_to(play, TURN_READY);
}

static enum flow go_on(struct play *play, const struct turn *turn)
{
    figure_id who = activation_in(play)->who;

    if (who && !is_on_table(&play->view, who))
        return end_activation(play, turn);
    if (!who && turn->begun && !necro_has_group(&play->view))
        return finish(play, 0);
    activation_in(play)->seat = turn->seat;
    return ASK(play, TURN_ORDERED, turn->seat, who, action, prompt, 0);
}

static enum flow lead(struct play *play, figure_id who, const struct deed *deed)
{
    bits audience = necro_witnesses(&play->view, who);

    fighter_in(play, who)->grouped = true;
    for (int i = 0; i < deed->party_count; i++) {
        fighter_in(play, deed->party[i])->grouped = true;
        audience &= necro_witnesses(&play->view, deed->party[i]);
    }
    emit(play, audience, RECORD(EVENT(led), led, who, {deed->party[0], deed->party[1]}));
    return go_to(play, TURN_READY);
}

static enum flow activate_character(struct play *play, struct turn *turn, figure_id who)
{
    if (is_rehearsal(play))
        return go_blind(play);
    begin_activation(play, turn, who);
    if (is_compelled(&play->view, who))
        return CALL(play, TURN_CLOSED, action, ACTION_BOLT);
    return is_down(&play->view, who) ? go_to(play, TURN_CLOSED)
                                     : CALL(play, TURN_CLOSING, npc, who);
}

static struct track track_to(const struct play *play, figure_id who, enum action_name name,
                             spot_id place)
{
    OWNED(play) known = necro_as_known_to(play, who);
    struct route route;

    necro_route(&known->view, who, point_of(place), necro_pace(&known->view, who, name), &route);
    return track_of(&route);
}

static enum flow act(struct play *play, int step, const struct command *command)
{
    const struct view *view = &play->view;
    const struct deed *deed = BODY(deed, &command->record);
    figure_id who = command->figure;
    struct action action = {
        necro_action_of(view, command),
        deed->target,
        deed->other,
        .slot = deed->weapon ? necro_slot_of(view, who, deed->weapon) : NO_SLOT,
        .place = deed->way.heading,
        .piece = MAX(deed->way.landmark - 1, 0),
        .escorting = command->record.kind == VERB(escort),
        .party_count = deed->party_count,
        .other_count = deed->other_count,
    };

    memcpy(action.party, deed->party, sizeof action.party);
    memcpy(action.others, deed->others, sizeof action.others);
    if (action.name == ACTION_RELOAD)
        action.slot = necro_slot_to_reload(view, who, deed->weapon);
    if (action.name == ACTION_MOVE || action.name == ACTION_CRAWL) {
        action.track = track_to(play, who, action.name, deed->way.place);
        action.gait = action.name == ACTION_MOVE ? WALKED : CRAWLED;
    }
    if (necro_must_stand_for(view, who, action.name)) {
        necro_pay_for(play, ACTION_STAND);
        necro_stand_up(play, who);
    }
    return call(play, step, record_of(FRAME(action), &action, sizeof action));
}

static bool find_owed_attack(const struct play *play, figure_id who, struct command *attack)
{
    OWNED(play) known = necro_as_known_to(play, who);
    struct refusal refusal;

    *attack = (struct command){who, {is_engaged(&play->view, who) ? VERB(fight) : VERB(shoot)}};
    return necro_settle_action(&(struct choice){&known->view}, attack, &refusal);
}

/* There are things that no order to wait can put off. */
static enum flow rest(struct play *play, figure_id who)
{
    const struct view *view = &play->view;
    struct command attack;

    if (is_compelled(view, who) && necro_can_afford(view, who, ACTION_BOLT))
        return CALL(play, TURN_CLOSED, action, ACTION_BOLT);
    if (necro_owes_attack(view, who) && find_owed_attack(play, who, &attack))
        return act(play, TURN_CLOSED, &attack);
    return go_to(play, active_in(view)->turned ? TURN_CLOSING : TURN_CLOSED);
}

static enum flow face(struct play *play, figure_id who, const struct way *way)
{
    if (way->direction)
        plight_in(play, who)->facing = bearing_toward(way->direction);
    else
        necro_turn_to(play, who, point_of(way->heading));
    activation_in(play)->turned = true;
    TELL(play, who, turned, who, plight_of(&play->view, who)->facing);
    return go_to(play, TURN_READY);
}

static enum flow obey(struct play *play, struct turn *turn)
{
    figure_id who = answer(play)->figure;

    if (verb_given(play) == VERB(lead))
        return lead(play, who, deed_given(play));
    if (verb_given(play) == VERB(activate))
        return activate_character(play, turn, deed_given(play)->target);
    if (!activation_in(play)->who)
        begin_activation(play, turn, who);
    if (verb_given(play) == VERB(done))
        return rest(play, who);
    if (verb_given(play) == VERB(face))
        return face(play, who, &deed_given(play)->way);
    return act(play, TURN_READY, answer(play));
}

enum flow necro_run_turn(struct play *play, void *body)
{
    switch (step_of(play)) {
    case TURN_READY:
        return go_on(play, body);
    case TURN_ORDERED:
        return obey(play, body);
    case TURN_CLOSING:
        return CALL(play, TURN_CLOSED, action, 0);
    default:
        return end_activation(play, body);
    }
}
