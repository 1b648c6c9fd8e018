/* How figures come onto the table, fall, get up, and leave it. */
#include "rules/necromunda/frames/frames.h"

static void end_any_activation(struct play *play, figure_id who)
{
    if (activation_in(play)->who == who)
        activation_in(play)->actions = 0;
}

void necro_turn_to(struct play *play, figure_id who, struct point point)
{
    if (!is_blip(&play->view, who))
        plight_in(play, who)->facing = bearing_of(point_under(&play->view, who), point);
}

void necro_enter(struct play *play, const struct placing *placing, spot_id place)
{
    const struct view *view = &play->view;
    struct fighter *it = fighter_in(play, placing->who);

    it->whereabouts = ON_TABLE;
    it->model.spot = place;
    it->announced = false;
    it->took_part = it->breed == GANG_FIGHTER;
    if (it->breed != BLIP)
        it->plight = (struct plight){.wounds = necro_stats(view, placing->who).w,
                                     .posture = placing->pinned ? PINNED : STANDING};
    necro_turn_to(play, placing->who, middle_of(table_outline(table_of(view))));
    EMIT(play, placed, placing->who, place, placing->entrance, placing->blip, placing->by,
         placing->pinned);
}

void necro_pin(struct play *play, figure_id who)
{
    if (!necro_is_active(&play->view, who))
        return;
    NOTE(play, who, pinned);
    plight_in(play, who)->posture = PINNED;
    end_any_activation(play, who);
}

void necro_stand_up(struct play *play, figure_id who)
{
    plight_in(play, who)->posture = STANDING;
    NOTE(play, who, stood);
}

void necro_stand_the_engaged(struct play *play)
{
    FOR_EACH_FIGURE (who, &play->view) {
        if (plight_of(&play->view, who)->posture == PINNED && is_engaged(&play->view, who))
            necro_stand_up(play, who);
    }
}

static void take_off(struct fighter *it, enum whereabouts whereabouts)
{
    necro_forget(it);
    it->plight = (struct plight){0};
    it->whereabouts = whereabouts;
    it->model.spot = NOWHERE;
    it->model.fallen = true;
    it->grouped = it->shaken = it->desperate = false;
}

static void lift(struct play *play, figure_id blip, bool empty)
{
    EMIT(play, lifted, blip, model_of(&play->view, blip)->spot, empty);
    take_off(fighter_in(play, blip), LIFTED);
}

void necro_lift_blips(struct play *play, seat_id seat, figure_id blip)
{
    const struct view *view = &play->view;

    if (blip)
        lift(play, blip, false);
    FOR_EACH_FIGURE (other, view) {
        if (is_blip(view, other) && seat_of(view, other) == seat && is_on_table(view, other) &&
            necro_count(view, seat, IN_POOL) == 0)
            lift(play, other, true);
    }
}

static void shake_friends(struct play *play, figure_id who)
{
    FOR_EACH_FIGURE (other, &play->view) {
        fighter_in(play, other)->shaken |= necro_are_friends(&play->view, who, other) &&
                                           necro_are_within(&play->view, who, other, FELLOWSHIP);
    }
}

static void record_felling(struct play *play, figure_id by, figure_id whom)
{
    struct necromunda *state = state_in(play);

    if (!necro_has_felled(&play->view, by, whom) && state->felling_count < MAX_FELLINGS)
        state->fellings[state->felling_count++] = (struct felling){by, whom};
}

static void blame(struct play *play, figure_id victim, figure_id killer)
{
    const struct view *view = &play->view;
    seat_id seat = killer ? seat_of(view, killer) : NOBODY;

    fighter_in(play, victim)->harmed_by = killer;
    if (!seat || !necro_is_bystander(view, victim) || crew_of(view, seat)->subplot)
        return;
    crew_in(play, seat)->subplot = necro_character(view, victim)->bystander;
    EMIT(play, outlawed, seat, victim, crew_of(view, seat)->subplot);
}

void necro_befall(struct play *play, figure_id who, enum fate fate, figure_id by)
{
    struct fighter *it = fighter_in(play, who);

    necro_tell_apart(play, necro_witnesses(&play->view, who),
                     RECORD(EVENT(fell), fell, who, by, fate, it->model.spot),
                     RECORD(EVENT(fell), fell, who, by, fate));
    end_any_activation(play, who);
    if (fate <= FINISHED_OFF)
        shake_friends(play, who);

    switch (fate) {
    case WENT_DOWN:
        it->plight.posture = DOWN;
        record_felling(play, by, who);
        break;
    case LEFT_THE_BATTLE:
        take_off(it, FLED);
        break;
    case LED_TO_SAFETY:
        it->escort = seat_of(&play->view, by);
        take_off(it, ESCORTED);
        break;
    default:
        take_off(it, OUT_OF_ACTION);
        blame(play, who, by);
    }
}
