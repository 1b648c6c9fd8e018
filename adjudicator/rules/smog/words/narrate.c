/* The story: a heading for each round, and a passage for each activation. */
#include "rules/smog/words/hooks.h"
#include "rules/smog/words/teller.h"

/* The round in which the events begin. */
static int first_round(const struct teller *teller)
{
    for (size_t i = 0; i < teller->count; i++) {
        const struct record *event = &teller->events[i];
        if (event->kind == EVENT(round_began))
            return BODY(round_began, event)->round - 1;
        if (event->kind == EVENT(round_ended))
            return BODY(round_ended, event)->round;
    }
    return teller->voice->view->round;
}

static void open_story(struct teller *teller)
{
    if (teller->count == 0 || PEEK(teller, round_began))
        return;

    int round = first_round(teller);
    if (round > 0)
        story_heading(teller->story, "Round %d, continued", round);
    else
        story_heading(teller->story, PEEK(teller, mustered) ? "The Leagues" : "The Approach");
}

static void tell_round_began(struct teller *teller, const struct round_began *began)
{
    smog_end_passage(teller);
    story_heading(teller->story, "Round %d", began->round);
}

/* A second activation follows on from the life that was paid for it. */
static void tell_activated(struct teller *teller, const struct activated *activated)
{
    if (!activated->again)
        smog_end_passage(teller);
    if (activated->actions == 0 && TAKE(teller, rested))
        smog_say_of(teller, activated->who, "could not stir.");
}

static void tell_rested(struct teller *teller, const struct rested *rested)
{
    if (rested->spent == 0 && teller->gap == GAP_PARAGRAPH)
        smog_say_of(teller, rested->who, "held %s ground.",
                    voice_pronouns(teller->voice, rested->who)->his);
}

static void tell_fell(struct teller *teller, const struct fell *fell)
{
    if (fell->captured)
        smog_tell_captured(teller, fell);
    else
        smog_tell_fell(teller, fell);
}

#define TELL(tag, function)                 \
    case EVENT(tag):                        \
        function(teller, BODY(tag, event)); \
        break

static void tell(struct teller *teller, const struct record *event)
{
    switch (event->kind) {
        TELL(round_began, tell_round_began);
        TELL(deployed, smog_tell_deployed);
        TELL(drew, smog_tell_drew);
        TELL(reshuffled, smog_tell_reshuffled);
        TELL(discarded, smog_tell_discarded);
        TELL(activated, tell_activated);
        TELL(rested, tell_rested);
        TELL(turned, smog_tell_turned);
        TELL(engaged, smog_tell_engaged);
        TELL(perfected, smog_tell_perfected);
        TELL(fizzled, smog_tell_fizzled);
        TELL(struck, smog_tell_struck);
        TELL(parried, smog_tell_parried);
        TELL(enraged, smog_tell_enraged);
        TELL(stopped, smog_tell_stopped);
        TELL(fired, smog_tell_fired);
        TELL(dodged, smog_tell_dodged);
        TELL(cast, smog_tell_cast);
        TELL(countered, smog_tell_countered);
        TELL(marked, smog_tell_marked);
        TELL(unmarked, smog_tell_unmarked);
        TELL(wounded, smog_tell_wounded);
        TELL(healed, smog_tell_healed);
        TELL(fell, tell_fell);
        TELL(won, smog_tell_won);
        TELL(mustered, smog_tell_mustered);
        TELL(yielded, smog_tell_yielded);
        TELL(offered, smog_tell_offered);
        TELL(defected, smog_tell_defected);
        TELL(lamed, smog_tell_lamed);
    case EVENT(stepped):
        smog_tell_stepped(teller, BODY(stepped, event), 0);
        break;
    case EVENT(round_ended):
        smog_end_passage(teller);
        break;
    }
}

void smog_narrate(const struct view *view, const struct record *events, size_t count,
                  struct story *story)
{
    OWNED(voice) voice = voice_new(view);
    struct teller teller = {voice, story, events, count, .gap = GAP_PARAGRAPH};

    open_story(&teller);
    while (teller.next < count)
        tell(&teller, &events[teller.next++]);
    smog_end_passage(&teller);
}
