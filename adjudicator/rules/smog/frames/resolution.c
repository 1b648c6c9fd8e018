/* The end of a round: each seat's lasting effects, oldest first, and then its figures' talents. */
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"
#include "rules/smog/frames/initiative.h"

enum { RESOLUTION_NEXT, RESOLUTION_CORROSION_ANSWERED };
const struct domain smog_resolution_steps = WORDS("step", "next", "corrosion answered");

/* Artefacts and the faults of a gun stay; spells and corrosion do not. */
static const struct marker *next_to_resolve(const struct view *view, seat_id seat)
{
    const struct smog *smog = smog_state(view);

    for (int i = 0; i < smog->marker_count; i++) {
        const struct marker *marker = &smog->markers[i];

        if (marker->cause == seat && (marker->corrosion || smog_is_spell(marker->effect)))
            return marker;
    }
    return NULL;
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

static enum flow resolve_corrosion(struct play *play, const struct marker *marker)
{
    seat_id victim = smog_seat_of(&play->view, marker->on);

    if (step_of(play) == RESOLUTION_NEXT) {
        if (smog_league(&play->view, victim)->held.ether == 0)
            return bite(play, marker);
        return ASK(play, RESOLUTION_CORROSION_ANSWERED, victim, marker->on, corrosion, threat,
                   .at = marker->on, .card = marker->card, .damage = marker->strength);
    }
    if (!answered_with(play, VERB(resist)))
        return bite(play, marker);
    smog_discard(play, victim, marker->on, FOR_CORROSION, deed_given(play)->paid, 1);
    smog_unmark(play, marker, RESISTED);
    return go_to(play, RESOLUTION_NEXT);
}

enum flow smog_resolution(struct play *play, void *body)
{
    struct resolution *resolution = body;

    if (resolution->seats_done >= play->view.seat_count)
        return finish(play, 0);

    seat_id seat = smog_nth_to_resolve(&play->view, resolution->seats_done);
    const struct marker *marker = next_to_resolve(&play->view, seat);

    if (marker && marker->corrosion)
        return resolve_corrosion(play, marker);
    if (marker) {
        smog_unmark(play, marker, EXPIRED);
    } else {
        regenerate(play, seat);
        resolution->seats_done++;
    }
    return go_to(play, RESOLUTION_NEXT);
}
