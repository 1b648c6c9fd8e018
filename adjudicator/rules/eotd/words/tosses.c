/* The dice, as they fell. */
#include "rules/eotd/words/words.h"

static const char *term_of(const struct voice *voice, int number, const char *label)
{
    return number ? SAY(" %c %d%s", number < 0 ? '-' : '+', ABS(number), label) : "";
}

/* "7", "7 + 1 Influence - 2 = 6" or "2, 9 and 4 (best 9 + 1 = 10)" */
static const char *sum_of(const struct voice *voice, const struct toss *toss, int roll)
{
    const struct dice *dice = &toss->dice[roll];
    struct dice fair = *dice;

    fair.shift = 0;

    int total = eotd_face(dice) + dice->modifier;
    const char *faces = voice_numbers(voice, dice->faces, dice->count);
    const char *terms =
        SAY("%s%s", term_of(voice, eotd_face(dice) - eotd_face(&fair), " Influence"),
            term_of(voice, dice->modifier, ""));

    if (!*terms)
        return faces;
    return SAY("%s%s = %d%s", dice->count > 1 ? SAY("%s (best %d", faces, eotd_face(&fair)) : faces,
               terms, total,
               SAY("%s%s", total > eotd_score(toss, roll) ? ", held to 10" : "",
                   dice->count > 1 ? ")" : ""));
}

static const char *sums(const struct voice *voice, const struct record *events, size_t count)
{
    const char *items[MAX_CAST];
    int told = 0;

    for (; (size_t)told < count && told < MAX_CAST; told++)
        items[told] = sum_of(voice, BODY(toss, &events[told]), 0);
    return voice_list(voice, items, told, " and ");
}

/* The Public, and Peelers on the beat, roll for neither player. */
static seat_id side_shown(const struct view *view, figure_id figure)
{
    bool is_neutral = eotd_part(view, figure)->role == PASSER_BY || eotd_is_on_beat(view, figure);

    return is_neutral ? NOBODY : eotd_side(view, figure);
}

static const char *verdict_on(int health)
{
    static const char *const verdicts[] = {"flesh wound", "discombobulated", "down", "removed"};

    return verdicts[MIN(health, REMOVED)];
}

static void tell_initiative(const struct voice *voice, const struct toss *toss, struct story *story)
{
    bool tied = eotd_score(toss, 0) == eotd_score(toss, 1);
    int own = toss->result == RIPPERS_SEAT ? 0 : 1;

    story_paragraph(story, "%s took the initiative, with %s against %s%s.",
                    CAPITAL(eotd_party(voice, toss->result)), sum_of(voice, toss, own),
                    sum_of(voice, toss, 1 - own), tied ? ": a tie passes it over" : "");
}

static void tell_fight(const struct voice *voice, const struct toss *toss, struct story *story)
{
    bool tied = eotd_score(toss, 0) == eotd_score(toss, 1);

    story_paragraph(story, "%s and %s fought.", eotd_subject(voice, toss->who),
                    eotd_called(voice, toss->whom));
    for (int roll = 0; roll <= 1; roll++) {
        figure_id who = roll == 0 ? toss->who : toss->whom;
        const char *note = tied ? "won on Combat" : "won";

        story_step(story,
                   (struct row){.side = side_shown(voice->view, who),
                                .note = toss->result == who ? note : NULL},
                   "%s rolled %s.", eotd_subject(voice, who), sum_of(voice, toss, roll));
    }
    if (!toss->result)
        story_paragraph(story, "Neither gave an inch.");
}

static void tell_recovery(const struct voice *voice, const struct toss *toss, struct story *story)
{
    static const char *const outcomes[] = {"back on foot", "up, but dazed", "still down",
                                           "removed"};

    story_step(story,
               (struct row){.side = side_shown(voice->view, toss->who),
                            .note = outcomes[MIN(toss->result, REMOVED)],
                            .telling = toss->result == REMOVED},
               "%s%s rolled %s to recover.", eotd_subject(voice, toss->who),
               toss->dice[0].modifier ? ", with an Apothecary at hand," : "",
               sum_of(voice, toss, 0));
}

static void tell_attempts(const struct voice *voice, const struct record *events, size_t count,
                          struct story *story)
{
    const struct toss *last = BODY(toss, &events[count - 1]);
    const char *dice = sums(voice, events, count);
    struct row row = {.side = side_shown(voice->view, last->who)};
    int successes = 0;

    for (size_t i = 0; i < count; i++)
        successes += BODY(toss, &events[i])->result;
    switch (last->test) {
    case TO_HIT:
        row.note = successes ? "hit" : "missed";
        story_step(story, row, "To hit, needing %d: %s.", last->need, dice);
        break;
    case TO_MESMERISE:
        row.note = successes ? "mesmerised" : "resisted";
        story_paragraph(story, "%s fixed %s with a dreadful stare.", eotd_subject(voice, last->who),
                        eotd_called(voice, last->whom));
        story_step(story, row, "To mesmerise, needing %d: %s.", last->need, dice);
        break;
    case TO_WOUND:
        row.note = successes ? voice_count(voice, successes, "wound") : "no wound";
        story_step(story, row, "To wound, needing %d: %s.", last->need, dice);
        break;
    default:
        row.note = verdict_on(last->result);
        row.telling = last->result >= DOWN;
        story_step(story, row, "For the effect: %s.", dice);
    }
}

static void tell_influence(const struct voice *voice, const struct toss *toss, struct story *story)
{
    for (int roll = 0; roll <= 1; roll++) {
        const struct dice *dice = &toss->dice[roll];

        if (!dice->shift)
            continue;
        story_note(story, "%s spent the Influence that %s that die.",
                   CAPITAL(voice_side(voice, dice->shifted_by)),
                   dice->shift > 0 ? "raised" : "lowered");
        story_begin(story, BLOCK_PARAGRAPH);
    }
}

void eotd_tell_tosses(const struct voice *voice, const struct record *events, size_t count,
                      struct story *story)
{
    const struct toss *toss = BODY(toss, events);

    if (toss->test == FOR_INITIATIVE)
        tell_initiative(voice, toss, story);
    else if (toss->test == TO_FIGHT)
        tell_fight(voice, toss, story);
    else if (toss->test == TO_RECOVER)
        tell_recovery(voice, toss, story);
    else if (toss->test == TO_WANDER)
        story_paragraph(story, "The Public drifted through the fog, on %s of %s.",
                        count > 1 ? "dice" : "a die", sums(voice, events, count));
    else
        tell_attempts(voice, events, count, story);
    for (size_t i = 0; i < count; i++)
        tell_influence(voice, BODY(toss, &events[i]), story);
}
