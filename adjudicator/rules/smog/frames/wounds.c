/* Damage and death. */
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"

enum { WOUND_COMING, WOUND_LANDING, WOUND_OVER };
const struct domain smog_wound_steps = WORDS("step", "coming", "landing", "over");

/* Returns how much of the damage the figure's aegises take. */
static int absorb(struct smog *smog, figure_id who, int damage)
{
    int absorbed = 0;

    for (int i = 0; i < smog->marker_count; i++) {
        struct marker *marker = &smog->markers[i];

        if (marker->on == who && marker->effect == AEGIS) {
            int share = MIN(marker->strength, damage - absorbed);

            marker->strength -= share;
            absorbed += share;
        }
    }
    return absorbed;
}

static void suffer(struct play *play, struct wound *wound)
{
    struct figure *figure = smog_figure_in(play, wound->who);
    int before = figure->life;
    int absorbed = absorb(smog_in(play), wound->who, wound->power + wound->bonus);
    int damage = wound->power + wound->bonus - absorbed;
    bool pinned =
        damage >= before && !smog_would_die(&play->view, wound->who, damage, wound->height);

    figure->life = MAX(before - damage, pinned ? 1 : 0);
    wound->lost = before - figure->life;
    EMIT(play, wounded, .who = wound->who, .by = wound->by, .injury = wound->injury,
         .blow = wound->blow, .before = before, .power = wound->power, .bonus = wound->bonus,
         .absorbed = absorbed, .after = figure->life, .pinned = pinned);
}

/* Those who were facing the fallen, or are left with nobody to fight, may turn. */
static enum flow fall(struct play *play, figure_id who)
{
    const struct view *view = &play->view;
    struct figure *figure = smog_figure_in(play, who);
    struct refacing survivors = {.leaver = who};

    for (int i = 0; i < figure->foe_count; i++) {
        const struct figure *foe = smog_figure(view, figure->foes[i]);

        if (foe->foe_count == 1 || foe->facing == facing_toward(foe->square, figure->square))
            survivors.figures[survivors.count++] = figure->foes[i];
    }
    EMIT(play, fell, .who = who, .square = figure->square);
    smog_part(play, who);
    smog_strip_markers(play, who);
    figure->fallen = true;
    figure->square = NOWHERE;
    figure->facing = NO_DIRECTION;
    return call(play, WOUND_OVER, record_of(FRAME(refacing), &survivors, sizeof survivors));
}

enum flow smog_wound(struct play *play, void *body)
{
    struct wound *wound = body;

    switch (step_of(play)) {
    case WOUND_COMING:
        return CALL(play, WOUND_LANDING, offer,
                    .threat = {.by = wound->by,
                               .at = wound->who,
                               .height = wound->height,
                               .damage = wound->power + wound->bonus,
                               .blow = wound->blow});
    case WOUND_LANDING:
        suffer(play, wound);
        if (smog_figure(&play->view, wound->who)->life == 0)
            return fall(play, wound->who);
        return finish(play, wound->lost);
    default:
        return finish(play, wound->lost);
    }
}
