/* The detectives close in. Those who can only shoot go first, as nobody may shoot into a fight. */
#include "rules/eotd/player/player.h"

#define CHARGE_OR_RUN "charge or run toward %s or done"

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
    return has_shot_from(view, who, eotd_after_going(view, who, ripper, eotd_walk(view, who)))
               ? WALK_AND_SHOOT
               : RUN;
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
        eotd_order(view, orders, who, CHARGE_OR_RUN, name);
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

    eotd_order(view, orders, sleuth, "deduce if %s is within %s of %s or pass",
               figure_name(view, sleuth), length_text(2 * eotd_run(view, sleuth)).text,
               figure_name(view, eotd_ripper(view)));
}

static struct outline base_after(const struct view *view, figure_id who, enum tactic tactic)
{
    if (tactic == AIM || tactic == NO_TACTIC)
        return base_of(view, who);
    return eotd_after_going(view, who, eotd_ripper(view),
                            tactic == RUN ? eotd_run(view, who) : eotd_walk(view, who));
}

/* The extra activations have their orders now, so that they cost no mail. */
static void plan_ahead(const struct view *view, const enum tactic *tactics, GString *orders)
{
    figure_id sleuth = eotd_invoker(view, DETECTIVES_SEAT);
    figure_id ripper = eotd_ripper(view);

    if (!sleuth || tactics[sleuth] == CHARGE || tactics[sleuth] == NO_TACTIC ||
        view->round == eotd_scenario(view)->rounds)
        return;

    struct outline base = base_after(view, sleuth, tactics[sleuth]);
    if (gap_between(base, base_of(view, ripper)) > 2 * eotd_run(view, sleuth))
        return;
    eotd_order(view, orders, sleuth, "deduce, " CHARGE_OR_RUN, figure_name(view, ripper));
    FOR_EACH_MODEL (who, view) {
        if (eotd_part(view, who)->role == COMPANION && tactics[who] != CHARGE &&
            eotd_is_free(view, who) &&
            gap_between(base, base_after(view, who, tactics[who])) <= AT_HIS_ELBOW)
            eotd_order(view, orders, who, "next round, " CHARGE_OR_RUN, figure_name(view, ripper));
    }
}

void eotd_plan_pursuit(const struct view *view, GString *orders)
{
    enum tactic tactics[MAX_CAST + 1] = {0};

    FOR_EACH_MODEL (who, view)
        tactics[who] = tactic_of(view, who);
    for (enum tactic tactic = AIM; tactic < NO_TACTIC; tactic++) {
        FOR_EACH_MODEL (who, view) {
            if (tactics[who] == tactic)
                write_tactic(view, who, tactic, orders);
        }
    }
    if (!eotd_state(view)->deducing)
        plan_ahead(view, tactics, orders);
}
