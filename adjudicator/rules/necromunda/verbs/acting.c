/* What an order for an activation comes to. */
#include "rules/necromunda/verbs/settle.h"

static bool stand_order(const struct bid *bid)
{
    if (!is_down(bid->view, bid->who) && !is_prone(bid->view, bid->who))
        return DENY(bid, NOT_PINNED, .thing = ACTION_STAND);
    return necro_check_able(bid, ACTION_STAND) && GRANT(bid, stand, 0);
}

static bool bolt_order(const struct bid *bid)
{
    int have = necro_actions_left(bid->view, bid->who);

    if (!is_compelled(bid->view, bid->who))
        return DENY(bid, NOT_COMPELLED, .thing = ACTION_BOLT);
    return have == ACTIONS
               ? GRANT(bid, bolt, 0)
               : DENY(bid, NO_ACTIONS, .thing = ACTION_BOLT, .need = ACTIONS, .have = have);
}

static const struct {
    settler *settle;
    enum action_name action; /* that it is, once it is settled */
} orders[] = {
    [VERB(move)] = {necro_move_order, ACTION_MOVE},
    [VERB(advance)] = {necro_advance_order},
    [VERB(crawl)] = {necro_crawl_order, ACTION_CRAWL},
    [VERB(face)] = {necro_face_order},
    [VERB(stand)] = {stand_order, ACTION_STAND},
    [VERB(aim)] = {necro_aim_order, ACTION_AIM},
    [VERB(shoot)] = {necro_shoot_order, ACTION_SHOOT},
    [VERB(reload)] = {necro_reload_order, ACTION_RELOAD},
    [VERB(charge)] = {necro_charge_order, ACTION_CHARGE},
    [VERB(fight)] = {necro_fight_order, ACTION_FIGHT},
    [VERB(disengage)] = {necro_disengage_order, ACTION_RETREAT},
    [VERB(finish)] = {necro_finish_order, ACTION_COUP},
    [VERB(open)] = {necro_open_order, ACTION_DOOR},
    [VERB(shut)] = {necro_shut_order, ACTION_DOOR},
    [VERB(hack)] = {necro_hack_order, ACTION_HACK},
    [VERB(force)] = {necro_force_order, ACTION_FORCE},
    [VERB(grab)] = {necro_grab_order, ACTION_GRAB},
    [VERB(escort)] = {necro_escort_order, ACTION_ESCORT},
    [VERB(scan)] = {necro_scan_order, ACTION_SCAN},
    [VERB(break_off)] = {necro_break_off_order, ACTION_BREAK_OFF},
    [VERB(spring)] = {necro_spring_order, ACTION_SPRING},
    [VERB(lead)] = {necro_lead_order},
    [VERB(bolt)] = {bolt_order, ACTION_BOLT},
    [VERB(attack)] = {necro_attack_order},
};

bool necro_settle_action(const struct choice *choice, struct command *command,
                         struct refusal *refusal)
{
    struct bid bid = bid_of(choice->view, command, refusal);
    int verb = command->record.kind;

    if (is_at(choice->view, AT(coup)))
        return necro_free_coup_order(&bid);
    if (is_compelled(bid.view, bid.who) && verb != VERB(lead))
        return necro_is_conceivable(bid.view, command, refusal) && bolt_order(&bid);
    return necro_check_slots(bid.view, command, refusal) && orders[verb].settle(&bid);
}

enum action_name necro_action_of(const struct view *view, const struct command *command)
{
    if (command->record.kind == VERB(escort) && !is_engaged(view, command->figure))
        return ACTION_CHARGE;
    return orders[command->record.kind].action;
}
