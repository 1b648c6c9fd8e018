/* The Ripper goes for the victim who is farthest from help, and sends the Peelers elsewhere. */
#include "rules/eotd/player/player.h"

/* What each thing is worth, in hundredths of an inch that he would go out of his way for it. */
enum {
    OF_A_HUNTER = 12 * INCH, /* who could reach the spot in one charge */
    OF_THE_ALARM = 6 * INCH,
    OF_A_NEIGHBOUR = 2 * INCH, /* who could be the next victim */
    OF_THE_HELPLESS = 8 * INCH,
};

static int bearing_on(const struct view *view, figure_id other, struct outline spot)
{
    hundredths gap = gap_between(base_of(view, other), spot);
    hundredths reach = eotd_run(view, other);

    if (eotd_is_prey(view, other))
        return gap <= eotd_run(view, eotd_ripper(view)) ? OF_A_NEIGHBOUR : 0;
    if (eotd_is_hunter(view, other) && gap <= reach)
        return eotd_sees(view, base_of(view, other), spot) ? -OF_A_HUNTER : -OF_A_HUNTER / 3;
    if (eotd_is_hunter(view, other))
        return -MAX(2 * reach - gap, 0) / 2;
    if (eotd_is_on_beat(view, other) && eotd_notices(view, base_of(view, other), spot))
        return -OF_THE_ALARM;
    return 0;
}

static int appeal_of(const struct view *view, figure_id victim)
{
    int appeal = eotd_figure(view, victim)->health == DOWN ? OF_THE_HELPLESS : 0;

    FOR_EACH_MODEL (other, view) {
        if (other != victim && is_on_table(view, other))
            appeal += bearing_on(view, other, base_of(view, victim));
    }
    return appeal;
}

static bool is_anyone(const struct view *view G_GNUC_UNUSED, figure_id ripper G_GNUC_UNUSED,
                      figure_id victim G_GNUC_UNUSED)
{
    return true;
}

/* Whether a walk and a look would bring the victim into his arms. */
static bool could_entrance(const struct view *view, figure_id ripper, figure_id victim)
{
    hundredths lure = eotd_profile(view, victim)->movement;

    if (!eotd_profile(view, ripper)->mesmerise ||
        gap_of(view, ripper, victim) > eotd_walk(view, ripper) + lure)
        return false;

    struct outline base = eotd_after_going(view, ripper, victim, eotd_walk(view, ripper));
    return gap_between(base, base_of(view, victim)) < lure &&
           eotd_sees(view, base, base_of(view, victim));
}

/* The most appealing for whom `suits` holds, where an inch of distance costs `toll` hundredths. */
static figure_id best_victim(const struct view *view, int toll,
                             bool (*suits)(const struct view *, figure_id, figure_id))
{
    figure_id ripper = eotd_ripper(view);
    figure_id best = NOBODY;
    int most = INT_MIN;

    FOR_EACH_MODEL (victim, view) {
        if (!eotd_is_prey(view, victim) || eotd_is_engaged(view, victim))
            continue;

        int worth = appeal_of(view, victim) - gap_of(view, ripper, victim) * toll / INCH;
        if (worth > most && suits(view, ripper, victim)) {
            best = victim;
            most = worth;
        }
    }
    return best;
}

enum { CHEAP_INCH = 10, DEAR_INCH = 150 };

/* Returns the victim that he has in mind. */
static figure_id plan_activation(const struct view *view, figure_id ripper, GString *orders)
{
    bool is_fit = eotd_figure(view, ripper)->health == FIT;
    figure_id victim = best_victim(view, CHEAP_INCH, eotd_could_charge);

    if (victim) {
        eotd_order(view, orders, ripper, "charge %s", figure_name(view, victim));
    } else if (is_fit && (victim = best_victim(view, CHEAP_INCH, could_entrance))) {
        eotd_order(view, orders, ripper, "move toward %s or stay, mesmerise %s",
                   figure_name(view, victim), figure_name(view, victim));
    } else if (is_fit && (victim = best_victim(view, DEAR_INCH, is_anyone))) {
        eotd_order(view, orders, ripper, "run toward %s or done", figure_name(view, victim));
    } else {
        eotd_order(view, orders, ripper, "take cover or retreat or done");
    }
    return victim;
}

void eotd_plan_rumours(const struct view *view, GString *orders)
{
    figure_id ripper = eotd_ripper(view);

    eotd_order(view, orders, ripper, "relocate if %s is in danger%s", figure_name(view, ripper),
               is_at(view, AT(occurrence)) ? " or pass" : "");
}

/* There is no call to plan a flight until somebody could be upon him next round. */
static bool may_need_rumours(const struct view *view, figure_id victim)
{
    if (eotd_influence(view, RIPPERS_SEAT) < OCCURRENCE_COST ||
        view->round == eotd_scenario(view)->rounds)
        return false;
    FOR_EACH_MODEL (other, view) {
        if (eotd_is_hunter(view, other) && gap_of(view, other, victim) <= 2 * eotd_run(view, other))
            return true;
    }
    return false;
}

void eotd_plan_murder(const struct view *view, GString *orders)
{
    figure_id ripper = eotd_ripper(view);
    figure_id victim = eotd_has_move(view, ripper) ? plan_activation(view, ripper, orders) : NOBODY;
    figure_id scene = victim ? victim : ripper;

    if (victim && may_need_rumours(view, victim))
        eotd_plan_rumours(view, orders);
    FOR_EACH_MODEL (peeler, view) {
        if (peeler == ripper || !eotd_has_move(view, peeler))
            continue;
        if (gap_of(view, peeler, scene) <= 3 * EARSHOT || orders->len == 0)
            eotd_order(view, orders, peeler, "retreat from %s or stay", figure_name(view, scene));
    }
}
