/*
 * The built-in player. The enemy moves between its groups, so it names few targets and no places:
 * each group is to attack whoever is best when its turn comes, or else to close in.
 */
#include "rules/darkage/decisions.h"

static void suggest_deployment(const struct view *view, GString *orders)
{
    FOR_EACH_MODEL (who, view) {
        figure_id first = first_of(view, who);

        if (seat_of(view, who) != view->viewer || is_on_table(view, who))
            continue;
        if (first == active_in(view)->group)
            g_string_append_printf(orders, "%s: deploy\n", figure_name(view, who));
        else if (who == first)
            g_string_append_printf(orders, "%s: deploy\n", group_of(view, who)->name);
    }
    if (darkage_find(view, view->viewer, is_scout))
        g_string_append(orders, "keep my places\n");
}

static bool is_ready(const struct view *view, figure_id who)
{
    return seat_of(view, who) == view->viewer && is_yet_to_act(view, who) && is_fit(view, who) &&
           who != active_in(view)->who;
}

static int harm_in_reach(const struct view *view, figure_id who)
{
    OWNED(survey) survey = darkage_survey(view, who);

    return darkage_tactic(survey, (struct intent){0}).worth;
}

/* Those that can do most harm go first. The rest hang back, for the enemy to come within reach. */
static int urgency_of(const struct view *view, figure_id group)
{
    int urgency = 0;

    FOR_EACH_MEMBER (member, view, group) {
        if (is_ready(view, member))
            urgency = MAX(urgency, 1) + harm_in_reach(view, member);
    }
    return urgency && group == active_in(view)->group ? G_MAXINT : urgency;
}

static void write_plan(const char *label, GString *orders)
{
    g_string_append_printf(orders, "%s: attack or move toward nearest enemy or wait\n", label);
}

static void plan_group(const struct view *view, figure_id group, GString *orders)
{
    if (group != active_in(view)->group) {
        write_plan(group_of(view, group)->name, orders);
        return;
    }
    FOR_EACH_MEMBER (member, view, group) {
        if (is_ready(view, member))
            write_plan(figure_name(view, member), orders);
    }
}

static void finish_activation(const struct view *view, figure_id who, GString *orders)
{
    if (darkage_points(view, who) > 0 && !active_in(view)->attacked)
        write_plan(figure_name(view, who), orders);
    else
        g_string_append_printf(orders, "%s: %s\n", figure_name(view, who),
                               harm_in_reach(view, who) ? "attack" : "wait");
}

static void suggest_round(const struct view *view, GString *orders)
{
    int urgencies[MAX_FIGURES + 1] = {0};

    if (active_in(view)->who)
        finish_activation(view, active_in(view)->who, orders);
    FOR_EACH_MODEL (who, view)
        urgencies[who] = who == first_of(view, who) ? urgency_of(view, who) : 0;
    for (;;) {
        figure_id next = NOBODY;

        FOR_EACH_MODEL (who, view)
            next = urgencies[who] > urgencies[next] ? who : next;
        if (!next)
            return;
        plan_group(view, next, orders);
        urgencies[next] = 0;
    }
}

void darkage_suggest(const struct view *view, GString *orders)
{
    if (is_at(view, AT(parting)))
        g_string_append_printf(orders, "%s: strike or let them go\n",
                               figure_name(view, view->asked.figure));
    else if (view->round == 0)
        suggest_deployment(view, orders);
    else
        suggest_round(view, orders);
}
