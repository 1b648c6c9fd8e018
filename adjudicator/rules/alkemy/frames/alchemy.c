/* What an alchemist can do. None of it can be answered, so none needs a frame. */
#include "rules/alkemy/frames/frames.h"

void alkemy_concentrate(struct play *play, figure_id who)
{
    EMIT(play, concentrated, who, ++figure_in(play, who)->level);
}

void alkemy_collect(struct play *play, figure_id who, int piece)
{
    const struct view *view = &play->view;
    int component = alkemy_component_on(view, piece, seat_of(view, who));
    int gain = alkemy_yield(view, component, who);

    state_in(play)->components[index_for(component)].spot = NOWHERE;
    figure_in(play, who)->stones += gain;
    EMIT(play, collected, who, piece, gain, figure_in(play, who)->stones);
}

static void take_effect(struct play *play, const struct deed *deed)
{
    const struct formula *formula = formula_of(&play->view, deed->formula);
    figure_id whom = deed->patient;
    struct figure *patient = figure_in(play, whom);
    int gain = MIN(formula->heals, profile_of(&play->view, whom)->boxes - patient->life);

    if (gain > 0) {
        patient->life += gain;
        EMIT(play, healed, whom, gain, patient->life);
    }
    if (deed->way.place)
        alkemy_walk(play, whom, deed->way.place, HASTENED);
    alkemy_hurt(play, whom, formula->harms);
    if (formula->drains && patient->points > 0) {
        EMIT(play, drained, whom, patient->points);
        patient->points = 0;
    }
}

void alkemy_cast(struct play *play, figure_id who, const struct deed *deed)
{
    const struct view *view = &play->view;
    const struct formula *formula = formula_of(view, deed->formula);
    struct figure *caster = figure_in(play, who);
    struct toss toss = alkemy_roll(play, who, profile_of(view, who)->mind,
                                   caster->level - formula->level, (struct stroke){0});
    bool passed = total_of(view, &toss) >= formula->difficulty;

    caster->stones -= formula->stones;
    caster->level = 0;
    EMIT(play, cast, toss, deed->patient, deed->formula, passed);
    if (passed)
        take_effect(play, deed);
}
