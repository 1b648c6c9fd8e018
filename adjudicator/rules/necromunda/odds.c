#include "rules/necromunda/odds.h"

#include "rules/necromunda/area.h"

enum { ALL_WAYS = D6 * D6 };

int necro_sum(const struct modifiers *modifiers)
{
    return modifiers->accuracy + modifiers->aim + modifiers->cover + modifiers->engaged +
           modifiers->prone + modifiers->field + modifiers->ground + modifiers->turning +
           modifiers->assists + modifiers->interference + modifiers->broken;
}

static const struct weapon *gun_of(const struct view *view, struct shot shot)
{
    return weapon_in(view, shot.who, shot.slot);
}

static bool is_at_a_fighter(const struct view *view, struct shot shot)
{
    return shot.target && !is_blip(view, shot.target);
}

hundredths necro_weapon_reach(const struct weapon *weapon)
{
    return has_trait(weapon, TRAIT_TEMPLATE) ? TEMPLATE_LENGTH : weapon->range[LONG_RANGE];
}

struct outline necro_mark(const struct view *view, struct shot shot)
{
    return shot.target ? base_of(view, shot.target) : disc(point_of(shot.place), 0);
}

static hundredths range_of(const struct view *view, struct shot shot)
{
    return gap_between(base_of(view, shot.who), necro_mark(view, shot));
}

static enum cover cover_from(const struct view *view, struct shot shot)
{
    return necro_cover(view, base_of(view, shot.who), necro_mark(view, shot));
}

static bool is_in_view(const struct view *view, struct shot shot)
{
    if (shot.target)
        return necro_could_see(view, shot.who, shot.target);
    return has_trait(gun_of(view, shot), TRAIT_TEMPLATE) ||
           necro_could_see_spot(view, shot.who, necro_mark(view, shot));
}

enum bar necro_bar(const struct view *view, struct shot shot)
{
    const struct weapon *gun = gun_of(view, shot);
    bool is_template = has_trait(gun, TRAIT_TEMPLATE);

    if (has_trait(gun, TRAIT_MELEE))
        return BAR_NOT_A_GUN;
    if (!is_at_a_fighter(view, shot) && !covers_ground(gun))
        return BAR_NEEDS_A_FIGHTER;
    if (!is_in_view(view, shot))
        return BAR_UNSEEN;
    if (range_of(view, shot) > necro_weapon_reach(gun) && (shot.target || !is_template))
        return BAR_OUT_OF_RANGE;
    if (shot.target && !is_template && is_prone(view, shot.target) && cover_from(view, shot))
        return BAR_LYING_IN_COVER;
    return plight_of(view, shot.who)->empty[shot.slot] ? BAR_EMPTY : NO_BAR;
}

bool necro_is_long_range(const struct view *view, struct shot shot)
{
    const struct weapon *gun = gun_of(view, shot);

    return !has_trait(gun, TRAIT_TEMPLATE) &&
           (has_trait(gun, TRAIT_GRENADE) || range_of(view, shot) > gun->range[SHORT_RANGE]);
}

struct modifiers necro_shot_modifiers(const struct view *view, struct shot shot)
{
    const struct weapon *gun = gun_of(view, shot);
    bool far = necro_is_long_range(view, shot);
    struct modifiers modifiers = {.accuracy = gun->accuracy[far ? LONG_RANGE : SHORT_RANGE],
                                  .aim = necro_has_taken(view, shot.who, ACTION_AIM)};

    if (has_trait(gun, TRAIT_TEMPLATE))
        return (struct modifiers){0};
    if (!shot.target) {
        modifiers.ground = has_trait(gun, TRAIT_SMOKE) ? 0 : -2;
        return modifiers;
    }
    modifiers.cover = -(int)MIN(cover_from(view, shot), FULL_COVER);
    modifiers.engaged = -is_engaged(view, shot.target);
    modifiers.prone = -(far && is_prone(view, shot.target));
    modifiers.field = necro_gear(view, shot.target, GEAR_HOLOCHROMATIC) ? -2 : 0;
    return modifiers;
}

/* The faces of a die that reach a need, where a 1 never does. */
static int faces_for(int need)
{
    return CLAMP(D6 + 1 - need, 0, D6 - 1);
}

int necro_shot_chance(const struct view *view, struct shot shot)
{
    struct modifiers modifiers = necro_shot_modifiers(view, shot);
    int skill = necro_stats(view, shot.who).bs;
    int need = skill - necro_sum(&modifiers);

    if (has_trait(gun_of(view, shot), TRAIT_TEMPLATE))
        return scenario_of(view)->darkness ? ALL_WAYS / 2 : ALL_WAYS;
    return need > D6 ? faces_for(skill) : D6 * faces_for(need);
}

/* The shooter will have turned to face its mark. */
static bool is_in_the_way(const struct view *view, struct shot shot, figure_id other)
{
    struct shot instead = {shot.who, shot.slot, other};
    struct point from = point_under(view, shot.who);

    return necro_is_fair_game(view, shot.who, other) && !is_down(view, other) &&
           range_of(view, instead) < range_of(view, shot) &&
           is_in_arc(from, bearing_of(from, point_under(view, shot.target)), VISION_ARC,
                     point_under(view, other)) &&
           necro_bar(view, instead) == NO_BAR &&
           necro_shot_chance(view, instead) >= necro_shot_chance(view, shot);
}

figure_id necro_closer_target(const struct view *view, struct shot shot)
{
    const struct weapon *gun = gun_of(view, shot);
    figure_id closest = NOBODY;

    if (!is_at_a_fighter(view, shot) || is_npc(view, shot.who) || has_trait(gun, TRAIT_TEMPLATE) ||
        has_trait(gun, TRAIT_SMOKE))
        return NOBODY;
    FOR_EACH_FIGURE (other, view) {
        if (is_in_the_way(view, shot, other) &&
            (!closest || gap_of(view, shot.who, other) < gap_of(view, shot.who, closest)))
            closest = other;
    }
    return closest;
}

bool necro_would_catch(const struct view *view, struct shot shot, figure_id whom)
{
    const struct weapon *gun = gun_of(view, shot);
    struct outline firer = base_of(view, shot.who);
    struct point mark = middle_of(necro_mark(view, shot));

    if (!is_on_table(view, whom))
        return false;
    if (has_trait(gun, TRAIT_TEMPLATE))
        return whom != shot.who &&
               necro_template_hits(view, firer, bearing_of(firer.low, mark), base_of(view, whom));
    return has_trait(gun, TRAIT_BLAST) ? necro_blast_hits(view, mark, base_of(view, whom))
                                       : whom == shot.target;
}

/* In proportion to the Wounds that it can be expected to take; below 0 if it would do harm. */
static int promise_of(const struct view *view, struct shot shot)
{
    const struct weapon *gun = gun_of(view, shot);
    int promise = 0;

    FOR_EACH_FIGURE (whom, view) {
        if (!necro_would_catch(view, shot, whom))
            continue;
        if (whom != shot.target &&
            (!necro_are_enemies(view, shot.who, whom) || necro_is_bystander(view, whom)))
            return -1;
        promise += faces_for(necro_wound_need(gun->s, necro_toughness(view, whom))) *
                   (D6 - faces_for(necro_armour_need(view, whom, gun->ap, covers_ground(gun))));
    }
    return promise * gun->d * (has_trait(gun, TRAIT_RAPID_FIRE) ? 5 : 3) *
           necro_shot_chance(view, shot);
}

int necro_best_gun_for(const struct view *view, struct shot shot)
{
    int best = NO_SLOT;
    int most = -1;

    FOR_EACH_SLOT (slot, view, shot.who) {
        shot.slot = slot;
        if (has_trait(gun_of(view, shot), TRAIT_SMOKE) || necro_bar(view, shot) != NO_BAR)
            continue;

        int promise = promise_of(view, shot);
        if (promise > most) {
            best = slot;
            most = promise;
        }
    }
    return best;
}

int necro_slot_to_reload(const struct view *view, figure_id who, int weapon)
{
    FOR_EACH_SLOT (slot, view, who) {
        const struct weapon *it = weapon_in(view, who, slot);

        if (plight_of(view, who)->empty[slot] && !has_trait(it, TRAIT_SCARCE) &&
            !has_trait(it, TRAIT_GRENADE) && (!weapon || it == necro_weapon(view, weapon)))
            return slot;
    }
    return NO_SLOT;
}

bool necro_serves_in_a_fight(const struct view *view, figure_id who, int slot)
{
    const struct weapon *weapon = weapon_in(view, who, slot);

    return has_trait(weapon, TRAIT_MELEE) ||
           (has_trait(weapon, TRAIT_SIDEARM) && !plight_of(view, who)->empty[slot]);
}

/* Any Melee weapon is better than any Sidearm. */
static int best_for_a_fight(const struct view *view, figure_id who, int except)
{
    int best = NO_SLOT;
    int most = -1;

    FOR_EACH_SLOT (slot, view, who) {
        const struct weapon *it = weapon_in(view, who, slot);
        int worth = 100 * has_trait(it, TRAIT_MELEE) + 2 * (it->s + it->d) - it->ap +
                    has_trait(it, TRAIT_POWER);

        if (slot != except && necro_serves_in_a_fight(view, who, slot) && worth > most) {
            best = slot;
            most = worth;
        }
    }
    return best;
}

static bool is_sidearm(const struct view *view, figure_id who, int slot)
{
    return slot != NO_SLOT && has_trait(weapon_in(view, who, slot), TRAIT_SIDEARM);
}

struct hand necro_hand(const struct view *view, figure_id who, bool charging, int only)
{
    int first = only == NO_SLOT ? best_for_a_fight(view, who, NO_SLOT) : only;
    int second = only == NO_SLOT ? best_for_a_fight(view, who, first) : NO_SLOT;
    struct hand hand = {necro_stats(view, who).a + charging + (second != NO_SLOT)};
    int left = hand.count;

    if (is_sidearm(view, who, second))
        hand.slots[--left] = second;
    if (is_sidearm(view, who, first))
        hand.slots[--left] = first;
    while (left > 0)
        hand.slots[--left] = is_sidearm(view, who, first) ? NO_SLOT : first;
    return hand;
}

static bool is_engaged_only_with(const struct view *view, figure_id who, figure_id whom)
{
    return necro_are_engaged(view, who, whom) && necro_opponents(view, who) == 1;
}

struct modifiers necro_fight_modifiers(const struct view *view, figure_id who, figure_id target)
{
    struct modifiers modifiers = {
        .field = necro_gear(view, target, GEAR_HOLOCHROMATIC) ? -1 : 0,
        .turning = -!necro_faces(view, who, point_under(view, target)),
        .broken = plight_of(view, who)->broken ? -2 : 0,
    };

    FOR_EACH_FIGURE (other, view) {
        modifiers.assists +=
            necro_are_friends(view, who, other) && is_engaged_only_with(view, other, target);
        modifiers.interference -= other != target && is_engaged_only_with(view, other, who);
    }
    return modifiers;
}

int necro_wound_need(int strength, int toughness)
{
    if (strength >= 2 * toughness)
        return 2;
    if (strength >= toughness)
        return strength > toughness ? 3 : 4;
    return 2 * strength <= toughness ? 6 : 5;
}

int necro_armour_need(const struct view *view, figure_id who, int ap, bool area)
{
    const struct gear *armour = necro_gear(view, who, GEAR_ARMOUR);

    if (!armour)
        return NO_SAVE;
    return CLAMP((area && armour->blast_save ? armour->blast_save : armour->save) - ap, 2, NO_SAVE);
}

int necro_slot_with(const struct view *view, figure_id who, enum trait trait)
{
    FOR_EACH_SLOT (slot, view, who) {
        if (has_trait(weapon_in(view, who, slot), trait) && !plight_of(view, who)->empty[slot])
            return slot;
    }
    return NO_SLOT;
}

bool necro_is_loaded_gun(const struct view *view, figure_id who, int slot)
{
    const struct weapon *weapon = weapon_in(view, who, slot);

    return !has_trait(weapon, TRAIT_MELEE) && !has_trait(weapon, TRAIT_SMOKE) &&
           !plight_of(view, who)->empty[slot];
}
