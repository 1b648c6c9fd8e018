#include "rules/smog/player/course.h"

#include "rules/smog/player/ideas.h"
#include "rules/smog/player/purpose.h"

/* In the order in which they are done. A blow is last, since a fight stops shots and sight. */
static const struct stage {
    thinker *think;
    bool tries_each; /* else only the best that can be done */
} stages[MAX_COURSE] = {
    {smog_think_of_repairs, true}, {smog_think_of_boons, true},  {smog_think_of_spells, false},
    {smog_think_of_shots, false},  {smog_think_of_blows, false},
};

/* Carries a command out, with its sequel if it has one. If it cannot be done, nothing changes. */
static bool suppose_order(struct supposition *supposed, struct command given)
{
    int sequel = smog_verbs[given.record.kind].sequel;
    struct command settled = given;

    if (!smog_can_settle(&supposed->view, &settled))
        return false;
    smog_suppose_done(supposed, &settled);
    if (sequel && sequel != settled.record.kind) {
        given.record.kind = sequel;
        suppose_order(supposed, given);
    }
    return true;
}

/* The actions that an order took, and the cards besides its own. */
static int cost_of(const struct view *before, const struct view *after, figure_id who)
{
    int actions = smog_activation(after, who).spent - smog_activation(before, who).spent;
    int cards = smog_league(before, before->viewer)->hand_count -
                smog_league(after, after->viewer)->hand_count;

    return actions * smog_worth_of_a_step(before, who) + (cards - 1) * WORTH_OF_A_CARD;
}

/* The best that can be made of a course with the stages from this one on. */
static struct course best_from(const struct view *view, const struct course *so_far, int stage)
{
    if (stage == MAX_COURSE)
        return *so_far;

    g_autoptr(GArray) ideas = g_array_new(false, false, sizeof(struct idea));
    struct course best = best_from(view, so_far, stage + 1);

    stages[stage].think(view, so_far->who, ideas);
    smog_rank(ideas);
    for (guint i = 0; i < ideas->len; i++) {
        const struct idea *idea = &g_array_index(ideas, struct idea, i);
        struct course longer = *so_far;
        struct supposition after;

        smog_suppose(&after, view);
        if (!suppose_order(&after, idea->command))
            continue;
        longer.commands[longer.count++] = idea->command;
        longer.worth += idea->worth - cost_of(view, &after.view, so_far->who);
        longer = best_from(&after.view, &longer, stage + 1);
        if (longer.worth > best.worth)
            best = longer;
        else if (idea->command.record.kind == VERB(attack))
            best.holds_back = true;
        if (!stages[stage].tries_each)
            break;
    }
    return best;
}

struct course smog_best_course(const struct view *view, figure_id who)
{
    return best_from(view, &(struct course){.who = who}, 0);
}

const struct command *smog_course_has(const struct course *course, int verb)
{
    for (int i = 0; i < course->count; i++) {
        if (course->commands[i].record.kind == verb)
            return &course->commands[i];
    }
    return NULL;
}

void smog_suppose_course(struct supposition *supposed, const struct course *course)
{
    for (int i = 0; i < course->count; i++)
        suppose_order(supposed, course->commands[i]);
    supposed->state.figures[course->who - 1].acted = true;
    supposed->state.active = (struct activation){0};
}
