/* Damage and death. */
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"
#include "rules/smog/victory.h"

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
    const struct view *view = &play->view;
    struct figure *figure = smog_figure_in(play, wound->who);
    int dealt = wound->power + wound->bonus;
    int damage = smog_damage_to(view, wound->who, dealt);
    bool deadly = smog_would_die(view, wound->who, damage, wound->height);
    struct wounded told = {.who = wound->who,
                           .by = wound->by,
                           .injury = wound->injury,
                           .blow = wound->blow,
                           .before = figure->life,
                           .power = damage < dealt ? damage : wound->power,
                           .bonus = damage < dealt ? 0 : wound->bonus,
                           .uncut = damage < dealt ? dealt : 0,
                           .absorbed = absorb(smog_in(play), wound->who, damage)};

    told.pinned = damage - told.absorbed >= told.before && !deadly;
    told.after = figure->life = MAX(told.before - damage + told.absorbed, told.pinned ? 1 : 0);
    wound->lost = told.before - told.after;
    told.frenzied = wound->injury == BY_BLOW && smog_frenzy(view, wound->by) > 0 &&
                    wound->lost + told.absorbed > dealt - smog_frenzy(view, wound->by);
    emit(play, EVERYONE, record_of(EVENT(wounded), &told, sizeof told));
}

static void lame(struct play *play, const struct wound *wound)
{
    smog_figure_in(play, wound->who)->lamed++;
    EMIT(play, lamed, .who = wound->who, .by = wound->by, .injury = wound->injury,
         .blow = wound->blow, .actions = smog_sound_actions(&play->view, wound->who));
}

/* Those who were facing the fallen, or are left with nobody to fight, may turn. */
static enum flow fall(struct play *play, figure_id who, figure_id by)
{
    const struct view *view = &play->view;
    seat_id captor = smog_captor(view, who, by);
    struct figure *figure = smog_figure_in(play, who);
    struct refacing survivors = {.leaver = who};

    for (int i = 0; i < figure->foe_count; i++) {
        const struct figure *foe = smog_figure(view, figure->foes[i]);

        if (foe->foe_count == 1 || foe->facing == facing_toward(foe->square, figure->square))
            survivors.figures[survivors.count++] = figure->foes[i];
    }
    EMIT(play, fell, .who = who, .square = figure->square, .captured = smog_is_hunted(view, who));
    smog_part(smog_in(play), who);
    smog_strip_markers(play, who);
    figure->fallen = true;
    figure->square = NOWHERE;
    figure->facing = NO_DIRECTION;
    if (captor)
        return smog_conclude(play, (struct won){.seat = captor, .victory = CAPTURE});
    return call(play, WOUND_OVER, record_of(FRAME(refacing), &survivors, sizeof survivors));
}

enum flow smog_run_wound(struct play *play, void *body)
{
    struct wound *wound = body;
    int damage = smog_damage_to(&play->view, wound->who, wound->power + wound->bonus);

    switch (step_of(play)) {
    case WOUND_COMING:
        return CALL(play, WOUND_LANDING, offer,
                    .threat = {.by = wound->by,
                               .at = wound->who,
                               .height = wound->height,
                               .damage = damage,
                               .blow = wound->blow});
    case WOUND_LANDING:
        if (smog_would_be_lamed(&play->view, wound->who, damage, wound->height))
            lame(play, wound);
        else
            suffer(play, wound);
        if (smog_figure(&play->view, wound->who)->life == 0)
            return fall(play, wound->who, wound->by);
        return finish(play, wound->lost);
    default:
        return finish(play, wound->lost);
    }
}
