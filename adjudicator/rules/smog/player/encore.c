/* Paying life to act again. It is worth it for a blow that may kill, or when time is all. */
#include "rules/smog/player/line.h"
#include "rules/smog/player/plans.h"
#include "rules/smog/player/purpose.h"

static bool can_pay(const struct view *view, figure_id who)
{
    int price = smog_knack(view, who, CLOCKWORK);

    return price > 0 && smog_figure(view, who)->life > price &&
           smog_purpose(view, view->viewer) != TO_HIDE;
}

static bool is_pressed_for_time(const struct view *view)
{
    enum purpose purpose = smog_purpose(view, view->viewer);

    return purpose == TO_BESIEGE || purpose == TO_CHASE;
}

void smog_plan_encore(const struct view *view, GString *orders)
{
    figure_id who = view->asked.figure;
    struct course course = smog_best_course(view, who);
    const struct command *blow = smog_course_has(&course, VERB(attack));

    smog_begin_line(view, who, orders);
    if (can_pay(view, who) && blow &&
        (is_pressed_for_time(view) ||
         smog_would_die(view, BODY(deed, &blow->record)->target, smog_combat(view, who), HIGH))) {
        smog_write_then(view, DEED(who, again, 0), orders);
        smog_write_course(view, &course, true, orders);
    } else {
        smog_write_then(view, DEED(who, pass, 0), orders);
    }
}

static void foresee_encore(const struct view *view, figure_id who, GString *orders)
{
    figure_id prey = smog_prey_of(view, who);
    const char *name = figure_name(view, who);
    int damage = smog_combat(view, who);

    if (is_pressed_for_time(view)) {
        smog_begin_line(view, who, orders);
        g_string_append_printf(
            orders, "if %s can attack an enemy: act again, then attack that enemy", name);
    } else if (prey &&
               smog_would_die(view, prey, damage * (smog_figure(view, who)->acted ? 1 : 2), HIGH)) {
        const char *victim = figure_name(view, prey);

        smog_begin_line(view, who, orders);
        g_string_append_printf(orders,
                               "if %s can attack %s and %s has %d or less life: act again, then "
                               "attack %s",
                               name, victim, victim, damage, victim);
    }
}

void smog_foresee_encores(const struct view *view, GString *orders)
{
    FOR_EACH_FIGURE (figure, view) {
        bool is_taking_it = figure == view->asked.figure && smog_figure(view, figure)->acted;

        if (smog_seat_of(view, figure) == view->viewer && can_pay(view, figure) && !is_taking_it)
            foresee_encore(view, figure, orders);
    }
}
