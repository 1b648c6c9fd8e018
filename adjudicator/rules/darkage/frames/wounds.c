/* Armour, death and Regeneration. */
#include "rules/darkage/frames/frames.h"

enum { REGENERATION_NEED = 10 };

static void take_off(struct play *play, figure_id who, bool expired)
{
    struct model *model = &unit_in(play, who)->model;

    EMIT(play, fell, who, model->spot, .expired = expired);
    model->spot = NOWHERE;
    model->fallen = true;
}

void darkage_expire(struct play *play, figure_id who)
{
    take_off(play, who, true);
}

static void wound(struct play *play, figure_id who, int lost)
{
    const struct card *card = card_of(&play->view, who);
    struct unit *unit = unit_in(play, who);
    bool was_dying = unit->life <= 0;

    unit->life -= lost;
    if (unit->life > 0)
        return;
    if (!card->regeneration || unit->life <= -card->hp) {
        take_off(play, who, false);
    } else if (!was_dying) {
        unit->prone = true;
        unit->astray = false;
        EMIT(play, fell, who, unit->model.spot, .dying = true);
    }
}

void darkage_test_armour(struct play *play, figure_id who, int power, int dice)
{
    if (!is_on_table(&play->view, who))
        return;

    struct check check = darkage_roll(play, dice, card_of(&play->view, who)->ar - power);
    int lost = dice - passes_in(&check);

    for (int i = 0; i < dice; i++)
        lost += check.dice[i] == D20;
    EMIT(play, tested, who, check, lost, unit_in(play, who)->life - lost);
    wound(play, who, lost);
}

void darkage_regenerate(struct play *play, figure_id who)
{
    const struct view *view = &play->view;
    const struct card *card = card_of(view, who);
    struct unit *unit = unit_in(play, who);
    int before = unit->life;

    if (!is_on_table(view, who) || !card->regeneration || before == card->hp)
        return;
    if (before + card->regeneration > 0) {
        struct check check =
            darkage_roll(play, card->regeneration, REGENERATION_NEED - darkage_handicap(view, who));

        unit->life = MIN(before + passes_in(&check), card->hp);
        EMIT(play, regenerated, who, check, before, unit->life);
    }
    if (unit->life <= 0)
        darkage_expire(play, who);
}
