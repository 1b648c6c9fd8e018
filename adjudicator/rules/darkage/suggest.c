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

    figure_id scout = darkage_find(view, view->viewer, is_scout);
    if (scout && !BODY(prompt, &view->asked.decision)->again)
        g_string_append_printf(orders, "%s: redeploy\n", group_of(view, scout)->name);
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

/* How far off it can begin, and still have an AP to spare for its attack. */
static hundredths easy_reach(const struct view *view, figure_id who)
{
    const struct card *card = card_of(view, who);
    hundredths reach = card->ap * card->mv;

    FOR_EACH_WEAPON (weapon, view, who)
        reach = MAX(reach, weapon_of(view, who, weapon)->rn);
    return reach - card->mv;
}

/* In the first round, to go nearer than that would only hand the enemy more blows. */
static void write_plan(const struct view *view, figure_id who, const char *label, GString *orders)
{
    int inches = view->round == 1 ? easy_reach(view, who) / INCH : 0;

    g_string_append_printf(orders, "%s: attack or move ", label);
    if (inches > 0)
        g_string_append_printf(orders, "within %d of nearest or wait\n", inches);
    else
        g_string_append(orders, "toward nearest or wait\n");
}

/* One line serves a squad, unless one of its members is acting. */
static void plan_group(const struct view *view, figure_id group, GString *orders)
{
    bool singly = group == active_in(view)->group;

    FOR_EACH_MEMBER (member, view, group) {
        if (!is_ready(view, member))
            continue;
        write_plan(view, member, singly ? figure_name(view, member) : group_of(view, group)->name,
                   orders);
        if (!singly)
            return;
    }
}

static void finish_activation(const struct view *view, figure_id who, GString *orders)
{
    const char *name = figure_name(view, who);

    if (darkage_points(view, who) == card_of(view, who)->ap)
        write_plan(view, who, name, orders);
    else
        g_string_append_printf(orders, "%s: %s\n", name,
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
