#include "rules/darkage/tactics.h"

#include "board/table/approach.h"

enum { LANDING_STEP = 15 }; /* degrees between the places tried about a target */

int darkage_points(const struct view *view, figure_id who)
{
    const struct unit *unit = unit_of(view, who);
    int points = unit->model.acted ? card_of(view, who)->ap - unit->venom : unit->points;

    return is_fit(view, who) ? MAX(points - unit->prone, 0) : 0;
}

struct survey *darkage_survey(const struct view *view, figure_id who)
{
    struct survey *survey = g_new(struct survey, 1);

    survey->view = view;
    survey->who = who;
    survey->points = darkage_points(view, who);
    darkage_skirmish.course(view, who, &survey->course);
    survey->scout = scout_new(&survey->course);
    return survey;
}

void darkage_survey_free(struct survey *survey)
{
    if (survey)
        scout_free(survey->scout);
    g_free(survey);
}

bool darkage_may_vault(const struct view *view, figure_id who)
{
    return has_ability(view, who, VAULT) &&
           !(active_in(view)->who == who && active_in(view)->vaulted);
}

bool darkage_vault_clears(const struct survey *survey, struct point from, struct point to)
{
    struct course heights;

    if (distance_between(from, to) > VAULT_LENGTH)
        return false;
    course_over(&heights, table_of(survey->view), base_at(&survey->course, from), VAULT_LENGTH);
    return leg_tolls(&heights, from, to) == 0;
}

spot_id darkage_landing(const struct survey *survey, struct point from, figure_id target)
{
    struct outline ring = widened(base_of(survey->view, target), survey->course.radius);
    degrees nearest = bearing_of(middle_of(ring), from);

    /* The nearest side first, and then by turns to its right and its left. */
    for (int i = 1; i <= 360 / LANDING_STEP; i++) {
        struct point place = edge_toward(ring, nearest + (i % 2 ? -i : i) / 2 * LANDING_STEP);

        if (may_stand(&survey->course, place) && darkage_vault_clears(survey, from, place))
            return spot_at(place);
    }
    return NOWHERE;
}

static struct tactic better(struct tactic one, struct tactic other)
{
    return other.worth > one.worth ? other : one;
}

/* A first stroke in some manner, and as many plain ones after it as there are AP to spare. */
static struct tactic onslaught(const struct survey *survey, struct intent intent,
                               enum manner manner, int spent)
{
    const struct view *view = survey->view;
    struct blow first = {survey->who, intent.target, intent.weapon, manner};

    /* The Dying give no charge. */
    if (is_dying(view, intent.target))
        first.manner = PLAINLY;
    spent += first.manner == PLAINLY;
    first.weapon = darkage_best_weapon(view, first);
    if (spent > survey->points || !first.weapon || (intent.weapon && first.weapon != intent.weapon))
        return (struct tactic){0};

    struct blow rest = {first.by, first.at, first.weapon};
    int worth = darkage_harm(view, first) + (survey->points - spent) * darkage_harm(view, rest);
    return (struct tactic){MAX(worth, 1), first};
}

static struct tactic after_walk(const struct survey *survey, const struct route *route,
                                struct tactic tactic)
{
    tactic.points = points_for(survey->view, survey->who, route->cost);
    tactic.track = track_of(route);
    return tactic;
}

static struct tactic by_charge(const struct survey *survey, struct intent intent)
{
    const struct view *view = survey->view;
    struct route route;

    if (!route_within(survey->scout, base_of(view, intent.target), 0,
                      survey->points * card_of(view, survey->who)->mv, &route))
        return (struct tactic){0};
    return after_walk(
        survey, &route,
        onslaught(survey, intent, CHARGING, points_for(view, survey->who, route.cost)));
}

/* The way toward one target, which is sought only if it is wanted, and only once. */
struct pursuit {
    enum { UNSOUGHT, FOUND, SHUT_OUT } state;
    struct route whole;
};

static bool has_way(const struct survey *survey, figure_id target, struct pursuit *pursuit)
{
    if (pursuit->state == UNSOUGHT)
        pursuit->state =
            find_approach(survey->scout, base_of(survey->view, target), INCH, &pursuit->whole)
                ? FOUND
                : SHUT_OUT;
    return pursuit->state == FOUND;
}

/* It walks for as few AP as will bring the target within a vault. */
static struct tactic by_vault(const struct survey *survey, struct intent intent,
                              struct pursuit *pursuit)
{
    const struct view *view = survey->view;
    hundredths stride = card_of(view, survey->who)->mv;
    hundredths gap = gap_of(view, survey->who, intent.target);
    struct point start = survey->course.start;
    spot_id landing = darkage_landing(survey, start, intent.target);

    if (landing) {
        struct tactic tactic = onslaught(survey, intent, VAULTING, 1);

        return (struct tactic){tactic.worth, tactic.blow, 1,
                               track_between(start, point_of(landing)), .vault = true};
    }
    for (int walked = 1; walked < survey->points; walked++) {
        if (gap > walked * stride + VAULT_LENGTH || !has_way(survey, intent.target, pursuit))
            continue;

        struct route route;
        cut_approach(&survey->course, &pursuit->whole, walked * stride, &route);
        if (route.cost > 0 && darkage_landing(survey, route_end(&route), intent.target))
            return after_walk(survey, &route, onslaught(survey, intent, VAULTING, walked + 1));
        if (pursuit->whole.cost <= walked * stride)
            break;
    }
    return (struct tactic){0};
}

static struct tactic volley(const struct survey *survey, struct blow shot, int points)
{
    const struct view *view = survey->view;
    struct outline from = base_at(&survey->course, point_of(shot.from));
    struct outline target = base_of(view, shot.at);
    int shots = MIN(points, darkage_uses_left(view, shot.by, shot.weapon));

    if (shots == 0 || gap_between(from, target) > weapon_of(view, shot.by, shot.weapon)->rn ||
        darkage_skirmish.exposure(view, from, target) == OUT_OF_SIGHT)
        return (struct tactic){0};
    return (struct tactic){MAX(shots * darkage_harm(view, shot), 1), shot};
}

/* What it cannot get near, it may yet get in range of. */
static struct tactic from_afar(const struct survey *survey, struct blow shot)
{
    const struct view *view = survey->view;
    hundredths gap = weapon_of(view, shot.by, shot.weapon)->rn - TOUCH;
    hundredths limit = (survey->points - 1) * card_of(view, shot.by)->mv;
    struct route route;

    if (!route_within(survey->scout, base_of(view, shot.at), gap, limit, &route))
        return (struct tactic){0};
    shot.from = spot_at(route_end(&route));
    return after_walk(survey, &route,
                      volley(survey, shot, survey->points - points_for(view, shot.by, route.cost)));
}

/* It walks only if it has no shot from where it stands, and then no farther than it must. */
static struct tactic by_shooting(const struct survey *survey, struct intent intent, int weapon,
                                 struct pursuit *pursuit)
{
    const struct view *view = survey->view;
    struct blow shot = {survey->who, intent.target, weapon, .from = spot_at(survey->course.start)};
    struct tactic tactic = volley(survey, shot, survey->points);
    hundredths stride = card_of(view, survey->who)->mv;
    hundredths beyond = gap_of(view, shot.by, shot.at) - weapon_of(view, shot.by, weapon)->rn;

    if (tactic.worth || intent.means == FROM_HERE ||
        darkage_uses_left(view, shot.by, weapon) == 0 || survey->points < 2 ||
        beyond > (survey->points - 1) * stride)
        return tactic;
    if (!has_way(survey, shot.at, pursuit))
        return from_afar(survey, shot);
    for (int walked = 1; !tactic.worth && walked < survey->points; walked++) {
        if (beyond > walked * stride)
            continue;

        struct route route;
        cut_approach(&survey->course, &pursuit->whole, walked * stride, &route);
        shot.from = spot_at(route_end(&route));
        tactic = after_walk(survey, &route, volley(survey, shot, survey->points - walked));
        if (pursuit->whole.cost <= walked * stride)
            break;
    }
    return tactic;
}

static struct tactic against_target(const struct survey *survey, struct intent intent)
{
    const struct view *view = survey->view;
    figure_id who = survey->who;
    struct tactic best = {0};
    struct pursuit pursuit;

    pursuit.state = UNSOUGHT;
    if (intent.means != FROM_HERE && are_touching(view, who, intent.target)) {
        best = onslaught(survey, intent, PLAINLY, 0);
    } else if (intent.means != FROM_HERE) {
        best = by_charge(survey, intent);
        if (darkage_may_vault(view, who))
            best = better(best, by_vault(survey, intent, &pursuit));
    }
    if (intent.means == HAND_TO_HAND || darkage_holders(view, who) > 0)
        return best;
    FOR_EACH_WEAPON (weapon, view, who) {
        if (weapon_of(view, who, weapon)->rn && (!intent.weapon || intent.weapon == weapon))
            best = better(best, by_shooting(survey, intent, weapon, &pursuit));
    }
    return best;
}

/*
 * Roughly how much of its PV an attack should take. One that has yet to act is worth more, for it
 * will neither strike back nor regenerate. The Dying are worth only their chance of rising.
 */
static int prize_of(const struct view *view, figure_id target, int harm)
{
    const struct unit *unit = unit_of(view, target);
    const struct card *card = card_of(view, target);
    int life = unit->life > 0 ? unit->life : unit->life + card->hp;
    int weight = unit->life <= 0 ? may_rise(view, target) : unit->model.acted ? 2 : 3;

    return (int)((gint64)weight * card->pv * WHOLE_WOUND * harm / (harm + life * WHOLE_WOUND));
}

struct tactic darkage_tactic(const struct survey *survey, struct intent intent)
{
    const struct view *view = survey->view;
    struct tactic best = {0};
    int most = 0;

    if (survey->points == 0)
        return best;
    if (intent.target)
        return is_foe(view, survey->who, intent.target) ? against_target(survey, intent) : best;

    bool held = darkage_holders(view, survey->who) > 0;
    FOR_EACH_MODEL (enemy, view) {
        if (!is_foe(view, survey->who, enemy) || (held && !are_touching(view, survey->who, enemy)))
            continue;
        intent.target = enemy;

        struct tactic tactic = against_target(survey, intent);
        if (prize_of(view, enemy, tactic.worth) > most) {
            best = tactic;
            most = prize_of(view, enemy, tactic.worth);
        }
    }
    return best;
}
