/*
 * Settling the walks that weigh an aim against peril. Each finds the best square when it comes due,
 * and may stay put. So a plan can end with one, whatever has happened since it was written.
 */
#include "rules/smog/peril.h"
#include "rules/smog/sight.h"
#include "rules/smog/verbs/settle.h"

/* All in the units of peril. */
enum {
    A_CARD = ONE_LIFE / 2,
    A_STEP_TO_CLOSE = 2 * ONE_LIFE,
    A_STEP_OUT_OF_TOUCH = 4 * ONE_LIFE,
    A_STEP_TO_FREEDOM = 2 * ONE_LIFE,
    A_STEP_ASTRAY = ONE_LIFE,
    FREEDOM = 100 * ONE_LIFE,
};

enum { LEAD_ON_A_RUNNER = 3 }; /* steps */

struct manoeuvre {
    int drawback[MAX_SQUARES + 1]; /* of ending on each square, peril aside */
    int most_peril;                /* that counts: beyond it, one square is as bad as another */
    bool breaks_off;               /* it may leave a fight */
    bool insists; /* it pays to pass beside an enemy, and is refused rather than held back */
};

struct outing {
    struct command walk;
    int drawback;
};

/* Improves on an outing with the walks that go by `routes`, which begin so many steps on. */
static void consider(const struct view *view, const struct manoeuvre *manoeuvre,
                     const struct routes *routes, int steps_before, int cards, struct outing *best)
{
    figure_id who = best->walk.figure;
    int steps = smog_actions_left(view, who) - steps_before;
    int peril[MAX_SQUARES + 1];

    if (cards > smog_league(view, view->viewer)->held.combat)
        return;
    smog_survey_peril(view, who, routes, steps, peril);

    for (square_id square = 1; square <= MAX_SQUARES; square++) {
        bool stays = square == smog_square_of(view, who);

        if (routes->steps[square] > steps ||
            (!stays && smog_threats_to(view, view->viewer, square)))
            continue;

        int drawback = manoeuvre->drawback[square] + MIN(peril[square], manoeuvre->most_peril) +
                       (stays ? 0 : A_CARD * cards + steps_before + routes->steps[square]);
        if (drawback >= best->drawback)
            continue;
        *best = (struct outing){DEED(who, move, .place = square), drawback};
        if (steps_before > 0)
            best->walk = DEED(who, move, .place = square, .quietly = true, .path_count = 1,
                              .path = {routes->start});
    }
}

static void consider_slipping_past(const struct view *view, const struct manoeuvre *manoeuvre,
                                   const struct routes *routes, struct outing *best)
{
    figure_id who = best->walk.figure;
    int cards = smog_cost_to_disengage(view, who) + smog_cost_to_sneak(view, who);
    struct routes onward;

    for (square_id gap = 1; gap <= MAX_SQUARES; gap++) {
        if (routes->steps[gap] >= smog_actions_left(view, who) || gap == routes->start ||
            !smog_threats_to(view, view->viewer, gap))
            continue;
        smog_find_routes(view, who, gap, false, &onward);
        consider(view, manoeuvre, &onward, routes->steps[gap], cards, best);
    }
}

static bool stay_put(const struct choice *choice, struct command *command, struct refusal *refusal)
{
    figure_id who = command->figure;

    if (smog_order_to_come(choice, who, 0))
        *command = DEED(who, face, .facing = smog_figure(choice->view, who)->facing);
    else
        *command = DEED(who, done, 0);
    return smog_check_unbound(choice, who, refusal);
}

static bool settle_manoeuvre(const struct choice *choice, struct command *command,
                             const struct manoeuvre *manoeuvre, struct refusal *refusal)
{
    const struct view *view = choice->view;
    figure_id who = command->figure;
    square_id here = smog_square_of(view, who);
    bool engaged = smog_is_engaged(view, who);
    struct outing best = {DEED(who, move, .place = here), G_MAXINT};
    struct routes routes;

    if (smog_actions_left(view, who) == 0 || (engaged && !manoeuvre->breaks_off))
        return stay_put(choice, command, refusal);

    smog_find_routes(view, who, here, engaged, &routes);
    consider(view, manoeuvre, &routes, 0, smog_cost_to_disengage(view, who), &best);
    if (manoeuvre->insists)
        consider_slipping_past(view, manoeuvre, &routes, &best);

    if (deed_in(&best.walk)->place == here)
        return stay_put(choice, command, refusal);
    if (!smog_settle_move(choice, &best.walk, refusal))
        return !manoeuvre->insists && stay_put(choice, command, refusal);
    *command = best.walk;
    return true;
}

/* The figure that the order names or, once that has fallen, the nearest enemy. */
static square_id mark_of(const struct view *view, figure_id who, figure_id named)
{
    if (!smog_is_on_board(view, named) || named == who)
        named = smog_nearest_enemy(view, view->viewer, smog_square_of(view, who));
    return smog_square_of(view, named);
}

/* Each step by which a square is more than `slack` from the mark counts against it. */
static void tether(const struct view *view, figure_id who, square_id mark, int slack, int weight,
                   struct manoeuvre *manoeuvre)
{
    struct routes distances;

    smog_find_distances(view, who, mark, &distances);
    for (square_id square = 1; square <= MAX_SQUARES; square++)
        manoeuvre->drawback[square] += weight * MAX(0, distances.steps[square] - slack);
}

/* No peril is worth two steps, or two careful sides would never meet. */
bool smog_settle_close_in(const struct choice *choice, struct command *command,
                          struct refusal *refusal)
{
    struct manoeuvre manoeuvre = {.most_peril = 2 * A_STEP_TO_CLOSE - 1};
    figure_id who = command->figure;

    tether(choice->view, who, mark_of(choice->view, who, deed_in(command)->target), 1,
           A_STEP_TO_CLOSE, &manoeuvre);
    return settle_manoeuvre(choice, command, &manoeuvre, refusal);
}

bool smog_settle_cover(const struct choice *choice, struct command *command,
                       struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct manoeuvre manoeuvre = {.most_peril = FREEDOM, .breaks_off = true};
    figure_id who = command->figure;

    if (deed_in(command)->whom)
        tether(view, who, mark_of(view, who, deed_in(command)->whom), smog_actions(view, who) + 2,
               A_STEP_OUT_OF_TOUCH, &manoeuvre);
    return settle_manoeuvre(choice, command, &manoeuvre, refusal);
}

bool smog_settle_escape(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    struct manoeuvre manoeuvre = {
        .most_peril = 2 * A_STEP_TO_FREEDOM - 1, .breaks_off = true, .insists = true};
    struct routes to_go;

    smog_find_distances_to_border(choice->view, command->figure, deed_in(command)->border, &to_go);
    for (square_id square = 1; square <= MAX_SQUARES; square++)
        manoeuvre.drawback[square] =
            to_go.steps[square] == 0 ? -FREEDOM : A_STEP_TO_FREEDOM * to_go.steps[square];
    return settle_manoeuvre(choice, command, &manoeuvre, refusal);
}

/* The best square is on the runner's shortest way, and a little ahead of it. */
bool smog_settle_head_off(const struct choice *choice, struct command *command,
                          struct refusal *refusal)
{
    const struct view *view = choice->view;
    figure_id runner = deed_in(command)->target;
    enum direction border = opposite(smog_league(view, smog_seat_of(view, runner))->border);
    struct manoeuvre manoeuvre = {.most_peril = A_STEP_ASTRAY - 1};
    struct routes come;
    struct routes to_go;

    if (!smog_is_on_board(view, runner) || !border)
        return smog_settle_close_in(choice, command, refusal);

    smog_find_distances(view, runner, smog_square_of(view, runner), &come);
    smog_find_distances_to_border(view, runner, border, &to_go);
    for (square_id square = 1; square <= MAX_SQUARES; square++)
        manoeuvre.drawback[square] =
            A_STEP_ASTRAY * (2 * (come.steps[square] + to_go.steps[square]) +
                             ABS(come.steps[square] - LEAD_ON_A_RUNNER));
    return settle_manoeuvre(choice, command, &manoeuvre, refusal);
}
