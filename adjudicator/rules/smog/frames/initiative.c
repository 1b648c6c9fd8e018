#include "rules/smog/frames/initiative.h"

#include "rules/smog/profile.h"

/* A tie leaves the lead where it is; if neither seat has it, it goes to the elder. */
static bool outranks(const struct view *view, seat_id seat, seat_id rival)
{
    seat_id lead = smog_state(view)->lead;

    if (smog_initiative(view, seat) != smog_initiative(view, rival))
        return smog_initiative(view, seat) > smog_initiative(view, rival);
    if (seat == lead || rival == lead)
        return rival != lead;
    return seat < rival;
}

seat_id smog_next_lead(const struct view *view)
{
    seat_id best = NOBODY;

    FOR_EACH_FIGURE (id, view) {
        const struct figure *figure = smog_figure(view, id);

        if (!figure->fallen && !figure->acted && (!best || outranks(view, figure->seat, best)))
            best = figure->seat;
    }
    return best;
}

seat_id smog_nth_to_draw(const struct view *view, int nth)
{
    FOR_EACH_SEAT (seat, view) {
        int outranked = 0;

        FOR_EACH_SEAT (rival, view)
            outranked += outranks(view, seat, rival);
        if (outranked == nth)
            return seat;
    }
    return NOBODY;
}

seat_id smog_nth_to_resolve(const struct view *view, int nth)
{
    seat_id lead = smog_state(view)->lead;

    if (nth == 0)
        return lead;
    return nth < lead ? nth : nth + 1;
}
