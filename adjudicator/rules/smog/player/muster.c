/* Choosing a League. */
#include "rules/smog/player/plans.h"

/* A figure's best weapon counts double, since it is the one that it will mostly use. */
static int strength_of(const struct character *character)
{
    int best = MAX(character->combat, MAX(character->marksmanship, character->ether));
    int arms = best + character->combat + character->marksmanship + character->ether;

    return 2 * arms + 2 * character->life + character->actions + 3 * character->inspiration;
}

static int strength_of_levy(const struct pack *pack, const struct levy *levy)
{
    int strength = 0;

    for (int i = 0; i < levy->count; i++)
        strength += strength_of(&pack->characters[levy->recruits[i] - 1]);
    return strength;
}

/* Tries every character in each place of the League, and in a new one. */
static bool improve(const struct pack *pack, struct budget budget, struct levy *levy)
{
    const struct levy before = *levy;

    for (int place = 0; place <= before.count; place++) {
        for (int character = 1; character <= pack->character_count; character++) {
            struct levy changed = before;

            changed.recruits[place] = character;
            changed.count += place == before.count;
            if (!smog_levy_has(&before, character) && smog_is_lawful(pack, &changed, budget) &&
                strength_of_levy(pack, &changed) > strength_of_levy(pack, levy))
                *levy = changed;
        }
    }
    return strength_of_levy(pack, levy) > strength_of_levy(pack, &before);
}

/* A League whose price sets its rival's budget gains nothing by being dear. */
struct levy smog_best_levy(const struct view *view)
{
    struct levy levy = smog_advised_levy(view, view->viewer);

    FOR_EACH_SEAT (rival, view) {
        if (smog_chooses_later(view, rival))
            return levy;
    }
    while (improve(smog_pack(view), smog_budget(view, view->viewer), &levy))
        continue;
    return levy;
}
