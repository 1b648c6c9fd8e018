/* Spells, and the chance to counter them. */
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"
#include "rules/smog/sight.h"

enum {
    SPELL_CAST,
    SPELL_HANGING,
    SPELL_ANSWERED,
    SPELL_HARMED,
    SPELL_FORTUNE_DRAWN,
    SPELL_FORTUNE_TOLD,
    SPELL_OVER,
};
const struct domain smog_spell_steps =
    WORDS("step", "cast", "hanging", "answered", "harmed", "fortune drawn", "fortune told", "over");

static bool might_counter(const struct view *view, seat_id seat, figure_id caster)
{
    FOR_EACH_FIGURE (figure, view) {
        if (smog_seat_of(view, figure) == seat && smog_are_enemies(view, figure, caster) &&
            smog_sees(view, figure, caster, false) &&
            smog_reinforcement(view, figure, caster) < smog_league(view, seat)->held.ether)
            return true;
    }
    return false;
}

static enum flow take_effect(struct play *play, const struct spell *spell)
{
    enum effect effect = smog_top(&play->view, spell->card)->effect;
    seat_id seat = smog_seat_of(&play->view, spell->by);

    switch (effect) {
    case HARM:
        return CALL(play, SPELL_HARMED, wound, .who = spell->on, .by = spell->by,
                    .injury = BY_SPELL, .power = spell->strength);
    case FORTUNE:
        return CALL(play, SPELL_FORTUNE_DRAWN, drawing, .seat = seat, .who = spell->by,
                    .cause = FOR_FORTUNE, .count = 2 * spell->strength);
    case HEAL:
        smog_heal(play, spell->on, BY_HEALING, spell->strength);
        break;
    default:
        smog_mark(play, (struct marker){.on = spell->on,
                                        .card = spell->card,
                                        .effect = effect,
                                        .strength = spell->strength,
                                        .cause = seat});
    }
    return finish(play, 0);
}

static enum flow offer_counterspell(struct play *play, struct spell *spell)
{
    const struct view *view = &play->view;
    int harm = smog_top(view, spell->card)->effect == HARM ? spell->strength : 0;

    while (!spell->perfect && spell->rival < view->seat_count) {
        if (might_counter(view, ++spell->rival, spell->by))
            return ASK(play, SPELL_ANSWERED, spell->rival, NOBODY, counterspell, threat,
                       .by = spell->by, .at = spell->on, .card = spell->card,
                       .damage = smog_damage_to(view, spell->on, harm));
    }
    return take_effect(play, spell);
}

static enum flow counter(struct play *play, const struct spell *spell)
{
    const struct view *view = &play->view;
    const struct deed *deed = deed_given(play);
    figure_id who = answer(play)->figure;

    smog_play_card(play, who, deed->card);
    EMIT(play, countered, .who = who, .caster = spell->by, .card = deed->card,
         .ether = smog_ether(view, who) + smog_knack(view, who, RESOLVE),
         .against = spell->strength,
         .resolute = smog_knack(view, who, RESOLVE) && smog_ether(view, who) < spell->strength);
    smog_discard(play, spell->rival, who, FOR_COUNTERING, deed->paid, deed->paid_count);
    if (smog_bottom(view, deed->card)->effect == PERFECT_COUNTERSPELL)
        smog_draw_one(play, who, FOR_PERFECT, ETHER);
    return finish(play, 0);
}

enum flow smog_run_spell(struct play *play, void *body)
{
    struct spell *spell = body;
    const struct view *view = &play->view;
    seat_id seat = smog_seat_of(view, spell->by);

    switch (step_of(play)) {
    case SPELL_CAST:
        spell->strength = smog_ether(view, spell->by);
        EMIT(play, cast, .by = spell->by, .on = spell->on, .card = spell->card,
             .strength = spell->strength, .perfect = spell->perfect);
        return go_to(play, SPELL_HANGING);
    case SPELL_HANGING:
        return offer_counterspell(play, spell);
    case SPELL_ANSWERED:
        if (uses_artefact(play)) {
            spell->rival--; /* to be asked again */
            return smog_use_artefact(play, SPELL_HANGING);
        }
        return deed_given(play)->card ? counter(play, spell) : go_to(play, SPELL_HANGING);
    case SPELL_HARMED:
        if (result_of(play) > 0 && spell->on != spell->by && smog_knack(view, spell->by, LEECH))
            smog_heal(play, spell->by, BY_LEECHING, smog_knack(view, spell->by, LEECH));
        return finish(play, 0);
    case SPELL_FORTUNE_DRAWN:
        return CALL(play, SPELL_FORTUNE_TOLD, shedding, .seat = seat, .cause = FOR_FORTUNE,
                    .count = spell->strength);
    case SPELL_FORTUNE_TOLD:
        return CALL(play, SPELL_OVER, shedding, .seat = seat, .cause = FOR_SURPLUS,
                    .count = smog_surplus(view, seat));
    default:
        return finish(play, 0);
    }
}
