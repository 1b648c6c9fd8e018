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

/* In the order in which they are carried out. */
enum tactic { AIM, WALK_AND_SHOOT, CHARGE, RUN, STAGGER_ON, PATROL, NO_TACTIC };

static enum tactic tactic_of(const struct view *view, figure_id who)
{
    figure_id ripper = eotd_ripper(view);
    hundredths range = eotd_profile(view, who)->gun.range;

    if (!eotd_has_move(view, who))
        return NO_TACTIC;
    if (eotd_is_on_beat(view, who))
        return PATROL;
    if (eotd_figure(view, who)->health != FIT)
        return STAGGER_ON;
    if (eotd_could_charge(view, who, ripper))
        return CHARGE;
    if (eotd_could_shoot(view, who, ripper) && eotd_shot(view, who, ripper).aimed)
        return AIM;
    if (eotd_is_engaged(view, ripper) || range == 0 ||
        gap_of(view, who, ripper) > range + eotd_walk(view, who))
        return RUN;
    return has_shot_from(view, who, eotd_after_walk(view, who, ripper)) ? WALK_AND_SHOOT : RUN;
}

static void write_tactic(const struct view *view, figure_id who, enum tactic tactic,
                         GString *orders)
{
    const char *name = figure_name(view, eotd_ripper(view));

    switch (tactic) {
    case AIM:
        eotd_order(view, orders, who, "shoot %s or done", name);
        break;
    case WALK_AND_SHOOT:
        eotd_order(view, orders, who, "move toward %s or stay, shoot if possible", name);
        break;
    case CHARGE:
        eotd_order(view, orders, who, "charge or run toward %s or done", name);
        break;
    case PATROL:
        plan_beat(view, who, orders);
        break;
    default:
        eotd_order(view, orders, who, "%s toward %s or done", tactic == RUN ? "run" : "move", name);
    }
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
    figure_id sleuth = eotd_scenario(view)->sleuth;
    enum tactic tactics[MAX_CAST + 1] = {0};

    FOR_EACH_MODEL (who, view)
        tactics[who] = tactic_of(view, who);
    for (enum tactic tactic = AIM; tactic < NO_TACTIC; tactic++) {
        FOR_EACH_MODEL (who, view) {
            if (tactics[who] == tactic)
                write_tactic(view, who, tactic, orders);
        }
    }
    if (tactics[sleuth] != CHARGE && may_need_deduction(view, sleuth))
        eotd_plan_deduction(view, orders);
}
