/* One move. It returns whether it was a charge. */
#include "rules/darkage/frames/frames.h"

enum { ADVANCE_BEGUN, ADVANCE_CAUGHT, ADVANCE_ANSWERED };
const struct domain darkage_advance_steps = WORDS("step", "begun", "caught", "answered");

static bool ends_beside(const struct view *view, const struct advance *advance, figure_id other)
{
    struct point end = point_of(track_end(&advance->track));

    return in_contact(base_put_at(view, advance->who, end), base_of(view, other));
}

/* The next enemy that holds it, and that it means to leave behind. */
static figure_id next_holder(const struct view *view, const struct advance *advance)
{
    FOR_EACH_MODEL (enemy, view) {
        if (enemy > advance->holder && darkage_holds(view, enemy, advance->who) &&
            !ends_beside(view, advance, enemy))
            return enemy;
    }
    return NOBODY;
}

static bool breaks_cleanly(struct play *play, figure_id who)
{
    struct check check =
        darkage_roll(play, 1, card_of(&play->view, who)->ps - darkage_handicap(&play->view, who));

    EMIT(play, broke, who, check);
    return passes_in(&check) > 0;
}

/* Begins a fight with each enemy that the move will newly touch, and returns the one to strike. */
static figure_id engage(struct play *play, const struct advance *advance)
{
    const struct view *view = &play->view;
    figure_id charged = NOBODY;

    FOR_EACH_MODEL (enemy, view) {
        if (!is_foe(view, advance->who, enemy) || !is_fit(view, enemy) ||
            are_touching(view, advance->who, enemy) || !ends_beside(view, advance, enemy))
            continue;
        unit_in(play, enemy)->model.fights++;
        if (!charged || enemy == advance->intent.target)
            charged = enemy;
    }
    return charged;
}

static enum flow arrive(struct play *play, const struct advance *advance)
{
    struct blow blow = {advance->who, engage(play, advance), advance->intent.weapon,
                        advance->vault ? VAULTING : CHARGING};

    unit_in(play, blow.by)->model.spot = track_end(&advance->track);
    EMIT(play, moved, blow.by, advance->track, advance->vault ? VAULTED : WALKED, blow.at);
    darkage_rejoin(play, blow.by);
    blow.weapon = blow.at ? darkage_best_weapon(&play->view, blow) : 0;
    if (blow.weapon)
        darkage_attack(play, blow, advance->intent.other);
    return finish(play, blow.at != NOBODY);
}

/* A parting blow may fell it, throw it, or send someone else to where it was going. */
static bool can_go_on(const struct view *view, const struct advance *advance)
{
    struct course course;

    if (!is_standing(view, advance->who) ||
        model_of(view, advance->who)->spot != advance->track.spots[0])
        return false;
    darkage_skirmish.course(view, advance->who, &course);
    return may_stand(&course, point_of(track_end(&advance->track)));
}

static enum flow offer_parting_blow(struct play *play, struct advance *advance)
{
    const struct view *view = &play->view;

    if (!can_go_on(view, advance))
        return finish(play, false);
    advance->holder = next_holder(view, advance);
    if (!advance->holder)
        return arrive(play, advance);
    return ASK(play, ADVANCE_ANSWERED, seat_of(view, advance->holder), advance->holder, parting,
               prompt, .leaver = advance->who);
}

enum flow darkage_run_advance(struct play *play, void *body)
{
    const struct view *view = &play->view;
    struct advance *advance = body;

    switch (step_of(play)) {
    case ADVANCE_BEGUN:
        unit_in(play, advance->who)->points -= advance->points;
        activation_in(play)->vaulted |= advance->vault;
        if (!next_holder(view, advance) || breaks_cleanly(play, advance->who))
            return arrive(play, advance);
        return go_to(play, ADVANCE_CAUGHT);
    case ADVANCE_CAUGHT:
        return offer_parting_blow(play, advance);
    default:
        if (answer(play)->record.kind == VERB(strike)) {
            int weapon = darkage_weapon_named(view, advance->holder, deed_given(play)->weapon);

            darkage_attack(play, (struct blow){advance->holder, advance->who, weapon, PARTING},
                           NOBODY);
        }
        return go_to(play, ADVANCE_CAUGHT);
    }
}
