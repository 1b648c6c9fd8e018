/* One action, and what follows any. */
#include "rules/necromunda/frames/frames.h"

enum { ACTION_BEGUN, ACTION_EMERGING, ACTION_TAKEN, ACTION_SETTLING };
const struct domain necro_action_steps = WORDS("step", "begun", "emerging", "taken", "settling");

static enum flow take(struct play *play, const struct action *it, figure_id who)
{
    switch (it->name) {
    case ACTION_MOVE:
    case ACTION_CRAWL:
        return CALL(play, ACTION_TAKEN, movement, who, it->track, it->gait, it->target);
    case ACTION_CHARGE:
        return CALL(play, ACTION_TAKEN, charge, who, it->target, it->other, it->slot,
                    it->escorting);
    case ACTION_SHOOT:
        return CALL(play, ACTION_TAKEN, shooting, {who, it->slot, it->target, it->place});
    case ACTION_FIGHT:
        return CALL(play, ACTION_TAKEN, fight, who, it->target, it->other, it->slot,
                    .charging = it->gait == ADVANCED);
    case ACTION_RETREAT:
        return CALL(play, ACTION_TAKEN, retreat, who, it->place);
    case ACTION_BOLT:
        return plight_of(&play->view, who)->ablaze ? CALL(play, ACTION_TAKEN, burning, who)
                                                   : CALL(play, ACTION_TAKEN, flight, who);
    case ACTION_BREAK_OFF:
    case ACTION_SPRING:
        return go_to(play, ACTION_EMERGING);
    default:
        necro_do_chore(play, it);
        return it->name == ACTION_SCAN && it->target
                   ? CALL(play, ACTION_TAKEN, unveiling, it->target, who, BY_SCAN)
                   : go_to(play, ACTION_TAKEN);
    }
}

static figure_id first_in_pool(const struct view *view, const figure_id *fighters, int count)
{
    for (int i = 0; i < count; i++) {
        if (fighter_of(view, fighters[i])->whereabouts == IN_POOL)
            return fighters[i];
    }
    return NOBODY;
}

static enum flow emerge(struct play *play, const struct action *it, figure_id blip)
{
    const struct view *view = &play->view;
    bool springing = it->name == ACTION_SPRING;
    figure_id eager = first_in_pool(view, it->party, it->party_count);
    figure_id who = eager ? eager : first_in_pool(view, it->others, it->other_count);

    if (!who) {
        necro_lift_blips(play, seat_of(view, blip), springing ? blip : NOBODY);
        return go_to(play, ACTION_TAKEN);
    }
    fighter_in(play, who)->grouped = springing && eager;
    return CALL(play, ACTION_EMERGING, placing, who, seat_of(view, blip),
                springing ? SPRANG : BROKE_OFF, blip, .wish = it->place,
                .pinned = !(springing && eager));
}

/* 2 if everyone sees the spotter, 1 if the blip's owner does, and else 0. */
static int plainness_of(const struct view *view, figure_id spotter, figure_id blip)
{
    bits witnesses = necro_witnesses(view, spotter);

    return (witnesses == EVERYONE) + ((witnesses & BIT(seat_of(view, blip))) != 0);
}

/* To pass over one in plain view would show that a hidden one is nearer. */
static bool is_better_spotter(const struct view *view, figure_id one, figure_id other,
                              figure_id blip)
{
    int lead = plainness_of(view, one, blip) - plainness_of(view, other, blip);

    return lead ? lead > 0 : gap_of(view, one, blip) < gap_of(view, other, blip);
}

static figure_id spotter_of(const struct view *view, figure_id blip)
{
    figure_id best = NOBODY;

    FOR_EACH_FIGURE (who, view) {
        if (seat_of(view, who) == rival_of(seat_of(view, blip)) && necro_sees(view, who, blip) &&
            (!best || is_better_spotter(view, who, best, blip)))
            best = who;
    }
    return best;
}

static enum flow settle(struct play *play)
{
    const struct view *view = &play->view;

    necro_stand_the_engaged(play);
    necro_keep_watch(play);
    FOR_EACH_FIGURE (who, view) {
        /* Whatever was done may have brought it into sight, and so made the next order good. */
        if (is_lost(view, who))
            return go_blind(play);

        figure_id spotter =
            is_blip(view, who) && is_on_table(view, who) ? spotter_of(view, who) : NOBODY;
        if (spotter)
            return CALL(play, ACTION_SETTLING, unveiling, who, spotter, BY_SIGHT);
    }
    return finish(play, 0);
}

enum flow necro_run_action(struct play *play, void *body)
{
    const struct action *action = body;
    figure_id who = activation_in(play)->who;

    switch (step_of(play)) {
    case ACTION_BEGUN:
        if (!action->name)
            return go_to(play, ACTION_TAKEN);
        necro_pay_for(play, action->name);
        crew_in(play, 1)->rerolled = crew_in(play, 2)->rerolled = false;
        return take(play, action, who);
    case ACTION_EMERGING:
        return emerge(play, action, who);
    case ACTION_TAKEN:
        return CALL(play, ACTION_SETTLING, nerve, NOBODY);
    default:
        return settle(play);
    }
}
