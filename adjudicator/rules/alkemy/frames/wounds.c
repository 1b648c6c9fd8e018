#include "rules/alkemy/frames/frames.h"

int alkemy_strike(struct play *play, struct strike strike, struct stroke stroke)
{
    const struct profile *profile = profile_of(&play->view, strike.by);
    int stat = strike.manner >= BY_SHOT ? profile->shoot : profile->combat;
    struct toss toss = alkemy_roll(play, strike.by, stat, strike.bonus_dice, stroke);
    int damage = alkemy_damage(&play->view, &toss, stroke);

    EMIT(play, struck, toss, strike.at, strike.manner, stroke.need, stroke.shift, damage);
    return damage;
}

void alkemy_distract(struct play *play, figure_id who)
{
    if (figure_in(play, who)->level > 0)
        EMIT(play, distracted, who);
    figure_in(play, who)->level = 0;
}

void alkemy_hurt(struct play *play, figure_id who, int damage)
{
    struct figure *figure = figure_in(play, who);
    enum wound_colour before = alkemy_colour(&play->view, who);

    if (damage == 0)
        return;
    figure->life = MAX(figure->life - damage, 0);
    EMIT(play, hurt, who, damage, figure->life, before, alkemy_colour(&play->view, who));
    if (figure->life > 0) {
        alkemy_distract(play, who);
        return;
    }
    EMIT(play, fell, who, figure->model.spot);
    *figure = (struct figure){figure->model};
    figure->model.spot = NOWHERE;
    figure->model.fallen = true;
}
