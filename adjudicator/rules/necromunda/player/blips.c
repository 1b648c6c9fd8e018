/*
 * A blip's line. It creeps toward its errand, and springs the trap before it can be exposed, since
 * those who are flushed out are Pinned. Where nobody is near, one runner will do.
 */
#include "rules/necromunda/player/lines.h"
#include "rules/necromunda/sight.h"

enum ploy { CREEP, SEND_A_RUNNER, SPRING };

struct pool necro_pool(const struct view *view)
{
    struct pool pool = {.blips = necro_blips(view, view->viewer)};

    FOR_EACH_FIGURE (who, view) {
        if (seat_of(view, who) == view->viewer && fighter_of(view, who)->whereabouts == IN_POOL)
            pool.fighters[pool.count++] = who;
    }
    return pool;
}

/*
 * Two moves could bring it and a rival within sight, or close range. Walls are not counted on.
 * While there are reinforcements to join the pool, it holds its nerve until one move could.
 */
static bool is_threatened(const struct view *view, figure_id blip)
{
    hundredths darkness = scenario_of(view)->darkness;
    int moves = necro_count(view, view->viewer, TO_COME) > 0 ? 1 : 2;
    hundredths danger = (darkness ? darkness : 8 * INCH) + moves * necro_move(view, blip);

    FOR_EACH_FIGURE (other, view) {
        spot_id spot = is_lost(view, other) ? memory_of(view, other)->spot
                                            : fighter_of(view, other)->model.spot;

        if (spot && seat_of(view, other) == rival_of(view->viewer) && !is_down(view, other) &&
            gap_between(base_of(view, blip), disc(point_of(spot), BASE_RADIUS)) <= danger)
            return true;
    }
    return false;
}

/* One that comes out is put a move away, and can move once more and still act. */
static bool is_within_grasp(const struct view *view, figure_id blip, const struct errand *errand)
{
    return (errand->purpose == TO_GRAB || errand->purpose == TO_ESCORT) && !errand->shut &&
           errand->way <= 2 * necro_move(view, blip) + 2 * BASE_RADIUS;
}

static enum ploy ploy_for(const struct view *view, figure_id blip, const struct errand *errand)
{
    bool pressed = is_threatened(view, blip) || necro_rounds_left(view) <= 2;

    if (necro_actions_left(view, blip) < ACTIONS)
        return is_within_grasp(view, blip, errand) ? SEND_A_RUNNER : CREEP;
    if (is_within_grasp(view, blip, errand))
        return pressed || errand->purpose == TO_ESCORT ? SPRING : SEND_A_RUNNER;
    return pressed && !(errand->shut && view->round == 1) ? SPRING : CREEP;
}

int necro_blip_urgency(const struct view *view, figure_id blip, const struct errand *errand)
{
    if (is_within_grasp(view, blip, errand))
        return RACING + 1;
    return ploy_for(view, blip, errand) == SPRING ? RACING : MARCHING;
}

static figure_id take_from(struct pool *pool, int index)
{
    figure_id who = pool->fighters[index];

    for (pool->count--; index < pool->count; index++)
        pool->fighters[index] = pool->fighters[index + 1];
    return who;
}

/* The fastest, and of those the last on the roster, who is most easily spared. */
static figure_id take_runner(const struct view *view, struct pool *pool)
{
    int best = 0;

    for (int i = 1; i < pool->count; i++) {
        if (necro_move(view, pool->fighters[i]) >= necro_move(view, pool->fighters[best]))
            best = i;
    }
    return take_from(pool, best);
}

static void send_runner(const struct view *view, figure_id blip, const struct errand *errand,
                        struct pool *pool, GString *orders)
{
    figure_id runner = take_runner(view, pool);
    struct goal_name goal = necro_goal_name(view, errand);

    if (necro_actions_left(view, blip) == ACTIONS)
        g_string_append_printf(orders, "move toward %s if possible, then ", goal.text);
    g_string_append_printf(orders, "break off %s toward %s or wait\n", figure_name(view, runner),
                           goal.text);
    necro_plan_newcomer(view, runner, errand, true, orders);
}

/* The first that comes out takes over the blip's errand. */
static void spring(struct agenda *agenda, figure_id blip, struct pool *pool, GString *orders)
{
    const struct view *view = agenda->view;
    const struct errand *errand = &agenda->errands[blip];
    int share = (pool->count + pool->blips - 1) / pool->blips;
    figure_id party[MAX_ROSTER];

    pool->blips--;
    g_string_append(orders, "spring the trap with ");
    for (int i = 0; i < share; i++) {
        party[i] =
            i == 0 && errand->purpose != TO_HUNT ? take_runner(view, pool) : take_from(pool, 0);
        g_string_append_printf(orders, "%s%s",
                               i == 0          ? ""
                               : i < share - 1 ? ", "
                                               : " and ",
                               figure_name(view, party[i]));
    }
    g_string_append_printf(orders, " toward %s or wait\n", necro_goal_name(view, errand).text);
    for (int i = 0; i < share; i++) {
        struct errand own = i == 0 ? *errand : necro_errand_from(agenda, blip);

        necro_plan_newcomer(view, party[i], &own, false, orders);
    }
}

static void creep(const struct view *view, figure_id blip, const struct errand *errand,
                  GString *orders)
{
    struct goal_name goal = necro_goal_name(view, errand);

    if (necro_actions_left(view, blip) == ACTIONS)
        g_string_append_printf(orders, "move toward %s if possible, then ", goal.text);
    g_string_append_printf(orders, "move toward %s or wait\n", goal.text);
}

/* The last blip keeps out of sight if the first reinforcements are about to join the pool. */
static bool should_lurk(const struct view *view, const struct pool *pool)
{
    return pool->blips == 1 && necro_count(view, view->viewer, TO_COME) > 0 &&
           necro_line_up(view, view->viewer)->reinforcements.x == view->round;
}

void necro_plan_blip(struct agenda *agenda, figure_id blip, struct pool *pool, GString *orders)
{
    const struct view *view = agenda->view;
    const struct errand *errand = &agenda->errands[blip];
    enum ploy ploy = pool->count > 0 ? ploy_for(view, blip, errand) : CREEP;

    g_string_append_printf(orders, "%s: ", figure_name(view, blip));
    if (necro_actions_left(view, blip) == 0)
        g_string_append(orders, "wait\n");
    else if (ploy == SPRING)
        spring(agenda, blip, pool, orders);
    else if (ploy == SEND_A_RUNNER)
        send_runner(view, blip, errand, pool, orders);
    else if (should_lurk(view, pool))
        g_string_append(orders, "take cover or wait\n");
    else
        creep(view, blip, errand, orders);
}
