/* Orders for deployment. */
#include "rules/darkage/berths.h"
#include "rules/darkage/verbs/settle.h"

static bool has_placed_mate(const struct view *view, figure_id who)
{
    FOR_EACH_MEMBER (mate, view, who) {
        if (is_on_table(view, mate))
            return !is_on_table(view, who);
    }
    return false;
}

/* Given one place for all, the first of a squad takes it and the rest fall in beside. */
static struct point wish_for(const struct view *view, figure_id who, const struct way *way)
{
    if (way->heading && !has_placed_mate(view, who))
        return point_of(way->heading);
    return is_at(view, AT(scouting)) ? darkage_scouted_place(view, who)
                                     : darkage_usual_place(view, who);
}

bool darkage_settle_deploy(const struct choice *choice, struct command *command,
                           struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct way *way = &deed_in(command)->way;
    figure_id who = command->figure;

    if (!way->place ||
        (has_placed_mate(view, who) && darkage_is_mates_place(view, who, way->place)))
        *way = (struct way){.place = darkage_berth_near(view, who, wish_for(view, who, way))};
    return darkage_check_berth(view, who, way->place, refusal);
}

bool darkage_settle_nominate(const struct choice *choice, struct command *command,
                             struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = deed_in(command);
    figure_id whom = deed->target ? deed->target : deed->squad;

    if (seat_of(view, whom) == view->viewer || has_ability(view, whom, INFILTRATE))
        return REFUSE(refusal, NO_NOMINATION, .whom = whom);
    *deed = (struct deed){.target = whom};
    return true;
}
