/* Tells of spells, artefacts, healing, and effects as they begin and end. */
#include "rules/smog/words/glossary.h"
#include "rules/smog/words/teller.h"

void smog_tell_cast(struct teller *teller, const struct cast *cast)
{
    const struct voice *voice = teller->voice;
    const struct half *spell = smog_top(voice->view, cast->card);

    const char *on = "";
    if (cast->on != cast->by)
        on = voice_text(voice, " on %s", name_of(voice, cast->on));
    else if (spell->effect != FORTUNE)
        on = voice_text(voice, " on %s", voice_pronouns(voice, cast->by)->himself);

    smog_note_played(teller, cast->by, cast->card);
    smog_say_of(teller, cast->by, "cast %s%s (ether %d)%s.", spell->name, on, cast->strength,
                cast->perfect ? ", past all countering" : "");
}

void smog_tell_countered(struct teller *teller, const struct countered *countered)
{
    const struct voice *voice = teller->voice;
    smog_note_played(teller, countered->who, countered->card);

    int added = smog_take_payment(teller, FOR_COUNTERING);
    const char *help =
        added > 0 ? voice_text(voice, " + %s", voice_count(voice, added, "card")) : "";

    smog_say_of(teller, countered->who,
                "countered it with %s (ether %d%s against %d), and it came to nothing%s.",
                smog_bottom(voice->view, countered->card)->name, countered->ether, help,
                countered->against,
                smog_thanks_to(voice, countered->resolute, countered->who, RESOLVE));
}

static const char *onset_of(const struct voice *voice, const struct marker *marker)
{
    const char *his = voice_pronouns(voice, marker->on)->his;
    const char *actions = voice_count(voice, marker->strength, "action");

    switch (marker->effect) {
    case TORPOR:
        return voice_text(voice, "grew drowsy: %s fewer for the round", actions);
    case VIVACITY:
        return voice_text(voice, "quickened: %s more for the round", actions);
    case VIGOUR:
        return voice_text(voice, "grew stronger: %d more to each blow for the round",
                          marker->strength);
    case AEGIS:
        return voice_text(voice, "stood wrapped in a haze that would absorb %d damage",
                          marker->strength);
    case DISTORTION:
        return voice_text(voice, "felt %s ether gutter: no more than 1 for the round", his);
    case ETHEREAL:
        return "thinned to a mist that no wall could stop";
    case MALFUNCTION:
        return voice_text(voice, "found %s gun jammed", his);
    case EMPTY:
        return voice_text(voice, "found %s gun empty", his);
    default:
        return "began to corrode";
    }
}

void smog_tell_marked(struct teller *teller, const struct marked *marked)
{
    const struct marker *marker = &marked->marker;
    if (!smog_is_artefact(marker->effect)) {
        smog_say_of(teller, marker->on, "%s.", onset_of(teller->voice, marker));
        return;
    }
    smog_note_played(teller, marker->on, marker->card);

    /* An elixir that is drunk at once needs no telling until then. */
    const struct unmarked *used = PEEK(teller, unmarked);
    if (used && used->marker.on == marker->on && used->marker.card == marker->card &&
        marker->effect == ELIXIR)
        return;
    smog_say_of(teller, marker->on, "%s the %s%s.",
                marker->effect == RING ? "slipped on" : "pocketed",
                smog_marker_name(teller->voice, marker),
                smog_thanks_to(teller->voice, marked->deftly, marker->on, ANTIQUARIAN));
}

/* "Honk 4 + 3 = 7 life" */
static const char *sum_of(const struct voice *voice, const struct healed *healed)
{
    return voice_text(voice, "%s + %d%s %d life",
                      smog_score(voice, name_of(voice, healed->who), healed->before),
                      healed->amount,
                      healed->before + healed->amount == healed->after ? " =" : ", up to the full",
                      healed->after);
}

static void tell_used_up(struct teller *teller, const struct marker *marker)
{
    const char *name = smog_marker_name(teller->voice, marker);
    const struct healed *healed = marker->effect == ELIXIR ? TAKE(teller, healed) : NULL;

    if (healed)
        smog_say_of(teller, marker->on, "drank the %s: %s.", name, sum_of(teller->voice, healed));
    else if (smog_is_artefact(marker->effect))
        smog_say_of(teller, marker->on, "%s the %s.",
                    marker->effect == ELIXIR ? "drank" : "gave up", name);
    else
        smog_say_also(teller, "%s's %s was spent.", name_of(teller->voice, marker->on), name);
    if (healed)
        story_stress(teller->story, sum_of(teller->voice, healed));
}

void smog_tell_unmarked(struct teller *teller, const struct unmarked *unmarked)
{
    const struct voice *voice = teller->voice;
    const struct marker *marker = &unmarked->marker;

    switch (unmarked->ending) {
    case EXPIRED:
        smog_say(teller, "%s wore off %s.", smog_marker_name(voice, marker),
                 name_of(voice, marker->on));
        break;
    case REPAIRED:
        smog_say_of(teller, marker->on, "%s %s gun.",
                    marker->effect == EMPTY ? "reloaded" : "cleared the jam from",
                    voice_pronouns(voice, marker->on)->his);
        break;
    case USED_UP:
        tell_used_up(teller, marker);
        break;
    case RESISTED:
        smog_say_of(teller, marker->on, "resisted the corrosion, for an ether card.");
        break;
    case BURNT_OUT:
        if (!PEEK(teller, wounded))
            smog_say(teller, "the corrosion in %s's wound ran its course.",
                     name_of(voice, marker->on));
        break;
    }
}

static const char *cure_of(const struct voice *voice, const struct healed *healed)
{
    const char *who = name_of(voice, healed->who);

    switch (healed->cure) {
    case BY_ELIXIR:
        return "the elixir did its work";
    case BY_LEECHING:
        return voice_text(voice, "%s fed on the hurt (%s)", who,
                          smog_knack_name(voice, healed->who, LEECH));
    case BY_REGENERATION:
        return voice_text(voice, "%s's wounds knit (%s)", who,
                          smog_knack_name(voice, healed->who, REGENERATION));
    case BY_HEALING:
        break;
    }
    return "the pain ebbed";
}

void smog_tell_healed(struct teller *teller, const struct healed *healed)
{
    smog_say(teller, "%s: %s.", cure_of(teller->voice, healed), sum_of(teller->voice, healed));
    story_stress(teller->story, sum_of(teller->voice, healed));
}
