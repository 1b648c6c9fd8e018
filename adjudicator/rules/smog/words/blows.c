/* Tells of close combat, move by numbered move, and of every wound with its arithmetic. */
#include "rules/smog/words/glossary.h"
#include "rules/smog/words/teller.h"

static const char *blow_of(const struct voice *voice, const struct struck *struck)
{
    const char *by = name_of(voice, struck->by);
    const char *at = name_of(voice, struck->at);
    const char *height = smog_height_name(struck->height);

    switch (struck->manner) {
    case OPENING_BLOW:
        return voice_text(voice, "%s attacked %s %s", by, at, height);
    case OVERWHELMING_BLOW:
        return voice_text(voice, "%s attacked %s %s, by weight of numbers", by, at, height);
    case COUNTER_BLOW:
        return voice_text(voice, "%s counter-attacked %s", by, height);
    case RIPOSTE_BLOW:
        return voice_text(voice, "%s's riposte came in %s", by, height);
    case ENRAGED_BLOW:
        return voice_text(voice, "%s's enraged riposte came in %s", by, height);
    case DEFENSIVE_SHOT:
        break;
    }
    return voice_text(voice, "%s fired back, point-blank", by);
}

/* What became of the blow that has just been told, if the story goes so far. */
static struct row with_fate(const struct teller *teller, struct row row)
{
    for (size_t i = teller->next; i < teller->count && !row.note; i++) {
        const struct record *event = &teller->events[i];
        const struct wounded *wound = BODY(wounded, event);

        if (event->kind == EVENT(struck) && BODY(struck, event)->number <= row.number)
            break;
        if (event->kind == EVENT(parried) && BODY(parried, event)->blow == row.number)
            row.note = "parried";
        if (event->kind == EVENT(dodged) && BODY(dodged, event)->blow == row.number)
            row.note = "missed";
        if (event->kind == EVENT(stopped) && BODY(stopped, event)->blow == row.number)
            row.note = "stopped";
        if (event->kind == EVENT(lamed) && BODY(lamed, event)->blow == row.number) {
            row.note = "lamed";
            row.telling = true;
        }
        if (event->kind == EVENT(wounded) && wound->blow == row.number) {
            row.note = voice_text(teller->voice, "%d damage",
                                  wound->power + wound->bonus - wound->absorbed);
            row.telling = true;
        }
    }
    return row;
}

void smog_say_move(struct teller *teller, int number, figure_id by, const char *words)
{
    struct row row = {number, smog_seat_of(teller->voice->view, by)};

    story_step(teller->story, with_fate(teller, row), "%s.", words);
    story_block(teller->story, teller->story->blocks->len - 1)->runs_on =
        teller->gap != GAP_PARAGRAPH;
    teller->gap = GAP_LINE;
    teller->subject = NOBODY;
}

void smog_tell_struck(struct teller *teller, const struct struck *struck)
{
    /* A riposte's card was played earlier, when it answered a blow. */
    if (struck->manner != RIPOSTE_BLOW && struck->manner != ENRAGED_BLOW)
        smog_note_played(teller, struck->by, struck->card);
    smog_say_move(teller, struck->number, struck->by,
                  voice_text(teller->voice, "%s%s", blow_of(teller->voice, struck),
                             struck->perfect ? ", past all parrying" : ""));
}

void smog_tell_parried(struct teller *teller, const struct parried *parried)
{
    const struct half *half = smog_bottom(teller->voice->view, parried->card);
    smog_note_played(teller, parried->who, parried->card);
    smog_say_move(
        teller, parried->number, parried->who,
        voice_text(teller->voice, "%s parried %s%s", name_of(teller->voice, parried->who),
                   half->effect == PERFECT_PARRY ? "perfectly" : smog_height_name(parried->height),
                   parried->riposte ? ", with a riposte to come" : ""));
}

void smog_tell_enraged(struct teller *teller, const struct enraged *enraged)
{
    smog_note_played(teller, enraged->who, enraged->card);
    smog_say_move(teller, enraged->number, enraged->who,
                  voice_text(teller->voice, "%s dropped %s guard, with an enraged riposte to come",
                             name_of(teller->voice, enraged->who),
                             voice_pronouns(teller->voice, enraged->who)->his));
}

void smog_tell_stopped(struct teller *teller, const struct stopped *stopped)
{
    smog_say_also(teller, "That stopped blow %d.", stopped->blow);
}

/* "Honk 9 - (4 + 1) = 4 life" */
static const char *sum_of(const struct voice *voice, const struct wounded *wound)
{
    const char *loss = voice_text(voice, "%d", wound->power);
    if (wound->bonus > 0)
        loss = voice_text(voice, "%s + %d", loss, wound->bonus);
    if (wound->absorbed > 0)
        loss = voice_text(voice, "%s - %d absorbed", loss, wound->absorbed);
    if (wound->bonus > 0 || wound->absorbed > 0)
        loss = voice_text(voice, "(%s)", loss);

    const char *sum = voice_text(
        voice, "%s - %s", smog_score(voice, name_of(voice, wound->who), wound->before), loss);
    if (wound->pinned)
        return voice_text(voice, "%s, but %s kept the last life", sum,
                          smog_knack_name(voice, wound->who, SACRED_PIN));
    if (wound->power + wound->bonus - wound->absorbed > wound->before)
        return voice_text(voice, "%s left no life", sum);
    return voice_text(voice, "%s = %d life", sum, wound->after);
}

/* Why a blow that was answered lands after all: what became of the answer, the next move. */
static const char *way_opened_for(const struct teller *teller, int blow)
{
    int answer = blow + 1;
    for (size_t i = teller->next; i-- > 0;) {
        const struct record *event = &teller->events[i];
        if (event->kind == EVENT(struck) && BODY(struck, event)->number == blow)
            break;
        if (event->kind == EVENT(parried) && BODY(parried, event)->blow == answer)
            return voice_text(teller->voice, "with blow %d parried, ", answer);
        if (event->kind == EVENT(dodged) && BODY(dodged, event)->blow == answer)
            return voice_text(teller->voice, "with shot %d spoilt, ", answer);
        if (event->kind == EVENT(stopped) && BODY(stopped, event)->blow == answer)
            return "so ";
    }
    return "";
}

static const char *take_corrosion(struct teller *teller)
{
    const struct marked *marked = PEEK(teller, marked);
    return marked && marked->marker.corrosion && TAKE(teller, marked) ? ", and corroding" : "";
}

static void tell_landing(struct teller *teller, const struct wounded *wound, const char *sum)
{
    const struct voice *voice = teller->voice;
    const struct stopped *stopped = TAKE(teller, stopped);

    smog_say_line(teller, "%s%s %d landed%s: %s.", way_opened_for(teller, wound->blow),
                  wound->injury == BY_SHOT ? "shot" : "blow", wound->blow,
                  stopped ? voice_text(voice, " and stopped blow %d", stopped->blow) : "", sum);
}

static const char *hurt_of(const struct voice *voice, const struct wounded *wound)
{
    switch (wound->injury) {
    case BY_SHOT:
        return ONE_OF(wound->before, "the shot told", "the bullet went home", "it hit");
    case BY_SPELL:
        return ONE_OF(wound->before, "the spell bit", "the spell took hold");
    case BY_CORROSION:
        return ONE_OF(wound->before, "the corrosion ate deeper", "the corrosion bit");
    case BY_CLOCKWORK:
        return voice_text(voice, "%s paid in life to act again (%s)", name_of(voice, wound->who),
                          smog_knack_name(voice, wound->who, CLOCKWORK));
    case BY_BLOW:
        break;
    }
    return "the blow landed";
}

void smog_tell_wounded(struct teller *teller, const struct wounded *wounded)
{
    const struct voice *voice = teller->voice;
    const char *cut =
        wounded->uncut ? voice_text(voice, ", as the hunted takes only 1 of the %d", wounded->uncut)
                       : "";
    const char *sum = voice_text(voice, "%s%s%s%s", sum_of(voice, wounded),
                                 smog_thanks_to(voice, wounded->frenzied, wounded->by, FRENZY), cut,
                                 take_corrosion(teller));

    if (wounded->injury == BY_CLOCKWORK)
        smog_end_passage(teller);
    if (wounded->blow > 0)
        tell_landing(teller, wounded, sum);
    else
        smog_say(teller, "%s: %s.", hurt_of(voice, wounded), sum);
    story_stress(teller->story, sum_of(voice, wounded));
}

void smog_tell_fell(struct teller *teller, const struct fell *fell)
{
    const struct landmark *landmark = smog_landmark_at(teller->voice->view, fell->square);
    smog_say_also(teller, "%s fell at %s, %s.",
                  smog_character(teller->voice->view, fell->who)->full_name,
                  smog_place(teller->voice, fell->square),
                  landmark && landmark->indoors ? "and lay still on the boards"
                                                : ONE_OF(fell->square, "and the fog closed in",
                                                         "and lay still on the cobbles"));
}
