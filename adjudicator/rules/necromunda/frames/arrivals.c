/* Reinforcements: drawn for both gangs, and then placed by turns. */
#include "rules/necromunda/frames/frames.h"

enum { ARRIVALS_BEGUN, ARRIVALS_READY, ARRIVALS_OFFERED, ARRIVALS_ROUTED };
const struct domain necro_arrivals_steps = WORDS("step", "begun", "ready", "offered", "routed");

/* `seat` may be NOBODY, for anyone at all. */
static bool has_had_casualty(const struct view *view, seat_id seat)
{
    const struct necromunda *state = state_of(view);
    bool any = false;

    for (int i = 0; i < state->felling_count; i++)
        any |= !seat || seat_of(view, state->fellings[i].whom) == seat;
    FOR_EACH_FIGURE (who, view) {
        any |= fighter_of(view, who)->whereabouts == OUT_OF_ACTION &&
               (!seat || seat_of(view, who) == seat);
    }
    return any;
}

static bool has_loot_gone(const struct view *view)
{
    bool any = false;

    for (int i = 0; i < MAX_LOOT; i++)
        any |= state_of(view)->loot[i] != NOBODY;
    return any;
}

static bool are_due(const struct view *view, seat_id seat)
{
    const struct special_rule *rule = &necro_line_up(view, seat)->reinforcements;

    if (rule->x && view->round >= rule->x)
        return true;
    if (rule->when == AT_FIRST_LOOT)
        return has_loot_gone(view);
    return rule->when && has_had_casualty(view, rule->when == AT_OWN_CASUALTY ? seat : NOBODY);
}

static void summon(struct play *play, seat_id seat)
{
    figure_id drawn[MAX_ROSTER];

    if (necro_count(&play->view, seat, TO_COME) == 0 || !are_due(&play->view, seat))
        return;

    int die = necro_d3(play);
    int count = necro_draw(play, seat, TO_COME, die, drawn);
    for (int i = 0; i < count; i++) {
        fighter_in(play, drawn[i])->whereabouts = TO_PLACE;
        fighter_in(play, drawn[i])->took_part = true;
    }
    crew_in(play, seat)->deployed += count;
    EMIT(play, summoned, seat, die, count);
}

static enum flow take_the_field(struct play *play, struct arrivals *it)
{
    seat_id seat = it->seat;
    bool own = necro_line_up(&play->view, seat)->reinforcements.owner_places ||
               TAKE_TEST(play, it->who, TEST_PLACING, .need = 3);

    it->seat = rival_of(seat);
    return CALL(play, ARRIVALS_READY, placing, it->who, own ? seat : rival_of(seat), REINFORCED);
}

static enum flow join_pool(struct play *play, struct arrivals *it)
{
    fighter_in(play, it->who)->whereabouts = IN_POOL;
    necro_tell_apart(play, BIT(it->seat), RECORD(EVENT(pooled), pooled, it->seat, it->who),
                     RECORD(EVENT(pooled), pooled, it->seat));
    it->seat = rival_of(it->seat);
    return go_to(play, ARRIVALS_READY);
}

static enum flow route(struct play *play, struct arrivals *it)
{
    return necro_blips(&play->view, it->seat)
               ? ASK(play, ARRIVALS_ROUTED, it->seat, it->who, arrival, prompt, it->who)
               : take_the_field(play, it);
}

static enum flow bring_next(struct play *play, struct arrivals *it)
{
    const struct view *view = &play->view;

    if (!necro_next_to_place(view, it->seat))
        it->seat = rival_of(it->seat);
    it->who = necro_next_to_place(view, it->seat);
    if (!it->who)
        return finish(play, 0);
    return necro_holds_card(view, it->seat)
               ? ASK(play, ARRIVALS_OFFERED, it->seat, NOBODY, card, prompt, it->who)
               : route(play, it);
}

enum flow necro_run_arrivals(struct play *play, void *body)
{
    struct arrivals *it = body;

    switch (step_of(play)) {
    case ARRIVALS_BEGUN:
        summon(play, it->seat);
        summon(play, rival_of(it->seat));
        return go_to(play, ARRIVALS_READY);
    case ARRIVALS_READY:
        return bring_next(play, it);
    case ARRIVALS_OFFERED:
        necro_heed_card(play, it->seat);
        return route(play, it);
    default:
        return verb_given(play) == VERB(join_pool) ? join_pool(play, it) : take_the_field(play, it);
    }
}
