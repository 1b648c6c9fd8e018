/* Orders to charge, fight, finish off and escort. */
#include "rules/necromunda/verbs/settle.h"

#include "rules/necromunda/score.h"

static bool check_blade(const struct bid *bid)
{
    int weapon = bid->deed.weapon;
    int slot = necro_slot_of(bid->view, bid->who, weapon);

    if (!weapon || (slot != NO_SLOT && necro_serves_in_a_fight(bid->view, bid->who, slot)))
        return true;
    if (slot == NO_SLOT)
        return DENY(bid, NO_SUCH_WEAPON, .thing = weapon);
    return has_trait(necro_weapon(bid->view, weapon), TRAIT_SIDEARM)
               ? DENY(bid, EMPTY, .thing = weapon)
               : DENY(bid, WRONG_WEAPON, .thing = weapon);
}

/* One that it need not turn to face comes first. */
figure_id necro_usual_opponent(const struct view *view, figure_id who)
{
    figure_id first = NOBODY;

    FOR_EACH_FIGURE (whom, view) {
        if (!necro_are_engaged(view, who, whom) || necro_is_bystander(view, whom))
            continue;
        if (necro_faces(view, who, point_under(view, whom)))
            return whom;
        first = first ? first : whom;
    }
    return first;
}

figure_id necro_hindrance(const struct view *view, figure_id who)
{
    FOR_EACH_FIGURE (whom, view) {
        if (necro_are_engaged(view, who, whom) && !necro_may_escort(view, seat_of(view, who), whom))
            return whom;
    }
    return NOBODY;
}

static bool check_opponent(const struct bid *bid, figure_id whom)
{
    return necro_check_enemy(bid, whom) &&
           (necro_are_engaged(bid->view, bid->who, whom) || DENY(bid, NOT_ENGAGED, .whom = whom));
}

static figure_id second_opponent(const struct bid *bid, figure_id target)
{
    figure_id other = bid->deed.other;

    return other && other != target && necro_are_engaged(bid->view, bid->who, other) ? other
                                                                                     : NOBODY;
}

bool necro_fight_order(const struct bid *bid)
{
    figure_id target = bid->deed.target;

    if (!necro_check_able(bid, ACTION_FIGHT) || !check_blade(bid))
        return false;
    if (!target && !(target = necro_usual_opponent(bid->view, bid->who)))
        return DENY(bid, NO_TARGET, .thing = ACTION_FIGHT);
    return check_opponent(bid, target) &&
           GRANT(bid, fight, .target = target, second_opponent(bid, target), bid->deed.weapon);
}

bool necro_strike_order(const struct bid *bid)
{
    figure_id target = bid->deed.target ? bid->deed.target : prompt_of(bid->view)->whom;

    return check_blade(bid) && check_opponent(bid, target) &&
           GRANT(bid, strike, .target = target, second_opponent(bid, target), bid->deed.weapon);
}

static bool is_within_rush(const struct bid *bid, figure_id whom, hundredths rush)
{
    return necro_can_charge(bid->view, bid->who, whom, necro_move(bid->view, bid->who) + rush);
}

static bool check_charge(const struct bid *bid, figure_id whom)
{
    const struct view *view = bid->view;
    struct route route;

    if (!necro_check_enemy(bid, whom))
        return false;
    if (is_blip(view, whom))
        return DENY(bid, NEEDS_A_FIGHTER, .whom = whom);
    if (!necro_could_see(view, bid->who, whom))
        return DENY(bid, UNSEEN, .whom = whom);
    if (is_within_rush(bid, whom, LONGEST_RUSH))
        return true;
    necro_charge_route(view, bid->who, whom, NO_WAY, &route);
    return DENY(bid, BEYOND_CHARGE, .whom = whom, .need = route.cost,
                .have = necro_move(view, bid->who) + LONGEST_RUSH);
}

static bool is_quarry(const struct bid *bid, figure_id whom)
{
    return necro_is_fair_game(bid->view, bid->who, whom) && is_within_rush(bid, whom, LONGEST_RUSH);
}

/* If the enemy has come to it meanwhile, it fights. */
bool necro_charge_order(const struct bid *bid)
{
    figure_id target = bid->deed.target;

    if (target ? necro_are_engaged(bid->view, bid->who, target) : is_engaged(bid->view, bid->who))
        return necro_fight_order(bid);
    if (!necro_check_able(bid, ACTION_CHARGE) || !check_blade(bid))
        return false;
    if (!target && !(target = necro_nearest_viable(bid, is_quarry)))
        return DENY(bid, NO_TARGET, .thing = ACTION_CHARGE);
    return check_charge(bid, target) &&
           GRANT(bid, charge, .target = target, bid->deed.other, bid->deed.weapon);
}

static bool lies_at_hand(const struct bid *bid, figure_id whom)
{
    return is_down(bid->view, whom) && necro_are_within(bid->view, bid->who, whom, ARMS_LENGTH);
}

static bool is_to_be_finished(const struct bid *bid, figure_id whom)
{
    return lies_at_hand(bid, whom) && necro_is_fair_game(bid->view, bid->who, whom);
}

bool necro_finish_order(const struct bid *bid)
{
    figure_id target = bid->deed.target;

    if (!necro_check_able(bid, ACTION_COUP))
        return false;
    if (!target && !(target = necro_nearest(bid, is_to_be_finished)))
        return DENY(bid, NO_TARGET, .thing = ACTION_COUP);
    return necro_check_enemy(bid, target) &&
           (lies_at_hand(bid, target) ? GRANT(bid, finish, .target = target)
                                      : DENY(bid, NOT_DOWN, .whom = target));
}

/* A bystander is spared unless it is named. */
bool necro_free_coup_order(const struct bid *bid)
{
    figure_id whom = prompt_of(bid->view)->whom;

    if (bid->deed.target && bid->deed.target != whom)
        return DENY(bid, NOT_DOWN, .whom = bid->deed.target);
    return bid->deed.target || !necro_is_bystander(bid->view, whom)
               ? GRANT(bid, finish, .target = whom)
               : DENY(bid, NO_TARGET, .thing = ACTION_COUP);
}

static bool is_a_ward(const struct bid *bid, figure_id whom)
{
    const struct view *view = bid->view;

    if (!necro_may_escort(view, seat_of(view, bid->who), whom) || is_down(view, whom))
        return false;
    return is_engaged(view, bid->who) ? necro_are_engaged(view, bid->who, whom)
                                      : is_within_rush(bid, whom, LONGEST_RUSH);
}

bool necro_escort_order(const struct bid *bid)
{
    const struct view *view = bid->view;
    bool engaged = is_engaged(view, bid->who);
    figure_id target = bid->deed.target;

    if (!necro_check_able(bid, engaged ? ACTION_ESCORT : ACTION_CHARGE))
        return false;
    if (!target && !(target = necro_nearest(bid, is_a_ward)))
        return DENY(bid, NO_TARGET, .thing = ACTION_ESCORT);
    if (!necro_check_enemy(bid, target))
        return false;
    if (!necro_may_escort(view, seat_of(view, bid->who), target) || is_down(view, target))
        return DENY(bid, NO_ESCORT, .whom = target);
    if (necro_hindrance(view, bid->who))
        return DENY(bid, NO_ESCORT, .whom = NOBODY);
    return (engaged ? check_opponent(bid, target) : check_charge(bid, target)) &&
           GRANT(bid, escort, .target = target);
}

static bool is_sure_quarry(const struct bid *bid, figure_id whom)
{
    bool is_meant = bid->deed.target ? whom == bid->deed.target
                                     : !is_down(bid->view, whom) &&
                                           necro_is_fair_game(bid->view, bid->who, whom);

    return is_meant && is_within_rush(bid, whom, LIKELY_RUSH);
}

/* If nothing can be done, the reason given is why it cannot shoot. */
bool necro_attack_order(const struct bid *bid)
{
    struct refusal unheard;
    struct bid trial = *bid;

    trial.refusal = &unheard;
    if (is_engaged(bid->view, bid->who))
        return necro_fight_order(bid);
    if (!bid->deed.weapon && necro_finish_order(&trial))
        return true;

    struct bid rush = trial;
    bool has_a_blade = necro_slot_with(bid->view, bid->who, TRAIT_MELEE) != NO_SLOT;
    rush.deed.target = has_a_blade ? necro_nearest(bid, is_sure_quarry) : NOBODY;
    return (rush.deed.target && necro_charge_order(&rush)) || necro_shoot_order(bid) ||
           necro_charge_order(&trial) ||
           (bid->refusal->reason == REFUSED_EMPTY && necro_reload_order(&trial));
}
