/* One fighter's attacks, hand to hand. */
#include "rules/necromunda/frames/frames.h"

enum { BLOWS_BEGUN, BLOWS_ANSWERED, BLOWS_LANDING, BLOWS_ENDED };
const struct domain necro_blows_steps = WORDS("step", "begun", "answered", "landing", "ended");

/* Rolls so many dice with one weapon, at the enemy and with the modifiers that `struck` has. */
static void strike(struct play *play, struct blows *it, struct struck struck, int slot)
{
    const struct view *view = &play->view;

    struck.weapon = slot == NO_SLOT ? 0 : necro_kit(view, it->who)->weapons[slot];

    const struct weapon *weapon = necro_weapon(view, struck.weapon);
    bool power = has_trait(weapon, TRAIT_POWER);
    bool sidearm = has_trait(weapon, TRAIT_SIDEARM);
    if (power || sidearm)
        necro_reveal(play, it->who, power ? BY_POWER_WEAPON : BY_FIRING);

    for (int i = 0; i < struck.count; i++) {
        int die = struck.dice[i] = necro_d6(play);

        if (die > 1 && die + necro_sum(&struck.modifiers) >= struck.skill &&
            it->count < MAX_BLOWS) {
            it->landed[it->count++] =
                (struct blow){struck.target, struck.weapon, power && die == D6};
            struck.hits++;
        }
    }
    struck.firepower = sidearm ? necro_roll_firepower(play, it->who, slot) : 0;
    emit(play, EVERYONE, record_of(EVENT(struck), &struck, sizeof struck));
    if (sidearm)
        necro_check_ammo(play, it->who, slot, struck.firepower);
}

static int dice_of_first_weapon(const int *slots, int count)
{
    int dice = 1;

    while (dice < count && slots[dice] == slots[0])
        dice++;
    return dice;
}

static void strike_at(struct play *play, struct blows *it, figure_id target, const int *slots,
                      int count)
{
    const struct view *view = &play->view;
    struct struck struck = {it->who,
                            target,
                            .charging = it->charging,
                            .reacting = it->reacting,
                            .skill = necro_stats(view, it->who).ws,
                            .modifiers = necro_fight_modifiers(view, it->who, target)};

    if (struck.modifiers.turning)
        necro_turn_to(play, it->who, point_under(view, target));
    for (int first = 0; first < count; first += struck.count) {
        struck.count = dice_of_first_weapon(slots + first, count - first);
        strike(play, it, struck, slots[first]);
    }
}

static enum flow roll_blows(struct play *play, struct blows *it)
{
    struct hand hand = necro_hand(&play->view, it->who, it->charging, it->slot);
    bool splits = it->other && it->other != it->target && hand.count > 1 &&
                  necro_are_engaged(&play->view, it->who, it->other);
    int spared = splits ? hand.count / 2 : 0;

    strike_at(play, it, it->target, hand.slots, hand.count - spared);
    if (splits)
        strike_at(play, it, it->other, hand.slots + hand.count - spared, spared);
    else
        it->other = NOBODY;
    return go_to(play, BLOWS_LANDING);
}

static enum flow land_next(struct play *play, struct blows *it)
{
    while (it->next < it->count) {
        struct blow blow = it->landed[it->next++];

        if (is_present(&play->view, blow.target))
            return CALL(play, BLOWS_LANDING, hit, blow.target, it->who, blow.weapon, HARM_BLOW,
                        blow.critical);
    }
    necro_test_holochromatic(play, it->target);
    if (it->other)
        necro_test_holochromatic(play, it->other);
    return CALL(play, BLOWS_ENDED, nerve, NOBODY);
}

static enum flow take_answer(struct play *play, struct blows *it)
{
    const struct deed *deed = deed_given(play);

    if (verb_given(play) != VERB(strike))
        return finish(play, 0);
    it->target = deed->target;
    it->other = deed->other;
    it->slot = deed->weapon ? necro_slot_of(&play->view, it->who, deed->weapon) : NO_SLOT;
    return roll_blows(play, it);
}

enum flow necro_run_blows(struct play *play, void *body)
{
    struct blows *it = body;
    seat_id seat = seat_of(&play->view, it->who);

    switch (step_of(play)) {
    case BLOWS_BEGUN:
        return it->reacting && seat
                   ? ASK(play, BLOWS_ANSWERED, seat, it->who, reaction, prompt, it->target)
                   : roll_blows(play, it);
    case BLOWS_ANSWERED:
        return take_answer(play, it);
    case BLOWS_LANDING:
        return land_next(play, it);
    default:
        return finish(play, 0);
    }
}
