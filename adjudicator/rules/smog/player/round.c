/* Planning a round: who goes first, and what each does with the cards that the others leave. */
#include "rules/smog/player/line.h"
#include "rules/smog/player/plans.h"

/* The sooner the higher. Shots come before blows, which would put their targets in a fight. */
static int urgency_of(const struct view *view, const struct course *course)
{
    enum { SHOTS_FIRST = 2000 };

    if (course->who == view->asked.figure)
        return G_MAXINT;
    return course->worth + (smog_course_has(course, VERB(snipe)) ? SHOTS_FIRST : 0);
}

static int by_urgency(const void *one, const void *other, void *view)
{
    int first = urgency_of(view, one);
    int second = urgency_of(view, other);

    return (first < second) - (first > second);
}

static GArray *courses_for(const struct view *view)
{
    GArray *courses = g_array_new(false, false, sizeof(struct course));

    FOR_EACH_FIGURE (figure, view) {
        bool is_due = figure == view->asked.figure || !smog_figure(view, figure)->acted;

        if (smog_seat_of(view, figure) == view->viewer && smog_is_on_board(view, figure) &&
            is_due) {
            struct course course = smog_best_course(view, figure);

            g_array_append_val(courses, course);
        }
    }
    g_array_sort_with_data(courses, by_urgency, (void *)view);
    return courses;
}

/* A figure that has stepped into a fight has no choice. */
static struct course bound_course(const struct view *view, figure_id who)
{
    return (struct course){
        .who = who,
        .count = 1,
        .commands = {DEED(who, attack, .target = smog_figure(view, who)->foes[0])}};
}

/* A full hand with no combat card could stay so for ever, with no way into or out of a fight. */
static void make_room(const struct view *view, GString *orders)
{
    union mix held = smog_league(view, view->viewer)->held;

    if (held.combat == 0 && smog_total(held) > 0 && smog_room_in_hand(view, view->viewer) == 0)
        g_string_append_printf(orders, "\ndiscard 1 %s",
                               smog_deck_name(held.ether > 0 ? ETHER : MARKSMANSHIP));
}

bits smog_plan_round(const struct view *view, GString *orders)
{
    g_autoptr(GArray) courses = courses_for(view);
    struct supposition later;
    bits wary = 0;

    smog_suppose(&later, view);
    for (guint i = 0; i < courses->len; i++) {
        struct course course = g_array_index(courses, struct course, i);

        if (i > 0)
            course = smog_best_course(&later.view, course.who);
        else if (smog_must_attack(view, course.who))
            course = bound_course(view, course.who);

        smog_begin_line(view, course.who, orders);

        bool strikes = smog_write_course(&later.view, &course, i == 0, orders);
        if (!strikes && course.holds_back && smog_is_engaged(view, course.who) && course.count == 0)
            wary |= BIT(course.who);
        if (i + 1 < courses->len)
            smog_suppose_course(&later, &course);
    }
    smog_foresee_encores(view, orders);
    make_room(view, orders);
    return wary;
}
