/*
 * The built-in player. The enemy moves between its groups, so it names no places: each group is to
 * attack the best target that it has now, or whoever is best by then, or else to close in.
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

    figure_id scout = first_model(view, view->viewer, is_scout);
    if (scout && !prompt_in(view)->again)
        g_string_append_printf(orders, "%s: redeploy\n", group_of(view, scout)->name);
}

static bool is_ready(const struct view *view, figure_id who)
{
    return seat_of(view, who) == view->viewer && is_yet_to_act(view, who) && is_fit(view, who) &&
           who != active_in(view)->who;
}

static struct tactic best_attack(const struct view *view, figure_id who)
{
    OWNED(survey) survey = darkage_survey(view, who);

    return darkage_tactic(survey, (struct intent){0});
}

/* What a group could do as things stand. */
struct prospects {
    int urgency;      /* 0 if it has nobody to order */
    figure_id target; /* if all that can attack agree on one */
};

/* Those that can do most harm go first. The rest hang back, for the enemy to come within reach. */
static struct prospects prospects_of(const struct view *view, figure_id group)
{
    struct prospects prospects = {0};
    bool agreed = true;

    /* While another group acts, too much will change for it to be worth the weighing. */
    bool is_distant = active_in(view)->group && group != active_in(view)->group;

    FOR_EACH_MEMBER (member, view, group) {
        if (!is_ready(view, member))
            continue;

        struct tactic tactic = is_distant ? (struct tactic){0} : best_attack(view, member);
        prospects.urgency = MAX(prospects.urgency, 1) + tactic.worth;
        if (tactic.worth) {
            agreed &= !prospects.target || prospects.target == tactic.blow.at;
            prospects.target = tactic.blow.at;
        }
    }
    if (prospects.urgency && group == active_in(view)->group)
        prospects.urgency = G_MAXINT;
    prospects.target = agreed ? prospects.target : NOBODY;
    return prospects;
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
static void write_plan(const struct view *view, figure_id who, figure_id target, GString *orders)
{
    bool singly = first_of(view, who) == active_in(view)->group;
    int inches = view->round == 1 ? easy_reach(view, who) / INCH : 0;

    g_string_append_printf(orders, "%s: attack ",
                           singly ? figure_name(view, who) : group_of(view, who)->name);
    if (target)
        g_string_append_printf(orders, "%s first ", figure_name(view, target));
    if (inches > 0 && !target)
        g_string_append_printf(orders, "or move within %d of nearest or wait\n", inches);
    else
        g_string_append(orders, "or advance or wait\n");
}

/* One line serves a squad, unless it has begun to act. */
static void plan_group(const struct view *view, figure_id group, figure_id target, GString *orders)
{
    FOR_EACH_MEMBER (member, view, group) {
        if (!is_ready(view, member))
            continue;
        write_plan(view, member, target, orders);
        if (group != active_in(view)->group)
            return;
    }
}

static void finish_activation(const struct view *view, figure_id who, GString *orders)
{
    figure_id target = best_attack(view, who).blow.at;

    if (target || darkage_points(view, who) == card_of(view, who)->ap)
        write_plan(view, who, target, orders);
    else
        g_string_append_printf(orders, "%s: wait\n", figure_name(view, who));
}

static void suggest_round(const struct view *view, GString *orders)
{
    struct prospects groups[MAX_FIGURES + 1] = {0};

    if (active_in(view)->who)
        finish_activation(view, active_in(view)->who, orders);
    FOR_EACH_MODEL (who, view) {
        if (who == first_of(view, who))
            groups[who] = prospects_of(view, who);
    }
    for (;;) {
        figure_id next = NOBODY;

        FOR_EACH_MODEL (who, view)
            next = groups[who].urgency > groups[next].urgency ? who : next;
        if (!next)
            return;
        plan_group(view, next, groups[next].target, orders);
        groups[next].urgency = 0;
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
