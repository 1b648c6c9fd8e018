/* Orders to aim, shoot and reload. */
#include "rules/necromunda/verbs/settle.h"

static bool is_gun(const struct bid *bid, int slot)
{
    return !has_trait(weapon_in(bid->view, bid->who, slot), TRAIT_MELEE);
}

static bool check_loaded(const struct bid *bid)
{
    bool has_run_dry = false;

    FOR_EACH_SLOT (slot, bid->view, bid->who) {
        if (necro_is_loaded_gun(bid->view, bid->who, slot))
            return true;
        has_run_dry |= plight_of(bid->view, bid->who)->empty[slot];
    }
    return has_run_dry ? DENY(bid, EMPTY, .thing = bid->deed.weapon)
                       : DENY(bid, WRONG_WEAPON, .thing = bid->deed.weapon);
}

bool necro_aim_order(const struct bid *bid)
{
    const struct view *view = bid->view;

    if (!necro_check_able(bid, ACTION_AIM))
        return false;
    if (necro_actions_left(view, bid->who) < ACTIONS || is_prone(view, bid->who))
        return DENY(bid, IDLE_AIM, .thing = ACTION_AIM);

    FOR_EACH_SLOT (slot, view, bid->who) {
        if (is_gun(bid, slot) && !plight_of(view, bid->who)->empty[slot])
            return GRANT(bid, aim, 0);
    }
    return check_loaded(bid);
}

/* The slot of the weapon that was named, if it can be fired so; or of the best that can. */
static int gun_for(const struct bid *bid, struct shot shot)
{
    if (!bid->deed.weapon)
        return necro_best_gun_for(bid->view, shot);
    shot.slot = necro_slot_of(bid->view, bid->who, bid->deed.weapon);
    return necro_bar(bid->view, shot) == NO_BAR ? shot.slot : NO_SLOT;
}

static bool deny_for(const struct bid *bid, struct shot shot, enum bar bar)
{
    static const int reasons[] = {
        [NO_BAR] = REFUSED_ENDANGERING,
        [BAR_NOT_A_GUN] = REFUSED_WRONG_WEAPON,
        [BAR_NEEDS_A_FIGHTER] = REFUSED_NEEDS_A_FIGHTER,
        [BAR_UNSEEN] = REFUSED_UNSEEN,
        [BAR_OUT_OF_RANGE] = REFUSED_OUT_OF_RANGE,
        [BAR_LYING_IN_COVER] = REFUSED_LYING_IN_COVER,
        [BAR_EMPTY] = REFUSED_EMPTY,
    };
    const struct view *view = bid->view;

    *bid->refusal =
        (struct refusal){reasons[bar],
                         .who = bid->who,
                         .whom = shot.target,
                         .place = shot.place,
                         .thing = necro_kit(view, bid->who)->weapons[shot.slot],
                         .need = gap_between(base_of(view, bid->who), necro_mark(view, shot)),
                         .have = necro_weapon_reach(weapon_in(view, bid->who, shot.slot))};
    return false;
}

/* The reason is that of the gun which came nearest to being fired. */
static bool deny_shot(const struct bid *bid, struct shot shot)
{
    const struct view *view = bid->view;
    struct shot nearest = shot;
    enum bar least = BAR_NOT_A_GUN;

    FOR_EACH_SLOT (slot, view, bid->who) {
        shot.slot = slot;
        if (bid->deed.weapon ? slot != necro_slot_of(view, bid->who, bid->deed.weapon)
                             : has_trait(weapon_in(view, bid->who, slot), TRAIT_SMOKE))
            continue;

        enum bar bar = necro_bar(view, shot);
        if (least != NO_BAR && (bar == NO_BAR || bar >= least)) {
            nearest = shot;
            least = bar;
        }
    }
    return deny_for(bid, nearest, least);
}

static bool is_a_mark(const struct bid *bid, figure_id whom)
{
    return necro_is_fair_game(bid->view, bid->who, whom) &&
           gun_for(bid, (struct shot){bid->who, .target = whom}) != NO_SLOT;
}

static bool check_named_gun(const struct bid *bid)
{
    int weapon = bid->deed.weapon;
    int slot = necro_slot_of(bid->view, bid->who, weapon);

    if (!is_gun(bid, slot))
        return DENY(bid, WRONG_WEAPON, .thing = weapon);
    return !plight_of(bid->view, bid->who)->empty[slot] || DENY(bid, EMPTY, .thing = weapon);
}

static bool settle_shot(const struct bid *bid)
{
    const struct view *view = bid->view;
    struct shot shot = {bid->who, .target = bid->deed.target,
                        .place = necro_wish_of(view, &bid->deed.way)};

    if (!necro_check_able(bid, ACTION_SHOOT) ||
        !(bid->deed.weapon ? check_named_gun(bid) : check_loaded(bid)) ||
        (shot.target && !necro_check_enemy(bid, shot.target)))
        return false;
    if (shot.place && !lies_within(necro_mark(view, shot), table_outline(table_of(view))))
        return DENY(bid, UNSEEN, .place = shot.place);
    if (!shot.target && !shot.place && !(shot.target = necro_nearest_viable(bid, is_a_mark)))
        return DENY(bid, NO_TARGET, .thing = ACTION_SHOOT);

    int slot = gun_for(bid, shot);
    return slot == NO_SLOT ? deny_shot(bid, shot)
                           : GRANT(bid, shoot, .way.heading = shot.place, .target = shot.target,
                                   .weapon = necro_kit(view, bid->who)->weapons[slot]);
}

/* One that is not yet spent, if there is one; and of those, smoke last. 0 if it carries none. */
static int grenade_of(const struct view *view, figure_id who)
{
    int best = 0;
    int most = 0;

    FOR_EACH_SLOT (slot, view, who) {
        const struct weapon *weapon = weapon_in(view, who, slot);
        int merit = 1 + 2 * !plight_of(view, who)->empty[slot] + !has_trait(weapon, TRAIT_SMOKE);

        if (has_trait(weapon, TRAIT_GRENADE) && merit > most) {
            best = necro_kit(view, who)->weapons[slot];
            most = merit;
        }
    }
    return best;
}

bool necro_shoot_order(const struct bid *bid)
{
    struct bid shot = *bid;

    if (bid->deed.grenade && !(shot.deed.weapon = grenade_of(bid->view, bid->who)))
        return necro_check_able(bid, ACTION_SHOOT) && DENY(bid, NO_SUCH_WEAPON, .thing = 0);
    if (necro_screens_a_friend(bid->view, bid->who, &bid->deed)) {
        shot.deed.way.heading = model_of(bid->view, bid->deed.target)->spot;
        shot.deed.target = NOBODY;
    }
    return settle_shot(&shot);
}

bool necro_reload_order(const struct bid *bid)
{
    const struct view *view = bid->view;
    int slot = necro_slot_to_reload(view, bid->who, bid->deed.weapon);

    if (!necro_check_able(bid, ACTION_RELOAD))
        return false;
    return slot == NO_SLOT ? DENY(bid, NO_RELOAD, .thing = bid->deed.weapon)
                           : GRANT(bid, reload, .weapon = necro_kit(view, bid->who)->weapons[slot]);
}
