#include "rules/smog/words/glossary.h"

const char *smog_gloss_half(const struct half *half)
{
    static const char *const glosses[RING + 1] = {
        [PERFECT_ATTACK] = "draws a combat card, and no parry stops the attack that follows",
        [PERFECT_FIRE] = "draws a marksmanship card, and nobody dodges the shot that follows",
        [PERFECT_SPELL] = "draws an ether card, and nobody counters the spell that follows",
        [HARM] = "takes life equal to the caster's ether",
        [HEAL] = "restores life equal to the caster's ether",
        [FORTUNE] = "draws two cards and discards one, for each point of the caster's ether",
        [TORPOR] = "takes away actions equal to the caster's ether, for the round",
        [VIVACITY] = "adds the caster's ether to a figure's actions, for the round",
        [VIGOUR] = "adds the caster's ether to a figure's blows, for the round",
        [AEGIS] = "absorbs damage equal to the caster's ether, for the round",
        [DISTORTION] = "lowers a figure's ether to 1, for the round",
        [ETHEREAL] = "lets a figure walk through walls, for the round",
        [RIPOSTE] = "parries at its height, then strikes back there",
        [COUNTER_ATTACK] = "answers any blow by striking first, and stops it by landing",
        [ENRAGED_RIPOSTE] = "takes the blow, then strikes back for 1 more",
        [PERFECT_PARRY] = "parries at any height, and draws a combat card",
        [PERFECT_DODGE] = "dodges, and draws a marksmanship card",
        [AMBUSH] = "shoots at an enemy as it moves, with the range on the same card",
        [DEFENSIVE_FIRE] = "answers a blow by shooting first, and stops it by hitting",
        [MALFUNCTION] = "stops an enemy's shot and jams the gun",
        [EMPTY] = "stops an enemy's shot and leaves the gun to be reloaded",
        [COUNTERSPELL] = "stops a spell, for one more ether card per point of ether lacking",
        [PERFECT_COUNTERSPELL] = "counters a spell at the usual cost, and draws an ether card",
        [ELIXIR] = "is carried at the cost of a card in hand, and drunk for 3 life",
        [RING] = "adds 1 to its bearer's shots, even a bearer with no gun",
    };
    return glosses[half->effect];
}

static const char *gloss_knack(const struct voice *voice, enum knack knack, int amount)
{
    switch (knack) {
    case CLOCKWORK:
        return voice_text(voice, "may pay %d life to act again when all have acted", amount);
    case CORROSION:
        return voice_text(voice, "a shot that wounds costs %d more life when the round ends",
                          amount);
    case SACRED_PIN:
        return "falls only to a high blow";
    case LEAP:
        return voice_text(voice, "disengages or sneaks for %s fewer",
                          voice_count(voice, amount, "card"));
    case LONG_SHOT:
        return voice_text(voice, "every shot has %d more range", amount);
    case ANTIQUARIAN:
        return "plays an artefact for no action, and may still cast";
    case LEECH:
        return voice_text(voice, "regains %d life by wounding another with a spell", amount);
    case FRENZY:
        return voice_text(voice, "hits for %d more at half life or less", amount);
    case REGENERATION:
        return voice_text(voice, "regains %d life when a round ends", amount);
    case RESOLVE:
        return voice_text(voice, "counters spells as if with %d more ether", amount);
    case NO_KNACK:
        break;
    }
    return "nothing";
}

const char *smog_gloss_talent(const struct voice *voice, const struct talent *talent)
{
    return voice_text(voice, "%s: %s", voice_capital(voice, smog_talent_name(talent)),
                      gloss_knack(voice, talent->effect, talent->amount));
}

const char *smog_knack_name(const struct voice *voice, figure_id figure, enum knack knack)
{
    const struct talent *talent = smog_talent_for(voice->view, figure, knack);

    return talent ? smog_talent_name(talent) : smog_knacks.words[knack];
}

const char *smog_marker_name(const struct voice *voice, const struct marker *marker)
{
    if (marker->corrosion)
        return "corrosion";
    if (smog_is_action(marker->effect))
        return smog_top(voice->view, marker->card)->name;
    return smog_bottom(voice->view, marker->card)->name;
}

const char *smog_gloss_marker(const struct voice *voice, const struct marker *marker)
{
    int strength = marker->strength;

    if (marker->corrosion)
        return voice_text(voice, "%d life when the round ends, or an ether card to resist",
                          strength);

    switch (marker->effect) {
    case TORPOR:
        return voice_text(voice, "%s fewer this round", voice_count(voice, strength, "action"));
    case VIVACITY:
        return voice_text(voice, "%s more this round", voice_count(voice, strength, "action"));
    case VIGOUR:
        return voice_text(voice, "hits for %d more this round", strength);
    case AEGIS:
        return voice_text(voice, "absorbs %d damage this round", strength);
    case DISTORTION:
        return "ether no more than 1 this round";
    case ETHEREAL:
        return "walks through walls this round";
    case MALFUNCTION:
        return voice_text(voice, "jammed; \"clear\" takes %d actions and a marksmanship card",
                          CLEAR_COST);
    case EMPTY:
        return "unloaded; \"reload\" takes 1 action and a marksmanship card";
    case ELIXIR:
        return voice_text(voice, "may be drunk for %d life; until then 1 inspiration less",
                          ELIXIR_LIFE);
    case RING:
        return "shoots for 1 more; may be given up for a marksmanship card";
    default:
        return "no effect";
    }
}

static const char *gloss_if_any(const struct voice *voice, const char *words, int amount)
{
    return amount > 0 ? voice_text(voice, ", %s %d", words, amount) : "";
}

const char *smog_gloss_profile(const struct voice *voice, figure_id figure)
{
    const struct view *view = voice->view;
    return voice_text(voice, "%s%s%s%s", voice_count(voice, smog_actions(view, figure), "action"),
                      gloss_if_any(voice, "hits for", smog_combat(view, figure)),
                      gloss_if_any(voice, "shoots for", smog_marksmanship(view, figure)),
                      gloss_if_any(voice, "ether", smog_ether(view, figure)));
}

const char *smog_gloss_character(const struct voice *voice, const struct character *character)
{
    return voice_text(voice, "life %d, %s%s%s%s, %s to the hand", character->life,
                      voice_count(voice, character->actions, "action"),
                      gloss_if_any(voice, "hits for", character->combat),
                      gloss_if_any(voice, "shoots for", character->marksmanship),
                      gloss_if_any(voice, "ether", character->ether),
                      voice_count(voice, character->inspiration, "card"));
}
