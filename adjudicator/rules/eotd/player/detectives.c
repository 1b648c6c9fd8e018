/* The detectives close in. Those who can only shoot go first, as nobody may shoot into a fight. */
#include "rules/eotd/player/player.h"

static bool has_shot_from(const struct view *view, figure_id who, struct outline base)
{
    struct outline quarry = base_of(view, eotd_ripper(view));

    return gap_between(base, quarry) <= eotd_profile(view, who)->gun.range &&
           eotd_sees(view, base, quarry);
}

/* A Peeler who is not yet roused makes for a body if one is nearer than the Ripper. */
static void plan_beat(const struct view *view, figure_id peeler, GString *orders)
{
    hundredths least = gap_of(view, peeler, eotd_ripper(view));
    spot_id lead = NOWHERE;

    FOR_EACH_MODEL (victim, view) {
        spot_id body = eotd_figure(view, victim)->body;
        hundredths gap = gap_between(base_of(view, peeler), disc(point_of(body), 0));

        if (body && gap < least && !eotd_state(view)->alarm) {
            lead = body;
            least = gap;
        }
    }
    eotd_order(view, orders, peeler, "move toward %s or stay",
               lead ? point_text(rounded_point(point_of(lead))).text
                    : figure_name(view, eotd_ripper(view)));
}

static void plan_approach(const struct view *view, figure_id who, GString *orders)
{
    figure_id ripper = eotd_ripper(view);
    const char *name = figure_name(view, ripper);
    hundredths range = eotd_profile(view, who)->gun.range;

    if (eotd_figure(view, who)->health != FIT)
        eotd_order(view, orders, who, "move toward %s or done", name);
    else if (eotd_could_shoot(view, who, ripper) && eotd_shot(view, who, ripper).aimed)
        eotd_order(view, orders, who, "shoot or run toward %s or done", name);
    else if (!eotd_is_engaged(view, ripper) && range > 0 &&
             gap_of(view, who, ripper) <= range + eotd_walk(view, who) &&
             has_shot_from(view, who, eotd_after_walk(view, who, ripper)))
        eotd_order(view, orders, who, "move toward %s or stay, shoot if possible", name);
    else
        eotd_order(view, orders, who, "run toward %s or done", name);
}

void eotd_plan_deduction(const struct view *view, GString *orders)
{
    figure_id sleuth = eotd_scenario(view)->sleuth;

    eotd_order(view, orders, sleuth, "deduce if %s is within %s of %s%s", figure_name(view, sleuth),
               length_text(2 * eotd_run(view, sleuth)).text, figure_name(view, eotd_ripper(view)),
               view->asked.decision.kind == DECISION(occurrence) ? " or pass" : "");
}

static bool may_need_deduction(const struct view *view, figure_id sleuth)
{
    return eotd_invoker(view, DETECTIVES_SEAT) && eotd_has_move(view, sleuth) &&
           !eotd_state(view)->deducing && view->round < eotd_scenario(view)->turns &&
           gap_of(view, sleuth, eotd_ripper(view)) <= 4 * eotd_run(view, sleuth);
}

void eotd_plan_pursuit(const struct view *view, GString *orders)
{
    figure_id ripper = eotd_ripper(view);
    figure_id sleuth = eotd_scenario(view)->sleuth;
    bits chargers = 0;

    FOR_EACH_MODEL (who, view) {
        if (!eotd_has_move(view, who) || eotd_is_on_beat(view, who))
            continue;
        if (eotd_could_charge(view, who, ripper))
            chargers |= BIT(who);
        else
            plan_approach(view, who, orders);
    }
    FOR_EACH_MODEL (who, view) {
        if (chargers & BIT(who))
            eotd_order(view, orders, who, "charge or run toward %s or done",
                       figure_name(view, ripper));
    }
    FOR_EACH_MODEL (who, view) {
        if (eotd_has_move(view, who) && eotd_is_on_beat(view, who))
            plan_beat(view, who, orders);
    }
    if (!(chargers & BIT(sleuth)) && may_need_deduction(view, sleuth))
        eotd_plan_deduction(view, orders);
}
