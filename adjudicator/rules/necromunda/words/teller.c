#include "rules/necromunda/words/teller.h"

enum { FULL_PARAGRAPH = 150 };

static const char *with_aside(struct teller *teller, const char *words, const char *aside)
{
    return aside ? WORDS_OF("%s (%s)", words, aside) : words;
}

static void write_chorus(struct teller *teller)
{
    struct litany names = {0};
    const char *aside = NULL;

    FOR_EACH_FIGURE (who, teller->voice->view)
        if (teller->chorus & ONLY_FIGURE(who)) {
            recite(&names, with_aside(teller, NAME(who), teller->chorus_asides[who]));
            aside = aside ? aside : teller->chorus_asides[who];
        }
    if (names.count > 1 && aside)
        story_sentence(teller->story, "%s %s.", litany_words(teller->voice, &names, " and "),
                       teller->refrain);
    else if (names.count > 0)
        story_sentence(teller->story, "%s %s.",
                       company_words(teller->voice, teller->chorus, " and "),
                       with_aside(teller, teller->refrain, aside));
    teller->chorus = 0;
}

/* It leaves no sentence in hand. */
static const char *take_deeds(struct teller *teller)
{
    struct litany deeds = {0};
    const char *name = NAME(teller->subject);

    for (int i = 0; i < teller->deed_count; i++)
        recite(&deeds, with_aside(teller, teller->deeds[i].words, teller->deeds[i].aside));
    teller->subject = NOBODY;
    teller->deed_count = 0;
    return WORDS_OF("%s %s.", name,
                    litany_words(teller->voice, &deeds, deeds.count > 2 ? ", and " : " and "));
}

static void write_deeds(struct teller *teller)
{
    figure_id who = teller->subject;
    struct exploit deed = teller->deeds[0];

    if (!who)
        return;
    if (teller->deed_count > 1 || teller->chorus & ONLY_FIGURE(who) ||
        g_strcmp0(teller->refrain, deed.words) != 0)
        write_chorus(teller);
    if (teller->deed_count > 1) {
        story_sentence(teller->story, "%s", take_deeds(teller));
        return;
    }
    teller->refrain = deed.words;
    teller->chorus |= ONLY_FIGURE(who);
    teller->chorus_asides[who] = deed.aside;
    teller->subject = NOBODY;
    teller->deed_count = 0;
}

void necro_end_sentence(struct teller *teller)
{
    write_deeds(teller);
    write_chorus(teller);
}

void necro_deed(struct teller *teller, figure_id who, const char *deed)
{
    if (teller->subject == who && teller->only_turned)
        teller->deed_count--;
    if (teller->subject != who || teller->deed_count == MOST_DEEDS)
        write_deeds(teller);
    teller->subject = who;
    teller->deeds[teller->deed_count++] = (struct exploit){deed, teller->asides[who]};
    teller->asides[who] = NULL;
    teller->only_turned = false;
    teller->idle &= who != teller->active;
    teller->in_view |= ONLY_FIGURE(who);
}

void necro_unseen_deed(struct teller *teller, figure_id who, const char *deed)
{
    necro_deed(teller, who, deed);
    teller->in_view &= ~ONLY_FIGURE(who);
}

const char *necro_crowning_deed(struct teller *teller, figure_id who, const char *deed)
{
    necro_deed(teller, who, deed);
    return take_deeds(teller);
}

void necro_sentence(struct teller *teller, const char *sentence)
{
    necro_end_sentence(teller);
    story_sentence(teller->story, "%s", voice_capital(teller->voice, sentence));
}

void necro_new_paragraph(struct teller *teller)
{
    necro_end_sentence(teller);
    story_begin(teller->story, BLOCK_PARAGRAPH);
}

const struct record *necro_soon(const struct teller *teller, int kind, figure_id who)
{
    for (const struct record *event = teller->next;
         event < teller->end && event->kind != EVENT(activated); event++)
        if (event->kind == kind && BODY(noted, event)->who == who)
            return event;
    return NULL;
}

/* In the dark, the reader cannot tell a rival who stays put from one who slips away. */
static const char *idling_words(const struct view *view, figure_id who)
{
    bool may_hide = scenario_of(view)->darkness && !is_blip(view, who);

    return may_hide && !is_readers(view, who) ? "made no move that could be seen" : "stayed put";
}

void necro_end_activation(struct teller *teller)
{
    const struct story *story = teller->story;

    if (teller->idle && !is_down(teller->voice->view, teller->active))
        necro_unseen_deed(teller, teller->active,
                          idling_words(teller->voice->view, teller->active));
    teller->active = NOBODY;
    teller->idle = false;
    write_deeds(teller);

    const struct block *last = story_block(story, story->blocks->len - 1);
    if (last->type == BLOCK_PARAGRAPH && last->text->len > FULL_PARAGRAPH)
        necro_new_paragraph(teller);
}

const char *necro_faces_words(struct teller *teller, const int *dice, int count)
{
    const char *faces = "";

    teller->showed_dice = true;
    for (int i = 0; i < count && dice[i]; i++)
        faces = WORDS_OF("%s%s%d", faces, i > 0 ? ", " : "", dice[i]);
    return faces;
}
