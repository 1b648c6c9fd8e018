/* Deploying. The same mail carries the first round, in which there is seldom much to decide. */
#include "rules/smog/berths.h"
#include "rules/smog/peril.h"
#include "rules/smog/player/line.h"
#include "rules/smog/player/plans.h"
#include "rules/smog/player/purpose.h"

#include <string.h>

/* Steps to the enemy that it would go after, or if that has yet to deploy, to the middle of the
 * map. */
static void measure_the_way_in(const struct view *view, figure_id who, struct routes *steps)
{
    const struct grid *grid = smog_grid(view);
    square_id prey = smog_square_of(view, smog_prey_of(view, who));

    smog_find_distances(view, who, prey ? prey : square_at(grid->columns / 2, grid->rows / 2),
                        steps);
}

static void measure_the_way_out(const struct view *view, figure_id who, struct routes *steps)
{
    struct routes to_border;

    for (enum direction border = NORTH; border <= WEST; border++) {
        smog_find_distances_to_border(view, who, opposite(border), &to_border);
        for (square_id square = 1; square <= MAX_SQUARES; square++) {
            if (smog_border_of(view, square) == border)
                steps->steps[square] = to_border.steps[square];
        }
    }
}

/* The lower, the better a square suits the figure. */
static void appraise_berths(const struct view *view, figure_id who, int drawback[MAX_SQUARES + 1])
{
    enum purpose purpose = smog_purpose(view, view->viewer);
    struct routes routes = {0};

    if (purpose == TO_RUN)
        measure_the_way_out(view, who, &routes);
    else
        measure_the_way_in(view, who, &routes);

    if (purpose == TO_HIDE)
        smog_survey_peril(view, who, &routes, UNREACHABLE - 1, drawback);
    else
        memcpy(drawback, routes.steps, sizeof routes.steps);
}

static square_id best_berth(const struct view *view, figure_id who)
{
    seat_id seat = view->viewer;
    square_id best = smog_nearest_berth(view, seat, smog_home(view, seat, NO_DIRECTION), NULL);
    enum hindrance waived = smog_hindrance(view, seat, best);
    int drawback[MAX_SQUARES + 1] = {0};

    appraise_berths(view, who, drawback);
    for (square_id square = 1; best && square <= MAX_SQUARES; square++) {
        if (drawback[square] < drawback[best] && smog_hindrance(view, seat, square) == waived)
            best = square;
    }
    return best;
}

/* Whether a rival's deployment could bar a square that is free now. */
static bool is_contested(const struct view *view)
{
    const struct scenario *scenario = smog_scenario(view);

    return scenario->spacing > 0 || scenario->cover ||
           smog_roster(view, view->viewer)->deploys != ONE_BORDER;
}

static void plan_deployment(struct supposition *later, figure_id who, GString *orders)
{
    const struct view *view = &later->view;
    struct league *league = &later->state.leagues[view->viewer - 1];
    square_id berth = best_berth(view, who);
    bool chooses_border = smog_keeps_to_a_border(view, view->viewer) && !league->border;
    bool is_corner = __builtin_popcount(smog_borders_of(view, berth)) > 1;
    bool at_once = orders->len == 0;

    if (chooses_border)
        league->border = smog_border_of(view, berth);
    smog_begin_line(view, who, orders);
    smog_write_then(view,
                    DEED(who, deploy, .place = berth,
                         .border = chooses_border && is_corner ? league->border : NO_DIRECTION),
                    orders);
    if (!at_once && is_contested(view))
        smog_write_or(view, DEED(who, deploy, 0), orders);

    smog_suppose_at(later, who, berth);
    smog_write_course(view, &(struct course){.who = who}, false, orders);
}

void smog_plan_approach(const struct view *view, GString *orders)
{
    struct supposition later;

    smog_suppose(&later, view);
    if (view->asked.figure)
        plan_deployment(&later, view->asked.figure, orders);
    FOR_EACH_FIGURE (figure, view) {
        if (smog_seat_of(view, figure) == view->viewer && !smog_is_on_board(&later.view, figure))
            plan_deployment(&later, figure, orders);
    }
}
