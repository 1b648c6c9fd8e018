/* One use of a weapon: every die to hit, then each hit in turn, and last any Latch On. */
#include "rules/darkage/frames/frames.h"

/* The attacks that go to one target. */
struct share {
    struct blow blow;
    int power, hits, malfunctions;
};

static struct share roll_to_hit(struct play *play, struct blow blow, int attacks)
{
    const struct weapon *weapon = weapon_of(&play->view, blow.by, blow.weapon);
    struct odds odds = darkage_odds(&play->view, blow);
    struct check check = darkage_roll(play, odds.sure ? 0 : attacks, odds.need);
    struct share share = {blow, odds.power, .hits = odds.sure ? attacks : 0};

    for (int i = 0; i < check.count; i++) {
        if (weapon->mal && check.dice[i] >= weapon->mal)
            share.malfunctions++;
        else
            share.hits += check.dice[i] <= faces_for(odds.need);
    }
    EMIT(play, attacked, blow.by, blow.at, blow.weapon, blow.manner, check, share.hits,
         share.malfunctions, odds.gang, odds.elusive, weapon->rn > 0);
    return share;
}

/* AP that were spent are taken next round. Those that poison has already taken are not. */
static void poison(struct play *play, figure_id who)
{
    struct unit *unit = unit_in(play, who);

    if (has_ability(&play->view, who, NONLIVING) || has_ability(&play->view, who, POISON_PROOF))
        return;
    if (unit->points > 0)
        unit->points--;
    else if (unit->model.acted || activation_in(play)->who == who)
        unit->venom++;
    EMIT(play, poisoned, who);
}

static void land(struct play *play, struct share share)
{
    const struct view *view = &play->view;
    struct blow blow = share.blow;
    const struct weapon *weapon = weapon_of(view, blow.by, blow.weapon);

    for (int i = 0; i < share.hits && is_on_table(view, blow.at); i++) {
        if (weapon->poison)
            poison(play, blow.at);
        if (weapon->knock_prone)
            darkage_knock_prone(play, blow);
        if (weapon->knock_back && is_on_table(view, blow.by))
            darkage_knock_back(play, blow);
        darkage_test_armour(play, blow.at, share.power, weapon->dice);
    }
    for (int i = 0; i < share.malfunctions; i++)
        darkage_test_armour(play, blow.by, weapon->pw, weapon->dice);
}

static void latch_on(struct play *play, struct blow blow, int second)
{
    const struct view *view = &play->view;

    if (!is_standing(view, blow.by) || !are_touching(view, blow.by, blow.at) ||
        darkage_uses_left(view, blow.by, second) == 0)
        return;
    darkage_attack(play, (struct blow){blow.by, blow.at, second, LATCHING}, NOBODY);
    activation_in(play)->latched = blow.at;
    activation_in(play)->latch = second;
}

void darkage_attack(struct play *play, struct blow blow, figure_id other)
{
    const struct weapon *weapon = weapon_of(&play->view, blow.by, blow.weapon);
    struct blow aside = {blow.by, other, blow.weapon, blow.manner};
    bool splits = !weapon->rn && other != blow.at && are_touching(&play->view, blow.by, other);
    int spared = splits ? weapon->attacks / 2 : 0;
    struct share first = roll_to_hit(play, blow, weapon->attacks - spared);
    struct share second = spared > 0 ? roll_to_hit(play, aside, spared) : (struct share){blow};

    land(play, first);
    land(play, second);
    if (blow.manner != PARTING) {
        activation_in(play)->uses[index_for(blow.weapon)]++;
        if (weapon->latch && first.hits == weapon->attacks)
            latch_on(play, blow, weapon->latch);
    }
    darkage_face_panic(play);
}
