/* Who settles each verb: see `struct verb`. */
#pragma once

#include "rules/necromunda/decisions.h"
#include "rules/necromunda/paths.h"

/* A command that is being settled. */
struct bid {
    const struct view *view;
    figure_id who;
    struct command *command;
    struct deed deed; /* as it was given */
    struct refusal *refusal;
};

/* Refuses it in its figure's name; or makes it this verb with only these slots. */
#define DENY(bid, why, ...) REFUSE((bid)->refusal, why, .who = (bid)->who, __VA_ARGS__)
#define GRANT(bid, tag, ...) ((bid)->command->record = RECORD(VERB(tag), deed, __VA_ARGS__), true)

static inline struct bid bid_of(const struct view *view, struct command *command,
                                struct refusal *refusal)
{
    return (struct bid){view, command->figure, command, *BODY(deed, &command->record), refusal};
}

typedef bool settler(const struct bid *bid);

/* Of an activation. */
settler necro_move_order, necro_advance_order, necro_crawl_order, necro_face_order,
    necro_disengage_order;
settler necro_aim_order, necro_shoot_order, necro_reload_order;
settler necro_charge_order, necro_fight_order, necro_finish_order, necro_escort_order,
    necro_attack_order;
settler necro_open_order, necro_shut_order, necro_hack_order, necro_force_order, necro_grab_order,
    necro_scan_order;
settler necro_break_off_order, necro_spring_order, necro_lead_order, necro_activate_order;

/* Of the rest. */
settler necro_strike_order, necro_free_coup_order, necro_place_order, necro_card_order,
    necro_arm_order, necro_pick_order, necro_deploy_order;

/* Whether it is smoke that is aimed at one of the seat's own, which means at where that stands. */
bool necro_screens_a_friend(const struct view *view, figure_id who, const struct deed *deed);

/*
 * Refuses what the figure could never do: a blip's order, or one with the wrong target or weapon.
 */
bool necro_check_slots(const struct view *view, const struct command *command,
                       struct refusal *refusal);

/* Refuses an action that the figure is in no state to take. */
bool necro_check_able(const struct bid *bid, enum action_name action);

/* Refuses one that is no enemy, or that is not on the table as far as the seat knows. */
bool necro_check_enemy(const struct bid *bid, figure_id whom);

/* The nearest figure that passes a test, or NOBODY. */
typedef bool figure_test(const struct bid *bid, figure_id whom);
figure_id necro_nearest(const struct bid *bid, figure_test *test);

/* The same, but one that is Down only if no other passes. */
figure_id necro_nearest_viable(const struct bid *bid, figure_test *test);

/* The middle of whatever a way makes for, or NOWHERE if it makes for nothing that is known. */
spot_id necro_wish_of(const struct view *view, const struct way *way);

/* Whether either of a deed's lists has a fighter. */
bool necro_is_named(const struct deed *deed, figure_id who);

const char *necro_loadout_name(const void *view, int loadout);
