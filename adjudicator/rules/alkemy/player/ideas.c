/* What one figure might do next. Each idea's worth is net of the AP that it would use. */
#include "rules/alkemy/ground.h"
#include "rules/alkemy/player/player.h"

#include <string.h>

enum { POINT_WORTH = 10, STONE_WORTH = 18, LEVEL_WORTH = 30 };

/* A formula risks nothing, and stones are good for nothing else, so its effect counts for more. */
enum { FORMULA_FAVOUR = 3 };

/* The manhole that a friend would most gain by walking toward, and what that would be worth. */
struct haste {
    int manhole, worth;
};

struct thinker {
    const struct view *view;
    figure_id who;
    const struct figure *figure;
    const struct profile *profile;
    int points;
    struct lures lures;
    int outlook; /* where it stands */
    bits hastes_known;
    struct haste hastes[MAX_FIGURES];
    struct ideas ideas;
};

static void consider(struct thinker *thinker, struct command order, int worth, int points)
{
    struct ideas *ideas = &thinker->ideas;
    int rank = 0;

    worth -= POINT_WORTH * points;
    while (rank < ideas->count && ideas->list[rank].worth >= worth)
        rank++;
    if (points > thinker->points || worth <= 0 || rank == MAX_IDEAS)
        return;
    ideas->count = MIN(ideas->count + 1, MAX_IDEAS);
    memmove(&ideas->list[rank + 1], &ideas->list[rank],
            (size_t)(ideas->count - rank - 1) * sizeof *ideas->list);
    ideas->list[rank] = (struct idea){order, worth};
}

/* To leave a fight is to risk a blow. */
static int cost_of_leaving(const struct thinker *thinker, int fare)
{
    return fare > 0 && !alkemy_is_free(thinker->view, thinker->who)
               ? alkemy_harm_worth(thinker->view, thinker->who, BOX)
               : 0;
}

static void think_of_work(struct thinker *thinker, int manhole, hundredths gap)
{
    const struct view *view = thinker->view;
    seat_id seat = seat_of(view, thinker->who);
    int level = thinker->figure->level;
    int fare = level > 0 ? walking_fare(thinker->profile, gap) : alkemy_fare(thinker->profile, gap);
    int price = manhole_price(seat, manhole, level);
    int steps = holder_of(view, manhole) && fare + 2 * price <= thinker->points ? 2 : 1;
    seat_id holder = holder_of(view, manhole) && steps == 1 ? NOBODY : seat;
    int worth = alkemy_gain(view, seat, manhole, holder) - cost_of_leaving(thinker, fare);

    consider(thinker, COMMAND(thinker->who, take, .manhole = manhole), worth, fare + steps * price);

    /* To concentrate first costs an AP, and saves one each time. */
    if (is_alchemist(view, thinker->who) && price > 1)
        consider(thinker, COMMAND(thinker->who, concentrate, .keep = 0), worth + 2 * LEVEL_WORTH,
                 1 + walking_fare(thinker->profile, gap) + steps);
}

static void think_of_going(struct thinker *thinker, int manhole, hundredths gap)
{
    const struct view *view = thinker->view;
    bool runs = thinker->points >= RUN_POINTS && gap > thinker->profile->walk;
    hundredths stride = MIN(gap + TOUCH, runs ? thinker->profile->run : thinker->profile->walk);
    struct point end = point_toward(point_under(view, thinker->who),
                                    landmark_of(view, manhole)->outline.low, stride);
    int worth = alkemy_outlook(view, &thinker->lures, thinker->who, end) - thinker->outlook -
                cost_of_leaving(thinker, 1) - (runs ? LEVEL_WORTH * thinker->figure->level : 0);

    consider(thinker,
             COMMAND(thinker->who, move, .way.landmark = manhole, .walk = !runs, .run = runs),
             6 * worth / 5, runs ? RUN_POINTS : 1);
}

static void think_of_manholes(struct thinker *thinker)
{
    const struct view *view = thinker->view;

    FOR_EACH_MANHOLE (manhole) {
        hundredths gap =
            gap_between(base_of(view, thinker->who), landmark_of(view, manhole)->outline) - TOUCH;

        if (holder_of(view, manhole) == seat_of(view, thinker->who))
            continue;
        think_of_work(thinker, manhole, gap);
        if (gap > 0)
            think_of_going(thinker, manhole, gap);
    }
}

static int mean_damage(struct odds odds)
{
    return BOX * odds.damage / odds.ways;
}

static int blow_from(const struct view *view, figure_id by, figure_id at)
{
    return mean_damage(alkemy_odds(view, alkemy_toss(view, by, profile_of(view, by)->combat, 0),
                                   alkemy_blow(view, by, at, NORMAL)));
}

/* One with no AP left cannot strike back and is easier to hit. One far off may not stay there. */
static void think_of_fighting(struct thinker *thinker, figure_id foe)
{
    const struct view *view = thinker->view;
    figure_id who = thinker->who;
    int fare = alkemy_fare(thinker->profile, gap_of(view, who, foe) - thinker->profile->charge);
    int blow = blow_from(view, who, foe) * (figure_of(view, foe)->points > 0 ? 100 : 140) / 100;
    int blows = MIN(thinker->points - fare, BOX * figure_of(view, foe)->life / MAX(blow, 1) + 1);
    int answers = MIN(blows, figure_of(view, foe)->points);

    if (blows <= 0 || (!are_touching(view, who, foe) && !alkemy_is_free(view, who)))
        return;
    consider(thinker, COMMAND(who, attack, .target = foe),
             alkemy_harm_worth(view, foe, blows * blow) * 2 / (2 + fare) -
                 LEVEL_WORTH * thinker->figure->level -
                 alkemy_harm_worth(view, who, answers * blow_from(view, foe, who) / 2),
             fare + blows);
}

static void think_of_shooting(struct thinker *thinker, figure_id foe)
{
    const struct view *view = thinker->view;
    figure_id who = thinker->who, shield = alkemy_cover(view, who, foe).figure;
    int damage = thinker->points * mean_damage(alkemy_shot_odds(view, who, foe));

    if (!shield || seat_of(view, shield) != seat_of(view, who))
        consider(thinker, COMMAND(who, shoot, .target = foe), alkemy_harm_worth(view, foe, damage),
                 thinker->points);
}

static void think_of_enemies(struct thinker *thinker)
{
    const struct view *view = thinker->view;
    hundredths range = alkemy_is_free(view, thinker->who) ? thinker->profile->range : 0;

    FOR_EACH_MODEL (foe, view) {
        if (!is_foe(view, thinker->who, foe) || alkemy_is_last(view, foe))
            continue;
        if (range && alkemy_reaches(view, thinker->who, foe, range))
            think_of_shooting(thinker, foe);
        else
            think_of_fighting(thinker, foe);
    }
}

static struct haste haste_for(const struct thinker *thinker, figure_id whom)
{
    const struct view *view = thinker->view;
    struct point start = point_under(view, whom);
    int outlook = alkemy_outlook(view, &thinker->lures, whom, start);
    struct haste best = {0};

    FOR_EACH_MANHOLE (manhole) {
        struct outline outline = landmark_of(view, manhole)->outline;
        hundredths stride =
            MIN(gap_between(base_of(view, whom), outline), profile_of(view, whom)->walk);
        struct point end = point_toward(start, outline.low, stride);
        int worth = 2 * (alkemy_outlook(view, &thinker->lures, whom, end) - outlook);

        if (worth > best.worth)
            best = (struct haste){manhole, worth};
    }
    return best;
}

static int worth_of_effects(const struct view *view, const struct formula *formula, figure_id whom)
{
    const struct figure *patient = figure_of(view, whom);
    int healed = MIN(formula->heals, profile_of(view, whom)->boxes - patient->life);

    return alkemy_harm_worth(view, whom, BOX * (formula->harms + healed)) +
           (formula->drains ? 4 * POINT_WORTH * patient->points : 0);
}

static struct haste recall_haste(struct thinker *thinker, figure_id whom)
{
    if (!(thinker->hastes_known & BIT(whom)) && alkemy_is_free(thinker->view, whom))
        thinker->hastes[whom] = haste_for(thinker, whom);
    thinker->hastes_known |= BIT(whom);
    return thinker->hastes[whom];
}

static void think_of_formula(struct thinker *thinker, int number)
{
    const struct view *view = thinker->view;
    const struct formula *formula = formula_of(view, number);
    figure_id who = thinker->who;
    int level = MAX(thinker->figure->level, formula->level);
    int points = 1 + level - thinker->figure->level;

    if (thinker->figure->stones < formula->stones || points > thinker->points)
        return;

    struct odds odds = alkemy_formula_odds(view, who, number, level);
    FOR_EACH_MODEL (whom, view) {
        bool is_enemy = is_foe(view, who, whom);

        if (is_enemy == is_for_friends(formula) || (is_enemy && alkemy_is_last(view, whom)) ||
            !alkemy_reaches(view, who, whom, formula->range))
            continue;

        struct haste haste = formula->hastens ? recall_haste(thinker, whom) : (struct haste){0};
        int worth = FORMULA_FAVOUR * (worth_of_effects(view, formula, whom) + haste.worth);
        consider(
            thinker,
            COMMAND(who, cast, .formula = number, .patient = whom, .way.landmark = haste.manhole),
            worth * odds.hits / odds.ways, points);
    }
}

static void think_of_alchemy(struct thinker *thinker)
{
    const struct view *view = thinker->view;
    figure_id who = thinker->who;
    bool has_time = view->round < scenario_of(view)->rounds;

    FOR_EACH_FORMULA (formula, view, who)
        think_of_formula(thinker, formula);
    FOR_EACH_SCENERY (piece) {
        int component = alkemy_component_on(view, piece, seat_of(view, who));
        hundredths gap = gap_between(base_of(view, who), scenery_piece(view, piece)->outline);

        if (component && has_time && thinker->figure->stones < 2)
            consider(thinker, COMMAND(who, collect, .piece = piece),
                     STONE_WORTH * alkemy_yield(view, component, who),
                     1 + walking_fare(thinker->profile, gap - TOUCH));
    }
    if (has_time && thinker->figure->level < 2)
        consider(thinker, COMMAND(who, concentrate, .keep = 0), LEVEL_WORTH, 1);
}

struct ideas alkemy_ideas(const struct view *view, figure_id who)
{
    struct thinker thinker = {view,
                              who,
                              figure_of(view, who),
                              profile_of(view, who),
                              points_to_act(view, who),
                              alkemy_lures(view, seat_of(view, who))};

    if (thinker.points == 0)
        return thinker.ideas;
    thinker.outlook = alkemy_outlook(view, &thinker.lures, who, point_under(view, who));
    think_of_manholes(&thinker);
    think_of_enemies(&thinker);
    if (is_alchemist(view, who) && alkemy_is_free(view, who))
        think_of_alchemy(&thinker);
    return thinker.ideas;
}
