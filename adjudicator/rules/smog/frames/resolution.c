/* The end of a round: each seat's lasting effects, and then its figures' talents. */
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"
#include "rules/smog/initiative.h"
#include "rules/smog/lasting.h"

enum { RESOLUTION_NEXT, RESOLUTION_CHOSEN, RESOLUTION_RESOLVING, RESOLUTION_CORROSION_ANSWERED };
const struct domain smog_resolution_steps =
    WORDS("step", "next", "chosen", "resolving", "corrosion answered");

/* The order can matter only between corrosions on two figures, or one and a spell on its victim. */
static bool order_matters(const struct view *view, seat_id seat)
{
    const struct smog *smog = smog_state(view);
    const struct marker *corrosion =
        smog_effect_to_resolve(view, seat, (struct effect_sought){.corrosion = true});

    for (int i = 0; corrosion && i < smog->marker_count; i++) {
        const struct marker *marker = &smog->markers[i];

        if (smog_is_to_resolve(marker, seat) && marker->corrosion != (marker->on == corrosion->on))
            return true;
    }
    return false;
}

static void regenerate(struct play *play, seat_id seat)
{
    const struct view *view = &play->view;

    FOR_EACH_FIGURE (figure, view) {
        int amount = smog_knack(view, figure, REGENERATION);

        if (amount > 0 && smog_seat_of(view, figure) == seat && smog_is_on_board(view, figure) &&
            smog_figure(view, figure)->life < smog_character(view, figure)->life)
            smog_heal(play, figure, BY_REGENERATION, amount);
    }
}

static enum flow bite(struct play *play, const struct marker *marker)
{
    struct marker corrosion = *marker;

    smog_unmark(play, marker, BURNT_OUT);
    return CALL(play, RESOLUTION_NEXT, wound, .who = corrosion.on, .injury = BY_CORROSION,
                .power = corrosion.strength);
}

static enum flow resolve(struct play *play, const struct marker *marker)
{
    const struct view *view = &play->view;
    seat_id victim = smog_seat_of(view, marker->on);

    if (!marker->corrosion) {
        smog_unmark(play, marker, EXPIRED);
        return go_to(play, RESOLUTION_NEXT);
    }
    if (smog_league(view, victim)->held.ether == 0)
        return bite(play, marker);
    return ASK(play, RESOLUTION_CORROSION_ANSWERED, victim, marker->on, corrosion, threat,
               .at = marker->on, .card = marker->card,
               .damage = smog_damage_to(view, marker->on, marker->strength));
}

static enum flow meet_corrosion(struct play *play, const struct marker *marker)
{
    if (uses_artefact(play))
        return smog_use_artefact(play, RESOLUTION_RESOLVING);
    if (!answered_with(play, VERB(resist)))
        return bite(play, marker);
    smog_discard(play, smog_seat_of(&play->view, marker->on), marker->on, FOR_CORROSION,
                 deed_given(play)->paid, 1);
    smog_unmark(play, marker, RESISTED);
    return go_to(play, RESOLUTION_NEXT);
}

static enum flow take_next(struct play *play, struct resolution *resolution, seat_id seat)
{
    resolution->chosen = (struct effect_sought){0};
    if (order_matters(&play->view, seat))
        return ASK(play, RESOLUTION_CHOSEN, seat, NOBODY, precedence, chore, 0);
    if (smog_effect_to_resolve(&play->view, seat, resolution->chosen))
        return go_to(play, RESOLUTION_RESOLVING);
    regenerate(play, seat);
    resolution->seats_done++;
    return go_to(play, RESOLUTION_NEXT);
}

/* Only a forged file can have lost the marker since it was chosen. */
static enum flow go_on_resolving(struct play *play, const struct marker *marker)
{
    if (!marker)
        return go_to(play, RESOLUTION_NEXT);
    return (step_of(play) == RESOLUTION_RESOLVING ? resolve : meet_corrosion)(play, marker);
}

enum flow smog_run_resolution(struct play *play, void *body)
{
    struct resolution *resolution = body;
    const struct view *view = &play->view;
    const struct deed *deed = deed_given(play);

    if (resolution->seats_done >= view->seat_count)
        return finish(play, 0);

    seat_id seat = smog_nth_to_resolve(view, resolution->seats_done);
    switch (step_of(play)) {
    case RESOLUTION_NEXT:
        return take_next(play, resolution, seat);
    case RESOLUTION_CHOSEN:
        resolution->chosen = (struct effect_sought){deed->whom, deed->spell, deed->corrosion};
        return go_to(play, RESOLUTION_RESOLVING);
    default:
        return go_on_resolving(play, smog_effect_to_resolve(view, seat, resolution->chosen));
    }
}
