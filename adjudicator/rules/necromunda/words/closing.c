/* The End phase, and the end. */
#include "rules/necromunda/words/teller.h"

/* It takes in the news that the gang has bottled, if that follows. */
static const char *wavering_words(struct teller *teller, const struct wavered *test)
{
    bool bottles =
        comes_next(teller, EVENT(bottled)) && BODY(bottled, teller->next)->seat == test->seat;

    teller->next += bottles;
    return WORDS_OF("%s %s (rolled %d%s, plus %d lost, against a crew of %d).",
                    gang_words(teller->voice, test->seat), bottles ? "bottled" : "held its bottle",
                    test->dice[0], test->dice[1] ? WORDS_OF(" and then %d", test->dice[1]) : "",
                    test->losses, test->crew);
}

/* If it comes round or goes Out, the next event says so. */
static void tell_nursing(struct teller *teller, const struct nursed *test)
{
    bool is_settled = (comes_next(teller, EVENT(fell)) || comes_next(teller, EVENT(revived))) &&
                      BODY(noted, teller->next)->who == test->who;

    teller->asides[test->who] = WORDS_OF(
        "recovery %s%s%s%s", necro_faces_words(teller, test->dice, 2),
        test->helper ? WORDS_OF(", with %s's help", NAME(test->helper)) : "",
        test->extra ? WORDS_OF("; extra die %d", test->extra) : "",
        test->flesh_wounds
            ? WORDS_OF("; %s", voice_count(teller->voice, test->flesh_wounds, "Flesh Wound"))
            : "");
    if (!is_settled)
        necro_deed(teller, test->who, test->helper ? "stayed Down" : "lay bleeding");
}

static const char *ticking_words(struct teller *teller, const struct ticked *tick)
{
    if (!tick->die)
        return "Time was up.";
    teller->showed_dice = true;
    return WORDS_OF("%s (4+: %d).", tick->stopped ? "The clock ran out" : "The clock ran on",
                    tick->die);
}

static const char *ending_words(struct teller *teller, const struct ended *ended)
{
    const struct voice *voice = teller->voice;
    seat_id first = voice->view->viewer == 2 ? 2 : 1;

    if (ended->beaten[0] && ended->beaten[1])
        return "Neither gang had anybody left standing.";
    if (ended->beaten[0] || ended->beaten[1])
        return WORDS_OF("%s had nobody left standing.",
                        gang_words(voice, ended->beaten[0] ? 1 : 2));
    return WORDS_OF("%s scored %d, and %s %d.", gang_words(voice, first), ended->scores[first - 1],
                    gang_words(voice, rival_of(first)), ended->scores[rival_of(first) - 1]);
}

static bool is_of_the_end_phase(const struct record *event)
{
    enum test test = BODY(tested, event)->test;

    return event->kind >= EVENT(wavered) || event->kind == EVENT(rallied) ||
           event->kind == EVENT(revived) ||
           (event->kind == EVENT(tested) && (test == TEST_FLEE || test == TEST_RALLY));
}

/* Or NULL, if it is not told in a sentence of its own. */
static const char *closing_words(struct teller *teller, const struct record *event)
{
    const struct bottled *bottled = BODY(bottled, event);
    const struct thinned *smoke = BODY(thinned, event);
    const struct outlawed *outlawed = BODY(outlawed, event);

    switch (event->kind) {
    case EVENT(wavered):
        return wavering_words(teller, BODY(wavered, event));
    case EVENT(bottled):
        return WORDS_OF("%s %s.", gang_words(teller->voice, bottled->seat),
                        bottled->by_choice ? "had had enough, and bottled out" : "bottled");
    case EVENT(thinned):
        return WORDS_OF("the smoke at %s %s (stays on 5+: %d).",
                        place_words(teller->voice, smoke->place),
                        smoke->cleared ? "cleared" : "hung on", smoke->die);
    case EVENT(ticked):
        return ticking_words(teller, BODY(ticked, event));
    case EVENT(outlawed):
        return WORDS_OF("%s was a bystander. Word of that will follow %s (Outlaw Subplot %d).",
                        NAME(outlawed->victim), gang_words(teller->voice, outlawed->seat),
                        outlawed->x);
    case EVENT(ended):
        return ending_words(teller, BODY(ended, event));
    default:
        return NULL;
    }
}

bool necro_tell_closing(struct teller *teller, const struct record *event)
{
    const char *sentence = closing_words(teller, event);

    if (!teller->closing && is_of_the_end_phase(event)) {
        necro_end_activation(teller);
        necro_new_paragraph(teller);
        teller->closing = true;
    }
    if (sentence)
        necro_sentence(teller, sentence);
    else if (event->kind == EVENT(nursed))
        tell_nursing(teller, BODY(nursed, event));
    return sentence || event->kind == EVENT(nursed);
}
