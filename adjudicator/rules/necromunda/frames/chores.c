/* The actions that are over at once. */
#include "rules/necromunda/frames/frames.h"
#include "rules/necromunda/paths.h"

void necro_pay_for(struct play *play, enum action_name action)
{
    struct activation *active = activation_in(play);

    active->actions -= necro_cost(action);
    active->taken |= BIT(action);
    active->last = action;
    active->turned = false;
}

static void tell_handling(struct play *play, bits audience, figure_id who, int piece,
                          enum handling how)
{
    seat_id seat = seat_of(&play->view, who);

    necro_tell_apart(
        play, audience, RECORD(EVENT(handled), handled, who, seat, piece, how),
        RECORD(EVENT(handled), handled, NOBODY, how == GRABBED ? seat : NOBODY, piece, how));
}

static void work_door(struct play *play, figure_id who, int piece)
{
    struct doorway *door = &state_in(play)->doors[piece];
    bits audience = necro_witnesses(&play->view, who);
    bool open = door->state == DOOR_OPEN;

    if (open && necro_in_doorway(&play->view, piece)) {
        TELL(play, who, handled, who, seat_of(&play->view, who), piece, JAMMED);
        return;
    }
    door->state = !open ? DOOR_OPEN : door->has_lock ? DOOR_LOCKED : DOOR_SHUT;
    tell_handling(play, audience, who, piece, open ? SHUT : OPENED);
}

static void break_lock(struct play *play, figure_id who, int piece, bool hacking)
{
    bits audience = necro_witnesses(&play->view, who);
    struct tested hack = {who, TEST_HACK, .bonus = HACKING, .thing = piece};
    struct tested force = {who, TEST_FORCE, .bonus = necro_stats(&play->view, who).s,
                           .need = FORCING, .thing = piece};

    if (!necro_take_test(play, hacking ? hack : force))
        return;
    state_in(play)->doors[piece] = (struct doorway){DOOR_OPEN};
    tell_handling(play, audience, who, piece, hacking ? HACKED : FORCED);
}

static void reload(struct play *play, figure_id who, int slot)
{
    const struct view *view = &play->view;

    if (TAKE_TEST(play, who, TEST_RELOAD, .need = weapon_in(view, who, slot)->ammo,
                  .thing = necro_kit(view, who)->weapons[slot]))
        plight_in(play, who)->empty[slot] = false;
}

static void scan(struct play *play, figure_id who)
{
    const struct view *view = &play->view;
    hundredths range = necro_gear(view, who, GEAR_SCANNER)->range;

    NOTE(play, who, scanned);
    FOR_EACH_FIGURE (other, view) {
        if (necro_are_enemies(view, who, other) && necro_are_within(view, who, other, range))
            necro_reveal(play, other, BY_SCANNER);
    }
}

void necro_do_chore(struct play *play, const struct action *action)
{
    const struct view *view = &play->view;
    figure_id who = active_in(view)->who;

    switch (action->name) {
    case ACTION_STAND:
        necro_stand_up(play, who);
        break;
    case ACTION_AIM:
        NOTE(play, who, aimed);
        break;
    case ACTION_RELOAD:
        reload(play, who, action->slot);
        break;
    case ACTION_COUP:
        necro_turn_to(play, who, point_under(view, action->target));
        necro_befall(play, action->target, FINISHED_OFF, who);
        break;
    case ACTION_DOOR:
        work_door(play, who, action->piece);
        break;
    case ACTION_GRAB:
        state_in(play)->loot[action->piece - scenario_of(view)->first_loot] = seat_of(view, who);
        tell_handling(play, necro_witnesses(view, who), who, action->piece, GRABBED);
        break;
    case ACTION_ESCORT:
        necro_befall(play, action->target, LED_TO_SAFETY, who);
        break;
    case ACTION_SCAN:
        scan(play, who);
        break;
    default:
        break_lock(play, who, action->piece, action->name == ACTION_HACK);
    }
}
