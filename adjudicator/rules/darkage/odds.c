#include "rules/darkage/odds.h"

enum { RANGE_BAND = 4 * INCH, MOST_GANG = 3 };

/* What each thing adds to a target number. The first two add as much to PW. */
enum {
    FOR_A_CHARGE = 1,
    FOR_A_VAULT = FOR_A_CHARGE + 2,
    FOR_STRIKING_THE_PRONE = 2,
    FOR_SHOOTING_THE_PRONE = -2,
    FOR_COVER = -2,
    FOR_A_FRIEND_IN_THE_WAY = -2,
};

int darkage_handicap(const struct view *view, figure_id who)
{
    return 2 * (unit_of(view, who)->afraid + unit_of(view, who)->astray);
}

static void weigh_shot(const struct view *view, struct blow blow, struct odds *odds)
{
    struct outline shooter = base_of(view, blow.by);
    struct outline target = base_of(view, blow.at);

    if (blow.from)
        shooter = disc(point_of(blow.from), shooter.radius);

    hundredths range = gap_between(shooter, target);
    odds->elusive = has_ability(view, blow.at, ELUSIVE) && range >= ELUSIVE_RANGE;
    odds->need -= range / RANGE_BAND * (odds->elusive ? 2 : 1);
    if (darkage_skirmish.exposure(view, shooter, target) == IN_COVER)
        odds->need += FOR_COVER;
    if (unit_of(view, blow.at)->prone)
        odds->need += FOR_SHOOTING_THE_PRONE;
    if (is_fit(view, blow.at))
        odds->need += FOR_A_FRIEND_IN_THE_WAY * darkage_holders(view, blow.at);
}

static void weigh_stroke(const struct view *view, struct blow blow, struct odds *odds)
{
    const struct activation *active = active_in(view);
    int impetus = blow.manner == VAULTING   ? FOR_A_VAULT
                  : blow.manner == CHARGING ? FOR_A_CHARGE
                                            : 0;

    if (blow.manner != VAULTING && !weapon_of(view, blow.by, blow.weapon)->knock_back)
        odds->gang =
            MIN(darkage_holders(view, blow.at) - darkage_holds(view, blow.by, blow.at), MOST_GANG);
    odds->need += impetus + odds->gang;
    if (unit_of(view, blow.at)->prone)
        odds->need += FOR_STRIKING_THE_PRONE;
    odds->power += impetus + odds->gang;
    odds->sure =
        active->who == blow.by && active->latched == blow.at && active->latch == blow.weapon;
}

struct odds darkage_odds(const struct view *view, struct blow blow)
{
    const struct weapon *weapon = weapon_of(view, blow.by, blow.weapon);
    struct odds odds = {weapon->as + card_of(view, blow.at)->df - darkage_handicap(view, blow.by),
                        weapon->pw};

    if (weapon->rn)
        weigh_shot(view, blow, &odds);
    else
        weigh_stroke(view, blow, &odds);
    return odds;
}

static int chance_at(const struct weapon *weapon, struct odds odds)
{
    int faces = MIN(faces_for(odds.need), weapon->mal ? weapon->mal - 1 : D20);

    return odds.sure ? 100 : faces * 100 / D20;
}

int darkage_chance(const struct view *view, struct blow blow)
{
    return chance_at(weapon_of(view, blow.by, blow.weapon), darkage_odds(view, blow));
}

int darkage_harm(const struct view *view, struct blow blow)
{
    const struct weapon *weapon = weapon_of(view, blow.by, blow.weapon);
    struct odds odds = darkage_odds(view, blow);
    int chance = chance_at(weapon, odds);
    int wounds = D20 - faces_for(card_of(view, blow.at)->ar - odds.power) + 1; /* a 20 is two */
    int sequel = 0;

    if (weapon->latch && blow.manner != PARTING)
        sequel = darkage_harm(view, (struct blow){blow.by, blow.at, weapon->latch, LATCHING});
    for (int i = 0; i < weapon->attacks; i++)
        sequel = sequel * chance / 100;
    return weapon->attacks * chance * weapon->dice * wounds + sequel;
}

int darkage_uses_left(const struct view *view, figure_id who, int weapon)
{
    int rate = weapon_of(view, who, weapon)->rf;

    if (rate == 0)
        return MAX_NUMBER;
    return rate - (active_in(view)->who == who ? active_in(view)->uses[weapon - 1] : 0);
}

static bool can_strike(const struct view *view, struct blow blow)
{
    const struct weapon *weapon = weapon_of(view, blow.by, blow.weapon);

    return !weapon->rn && darkage_uses_left(view, blow.by, blow.weapon) > 0 &&
           !(weapon->knock_back && blow.manner == VAULTING);
}

int darkage_best_weapon(const struct view *view, struct blow blow)
{
    int best = 0;
    int most = -1;

    if (blow.weapon && can_strike(view, blow))
        return blow.weapon;
    FOR_EACH_WEAPON (weapon, view, blow.by) {
        blow.weapon = weapon;

        int harm = can_strike(view, blow) ? darkage_harm(view, blow) : -1;
        if (harm > most) {
            best = weapon;
            most = harm;
        }
    }
    return best;
}
