/* Ideas for blows and shots, and for mending a gun. */
#include "rules/smog/hand.h"
#include "rules/smog/player/ideas.h"
#include "rules/smog/player/odds.h"
#include "rules/smog/player/purpose.h"
#include "rules/smog/sight.h"

/* Even a blow that is parried costs the rival a card. Patience wears thin, so no stand-off lasts. */
static int worth_of_pressing(const struct view *view)
{
    enum { AT_FIRST = 100, EACH_ROUND = 25 };

    return AT_FIRST + EACH_ROUND * view->round;
}

static bool is_within(const struct view *view, figure_id who, figure_id enemy, int distance)
{
    return smog_is_on_board(view, enemy) && smog_are_enemies(view, who, enemy) &&
           smog_distance(view, who, enemy) <= distance;
}

void smog_think_of_repairs(const struct view *view, figure_id who, GArray *ideas)
{
    int worth = WORTH_OF_A_CARD * smog_character(view, who)->marksmanship;

    if (smog_marker(view, who, EMPTY))
        smog_think(ideas, DEED(who, reload, 0), worth);
    if (smog_marker(view, who, MALFUNCTION))
        smog_think(ideas, DEED(who, clear, 0), worth);
}

void smog_think_of_shots(const struct view *view, figure_id who, GArray *ideas)
{
    int damage = smog_marksmanship(view, who);

    if (damage == 0 || smog_activation(view, who).fired)
        return;

    int reach = smog_actions_left(view, who) - 1 + smog_range_with(view, who, SNIPING_CARDS);
    card_pick perfect = smog_pick_held(view, PERFECT_FIRE);
    FOR_EACH_FIGURE (enemy, view) {
        if (!is_within(view, who, enemy, reach))
            continue;

        int harm = smog_worth_of_harm(view, enemy, damage + smog_knack(view, who, CORROSION));
        int odds = smog_odds_of_shot(view, enemy);
        smog_think(ideas, DEED(who, snipe, .target = enemy),
                   harm * odds / CERTAIN + worth_of_pressing(view));
        if (perfect && odds < CERTAIN)
            smog_think(ideas, DEED(who, snipe, .target = enemy, .card = perfect), harm);
    }
}

static int worth_of_blow(const struct view *view, figure_id who, figure_id enemy)
{
    struct exchange odds = smog_odds_of_attack(view, enemy);
    int gain = odds.given * smog_worth_of_harm(view, enemy, smog_combat(view, who));
    int loss = odds.taken * smog_worth_of_harm(view, who, smog_combat(view, enemy));

    return (gain - loss) / CERTAIN + worth_of_pressing(view);
}

void smog_think_of_blows(const struct view *view, figure_id who, GArray *ideas)
{
    int damage = smog_combat(view, who);
    card_pick perfect = smog_pick_held(view, PERFECT_ATTACK);

    FOR_EACH_FIGURE (enemy, view) {
        if (damage == 0 || !is_within(view, who, enemy, smog_actions_left(view, who)))
            continue;
        smog_think(ideas, DEED(who, attack, .target = enemy), worth_of_blow(view, who, enemy));
        if (perfect && smog_odds_of_attack(view, enemy).given < CERTAIN)
            smog_think(ideas, DEED(who, attack, .target = enemy, .card = perfect),
                       smog_worth_of_harm(view, enemy, damage) - WORTH_OF_A_CARD);
    }
}
