/* Orders to move, and to go to a manhole and work it. */
#include "rules/alkemy/ground.h"
#include "rules/alkemy/verbs/settle.h"

/* The view names the mover, for cover depends on a figure's size. */
bool alkemy_settle_way(const struct view *view, figure_id who, hundredths limit, struct way *way,
                       struct refusal *refusal)
{
    struct view movers = *view;

    movers.asked.figure = who;
    if (way->landmark >= 1 && way->landmark <= MANHOLES) {
        way->heading = spot_at(landmark_of(view, way->landmark)->outline.low);
        way->range = MAX(way->range, TOUCH) + MANHOLE_RADIUS;
        way->landmark = 0;
    }
    return settle_way(&movers, who, limit, way, refusal);
}

static bool has_more_orders(const struct choice *choice, figure_id who)
{
    for (int i = 0; i < choice->ahead_count; i++) {
        if (choice->ahead[i].figure == who && choice->ahead[i].record.kind != VERB(keep))
            return true;
    }
    return false;
}

/* Unless it is told just where to go, it leaves what is kept, or an AP for the next order. */
static bool may_run(const struct choice *choice, const struct command *command)
{
    figure_id who = command->figure;
    const struct way *way = &deed_of(command)->way;
    int spare = points_to_act(choice->view, who) -
                MAX(alkemy_reserve(choice, who), (int)has_more_orders(choice, who));

    return alkemy_budget(choice->view, command) >= RUN_POINTS &&
           (way_is_exact(way) || spare >= RUN_POINTS);
}

static bool is_within_a_walk(const struct view *view, figure_id who, spot_id place)
{
    struct route route;

    if (distance_between(point_under(view, who), point_of(place)) > profile_of(view, who)->walk)
        return false;
    route_for(view, who, place, &route);
    return route.cost <= profile_of(view, who)->walk;
}

/* Under fire it can only walk, and the enemy that it hides or flees from is the shooter. */
static bool check_gait(const struct choice *choice, struct command *command,
                       struct refusal *refusal)
{
    struct deed *deed = deed_in(command);
    figure_id who = command->figure;

    if (!is_at(choice->view, AT(under_fire)))
        return alkemy_check_points(choice->view, command, deed->run ? RUN_POINTS : 1, refusal) &&
               alkemy_check_mobile(choice, who, refusal);
    deed->walk = true;
    if (!deed->way.whom && (deed->way.cover || deed->way.away || deed->way.retreat))
        deed->way.whom = prompt_in(choice->view)->foe;
    return deed->run ? REFUSE(refusal, ONLY_A_WALK, .who = who)
                     : alkemy_check_thrift(choice, who, refusal);
}

bool alkemy_settle_move(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = deed_in(command);
    figure_id who = command->figure;
    const struct profile *profile = profile_of(view, who);

    deed->way.cover |= !is_given(&deed->way); /* "dodge" */
    if (!check_gait(choice, command, refusal))
        return false;

    bool runs = deed->run || (!deed->walk && may_run(choice, command));
    bool could_run = !runs && !deed->walk && alkemy_budget(view, command) >= RUN_POINTS;
    struct way given = deed->way;

    if (!alkemy_settle_way(view, who, runs ? profile->run : profile->walk, &deed->way, refusal)) {
        /* It spends what it would have saved, rather than fail. */
        deed->way = given;
        runs = could_run && alkemy_settle_way(view, who, profile->run, &deed->way, refusal);
        if (!runs)
            return false;
    }
    runs = runs && (deed->run || !is_within_a_walk(view, who, deed->way.place));
    *deed = (struct deed){.way = deed->way, .walk = !runs, .run = runs};
    return true;
}

struct journey {
    int points; /* with the work at its end */
    bool runs;
};

/* Where it comes to the same, only an alchemist who has concentrated prefers to walk. */
static struct journey journey_of(const struct view *view, figure_id who, hundredths distance,
                                 struct errand_at errand)
{
    const struct profile *profile = profile_of(view, who);
    int walking = walking_fare(profile, distance) + errand.walking;
    int running = RUN_POINTS + alkemy_fare(profile, distance - profile->run) + errand.running;

    if (walking < running || (walking == running && figure_of(view, who)->level > 0))
        return (struct journey){walking};
    return (struct journey){running, true};
}

static bool check_journey(const struct view *view, const struct command *command,
                          hundredths distance, struct errand_at errand, struct refusal *refusal)
{
    if (alkemy_check_points(view, command,
                            journey_of(view, command->figure, distance, errand).points, refusal))
        return true;
    refusal->reason = refusal->later ? REFUSED_SHORT : REFUSED_TOO_FAR_TO_WORK;
    refusal->place = errand.landmark;
    return false;
}

bool alkemy_approach(const struct choice *choice, struct command *command, struct errand_at errand,
                     struct refusal *refusal)
{
    const struct view *view = choice->view;
    figure_id who = command->figure;
    struct outline goal = landmark_of(view, errand.landmark)->outline;
    hundredths gap = gap_between(base_of(view, who), goal);
    struct route route;

    if (gap <= TOUCH)
        return alkemy_check_points(view, command, errand.walking, refusal);
    if (!check_journey(view, command, gap, errand, refusal) ||
        !alkemy_check_mobile(choice, who, refusal))
        return false;
    if (!alkemy_way_to_touch(view, who, goal, NO_WAY, &route))
        return REFUSE(refusal, NO_WAY_THERE, .who = who, .place = errand.landmark);
    if (!check_journey(view, command, route.cost, errand, refusal))
        return false;

    bool runs = journey_of(view, who, route.cost, errand).runs;
    hundredths stride = runs ? profile_of(view, who)->run : profile_of(view, who)->walk;
    spot_id place = route.cost <= stride ? spot_at(route_end(&route))
                                         : alkemy_step_toward(view, who, goal, 0, stride);

    *command = COMMAND(who, move, .way.place = place, .walk = !runs, .run = runs);
    return place || REFUSE(refusal, NO_WAY_THERE, .who = who, .place = errand.landmark);
}

/* Of those whose holders are in the set; or 0. */
static int nearest_manhole(const struct view *view, figure_id who, bits holders)
{
    hundredths least = NO_WAY;
    int nearest = 0;

    FOR_EACH_MANHOLE (manhole) {
        hundredths gap = gap_between(base_of(view, who), landmark_of(view, manhole)->outline);

        if ((holders & BIT(holder_of(view, manhole))) && gap < least) {
            nearest = manhole;
            least = gap;
        }
    }
    return nearest;
}

/* A manhole that is the enemy's is made neutral first, even if there is no time for the rest. */
static bool work(const struct choice *choice, struct command *command, int manhole,
                 struct refusal *refusal)
{
    const struct view *view = choice->view;
    figure_id who = command->figure;
    seat_id seat = seat_of(view, who);
    struct errand_at errand = {manhole, manhole_price(seat, manhole, figure_of(view, who)->level),
                               manhole_price(seat, manhole, 0)};

    if (!alkemy_approach(choice, command, errand, refusal))
        return false;
    if (command->record.kind != VERB(move))
        *command = holder_of(view, manhole) ? COMMAND(who, neutralise, .manhole = manhole)
                                            : COMMAND(who, take, .manhole = manhole);
    return true;
}

bool alkemy_settle_take(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    const struct view *view = choice->view;
    figure_id who = command->figure;
    int named = deed_of(command)->manhole;
    int manhole = named ? named : nearest_manhole(view, who, ~BIT(seat_of(view, who)));

    if (!manhole || holder_of(view, manhole) == seat_of(view, who))
        return REFUSE(refusal, HELD_ALREADY, .who = who, .thing = manhole);
    return work(choice, command, manhole, refusal);
}

bool alkemy_settle_neutralise(const struct choice *choice, struct command *command,
                              struct refusal *refusal)
{
    const struct view *view = choice->view;
    figure_id who = command->figure;
    seat_id rival = rival_of(seat_of(view, who));
    int named = deed_of(command)->manhole;
    int manhole = named ? named : nearest_manhole(view, who, BIT(rival));

    if (!manhole || holder_of(view, manhole) != rival)
        return REFUSE(refusal, NOT_THEIRS, .who = who, .thing = manhole);
    return work(choice, command, manhole, refusal);
}
