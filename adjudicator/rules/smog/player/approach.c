/* Deploying. The same mail carries the first round, in which there is seldom much to decide. */
#include "rules/smog/player/line.h"
#include "rules/smog/player/plans.h"
#include "rules/smog/player/purpose.h"
#include "rules/smog/route.h"
#include "rules/smog/sight.h"

static square_id best_berth(const struct view *view, figure_id who)
{
    const struct grid *grid = smog_grid(view);
    square_id best = NOWHERE;
    struct routes inward;

    smog_find_distances(view, who, square_at(grid->columns / 2, grid->rows / 2), &inward);
    for (square_id square = 1; square <= MAX_SQUARES; square++) {
        if (smog_may_deploy(view, view->viewer, square) &&
            (!best || inward.steps[square] < inward.steps[best]))
            best = square;
    }
    return best;
}

static void plan_deployment(struct supposition *later, figure_id who, GString *orders)
{
    const struct view *view = &later->view;
    square_id berth = best_berth(view, who);

    smog_begin_line(view, who, orders);
    smog_write_then(view, DEED(who, deploy, .place = berth), orders);
    smog_suppose_at(later, who, berth);
    later->state.leagues[view->viewer - 1].border = smog_border_of(view, berth);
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
